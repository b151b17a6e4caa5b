#pragma once

#include "codec.hpp"
#include "encoded_segment.hpp"
#include "lifereel/base/staging.hpp"

namespace lifereel {

/// Encodes the frames of one segment.
class SegmentEncoder {
 public:
  SegmentEncoder(const Clip& clip, const VideoOptions& options, Staging& staging, const fs::path& target);

  /// `damage` is where the image differs from the one added before.
  void add(const Image& image, const Damage& damage);
  EncodedSegment finish();

 private:
  bool comes_to_rest(const Damage& damage);
  bool is_cycling() const;
  void end_pause();
  void convert(const Image& image, const PixelRect& rect);
  void encode(const Damage& damage);

  Meter& meter_;
  const Codec& codec_;
  ffmpeg::Owned<AVCodecContext> context_;
  std::unique_ptr<FrameEncoder> encoder_;
  ffmpeg::Owned<AVFrame> frame_;
  Image straight_;  ///< For formats with alpha, which is not premultiplied there.
  EncodedSegment segment_;
  size_t frames_added_ = 0;
  int64_t frames_sent_ = 0;
  int sweeping_frames_ = 0;  ///< In a row, in which much of the picture changed.
  size_t repeats_sent_ = 0;
  size_t repeats_waiting_ = 0;
};

/// What the encoder of every segment will say of its stream.
ffmpeg::Owned<AVCodecParameters> stream_parameters(const Clip& clip, const VideoOptions& options);
AVRational frame_rate_of(const Clip& clip);

}  // namespace lifereel
