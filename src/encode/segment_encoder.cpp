#include "segment_encoder.hpp"

#include <fmt/core.h>

#include <span>

#include "lifereel/base/error.hpp"
#include "yuv.hpp"

namespace lifereel {
namespace {

using ffmpeg::check;
using ffmpeg::lib;
using ffmpeg::own;

constexpr std::string_view kEncoding = "encode the video";

ffmpeg::Options codec_options(const VideoOptions& options) {
  const auto by_quality = [&](const char* draft, const char* standard, const char* high) {
    return std::array{draft, standard, high}[options.quality];
  };
  switch (options.codec) {
    case VideoCodec::h264:
      // Flat colours that barely move gain little from a search. A sharp key frame, which later frames mostly
      // keep, matters more. `cpu-independent` makes every vector level give the same bytes.
      return {{"preset", by_quality("ultrafast", "ultrafast", "veryfast")},
              {"x264-params",
               fmt::format(
                   "qp={}:cabac=1:ipratio=2:8x8dct=1:partitions=p8x8:bframes=0:"
                   "scenecut=0:ref=1:weightp=0:force-cfr=1:keyint=infinite:cpu-independent=1:stitchable=1",
                   by_quality("32", "24", "17"))}};
    case VideoCodec::vp9:
      return {{"crf", by_quality("40", "26", "16")},
              {"b", "0"},
              {"deadline", "realtime"},
              {"cpu-used", by_quality("8", "8", "5")},
              {"lag-in-frames", "0"},
              {"tune-content", "screen"},
              {"g", "9999"}};
    default: return {{"level", "3"}, {"g", "1"}, {"slices", "4"}};
  }
}

ffmpeg::Owned<AVCodecContext> open_encoder(const Clip& clip, const VideoOptions& options) {
  const char* name = std::array{"libx264", "libvpx-vp9", "ffv1"}[static_cast<size_t>(options.codec)];
  const AVCodec* codec = lib().avcodec_find_encoder_by_name(name);
  if (codec == nullptr)
    throw Error(Failure::output, fmt::format("this build of FFmpeg has no {} encoder", name));
  auto context = own(lib().avcodec_alloc_context3(codec));
  context->width = clip.size.width;
  context->height = clip.size.height;
  context->framerate = frame_rate_of(clip);
  context->time_base = av_inv_q(context->framerate);
  context->sample_aspect_ratio = {1, 1};
  context->thread_count = 1;
  context->flags |= AV_CODEC_FLAG_GLOBAL_HEADER | AV_CODEC_FLAG_BITEXACT;
  context->color_primaries = AVCOL_PRI_BT709;
  context->color_trc = AVCOL_TRC_BT709;
  if (options.codec == VideoCodec::ffv1) {
    context->pix_fmt = clip.has_alpha ? AV_PIX_FMT_RGB32 : AV_PIX_FMT_0RGB32;
    context->colorspace = AVCOL_SPC_RGB;
    context->color_range = AVCOL_RANGE_JPEG;
  } else {
    context->pix_fmt = clip.has_alpha ? AV_PIX_FMT_YUVA420P : AV_PIX_FMT_YUV420P;
    context->colorspace = AVCOL_SPC_BT709;
    context->color_range = AVCOL_RANGE_MPEG;
  }
  ffmpeg::Options settings = codec_options(options);
  // FFV1 cannot cut a tiny picture into slices.
  if (options.codec == VideoCodec::ffv1 && std::min(clip.size.width, clip.size.height) < 16)
    settings = {{"level", "1"}, {"g", "1"}};
  ffmpeg::with_options(settings, kEncoding, [&](AVDictionary** dictionary) {
    return lib().avcodec_open2(context.get(), codec, dictionary);
  });
  return context;
}

/// Keeps a frame in the encoder's format up to date with an image.
class FrameBuffer {
 public:
  explicit FrameBuffer(const AVCodecContext& context) {
    frame_->format = context.pix_fmt;
    frame_->width = context.width;
    frame_->height = context.height;
    check(lib().av_frame_get_buffer(frame_.get(), 0), kEncoding);
    if (context.pix_fmt == AV_PIX_FMT_RGB32 || context.pix_fmt == AV_PIX_FMT_YUVA420P)
      straight_ = Image({context.width, context.height});
  }

  AVFrame* update(const Image& image, const Damage& damage) {
    check(lib().av_frame_make_writable(frame_.get()), kEncoding);
    for (const PixelRect& rect : damage) {
      if (straight_.pixels.empty()) {
        convert(image, rect);
      } else {
        for (int y = rect.y; y < rect.bottom(); ++y)
          std::transform(image.row(y) + rect.x, image.row(y) + rect.right(), straight_.row(y) + rect.x,
                         unpremultiplied);
        convert(straight_, rect);
      }
    }
    return frame_.get();
  }

 private:
  uint8_t* row(int plane, int y) const {
    return frame_->data[plane] + static_cast<ptrdiff_t>(y) * frame_->linesize[plane];
  }

