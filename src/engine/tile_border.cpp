// Finite worlds on the tile engine's unbounded plane. Before a step, a torus gets a copy of each edge just
// outside the opposite one. After it, everything outside is erased.
#include <bit>

#include "tile_engine.hpp"

namespace lifereel {

void TileEngine::copy_across_torus(const Border& border) {
  const Rect area = border.area();
  std::vector<Point> copies;
  const auto copy_line = [&](const Rect& line, Point by) {
    for (uint32_t slot = kBlock; slot < keys_.size(); ++slot) {
      const Rect whole = tile_area(keys_[slot], origin());
      const Rect part = (whole & line) + -whole.corner();
      if (part.empty()) continue;
      const uint64_t mask = columns_between(part.x, part.right());
      for (int64_t y = part.y; y < part.bottom(); ++y) {
        for (uint64_t row = bits(slot).rows[y] & mask; row != 0; row &= row - 1) {
          copies.push_back(whole.corner() + Point{std::countr_zero(row), y} + by);
        }
      }
    }
    uint32_t slot = 0;
    for (const Point cell : copies) {
      if (slot == 0 || keys_[slot] != tile_key(cell, origin()))
        edited(slot = slot_at(tile_key(cell, origin())));
      const Point inside = cell - tile_area(keys_[slot], origin()).corner();
      bits(slot).rows[inside.y] |= uint64_t{1} << inside.x;
    }
    copies.clear();
  };
  if (border.width > 0) {
    copy_line({area.x, area.y, 1, area.height}, {area.width, 0});
    copy_line({area.right() - 1, area.y, 1, area.height}, {-area.width, 0});
  }
  // The rows take the copies at their ends with them, which fills the corners.
  if (border.height > 0) {
    copy_line({area.x - 1, area.y, area.width + 2, 1}, {0, area.height});
    copy_line({area.x - 1, area.bottom() - 1, area.width + 2, 1}, {0, -area.height});
  }
}

void TileEngine::clip_to(const Rect& area) {
  std::vector<uint32_t> straddling;
  for (const Lane& lane : lanes_) {
    std::ranges::copy_if(std::span(lane.stepped).first(lane.stepped_count), std::back_inserter(straddling),
                         [&](uint32_t slot) { return !area.contains(tile_area(keys_[slot], origin())); });
  }
  for (const uint32_t slot : straddling) {
    const Rect whole = tile_area(keys_[slot], origin());
    const Rect part = (whole & area) + -whole.corner();
    const uint64_t columns = columns_between(part.x, part.right());
    int erased = 0;
    for (int y = 0; y < kTileHeight; ++y) {
      const uint64_t kept = y >= part.y && y < part.bottom() ? columns : 0;
      const uint64_t outside = occupied(slot, y) & ~kept;
      if (outside == 0) continue;
      erased += std::popcount(outside);
      for (int p = 0; p < planes_; ++p) bits(slot, p).rows[y] &= kept;
    }
    if (erased == 0) continue;
    layers_[side_].populations[slot] -= static_cast<uint16_t>(erased);
    layers_[side_].population -= erased;
    edited(slot);
  }
}

}  // namespace lifereel
