#pragma once

#include "lifereel/base/image.hpp"
#include "lifereel/ffmpeg/ffmpeg.hpp"

namespace lifereel {

inline constexpr std::string_view kEncodingVideo = "encode the video";

/// A library that turns frames into packets. It is opened with a context that describes the frames, which
/// must outlive it, and adds to that the stream's header and delay.
class FrameEncoder {
 public:
  using Take = std::function<void(AVPacket&)>;

  virtual ~FrameEncoder() = default;
  /// `damage` is where the frame may differ from the one before.
  virtual void send(const AVFrame& frame, const Damage& damage, const Take& take) = 0;
  virtual void drain(const Take& take) = 0;
};

/// The encoder of libavcodec that the context was made for.
std::unique_ptr<FrameEncoder> open_in_libavcodec(AVCodecContext& context, const ffmpeg::Options& options);

/// x264 itself, which can be told what has not changed; libavcodec 5 has no way to pass that on. The first
/// option is its preset.
std::unique_ptr<FrameEncoder> open_x264(AVCodecContext& context, const ffmpeg::Options& options);
std::string x264_version();

}  // namespace lifereel
