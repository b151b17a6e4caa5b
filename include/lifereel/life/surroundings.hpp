#pragma once

#include "lifereel/life/rule.hpp"
#include "lifereel/life/snapshot.hpp"

/// What cells see around them, across the seams of a torus too.
namespace lifereel {

/// A part of some area, and the cells of the world that stand there.
struct Piece {
  Rect source;
  Point corner;  ///< In the area.
};

/// An area cut where it crosses the border. What lies beyond a dead border is left out.
std::vector<Piece> pieces_of(const Rect& area, const std::optional<Border>& border);

Field<uint8_t> states_as_seen(const Snapshot& cells, const Rect& area, const std::optional<Border>& border);

/// The number of live neighbours of each cell of an area.
Field<int> neighbour_counts(const Snapshot& cells, const Rect& area, const Rule& rule);

}  // namespace lifereel
