#include "lifereel/life/surroundings.hpp"

namespace lifereel {

std::vector<Piece> pieces_of(const Rect& area, const std::optional<Border>& border) {
  if (!border || !border->wraps) {
    const Rect inside = border ? area & border->area() : area;
    return inside.empty() ? std::vector<Piece>{} : std::vector<Piece>{{inside, inside.corner()}};
  }
  const Rect world = border->area();
  std::vector<Piece> pieces;
  for (int64_t y = area.y; y < area.bottom(); y += pieces.back().source.height) {
    for (int64_t x = area.x; x < area.right(); x += pieces.back().source.width) {
      const Point source = *border->resolve({x, y});
      pieces.push_back({Rect{source.x, source.y, area.right() - x, area.bottom() - y} & world, {x, y}});
    }
  }
  return pieces;
}

Field<uint8_t> states_as_seen(const Snapshot& cells, const Rect& area, const std::optional<Border>& border) {
  if (!border || !border->wraps || area.empty() || border->area().contains(area)) return cells.states(area);
  Field<uint8_t> seen(area);
  for (const auto& [source, corner] : pieces_of(area, border)) {
    const Field<uint8_t> part = cells.states(source);
    for (int64_t y = 0; y < source.height; ++y) {
      std::copy_n(&part[source.corner() + Point{0, y}], source.width, &seen[corner + Point{0, y}]);
    }
  }
  return seen;
}

Field<int> neighbour_counts(const Snapshot& cells, const Rect& area, const Rule& rule) {
  Field<int> counts(area);
  if (area.empty()) return counts;
  if (rule.ray_counts || rule.is_spatial()) {
    for (const Point offset : rule.neighbour_offsets()) {
      std::ranges::transform(counts.values, states_as_seen(cells, area + offset, rule.border).values,
                             counts.values.begin(), std::plus<>());
    }
    return counts;
  }
  const Field<uint8_t> states = states_as_seen(cells, area.grown(rule.range), rule.border);
  // The live cells of the row to the left of each cell.
  Field<int> before({states.area.x, states.area.y, states.area.width + 1, states.area.height});
  for (int64_t y = states.area.y; y < states.area.bottom(); ++y) {
    for (int64_t x = states.area.x; x < states.area.right(); ++x)
      before[{x + 1, y}] = before[{x, y}] + (states[{x, y}] == 1 ? 1 : 0);
  }
  for (int dy = -rule.range; dy <= rule.range; ++dy) {
    const auto [left, right] = rule.row_reach(dy);
    for (int64_t y = area.y; y < area.bottom(); ++y) {
      for (int64_t x = area.x; x < area.right(); ++x) {
        counts[{x, y}] += before[{x + right + 1, y + dy}] - before[{x - left, y + dy}] -
                          (dy == 0 && states[{x, y}] == 1 ? 1 : 0);
      }
    }
  }
  return counts;
}

}  // namespace lifereel
