#include "frame_encoder.hpp"

namespace lifereel {
namespace {

class LibavcodecEncoder final : public FrameEncoder {
 public:
  LibavcodecEncoder(AVCodecContext& context, const ffmpeg::Options& options) : context_(context) {
    ffmpeg::with_options(options, kEncodingVideo, [&](AVDictionary** dictionary) {
      return ffmpeg::lib().avcodec_open2(&context, nullptr, dictionary);
    });
  }

  void send(const AVFrame& frame, const Damage& /*damage*/, const Take& take) override {
    ffmpeg::encode(context_, &frame, kEncodingVideo, take);
  }
  void drain(const Take& take) override { ffmpeg::encode(context_, nullptr, kEncodingVideo, take); }

 private:
  AVCodecContext& context_;
};

}  // namespace

std::unique_ptr<FrameEncoder> open_in_libavcodec(AVCodecContext& context, const ffmpeg::Options& options) {
  return std::make_unique<LibavcodecEncoder>(context, options);
}

}  // namespace lifereel
