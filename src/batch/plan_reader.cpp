#include "plan_reader.hpp"

#include "lifereel/base/digest.hpp"
#include "lifereel/draw/paint.hpp"

namespace lifereel {

uint64_t PictureDigests::of_frames(int64_t first, int64_t end) {
  std::optional<uint64_t> look;
  for (int64_t frame = first; frame < end; ++frame) {
    if (digests_[frame] != 0) {
      look.reset();
      continue;
    }
    digests_[frame] = meter_.time(Stage::painting, [&] {
      const uint64_t now = plan_.look_of(frame);
      return std::exchange(look, now) == now ? digests_[frame - 1]
                                             : digest_of_pixels(paint(plan_.frame(frame)));
    });
  }
  return digest<uint64_t>(std::span(digests_).subspan(first, end - first));
}

Damage PlanReader::seek(int64_t frame) {
  Damage damage;
  if (const uint64_t look = plan_.frames() > 1 ? plan_.look_of(frame) : 0;
      std::exchange(look_, look) != look) {
    Picture picture = meter_.time(Stage::painting, [&] { return paint(plan_.frame(frame)); });
    damage = meter_.time(Stage::rasterising, [&] { return raster_.draw(std::move(picture)); });
    if (digests_ != nullptr) digest_ = raster_.digest();
  }
  if (digests_ != nullptr) digests_->note(frame, digest_);
  return damage;
}

}  // namespace lifereel
