#pragma once

#include "lifereel/base/staging.hpp"
#include "lifereel/encode/clip.hpp"
#include "lifereel/sound/soundtrack.hpp"

namespace lifereel {

/// An encoder with its container and settings; see src/encode/codec.hpp.
struct Codec;
extern const Codec kH264InMp4;
extern const Codec kVp9InWebm;
extern const Codec kFfv1InMatroska;
extern const Codec kProResInMov;

/// Words for a stretch of a video, in seconds.
struct TimedText {
  std::string text;
  Rational start;
  Rational end;
};

/// A frame at which a video may well be cut into segments, such as the first of a step.
struct Break {
  int64_t frame = 0;
  uint64_t rank = 0;  ///< Any number that follows from what the frame shows, and not from its place.
};

/// Where encoded segments and sound are kept from one run to the next.
struct VideoCache {
  fs::path folder;
  uint64_t program = 0;  ///< A digest of all that encodes.
  bool is_read = true;   ///< Otherwise it is only written.
  /// Of the pictures from one frame up to, but without, another.
  std::function<uint64_t(int64_t, int64_t)> digest_of_frames;
};

struct VideoOptions {
  const Codec& codec;
  int quality = 1;  ///< 0 for a draft, 1 for the standard, 2 for high, and 3 for compact.
  std::vector<TimedText> chapters;
  std::vector<TimedText> subtitles;
  bool shows_subtitles = false;  ///< Whether players should, unasked.
  Soundtrack soundtrack;
  std::string language;  ///< Of the sound and the subtitles, in three letters.
  std::vector<Break> breaks;
  std::optional<VideoCache> cache;
};

/// Their names, and the versions that the program was built with.
std::string encoder_libraries();

/// The bytes depend neither on the number of threads nor on the cache.
void write_video(const Clip& clip, const VideoOptions& options, Staging& staging, const fs::path& target);

}  // namespace lifereel
