#include "codec.hpp"

namespace lifereel {
namespace {

constexpr int kFfv1Slices = 12;
constexpr int kCompact = 3;

const char* by_quality(int quality, const char* draft, const char* standard, const char* high,
                       const char* compact) {
  return std::array{draft, standard, high, compact}[quality];
}

/// Flat colours that barely move gain little from a search. A sharp key frame, which later frames mostly
/// keep, matters more. `cpu-independent` makes every vector level give the same bytes.
ffmpeg::Options h264_options(int quality, Size /*size*/) {
  ffmpeg::Options options{{"preset", by_quality(quality, "ultrafast", "ultrafast", "veryfast", "medium")},
                          {"qp", by_quality(quality, "32", "24", "17", "25")},
                          {"scenecut", "0"},
                          {"force-cfr", "1"},
                          {"keyint", "infinite"},
                          {"cpu-independent", "1"},
                          {"stitchable", "1"}};
  const ffmpeg::Options quick{{"cabac", "1"},   {"ipratio", "2"}, {"8x8dct", "1"}, {"partitions", "p8x8"},
                              {"bframes", "0"}, {"ref", "1"},     {"weightp", "0"}};
  // Looking ahead would save a little more, at twice the memory.
  const ffmpeg::Options thorough{{"ipratio", "2.8"},    {"bframes", "3"},   {"ref", "2"},
                                 {"rc-lookahead", "0"}, {"trellis", "2"},   {"subme", "9"},
                                 {"me", "umh"},         {"direct", "auto"}, {"partitions", "all"},
                                 {"psy", "0"},          {"aq-mode", "0"}};
  options.append_range(quality == kCompact ? thorough : quick);
  return options;
}

ffmpeg::Options vp9_options(int quality, Size /*size*/) {
  return {{"crf", by_quality(quality, "40", "26", "16", "31")},
          {"b", "0"},
          {"deadline", by_quality(quality, "realtime", "realtime", "realtime", "good")},
          {"cpu-used", by_quality(quality, "8", "8", "5", "4")},
          {"lag-in-frames", "0"},
          {"tune-content", "screen"},
          {"static-thresh",
           by_quality(quality, "1", "1", "0", "0")},  // It stops searching where nothing changed.
          {"g", "9999"}};
}

ffmpeg::Options ffv1_options(int /*quality*/, Size size) {
  // It cannot cut a tiny picture into slices.
  if (std::min(size.width, size.height) < 64) return {{"level", "1"}, {"g", "1"}};
  return {{"level", "3"}, {"g", "1"}, {"slices", std::to_string(kFfv1Slices)}};
}

/// Profile 4 is 4444.
ffmpeg::Options prores_options(int /*quality*/, Size /*size*/) { return {{"profile", "4"}}; }

constexpr SoundCodec kAac{"aac", AV_SAMPLE_FMT_FLTP,
                          [] { return ffmpeg::Options{{"b", "192k"}, {"aac_coder", "fast"}}; }};
constexpr SoundCodec kOpus{"libopus", AV_SAMPLE_FMT_S16,
                           [] { return ffmpeg::Options{{"b", "128k"}, {"compression_level", "3"}}; }};
constexpr SoundCodec kPcm{"pcm_s16le", AV_SAMPLE_FMT_S16, [] { return ffmpeg::Options(); }};

}  // namespace

// x264's frames that say "no change" differ only in a 4-bit counter.
const Codec kH264InMp4{.open = open_x264,
                       .container = "mp4",
                       .options = h264_options,
                       .sound = kAac,
                       .subtitles = AV_CODEC_ID_MOV_TEXT,
                       .movflags = "+faststart",
                       .pause_cycle = 16,
                       .has_h264_level = true};
// A VP9 encoder clears 50 bytes a pixel when it starts, so for a large picture two cores share one.
const Codec kVp9InWebm{.encoder = "libvpx-vp9",
                       .container = "webm",
                       .options = vp9_options,
                       .sound = kOpus,
                       .subtitles = AV_CODEC_ID_WEBVTT,
                       .threads = [](Size size) { return size.width * size.height > 1280 * 960 ? 2 : 1; }};
// An FFV1 encoder clears 150 bytes a pixel when it starts, so it matters that there is only one.
const Codec kFfv1InMatroska{.encoder = "ffv1",
                            .container = "matroska",
                            .options = ffv1_options,
                            .sound = kPcm,
                            .subtitles = AV_CODEC_ID_WEBVTT,
                            .samples = Codec::Samples::rgb,
                            .has_only_key_frames = true,
                            .threads = [](Size) { return kFfv1Slices; },
                            .is_one_segment = true};
// Of FFmpeg's two ProRes encoders, this is by far the faster.
const Codec kProResInMov{.encoder = "prores_aw",
                         .container = "mov",
                         .options = prores_options,
                         .sound = kPcm,
                         .subtitles = AV_CODEC_ID_MOV_TEXT,
                         .samples = Codec::Samples::yuv444_in_10_bits,
                         .has_only_key_frames = true};

}  // namespace lifereel
