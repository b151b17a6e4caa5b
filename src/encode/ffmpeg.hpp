#pragma once

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
}

#include <functional>
#include <memory>
#include <string>
#include <vector>

/// Ownership and error checks for FFmpeg's C interface.
namespace lifereel::ffmpeg {

struct Free {
  void operator()(AVCodecContext* context) const { avcodec_free_context(&context); }
  void operator()(AVCodecParameters* parameters) const { avcodec_parameters_free(&parameters); }
  void operator()(AVFrame* frame) const { av_frame_free(&frame); }
  void operator()(AVPacket* packet) const { av_packet_free(&packet); }
  void operator()(AVFormatContext* context) const {
    avio_closep(&context->pb);
    avformat_free_context(context);
  }
};

template <class T>
using Owned = std::unique_ptr<T, Free>;

template <class T>
Owned<T> own(T* allocated) {
  if (allocated == nullptr) throw std::bad_alloc();
  return Owned<T>(allocated);
}

/// Throws an Error that says what failed, if `status` is an error.
void check(int status, std::string_view action);

using Options = std::vector<std::pair<const char*, std::string>>;

/// FFmpeg ignores options that it does not know, so `use` fails here if it leaves any.
void with_options(const Options& options, std::string_view action,
                  const std::function<int(AVDictionary**)>& use);

}  // namespace lifereel::ffmpeg
