#pragma once

#include "lifereel/life/grid.hpp"
#include "lifereel/life/rule.hpp"

namespace lifereel {

/// A Larger than Life rule as the kernel needs it. Its totals include the cell itself.
struct RangeRule {
  explicit RangeRule(const Rule& rule);

  int range;
  int states;
  bool square;
  std::vector<int> reach;  ///< For each row of the neighbourhood, from the top.
  /// Inclusive; an empty list starts above its end.
  std::pair<int, int> born;
  std::pair<int, int> survives;
};

/// The next states of the part of `window` that lies `range` inside its edges. That part's width must be a
/// multiple of kTileWidth.
Field<uint8_t> step_window(const Field<uint8_t>& window, const RangeRule& rule);

/// Packs one tile of `states` into a slot of the planes, and returns its population.
uint32_t pack_tile(const Field<uint8_t>& states, Point corner, Grid::Planes& planes, uint32_t slot);

}  // namespace lifereel
