#include "lifereel/plan/epoch.hpp"

#include <fmt/core.h>

#include "lifereel/base/digest.hpp"
#include "lifereel/base/limits.hpp"

namespace lifereel {
namespace {

Grid transformed(const Grid& written, const PatternItem& item, const Rule& rule) {
  Grid cells = written;
  if (item.advance > 0) {
    require_fit(cells, rule);
    GridBuilder later;
    later.add(*advanced(cells, rule, item.advance));
    cells = later.finish();
  }
  if (item.orientation != Orientation{}) cells = Grid(oriented(cells.cells(), item.orientation));
  if (item.at) cells.translate(*item.at - cells.bounds().corner());
  if (!Rect{}.grown(limits::kCoordinate + limits::kSteps).contains(cells.bounds())) {
    throw Error(Failure::limit, "the pattern reaches past the limit of 10^18 cells from the origin");
  }
  if (!item.at) centre_if_outside(cells, rule);
  require_fit(cells, rule);
  return cells;
}

/// Boxes, not cells: two patterns in one box are as much a mistake as two on one cell.
void require_apart(const std::vector<PatternItem>& items, const std::vector<Grid>& grids) {
  for (size_t later = 1; later < items.size(); ++later) {
    for (size_t earlier = 0; earlier < later; ++earlier) {
      if (items[later].at && items[earlier].at) continue;
      const Rect shared = grids[later].bounds() & grids[earlier].bounds();
      const bool both_unplaced = !items[later].at && !items[earlier].at;
      bool overlaps = both_unplaced && grids[later].count(shared) > 0 && grids[earlier].count(shared) > 0;
      grids[later].for_each_run(shared, [&](const Run& run) {
        overlaps = overlaps || grids[earlier].count({run.start.x, run.start.y, run.length, 1}) > 0;
      });
      if (!overlaps) continue;
      throw Error(items[items[later].at ? earlier : later].where,
                  fmt::format("patterns {} and {} overlap", earlier + 1, later + 1),
                  "say where this one goes, with 'at: [x, y]'");
    }
  }
}

}  // namespace

std::shared_ptr<const Settlement> Evolution::settlement(const Effort& effort) {
  if (const auto known = settlements_.find(effort); known != settlements_.end()) return known->second;
  std::shared_ptr<const Settlement> found;
  if (auto proof = prove(history, effort).proof) {
    Census census = take_census(proof->objects, history.rule());
    found = std::make_shared<Settlement>(Settlement{std::move(*proof), std::move(census)});
  }
  return settlements_[effort] = found;
}

SnapshotPtr Simulations::place(const std::vector<PatternItem>& items, const Rule& rule,
                               const std::optional<Rule>& imposed) {
  std::vector<Grid> grids;
  Diagnostics diagnostics;
  for (const PatternItem& item : items) {
    diagnostics.attempt(
        item.where, [&] { grids.push_back(transformed(patterns_->get(item, imposed)->cells, item, rule)); });
  }
  diagnostics.throw_if_any();
  if (grids.size() == 1) return std::make_shared<Grid>(std::move(grids.front()));
  require_apart(items, grids);
  GridBuilder all;
  for (const Grid& grid : grids) all.add(grid);
  return std::make_shared<Grid>(all.finish());
}

std::shared_ptr<Evolution> Simulations::evolve(const SnapshotPtr& start, const Rule& rule) {
  auto& evolution = evolutions_[digest(rule.name + rule.tables[0].to_string(), start->fingerprint())];
  if (!evolution) evolution = std::make_shared<Evolution>(start, rule);
  return evolution;
}

const Settlement* Epoch::search() {
  settlement = evolution->settlement({.horizon = horizon});
  return settlement.get();
}

const Settlement& Epoch::require_proof(const Location& where, std::string_view what) {
  if (search() != nullptr) return *settlement;
  throw Error(
      where,
      fmt::format("{} needs a proof of stabilisation, and none was found within {} steps", what, horizon),
      history().rule().births_from_nothing
          ? "nothing is proved under rules with B0"
          : "raise 'horizon' if the pattern settles later, or write a number instead");
}

}  // namespace lifereel
