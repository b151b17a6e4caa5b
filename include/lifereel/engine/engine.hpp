#pragma once

#include <memory>

#include "lifereel/base/forecast.hpp"
#include "lifereel/life/grid.hpp"
#include "lifereel/life/rule.hpp"

namespace lifereel {

/// A world that moves forward. One thread uses it at a time; it may use others inside a step.
class Engine {
 public:
  virtual ~Engine() = default;

  virtual void step() = 0;
  /// As the rule counts it.
  virtual int64_t population() const = 0;
  virtual SnapshotPtr snapshot() const = 0;
  /// After a step: at least the cells that were not the same two steps before.
  virtual SnapshotPtr fresh_cells() const { return snapshot(); }
  virtual StateCounts count_states() { return snapshot()->count_states(); }
  /// The effort spent so far, in units of about one tile stepped. It is the same on every run and machine.
  virtual int64_t work() const = 0;
};

// Other costs, in the units of work.
inline constexpr int64_t kWorkPerStep = 8;  ///< Of a step that has nothing to do.
inline constexpr int64_t kCopyWork = 32;    ///< Of copying a tile, or loading it into an engine.

/// One fixed rule of range 1 on the whole plane, with two states or a table.
bool suits_hashlife(const Rule& rule);

/// Whether its cells are stepped one by one, which is slow where nothing repeats.
bool steps_bytes(const Rule& rule);

/// The engine that suits the rule. The cells must lie inside the rule's border and within its states.
std::unique_ptr<Engine> make_engine(const Snapshot& start, const Rule& rule);

/// Through every generation. A Navigator can skip them.
SnapshotPtr advanced(const Snapshot& start, const Rule& rule, int64_t steps);

/// Refuses more steps than may be taken one by one.
void require_steps(int64_t steps);
/// Refuses more steps than any engine for the rule may take.
void require_reachable(int64_t steps, const Rule& rule);

/// Takes so many steps, and calls `visit` with the number of each once it is taken.
void step_through(Engine& engine, int64_t steps, std::invocable<int64_t> auto visit) {
  require_steps(steps);
  Forecast forecast;
  for (int64_t step = 1; step <= steps; ++step) {
    engine.step();
    visit(step);
    forecast.note(step, steps, engine.work() + step * kWorkPerStep);
  }
}

}  // namespace lifereel
