#include <algorithm>
#include <cstdint>
#include <span>

// It needs <cstdint> first.
#include <x264.h>

#include "frame_encoder.hpp"
#include "lifereel/base/geometry.hpp"

namespace lifereel {
namespace {

constexpr int kMacroblock = 16;

void require_done(bool done) { ffmpeg::check(done ? 0 : AVERROR_EXTERNAL, kEncodingVideo); }

x264_param_t parameters_for(const AVCodecContext& context, const ffmpeg::Options& options) {
  x264_param_t parameters;
  require_done(x264_param_default_preset(&parameters, options.front().second.c_str(), nullptr) == 0);
  for (const auto& [name, value] : std::span(options).subspan(1))
    require_done(x264_param_parse(&parameters, name, value.c_str()) == 0);
  parameters.i_log_level = X264_LOG_NONE;
  parameters.i_threads = context.thread_count;
  parameters.i_width = context.width;
  parameters.i_height = context.height;
  parameters.i_fps_num = context.framerate.num;
  parameters.i_fps_den = context.framerate.den;
  parameters.b_repeat_headers = 0;
  parameters.analyse.b_mb_info = 1;
  parameters.vui.i_sar_width = parameters.vui.i_sar_height = 1;
  // FFmpeg numbers these as H.264 does, but for "unspecified" before the chroma locations.
  parameters.vui.i_colorprim = context.color_primaries;
  parameters.vui.i_transfer = context.color_trc;
  parameters.vui.i_colmatrix = context.colorspace;
  parameters.vui.i_chroma_loc = context.chroma_sample_location - 1;
  parameters.vui.b_fullrange = 0;
  return parameters;
}

class X264Encoder final : public FrameEncoder {
 public:
  X264Encoder(AVCodecContext& context, x264_param_t parameters)
      : encoder_(x264_encoder_open(&parameters), x264_encoder_close),
        columns_(static_cast<int>(ceil_div(context.width, kMacroblock))),
        hints_(columns_ * ceil_div(context.height, kMacroblock)) {
    require_done(encoder_ != nullptr);
    x264_encoder_parameters(encoder_.get(), &parameters);
    context.has_b_frames = parameters.i_bframe == 0 ? 0 : parameters.i_bframe_pyramid == 0 ? 1 : 2;
    add_header(context);
  }

  void send(const AVFrame& frame, const Damage& damage, const Take& take) override {
    x264_picture_t picture;
    x264_picture_init(&picture);
    picture.i_pts = frame.pts;
    picture.i_type = frame.pict_type == AV_PICTURE_TYPE_I ? X264_TYPE_KEYFRAME : X264_TYPE_AUTO;
    picture.img.i_csp = X264_CSP_I420;
    picture.img.i_plane = 3;
    std::copy_n(frame.data, 3, picture.img.plane);
    std::copy_n(frame.linesize, 3, picture.img.i_stride);
    // A frame that x264 holds back would outlive the hints.
    if (x264_encoder_maximum_delayed_frames(encoder_.get()) == 0) picture.prop.mb_info = hints_for(damage);
    encode(&picture, take);
  }

  void drain(const Take& take) override {
    while (x264_encoder_delayed_frames(encoder_.get()) > 0) encode(nullptr, take);
  }

 private:
  void add_header(AVCodecContext& context) {
    x264_nal_t* units = nullptr;
    int count = 0;
    const int size = x264_encoder_headers(encoder_.get(), &units, &count);
    require_done(size > 0);
    context.extradata = ffmpeg::allocate<uint8_t>(size + AV_INPUT_BUFFER_PADDING_SIZE);
    for (const x264_nal_t& unit : std::span(units, count)) {
      if (unit.i_type == NAL_SEI) continue;  // It only lists x264's settings.
      std::copy_n(unit.p_payload, unit.i_payload, context.extradata + context.extradata_size);
      context.extradata_size += unit.i_payload;
    }
  }

  uint8_t* hints_for(const Damage& damage) {
    std::ranges::fill(hints_, X264_MBINFO_CONSTANT);
    for (const PixelRect& rect : damage) {
      for (int row = rect.y / kMacroblock; row * kMacroblock < rect.bottom(); ++row) {
        for (int column = rect.x / kMacroblock; column * kMacroblock < rect.right(); ++column)
          hints_[row * columns_ + column] = 0;
      }
    }
    return hints_.data();
  }

  void encode(x264_picture_t* picture, const Take& take) {
    x264_nal_t* units = nullptr;
    int count = 0;
    x264_picture_t encoded;
    const int size = x264_encoder_encode(encoder_.get(), &units, &count, picture, &encoded);
    require_done(size >= 0);
    if (size == 0) return;
    // The units of one frame lie one after another.
    const auto packet = ffmpeg::own(ffmpeg::lib().av_packet_alloc());
    packet->data = units->p_payload;
    packet->size = size;
    packet->pts = encoded.i_pts;
    packet->flags = encoded.b_keyframe != 0 ? AV_PKT_FLAG_KEY : 0;
    take(*packet);
  }

  std::unique_ptr<x264_t, decltype(&x264_encoder_close)> encoder_;
  int columns_;
  std::vector<uint8_t> hints_;  ///< One for each macroblock.
};

}  // namespace

std::unique_ptr<FrameEncoder> open_x264(AVCodecContext& context, const ffmpeg::Options& options) {
  context.codec_type = AVMEDIA_TYPE_VIDEO;
  context.codec_id = AV_CODEC_ID_H264;
  return std::make_unique<X264Encoder>(context, parameters_for(context, options));
}

std::string x264_version() { return "x264 " AV_STRINGIFY(X264_BUILD); }

}  // namespace lifereel
