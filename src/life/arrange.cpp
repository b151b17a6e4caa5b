#include "lifereel/life/arrange.hpp"

#include "lifereel/life/tree.hpp"
#include "lifereel/life/tree_algebra.hpp"

namespace lifereel {
namespace {

bool is_tree(const Snapshot& cells) { return cells.as_tree() != nullptr; }

std::vector<Run> live_runs(const Snapshot& cells) {
  std::vector<Run> runs;
  cells.for_each_run(kEverywhere, [&](const Run& run) {
    if (run.state == 1) runs.push_back(run);
  });
  return runs;
}

}  // namespace

SnapshotPtr translated(const SnapshotPtr& cells, Point by) {
  if (by == Point{}) return cells;
  if (is_tree(*cells)) {
    Forest forest;
    return std::make_shared<Tree>(forest, shifted(forest, forest.plant(*cells), by));
  }
  auto moved = std::make_shared<Grid>(*cells->as_grid());
  moved->translate(by);
  return moved;
}

SnapshotPtr oriented(const SnapshotPtr& cells, Orientation orientation) {
  if (orientation == Orientation{}) return cells;
  if (!is_tree(*cells)) return std::make_shared<Grid>(oriented(cells->cells(), orientation));
  Forest forest;
  const auto result = std::make_shared<Tree>(forest, turned(forest, forest.plant(*cells), orientation));
  return translated(result, cells->bounds().corner() - result->bounds().corner());
}

SnapshotPtr merged(const std::vector<SnapshotPtr>& parts) {
  if (parts.size() == 1) return parts.front();
  if (std::ranges::any_of(parts, [](const SnapshotPtr& part) { return is_tree(*part); }) &&
      std::ranges::all_of(parts, [](const SnapshotPtr& part) { return part->highest_state() <= 1; })) {
    Forest forest;
    Root all;
    for (const SnapshotPtr& part : parts) all = mixed(forest, all, forest.plant(*part), Mixture::either);
    return std::make_shared<Tree>(forest, all);
  }
  GridBuilder all;
  for (const SnapshotPtr& part : parts) all.add(*part);
  return std::make_shared<Grid>(all.finish());
}

SnapshotPtr with_strokes(const Snapshot& cells, std::span<const Cell> strokes) {
  GridBuilder drawn;
  const bool stays_tree =
      is_tree(cells) && std::ranges::all_of(strokes, [](const Cell& stroke) { return stroke.state <= 1; });
  if (!stays_tree) drawn.add(cells);
  for (const Cell& stroke : strokes) drawn.set(stroke.at, stroke.state);
  if (!stays_tree) return std::make_shared<Grid>(drawn.finish());
  GridBuilder touched;
  for (const Cell& stroke : strokes) touched.set(stroke.at);
  Forest forest;
  const Root rest = mixed(forest, forest.plant(cells), forest.plant(touched.finish()), Mixture::first_only);
  return std::make_shared<Tree>(forest, mixed(forest, rest, forest.plant(drawn.finish()), Mixture::either));
}

int64_t count_alive(const Snapshot& cells) {
  if (is_tree(cells) || cells.as_grid()->planes().size() == 1) return cells.population();
  int64_t total = 0;
  cells.for_each_run(kEverywhere, [&](const Run& run) { total += run.state == 1 ? run.length : 0; });
  return total;
}

int64_t count_alive_in_both(const Snapshot& a, const Snapshot& b) {
  if ((is_tree(a) || is_tree(b)) && std::max(a.highest_state(), b.highest_state()) <= 1) {
    Forest forest;
    return Tree(forest, mixed(forest, forest.plant(a), forest.plant(b), Mixture::both)).population();
  }
  const std::vector<Run> first = live_runs(a);
  const std::vector<Run> second = live_runs(b);
  const auto end_of = [](const Run& run) { return run.start + Point{run.length, 0}; };
  int64_t total = 0;
  for (auto i = first.begin(), j = second.begin(); i != first.end() && j != second.end();
       ++(end_of(*i) < end_of(*j) ? i : j)) {
    if (i->start.y == j->start.y)
      total += std::max<int64_t>(0, std::min(end_of(*i).x, end_of(*j).x) - std::max(i->start.x, j->start.x));
  }
  return total;
}

bool collide(const Snapshot& a, const Snapshot& b) {
  const Rect shared = a.bounds() & b.bounds();
  if (shared.empty()) return false;
  if (is_tree(a) || is_tree(b)) {
    Forest forest;
    return mixed(forest, forest.plant(a), forest.plant(b), Mixture::both).id != 0;
  }
  bool found = false;
  a.for_each_run(shared, [&](const Run& run) {
    found = found || b.count({run.start.x, run.start.y, run.length, 1}) > 0;
  });
  return found;
}

}  // namespace lifereel
