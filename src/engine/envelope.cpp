#include "lifereel/engine/envelope.hpp"

#include <fmt/core.h>

#include "leaper.hpp"
#include "lifereel/life/arrange.hpp"

namespace lifereel {
namespace {

/// So few generations are likely to be at hand, from the frames before.
constexpr int64_t kFewSteps = 8;
/// In the engine's units. Gathering the cells of a step costs several times as much as taking it.
constexpr double kWorkOnTiles = 4e5;

SnapshotPtr on_tiles(const Snapshot& start, const Rule& rule, int64_t steps, const StateMap& chosen) {
  const auto engine = make_engine(start, rule);
  // The tile engine's two layers have origins of their own, and tiles that are aligned are joined much
  // faster.
  std::array<GridBuilder, 2> layers;
  std::array<Point, 2> origins;
  step_through(*engine, steps, [&](int64_t step) {
    SnapshotPtr cells = step == 1 ? engine->snapshot() : engine->fresh_cells();
    if (rule.states.size() > 2) cells = cells->mapped(chosen);
    if (step <= 2 && cells->as_grid() != nullptr) origins[step % 2] = cells->as_grid()->origin();
    layers[step % 2].add(*cells, -origins[step % 2]);
  });
  GridBuilder all;
  for (size_t i = 0; i < layers.size(); ++i) all.add(layers[i].finish(), origins[i]);
  return std::make_shared<Grid>(all.finish());
}

/// The leaps double while the memory allows.
SnapshotPtr on_trees(const Snapshot& start, const Rule& rule, int64_t steps, const StateMap& chosen) {
  constexpr int64_t kShortestLeap = 2;  // Even, as B0 needs.
  const auto life = HashLife::make(rule, limits::kTreeBytes);
  Root now = life->plant(start);
  Root all = life->plant(Grid());
  for (int64_t done = 0, longest = INT64_MAX; done < steps;) {
    const int64_t leap = std::min({steps - done, std::max<int64_t>(done & -done, 64), longest});
    const int64_t before = life->work();
    if (const auto next = life->advance(now, leap, INT64_MAX); next && life->sweep(now, leap, chosen, all)) {
      now = *next;
      done += leap;
      if (longest < INT64_MAX)
        require_work_within_limit(real(life->work() - before) / real(leap) * real(steps - done));
      continue;
    }
    if (leap <= kShortestLeap)
      throw Error(Failure::limit,
                  fmt::format("the envelope needs more than {} MiB", limits::kTreeBytes >> 20),
                  "use fewer generations");
    longest = std::max(kShortestLeap, static_cast<int64_t>(std::bit_floor(static_cast<uint64_t>(leap))) / 2);
    life->collect(std::array{&now, &all});
  }
  return life->tree_of(all);
}

}  // namespace

SnapshotPtr envelope(Navigator& navigator, int64_t first, int64_t last, const StateMap& chosen) {
  const SnapshotPtr start = navigator.at(first);
  std::vector<SnapshotPtr> pieces{start->mapped(chosen)};
  const Rule rule = navigator.history().rule().after(first);
  const int64_t steps = last - first;
  const double tiles =
      start->as_tree() != nullptr ? start->as_tree()->tiles() : real(start->as_grid()->tiles().size());
  if (steps <= kFewSteps) {
    for (int64_t step = first + 1; step <= last; ++step) pieces.push_back(navigator.at(step)->mapped(chosen));
  } else if (suits_hashlife(rule) && real(steps) * (tiles + kWorkPerStep) > kWorkOnTiles &&
             navigator.needs_hashlife(last, kWorkOnTiles)) {
    pieces.push_back(on_trees(*start, rule, steps, chosen));
  } else {
    pieces.push_back(on_tiles(*start, rule, steps, chosen));
  }
  return merged(pieces);
}

void count_on(Field<uint8_t>& counts, const Snapshot& cells, bool of_occupied, uint8_t more, uint8_t most) {
  const uint8_t uncounted = of_occupied ? 0 : 1;
  const Field<uint8_t> states = cells.states(counts.area);
  std::transform(states.values.begin(), states.values.end(), counts.values.begin(), counts.values.begin(),
                 [=](uint8_t cell, uint8_t count) {
                   const uint8_t grown = std::min(std::max(static_cast<uint8_t>(count + more), cell), most);
                   return cell == uncounted ? uint8_t{0} : grown;
                 });
}

}  // namespace lifereel
