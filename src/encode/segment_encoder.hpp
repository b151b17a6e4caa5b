#pragma once

#include "ffmpeg.hpp"
#include "lifereel/encode/video.hpp"

namespace lifereel {

/// Frames that start with a key frame and refer to no others, so segments can be encoded apart and joined.
struct Segment {
  ffmpeg::Owned<AVCodecParameters> parameters;
  std::vector<ffmpeg::Owned<AVPacket>> packets;  ///< One for each frame, timed in frames.
};

/// Uses one thread: an encoder's own threads would make its output depend on their number.
Segment encode_segment(const Clip& clip, const VideoOptions& options, FrameReader& reader, int64_t first,
                       int64_t end);

AVRational frame_rate_of(const Clip& clip);

}  // namespace lifereel
