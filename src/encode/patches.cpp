#include "patches.hpp"

#include <cstring>
#include <optional>

namespace lifereel {
namespace {

constexpr int64_t kStretch = 32;

PixelRect changed_bounds(const Image& image, const Image& before, const Damage& damage) {
  PixelRect bounds;
  for (const PixelRect& rect : damage) {
    for (int y = rect.y; y < rect.bottom() && !bounds.contains(rect); ++y) {
      const uint32_t* now = image.row(y);
      const uint32_t* old = before.row(y);
      if (std::memcmp(now + rect.x, old + rect.x, rect.width * sizeof(uint32_t)) == 0) continue;
      int left = rect.x;
      int right = rect.right();
      while (now[left] == old[left]) ++left;
      while (now[right - 1] == old[right - 1]) --right;
      bounds |= PixelRect{left, y, right - left, 1};
    }
  }
  return bounds;
}

std::vector<std::pair<int64_t, FramePatch>> compress_stretch(const PatchFormat& format, Meter& meter,
                                                             FrameReader& reader, int64_t first,
                                                             int64_t end) {
  std::vector<std::pair<int64_t, FramePatch>> patches;
  reader.seek(std::max<int64_t>(first - 1, 0));
  const Image& image = reader.image();
  if (first == 0)
    patches.emplace_back(first++, format.compress({image, nullptr, {image.size.rect()}, image.size.rect()}));
  Image before = image;
  for (int64_t frame = first; frame < end; ++frame) {
    Change change{image, &before, reader.seek(frame)};
    change.bounds = changed_bounds(image, before, change.damage);
    if (change.bounds.empty()) continue;
    patches.emplace_back(frame, meter.time(Stage::encoding, [&] { return format.compress(change); }));
    for (const PixelRect& rect : change.damage) {
      for (int y = rect.y; y < rect.bottom(); ++y)
        std::copy_n(image.row(y) + rect.x, rect.width, before.row(y) + rect.x);
    }
  }
  return patches;
}

}  // namespace

void write_patches(const Clip& clip, const PatchFormat& format) {
  std::optional<FramePatch> waiting;  // Its duration is known only when the next one comes.
  int64_t written = 0;
  const auto write_until = [&](int64_t frame) {
    const int64_t end = round_down(frame * format.ticks_per_second / clip.fps + Rational(1, 2));
    while (waiting) {
      // In equal parts, since browsers would stretch a very short remainder.
      const int64_t ticks =
          (end - written) / std::max<int64_t>(ceil_div(end - written, format.most_ticks), 1);
      format.write(*waiting, ticks);
      written += ticks;
      if (written == end) waiting.reset();
    }
  };
  for_each_stretch(clip, kStretch, [&](FrameReader& reader, int64_t first, int64_t end) -> Delivery {
    return [&, patches = compress_stretch(format, clip.meter, reader, first, end)] {
      for (const auto& [frame, patch] : patches) {
        write_until(frame);
        waiting = patch;
      }
    };
  });
  write_until(clip.frames);
}

}  // namespace lifereel
