#pragma once

#include <semaphore>

#include "packet_store.hpp"
#include "segment_encoder.hpp"

namespace lifereel {

/// Gives the packets of a segment: those that an earlier run kept of the same pictures, or else new ones.
class SegmentSource {
 public:
  using Visit = std::function<void(AVPacket&)>;
  struct Segment {
    std::shared_ptr<const AVCodecParameters> parameters;
    /// As EncodedSegment gives them.
    std::function<void(const Visit&)> for_each_packet;
  };

  /// `store` may be null.
  SegmentSource(const Clip& clip, const VideoOptions& options, PacketStore* store, Staging& staging,
                const fs::path& target);

  /// Threads may call it at once.
  Segment segment(FrameReader& reader, int64_t first, int64_t end) const;

 private:
  using Semaphore = std::counting_semaphore<>;

  std::shared_ptr<EncodedSegment> encode(FrameReader& reader, int64_t first, int64_t end) const;

  const Clip& clip_;
  const VideoOptions& options_;
  PacketStore* store_;
  Staging& staging_;
  const fs::path& target_;
  mutable Semaphore free_encoders_;
  std::shared_ptr<const AVCodecParameters> parameters_;
  uint64_t settings_ = 0;
};

}  // namespace lifereel
