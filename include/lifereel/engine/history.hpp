#pragma once

#include <atomic>
#include <list>
#include <mutex>

#include "lifereel/engine/engine.hpp"
#include "lifereel/life/populations.hpp"

namespace lifereel {

/// Every generation of one start state, on demand and in bounded memory. Threads may share it. Steps count
/// from 0, the start.
///
/// One engine runs ahead, recording populations and evenly spaced checkpoints; when these outgrow their
/// budget, every other one is dropped. Earlier steps are replayed by a few more engines, which stay where
/// they stopped, so playing forward costs one step a generation. A replay from a checkpoint keeps snapshots
/// at halving distances from its goal, so playing backward costs a logarithmic number.
class History {
 public:
  static constexpr size_t kDefaultBudget = size_t{48} << 20;

  History(SnapshotPtr start, Rule rule, size_t budget_bytes = kDefaultBudget);

  const Rule& rule() const { return rule_; }
  SnapshotPtr at(int64_t step);
  int64_t population(int64_t step);
  PopulationSeries series(int64_t last);
  /// Over the steps from `first` to `last`, both included.
  std::vector<int64_t> populations(int64_t first, int64_t last);
  Extremes extremes(int64_t first, int64_t last) { return series(last).extremes(first, last); }
  /// The engine's work to reach the last multiple of 16 up to `step`, whatever has been replayed meanwhile.
  int64_t work(int64_t step);
  size_t bytes_kept();
  /// About what `forget` would free: that, the engines and the populations.
  size_t bytes_in_all();
  /// Frees all but the start and the generation last asked for. Later answers are the same, only slower.
  void forget();
  /// Says how far it will be asked to go, so that a journey of hours is refused before most of it is done.
  void head_for(int64_t step) { goal_ = step; }

 private:
  struct Cursor {
    std::unique_ptr<Engine> engine;
    int64_t step = 0;
  };
  using Kept = std::pair<int64_t, SnapshotPtr>;

  void run_ahead(int64_t step);
  void count_checkpoint();
  void remember(int64_t step, SnapshotPtr snapshot);
  Kept nearest_kept(int64_t step) const;
  Cursor take_cursor(int64_t from, int64_t to);

  const Rule rule_;
  const size_t budget_;
  std::atomic<int64_t> goal_ = 0;
  std::mutex mutex_;

  Cursor lead_;
  Forecast forecast_;
  PopulationLog populations_;
  std::vector<int64_t> work_;

  std::vector<Kept> checkpoints_;
  size_t checkpoint_bytes_ = 0;
  int64_t checkpoint_spacing_;
  int64_t last_checkpoint_work_ = 0;

  std::list<Kept> recent_;  ///< The last used first.
  size_t recent_bytes_ = 0;
  std::vector<Cursor> idle_;
};

}  // namespace lifereel
