#include "lifereel/life/rule.hpp"

#include "lifereel/life/sequence.hpp"
#include "lifereel/life/space.hpp"

namespace lifereel {

unsigned turned(unsigned index, Orientation orientation) {
  unsigned result = 0;
  for (int i = 0; i < 9; ++i) {
    const Point offset{i % 3 - 1, i / 3 - 1};
    if ((index & table_bit(offset)) != 0) result |= table_bit(orientation(offset));
  }
  return result;
}

Rect Border::area() const {
  Rect rect = kEverywhere;
  if (width > 0) rect = {-(width / 2), rect.y, width, rect.height};
  if (height > 0) rect = {rect.x, -(height / 2), rect.width, height};
  return rect;
}

std::optional<Point> Border::resolve(Point p) const {
  const Rect rect = area();
  if (rect.contains(p)) return p;
  if (!wraps) return std::nullopt;
  return rect.corner() + Point{floor_mod(p.x - rect.x, rect.width), floor_mod(p.y - rect.y, rect.height)};
}

const Rule& Rule::life() {
  static const Rule rule = parse_rule("B3/S23");
  return rule;
}

const std::string& Rule::notation() const { return sequence ? sequence->notation : name; }

Rule Rule::after(int64_t steps) const {
  Rule later = sequence ? sequence->at(turn + steps) : *this;
  if (sequence) {
    later.sequence = sequence;
    later.turn = turn + steps;
  } else if (steps % 2 != 0 && alternates()) {
    later.turn = 1 - turn;
    std::swap(later.tables[0], later.tables[1]);
    if (later.counts) std::swap(later.counts->front(), later.counts->back());
  }
  return later;
}

std::pair<int, int> Rule::row_reach(int dy) const {
  int reach = range;
  switch (neighbourhood) {
    case Neighbourhood::moore:
    case Neighbourhood::rays:
    case Neighbourhood::cubic: break;
    case Neighbourhood::von_neumann: reach -= std::abs(dy); break;
    case Neighbourhood::hexagonal: return {dy > 0 ? 0 : 1, dy < 0 ? 0 : 1};
    case Neighbourhood::circular:
      while (reach * reach + dy * dy > range * range + range) --reach;
  }
  return {reach, reach};
}

std::vector<Point> Rule::neighbour_offsets() const {
  std::vector<Point> offsets;
  for (int dy = -range; dy <= range; ++dy) {
    const auto [left, right] = row_reach(dy);
    for (int dx = -left; dx <= right; ++dx) {
      const bool seen = !ray_counts || dx == 0 || dy == 0 || std::abs(dx) == std::abs(dy);
      if (seen && (dx != 0 || dy != 0)) offsets.push_back({dx, dy});
    }
  }
  for (int i = 0; is_spatial() && i < 18; ++i)
    offsets.push_back({i % 3 - 1, i / 3 % 3 - 1 + (i < 9 ? -kLayerPitch : kLayerPitch)});
  return offsets;
}

uint8_t Rule::next_state(uint8_t state, bool lives) const {
  if (state <= 1 && lives) return 1;
  return state == 0 || state + 1 >= states ? 0 : static_cast<uint8_t>(state + 1);
}

}  // namespace lifereel
