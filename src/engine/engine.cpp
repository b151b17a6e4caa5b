#include "lifereel/engine/engine.hpp"

#include <fmt/core.h>

#include "changing_engine.hpp"
#include "leaper.hpp"
#include "lifereel/base/error.hpp"
#include "lifereel/base/limits.hpp"
#include "lifereel/life/descent.hpp"
#include "lifereel/life/elementary.hpp"
#include "range_engine.hpp"
#include "space_engine.hpp"
#include "state_engine.hpp"
#include "tile_engine.hpp"

namespace lifereel {
namespace {

/// One generation at a time, for a tree too large for tiles.
class TreeEngine final : public Engine {
 public:
  TreeEngine(const Tree& start, const Rule& rule)
      : leaper_(start, rule, limits::kTreeBytes), now_(leaper_.at(0)), states_(rule.states) {}

  void step() override { now_ = leaper_.at(++step_); }
  int64_t population() const override { return states_.population(*now_); }
  SnapshotPtr snapshot() const override { return now_; }
  int64_t work() const override { return step_ * now_->nodes() * kCopyWork; }

 private:
  Leaper leaper_;
  std::shared_ptr<const Tree> now_;
  States states_;
  int64_t step_ = 0;
};

/// For an odd elementary rule.
class RowEngine final : public Engine {
 public:
  RowEngine(const Grid& start, const Rule& rule) : row_(start, rule), population_(start.population()) {
    diagram_.add(start);
  }

  void step() override {
    row_.step();
    const std::vector<uint8_t>& cells = row_.cells;
    for (int64_t x = 0; x < std::ssize(cells);) {
      const Point at = row_.start + Point{x, 0};
      uint64_t bits = 0;
      for (int64_t bit = at.x & (kTileWidth - 1); bit < kTileWidth && x < std::ssize(cells); ++bit)
        bits |= uint64_t{cells[x++]} << bit;
      diagram_.set_bits({at.x & -kTileWidth, at.y}, bits);
      population_ += std::popcount(bits);
    }
    work_ += 1 + std::ssize(cells) / 8;
  }
  int64_t population() const override { return population_; }
  SnapshotPtr snapshot() const override { return std::make_shared<Grid>(diagram_.so_far()); }
  int64_t work() const override { return work_; }

 private:
  NewestRow row_;
  GridBuilder diagram_;
  int64_t population_;
  int64_t work_ = 0;
};

std::unique_ptr<Engine> engine_for(const Grid& start, const Rule& rule) {
  if (rule.changes()) return make_changing_engine(start, rule);
  if (rule.schedule.fills_rows) return std::make_unique<RowEngine>(start, rule);
  if (rule.lattice == &Lattice::cubes()) return std::make_unique<SpaceEngine>(start, rule);
  if (steps_bytes(rule)) return std::make_unique<StateEngine>(start, rule);
  if (rule.transition->table() == nullptr && !rule.descent) return std::make_unique<RangeEngine>(start, rule);
  return std::make_unique<TileEngine>(start, rule);
}

}  // namespace

bool suits_hashlife(const Rule& rule) {
  const bool has_leaves = rule.transition->state_logic() != nullptr ||
                          (rule.transition->table() != nullptr && rule.states.size() == 2);
  return has_leaves && !rule.topology.is_bounded() && !rule.changes();
}

bool steps_bytes(const Rule& rule) {
  return rule.descent ? rule.descent->plain.states.size() > 2 : rule.transition->state_logic() != nullptr;
}

std::unique_ptr<Engine> make_engine(const Snapshot& start, const Rule& rule) {
  const auto* tree = start.as_tree();
  if (tree == nullptr) return engine_for(*start.as_grid(), rule);
  if (suits_hashlife(rule) && !tree->can_step_on_tiles()) return std::make_unique<TreeEngine>(*tree, rule);
  return engine_for(tree->to_grid(), rule);
}

SnapshotPtr advanced(const Snapshot& start, const Rule& rule, int64_t steps) {
  const auto engine = make_engine(start, rule);
  step_through(*engine, steps, [](int64_t /*step*/) {});
  return engine->snapshot();
}

void require_steps(int64_t steps) {
  if (steps <= limits::kSteps) return;
  throw Error(
      Failure::limit,
      fmt::format("this needs {} steps one by one, and the limit is {}", steps, limits::kSteps),
      "ask for an earlier generation; only one fixed rule of range 1, with no border, can skip ahead");
}

void require_reachable(int64_t steps, const Rule& rule) {
  if (!suits_hashlife(rule)) return require_steps(steps);
  if (steps <= limits::kLeap + 1) return;
  throw Error(Failure::limit, fmt::format("this needs {} steps, and the limit is 10^18", steps));
}

}  // namespace lifereel
