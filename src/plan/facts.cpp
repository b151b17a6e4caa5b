#include "lifereel/plan/facts.hpp"

#include "lifereel/life/surroundings.hpp"

namespace lifereel {
namespace {

using Span = std::pair<int64_t, int64_t>;

/// What lies before, within or after some visible coordinates.
Span part_of(Span visible, int64_t side) {
  const std::array cuts{kEverywhere.x, visible.first, visible.second, kEverywhere.right()};
  return {cuts[side + 1], cuts[side + 2]};
}

std::vector<Run> live_runs(const Snapshot& cells) {
  std::vector<Run> runs;
  cells.for_each_run(kEverywhere, [&](const Run& run) {
    if (run.state == 1) runs.push_back(run);
  });
  return runs;
}

}  // namespace

Whereabouts whereabouts(const Snapshot& cells, const Camera& camera) {
  Whereabouts result;
  const Span rows = camera.visible_rows();
  for (int64_t y = -1; y <= 1; ++y) {
    const auto [top, bottom] = part_of(rows, y);
    for (int64_t x = -1; x <= 1; ++x) {
      if (!camera.hexagonal) {
        const auto [left, right] = part_of(camera.visible_columns(rows.first), x);
        result[{x, y}] = cells.count(Rect::between(left, top, right, bottom));
        continue;
      }
      cells.for_each_run(Rect::between(kEverywhere.x, top, kEverywhere.right(), bottom), [&](const Run& run) {
        const auto [left, right] = part_of(camera.visible_columns(run.start.y), x);
        result[{x, y}] +=
            std::max<int64_t>(0, std::min(right, run.start.x + run.length) - std::max(left, run.start.x));
      });
    }
  }
  return result;
}

Turnover turnover(const BoardState& state) {
  const std::vector<Run> now = live_runs(*state.cells());
  const std::vector<Run> next = live_runs(*state.cells(1));
  const auto end_of = [](const Run& run) { return run.start + Point{run.length, 0}; };
  Turnover result;
  for (auto a = now.begin(), b = next.begin(); a != now.end() && b != next.end();
       ++(end_of(*a) < end_of(*b) ? a : b)) {
    if (a->start.y == b->start.y)
      result.survivors +=
          std::max<int64_t>(0, std::min(end_of(*a).x, end_of(*b).x) - std::max(a->start.x, b->start.x));
  }
  for (const Run& run : now) result.deaths += run.length;
  for (const Run& run : next) result.births += run.length;
  result.deaths -= result.survivors;
  result.births -= result.survivors;
  return result;
}

int live_neighbours(const BoardState& state, Point cell) {
  return neighbour_counts(*state.cells(), cell_rect(cell), state.rule())[cell];
}

int64_t cone_radius(const Mark& cone, const BoardState& state) {
  const Epoch* first = state.epoch.get();
  while (first->previous) first = first->previous.get();
  const int64_t steps = state.generation() - cone.generation.value_or(first->first_generation);
  return std::clamp<int64_t>(steps, -1, kEverywhere.right() / 4 / state.rule().range) * state.rule().range;
}

}  // namespace lifereel
