#pragma once

#include "frame_encoder.hpp"
#include "lifereel/encode/video.hpp"

namespace lifereel {

struct SoundCodec {
  const char* encoder;
  AVSampleFormat format;  ///< Planes of floats, or pairs of 16 bits.
  ffmpeg::Options (*options)();
};

struct Codec {
  enum class Samples { yuv420, yuv444_in_10_bits, rgb };

  const char* encoder = nullptr;  ///< Its name in libavcodec, if it is opened there.
  decltype(&open_in_libavcodec) open = open_in_libavcodec;
  const char* container;
  ffmpeg::Options (*options)(int quality, Size size);
  const SoundCodec& sound;
  AVCodecID subtitles;
  const char* movflags = nullptr;
  Samples samples = Samples::yuv420;
  /// Every frame stands alone, so a repeated frame is a copy of the same bytes.
  bool has_only_key_frames = false;
  /// How many cores one encoder may use; its bytes must not depend on that. The others encode other segments.
  int (*threads)(Size size) = [](Size) { return 1; };
  bool is_one_segment = false;
  /// If not 0: in a pause, it soon writes frames that repeat after so many.
  size_t pause_cycle = 0;
  bool has_h264_level = false;
};

}  // namespace lifereel
