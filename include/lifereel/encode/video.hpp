#pragma once

#include "lifereel/base/staging.hpp"
#include "lifereel/encode/clip.hpp"

namespace lifereel {

enum class VideoCodec { h264, vp9, ffv1 };

struct VideoOptions {
  VideoCodec codec = VideoCodec::h264;
  int quality = 1;  ///< From 0, a draft, to 2.
};

/// Its name, and the version that the program was built with.
std::string encoder_library();

/// In MP4, WebM or Matroska respectively. The bytes do not depend on the number of threads.
void write_video(const Clip& clip, const VideoOptions& options, Staging& staging, const fs::path& target);

}  // namespace lifereel
