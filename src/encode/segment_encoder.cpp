#include "segment_encoder.hpp"

#include <fmt/core.h>
#include <malloc.h>
#include <oneapi/tbb/task_arena.h>

#include "lifereel/base/error.hpp"
#include "lifereel/base/staging.hpp"
#include "yuv.hpp"

namespace lifereel {
namespace {

using ffmpeg::check;
using ffmpeg::lib;
using ffmpeg::own;
using Samples = Codec::Samples;

constexpr int64_t kFramesBetweenTrims = 64;

AVPixelFormat pixel_format(Samples samples, bool has_alpha) {
  if (samples == Samples::rgb) return has_alpha ? AV_PIX_FMT_RGB32 : AV_PIX_FMT_0RGB32;
  if (samples == Samples::yuv420) return has_alpha ? AV_PIX_FMT_YUVA420P : AV_PIX_FMT_YUV420P;
  return has_alpha ? AV_PIX_FMT_YUVA444P10 : AV_PIX_FMT_YUV444P10;
}

ffmpeg::Owned<AVCodecContext> context_for(const Clip& clip, const VideoOptions& options) {
  const char* name = options.codec.encoder;
  auto context = own(lib().avcodec_alloc_context3(name != nullptr ? ffmpeg::encoder_named(name) : nullptr));
  context->width = clip.size.width;
  context->height = clip.size.height;
  context->framerate = frame_rate_of(clip);
  context->time_base = av_inv_q(context->framerate);
  context->sample_aspect_ratio = {1, 1};
  context->thread_count = std::min(options.codec.threads(clip.size), tbb::this_task_arena::max_concurrency());
  context->thread_type = FF_THREAD_SLICE;
  context->flags |= AV_CODEC_FLAG_GLOBAL_HEADER | AV_CODEC_FLAG_BITEXACT;
  context->color_primaries = AVCOL_PRI_BT709;
  // The pixels are sRGB, which shares its primaries with BT.709 but not its curve.
  context->color_trc = AVCOL_TRC_IEC61966_2_1;
  const bool is_rgb = options.codec.samples == Samples::rgb;
  context->pix_fmt = pixel_format(options.codec.samples, clip.has_alpha);
  context->colorspace = is_rgb ? AVCOL_SPC_RGB : AVCOL_SPC_BT709;
  context->color_range = is_rgb ? AVCOL_RANGE_JPEG : AVCOL_RANGE_MPEG;
  if (options.codec.samples == Samples::yuv420) context->chroma_sample_location = AVCHROMA_LOC_CENTER;
  // A ProRes frame can name no other curve, and editors expect this one.
  if (options.codec.samples == Samples::yuv444_in_10_bits) context->color_trc = AVCOL_TRC_BT709;
  return context;
}

}  // namespace

ffmpeg::Owned<AVCodecParameters> stream_parameters(const Clip& clip, const VideoOptions& options) {
  const auto context = context_for(clip, options);
  options.codec.open(*context, options.codec.options(options.quality, clip.size));
  return ffmpeg::parameters_of(*context);
}

AVRational frame_rate_of(const Clip& clip) { return lib().av_d2q(to_double(clip.fps), 1'000'000); }

SegmentEncoder::SegmentEncoder(const Clip& clip, const VideoOptions& options, Staging& staging,
                               const fs::path& target)
    : meter_(clip.meter),
      codec_(options.codec),
      context_(context_for(clip, options)),
      encoder_(codec_.open(*context_, codec_.options(options.quality, clip.size))),
      frame_(own(lib().av_frame_alloc())),
      straight_(clip.has_alpha ? clip.size : Size{}),
      segment_(*context_, staging, target) {
  frame_->format = context_->pix_fmt;
  frame_->width = context_->width;
  frame_->height = context_->height;
  check(lib().av_frame_get_buffer(frame_.get(), 0), kEncodingVideo);
}

void SegmentEncoder::add(const Image& image, const Damage& damage) {
  const bool first = frames_added_++ == 0;
  const bool refresh = !first && comes_to_rest(damage);
  const bool repeats = !first && !refresh && damage.empty();
  if (repeats && codec_.has_only_key_frames) return segment_.repeat(1);
  if (repeats && is_cycling()) {
    ++repeats_waiting_;
    return;
  }
  end_pause();
  repeats_sent_ = repeats ? repeats_sent_ + 1 : 0;
  check(lib().av_frame_make_writable(frame_.get()), kEncodingVideo);
  const Damage changed = first ? Damage{image.size.rect()} : damage;
  meter_.time(Stage::converting, [&] {
    for (const PixelRect& rect : changed) convert(image, rect);
  });
  frame_->pict_type = refresh ? AV_PICTURE_TYPE_I : AV_PICTURE_TYPE_NONE;
  encode(changed);
  frame_->pict_type = AV_PICTURE_TYPE_NONE;
}

EncodedSegment SegmentEncoder::finish() {
  end_pause();
  encoder_->drain([&](AVPacket& packet) { segment_.add(packet); });
  if (segment_.frames() != frames_added_) throw Error(Failure::output, "the encoder dropped frames");
  return std::move(segment_);
}

/// A moving grid leaves faint stains that a lossy encoder does not think worth mending, so when the camera
/// stops, a key frame wipes them.
bool SegmentEncoder::comes_to_rest(const Damage& damage) {
  constexpr double kSweeping = 0.4;
  constexpr int kShortestSweep = 8;
  double area = 0;
  for (const PixelRect& rect : damage) area += rect.area();
  const bool sweeps = area > kSweeping * context_->width * context_->height;
  return std::exchange(sweeping_frames_, sweeps ? sweeping_frames_ + 1 : 0) >= kShortestSweep && !sweeps &&
         !codec_.has_only_key_frames;
}

/// In a pause an encoder may repeat itself, yet still scan each frame. Once it has written the same bytes a
/// cycle apart, whole cycles are copied instead of encoded.
bool SegmentEncoder::is_cycling() const {
  return codec_.pause_cycle > 0 && context_->has_b_frames == 0 && repeats_sent_ > codec_.pause_cycle + 2 &&
         segment_.repeats(codec_.pause_cycle);
}

void SegmentEncoder::end_pause() {
  if (repeats_waiting_ == 0) return;
  const size_t cycle = codec_.pause_cycle;
  for (size_t i = 0; i < repeats_waiting_ / cycle * cycle; ++i) segment_.repeat(cycle);
  for (size_t i = 0; i < repeats_waiting_ % cycle; ++i) encode({});
  repeats_waiting_ = 0;
}

void SegmentEncoder::convert(const Image& image, const PixelRect& rect) {
  const bool has_alpha = !straight_.pixels.empty();
  for (int y = rect.y; has_alpha && y < rect.bottom(); ++y)
    std::transform(image.row(y) + rect.x, image.row(y) + rect.right(), straight_.row(y) + rect.x,
                   unpremultiplied);
  const Image& source = has_alpha ? straight_ : image;
  const auto row = [&](int plane, int y) {
    return frame_->data[plane] + static_cast<ptrdiff_t>(y) * frame_->linesize[plane];
  };
  if (codec_.samples == Samples::yuv444_in_10_bits) {
    for (int y = rect.y; y < rect.bottom(); ++y) {
      const auto samples = [&](int plane) { return reinterpret_cast<uint16_t*>(row(plane, y)) + rect.x; };
      to_yuv444({source.row(y) + rect.x, static_cast<size_t>(rect.width)},
                {samples(0), samples(1), samples(2), has_alpha ? samples(3) : nullptr});
    }
    return;
  }
  if (codec_.samples == Samples::rgb) {
    for (int y = rect.y; y < rect.bottom(); ++y)
      std::copy_n(source.row(y) + rect.x, rect.width, reinterpret_cast<uint32_t*>(row(0, y)) + rect.x);
    return;
  }
  to_yuv420(
      source, rect,
      {{row(0, 0), row(1, 0), row(2, 0)}, {frame_->linesize[0], frame_->linesize[1], frame_->linesize[2]}});
  for (int y = rect.y; has_alpha && y < rect.bottom(); ++y) {
    std::transform(source.row(y) + rect.x, source.row(y) + rect.right(), row(3, y) + rect.x,
                   [](uint32_t pixel) { return static_cast<uint8_t>(pixel >> 24); });
  }
}

void SegmentEncoder::encode(const Damage& damage) {
  // FFmpeg's aligned buffers leave holes in glibc's heap that grow with the video's length. FFV1 takes a
  // whole new frame each time.
  if (codec_.has_only_key_frames || frames_sent_ % kFramesBetweenTrims == 0) malloc_trim(0);
  frame_->pts = frames_sent_++;
  meter_.time(Stage::encoding,
              [&] { encoder_->send(*frame_, damage, [&](AVPacket& packet) { segment_.add(packet); }); });
}

}  // namespace lifereel
