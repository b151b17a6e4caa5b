#include "segment_source.hpp"

#include <oneapi/tbb/task_arena.h>

#include "lifereel/base/digest.hpp"

namespace lifereel {

SegmentSource::SegmentSource(const Clip& clip, const VideoOptions& options, PacketStore* store,
                             Staging& staging, const fs::path& target)
    : clip_(clip),
      options_(options),
      store_(store),
      staging_(staging),
      target_(target),
      free_encoders_(ceil_div(tbb::this_task_arena::max_concurrency(), options.codec.threads(clip.size))) {
  if (store == nullptr) return;
  parameters_ = stream_parameters(clip, options);
  // Segments can be joined only if their encoders wrote the same header.
  settings_ = digest<uint8_t>(
      {parameters_->extradata, static_cast<size_t>(parameters_->extradata_size)},
      digest(options.codec.container,
             digest_of(options.cache->program, options.quality, clip.has_alpha, to_double(clip.fps))));
}

std::shared_ptr<EncodedSegment> SegmentSource::encode(FrameReader& reader, int64_t first, int64_t end) const {
  free_encoders_.acquire();
  const std::unique_ptr<Semaphore, decltype([](Semaphore* own) { own->release(); })> turn(&free_encoders_);
  // Isolated, so that this thread cannot take up another segment, and wait for itself.
  return tbb::this_task_arena::isolate([&] {
    SegmentEncoder encoder(clip_, options_, staging_, target_);
    for (int64_t index = first; index < end; ++index) {
      const Damage damage = reader.seek(index);
      encoder.add(reader.image(), damage);
    }
    return std::make_shared<EncodedSegment>(encoder.finish());
  });
}

SegmentSource::Segment SegmentSource::segment(FrameReader& reader, int64_t first, int64_t end) const {
  const auto digest_up_to = [&](int64_t frame) {
    return digest_of(settings_, end - first, options_.cache->digest_of_frames(first, frame));
  };
  if (store_ != nullptr && store_->may_have(digest_up_to(first + 1))) {
    if (auto kept = store_->load({digest_up_to(first + 1), digest_up_to(end)})) {
      for (int64_t frame = first; frame < end; ++frame) clip_.meter.count_frame();
      return {parameters_, [packets = std::make_shared<PacketList>(std::move(*kept))](const Visit& visit) {
                while (const auto packet = packets->next()) visit(*packet);
              }};
    }
  }
  const std::shared_ptr<EncodedSegment> encoded = encode(reader, first, end);
  if (store_ != nullptr) {
    PacketList packets;
    encoded->for_each_packet([&](AVPacket& packet) { packets.add(packet); });
    store_->save({digest_up_to(first + 1), digest_up_to(end)}, packets);
  }
  return {{encoded, &encoded->parameters()},
          [encoded](const Visit& visit) { encoded->for_each_packet(visit); }};
}

}  // namespace lifereel