  void convert(const Image& image, const PixelRect& rect) const {
    const bool rgb = frame_->data[1] == nullptr;
    if (!rgb)
      to_yuv420(image, rect,
                {{row(0, 0), row(1, 0), row(2, 0)},
                 {frame_->linesize[0], frame_->linesize[1], frame_->linesize[2]}});
    for (int y = rect.y; y < rect.bottom(); ++y) {
      const uint32_t* pixels = image.row(y) + rect.x;
      if (rgb) std::copy_n(pixels, rect.width, reinterpret_cast<uint32_t*>(row(0, y)) + rect.x);
      if (frame_->data[3] != nullptr)
        std::transform(pixels, pixels + rect.width, row(3, y) + rect.x,
                       [](uint32_t p) { return static_cast<uint8_t>(p >> 24); });
    }
  }

  ffmpeg::Owned<AVFrame> frame_ = own(lib().av_frame_alloc());
  Image straight_;
};

/// A null frame drains the encoder.
void send(AVCodecContext& context, const AVFrame* frame, Segment& segment) {
  check(lib().avcodec_send_frame(&context, frame), kEncoding);
  for (;;) {
    auto packet = own(lib().av_packet_alloc());
    const int status = lib().avcodec_receive_packet(&context, packet.get());
    if (status == AVERROR(EAGAIN) || status == AVERROR_EOF) return;
    check(status, kEncoding);
    segment.packets.push_back(std::move(packet));
  }
}

/// In a pause, x264 soon writes frames that say "no change" and differ only in a 4-bit counter, yet it still
/// scans each one. Once it has written the same packet a cycle apart, whole cycles are copied instead of
/// encoded.
class PauseSkipper {
 public:
  /// Whether the frame can be left out; it must be followed by enough repeats to complete a cycle, or be sent
  /// after all.
  bool absorbs(bool repeats, const Segment& segment) {
    const auto& packets = segment.packets;
    const bool cycling = repeats && repeats_sent_ > kCycle + kSettling &&
                         same_bytes(*packets.back(), *packets[packets.size() - 1 - kCycle]);
    if (!cycling) return false;
    ++waiting_;
    return true;
  }

  /// Copies the whole cycles waiting, and returns how many repeats must still be sent.
  size_t flush(Segment& segment) {
    for (; waiting_ >= kCycle; waiting_ -= kCycle) {
      for (size_t i = 0; i < kCycle; ++i)
        segment.packets.push_back(
            own(lib().av_packet_clone(segment.packets[segment.packets.size() - kCycle].get())));
    }
    return std::exchange(waiting_, 0);
  }

  void sent(bool repeats) { repeats_sent_ = repeats ? repeats_sent_ + 1 : 0; }

 private:
  static constexpr size_t kCycle = 16;
  static constexpr size_t kSettling = 2;

  static bool same_bytes(const AVPacket& a, const AVPacket& b) {
    return std::ranges::equal(std::span(a.data, a.size), std::span(b.data, b.size));
  }

  size_t repeats_sent_ = 0;
  size_t waiting_ = 0;
};

}  // namespace

AVRational frame_rate_of(const Clip& clip) { return lib().av_d2q(to_double(clip.fps), 1'000'000); }

Segment encode_segment(const Clip& clip, const VideoOptions& options, FrameReader& reader, int64_t first,
                       int64_t end) {
  const auto context = open_encoder(clip, options);
  Segment segment{own(lib().avcodec_parameters_alloc())};
  check(lib().avcodec_parameters_from_context(segment.parameters.get(), context.get()), kEncoding);
  FrameBuffer buffer(*context);
  int64_t frames_sent = 0;
  const auto encode = [&](const Damage& damage) {
    AVFrame* frame =
        clip.meter.time(Stage::converting, [&] { return buffer.update(reader.image(), damage); });
    frame->pts = frames_sent++;
    clip.meter.time(Stage::encoding, [&] { send(*context, frame, segment); });
  };
  PauseSkipper pause;
  const auto end_pause = [&] {
    for (size_t left = pause.flush(segment); left > 0; --left) encode({});
  };
  for (int64_t index = first; index < end; ++index) {
    Damage damage = reader.seek(index);
    if (index == first) damage = {clip.size.rect()};
    if (damage.empty() && options.codec == VideoCodec::ffv1) {
      segment.packets.push_back(own(lib().av_packet_clone(segment.packets.back().get())));
    } else if (options.codec != VideoCodec::h264 || !pause.absorbs(damage.empty(), segment)) {
      end_pause();
      encode(damage);
      pause.sent(damage.empty());
    }
  }
  end_pause();
  send(*context, nullptr, segment);
  if (std::ssize(segment.packets) != end - first) throw Error(Failure::output, "the encoder dropped frames");
  // No frame is reordered. Without its duration, the last one would be cut from the video's length.
  for (int64_t index = first; index < end; ++index) {
    AVPacket& packet = *segment.packets[index - first];
    packet.pts = packet.dts = index;
    packet.duration = 1;
  }
  return segment;
}

}  // namespace lifereel
