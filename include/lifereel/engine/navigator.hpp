#pragma once

#include <deque>
#include <map>

#include "lifereel/base/limits.hpp"
#include "lifereel/engine/history.hpp"

namespace lifereel {

class Leaper;

/// Any generation of one start state, by whichever engine reaches it sooner. Threads may share it.
///
/// Tiles lead. Each time that they have doubled their steps, and while much remains, HashLife is tried from
/// there for a small share of the work; it takes over if it proves clearly faster. All of this is counted in
/// work, so it goes the same way on every run.
class Navigator {
 public:
  Navigator(SnapshotPtr start, Rule rule, size_t history_bytes = History::kDefaultBudget,
            size_t tree_bytes = limits::kTreeBytes);
  ~Navigator();

  /// Every generation, one by one.
  History& history() { return history_; }

  /// Chooses the engine for a journey up to `step` that looks at so many generations on its way. Without
  /// this, each request is a journey of its own.
  void prepare(int64_t step, int64_t stops);
  /// What is asked from now on is not part of any journey prepared for.
  void end_journey();
  SnapshotPtr at(int64_t step);
  int64_t population(int64_t step);

  /// Whether going through every generation up to `step` would take more work than `work_budget`, when there
  /// is a much faster way. It depends on nothing but its arguments.
  bool needs_hashlife(int64_t step, double work_budget);

  /// About what `forget` would free.
  size_t bytes_in_all();
  /// As History's. The engine is chosen again, for the same journey, if it is needed.
  void forget();

 private:
  struct Shortcut {
    int64_t from = 0;
    std::unique_ptr<Leaper> leaper;
  };

  /// Where HashLife should take over; it has no leaper if tiles are better, or finish within `work_budget`.
  Shortcut find_shortcut(int64_t step, int64_t stops, double work_budget, bool may_skip_trial);
  void choose(int64_t step, int64_t stops);
  bool leaps_to(int64_t step);
  SnapshotPtr leap_to(int64_t step);

  History history_;
  size_t tree_bytes_;

  std::mutex mutex_;
  std::pair<int64_t, int64_t> journey_;  ///< The furthest step prepared for, and its stops.
  int64_t chosen_up_to_ = 0;
  Shortcut shortcut_;
  std::deque<std::pair<int64_t, SnapshotPtr>> recent_;
  std::map<int64_t, int64_t> populations_;
  std::map<std::pair<int64_t, double>, bool> needs_hashlife_;
};

}  // namespace lifereel
