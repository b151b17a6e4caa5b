#pragma once

#include "lifereel/plan/frame.hpp"

/// The numbers that pictures show and data outputs state. Each is computed here alone, so the two agree.
namespace lifereel {

/// The population by where it lies: in view, or beyond an edge or a corner.
struct CountsByEdge {
  std::array<int64_t, 9> counts{};

  /// Each coordinate of `side` is -1, 0 or 1; the origin is the view itself.
  int64_t& operator[](Point side) { return counts[4 + side.y * 3 + side.x]; }
  int64_t operator[](Point side) const { return counts[4 + side.y * 3 + side.x]; }
};

CountsByEdge count_by_edge(const Snapshot& cells, const Camera& camera);

/// What the next step does to the live cells, over the whole plane.
struct Turnover {
  int64_t births = 0;
  int64_t deaths = 0;
  int64_t survivors = 0;
};
Turnover turnover(const BoardState& state);

/// How far a highlight of a cell's neighbours reaches from it.
int highlight_reach(const Rule& rule);
int live_neighbours(const BoardState& state, Point cell);

/// How far a light cone has spread, in cells; negative before it starts.
int64_t cone_radius(const Mark& cone, const BoardState& state);

}  // namespace lifereel
