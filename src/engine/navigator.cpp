#include "lifereel/engine/navigator.hpp"

#include "leaper.hpp"

namespace lifereel {
namespace {

/// Tiles finish this much work before a tree could be set up.
constexpr double kNoTime = 200'000;
/// A single jump of more work than this is left to the tree untried, since it falls back on tiles in chaos.
constexpr double kLongJump = 5e7;
constexpr int64_t kFewStops = 4;
constexpr int64_t kFirstProbe = 16;
/// To reach one more generation between two anchors, and copy it out, for each distinct node.
constexpr double kStopWork = 60;
constexpr size_t kMostRecent = 40;
constexpr size_t kRecentBytes = 32 << 20;

/// What a generation costs to convert or to look at, however it happens to be stored.
struct Bulk {
  double tiles = 0;
  double nodes = 0;
};

Bulk bulk_of(const Snapshot& start) {
  if (const auto* tree = start.as_tree()) return {tree->tiles(), real(tree->nodes())};
  const double tiles = real(start.as_grid()->tiles().size());
  return {tiles, 2 * tiles};
}

}  // namespace

Navigator::Navigator(SnapshotPtr start, Rule rule, size_t history_bytes, size_t tree_bytes)
    : history_(std::move(start), std::move(rule), history_bytes), tree_bytes_(tree_bytes) {}

Navigator::~Navigator() = default;

// Tiles cost the active area at every step. HashLife costs the distinct squares that it meets, which is far
// less for a regular pattern and far more for a chaotic one, and nothing short of trying tells which a
// pattern is. So tiles lead, and at steps 0, 16, 32, 64 and so on the work that is left is estimated from
// their recent rate. Then:
//
// - If that fits the budget, or copying trees out at each stop would alone cost more, tiles carry on.
// - A single long jump goes to HashLife without a trial, since it hands stretches of chaos back to tiles.
// - Otherwise HashLife is tried for a small share of the work, so that failed trials add only a few per cent:
//   at most a 64th of what is left, or else a 32nd of what has been spent. It takes over if it is clearly
//   faster.
Navigator::Shortcut Navigator::find_shortcut(int64_t step, int64_t stops, double work_budget,
                                             bool may_skip_trial) {
  if (!suits_hashlife(history_.rule())) return {};
  const SnapshotPtr start = history_.at(0);
  const Bulk first = bulk_of(*start);
  const auto* tree = start->as_tree();
  const auto from = [&](int64_t t) {
    return Shortcut{t, std::make_unique<Leaper>(*history_.at(t), history_.rule().after(t), tree_bytes_)};
  };
  if (tree != nullptr && !tree->can_step_on_tiles())
    return real(step) * first.nodes * kStopWork > work_budget ? from(0) : Shortcut{};

  for (int64_t t = 0; t < std::min(step, limits::kSteps); t = std::max(kFirstProbe, 2 * t)) {
    const int64_t since = t > kFirstProbe ? t / 2 : 0;
    const double rate =
        kWorkPerStep +
        (t == 0 ? first.tiles : real(history_.work(t) - history_.work(since)) / real(t - since));
    const double spent = t == 0 ? 0 : real(history_.work(t)) + kWorkPerStep * real(t);
    const Bulk bulk = t == 0 ? first : Bulk{rate, 2 * rate + real(history_.population(t)) / 256};
    const double copying = bulk.tiles * kCopyWork;
    // A tree that is one already needs no converting, and has tiles' converting to beat.
    const bool head_start = tree != nullptr && t == 0;
    const double left = rate * real(step - t) + copying * real(stops + (head_start ? 1 : 0));
    if (spent + left <= work_budget || bulk.nodes * kStopWork * real(stops) > left) continue;

    if (may_skip_trial && stops <= kFewStops && left > kLongJump) return from(t);

    const double budget = head_start ? std::max(copying, std::min(left / 16, 16 * kNoTime))
                                     : std::max(spent / 32, std::min(left / 64, 4 * spent + kNoTime));
    if (!head_start && budget < std::max(bulk.nodes * kStopWork, kNoTime / 16)) continue;
    Shortcut shortcut = from(t);
    if (shortcut.leaper->outpaces(step - t, rate + copying * real(stops) / real(step - t),
                                  static_cast<int64_t>(std::min(budget, 1e18))))
      return shortcut;
    if (shortcut.leaper->is_full()) require_work_within_limit(left);
  }
  return step > limits::kSteps ? from(static_cast<int64_t>(std::bit_floor(uint64_t{limits::kSteps})))
                               : Shortcut{};
}

void Navigator::choose(int64_t step, int64_t stops) {
  if (step <= chosen_up_to_) return;
  require_reachable(step, history_.rule());
  if (!shortcut_.leaper) {
    history_.head_for(step);
    shortcut_ = find_shortcut(step, stops, kNoTime, true);
    if (shortcut_.leaper) history_.head_for(0);
  }
  // A frame also looks at the generation after its own.
  chosen_up_to_ = step + 1;
}

void Navigator::prepare(int64_t step, int64_t stops) {
  const std::scoped_lock guard(mutex_);
  journey_ = std::max(journey_, {step, stops});
  choose(step, stops);
}

void Navigator::end_journey() {
  const std::scoped_lock guard(mutex_);
  journey_ = {};
  recent_.clear();
  history_.head_for(0);
}

bool Navigator::leaps_to(int64_t step) {
  if (step > chosen_up_to_ && step <= journey_.first) choose(journey_.first, journey_.second);
  choose(step, 1);
  return shortcut_.leaper && step > shortcut_.from;
}

SnapshotPtr Navigator::leap_to(int64_t step) {
  for (const auto& [kept_step, kept] : recent_) {
    if (kept_step == step) return kept;
  }
  SnapshotPtr cells = shortcut_.leaper->at(step - shortcut_.from);
  populations_[step] = history_.rule().states.population(*cells);
  recent_.emplace_back(step, cells);
  while (recent_.size() > std::clamp<size_t>(kRecentBytes / cells->bytes(), 4, kMostRecent))
    recent_.pop_front();
  return cells;
}

SnapshotPtr Navigator::at(int64_t step) {
  if (const std::scoped_lock guard(mutex_); leaps_to(step)) return leap_to(step);
  return history_.at(step);
}

int64_t Navigator::population(int64_t step) {
  if (const std::scoped_lock guard(mutex_); leaps_to(step)) {
    if (!populations_.contains(step)) leap_to(step);
    return populations_[step];
  }
  return history_.population(step);
}

bool Navigator::needs_hashlife(int64_t step, double work_budget) {
  if (step > limits::kSteps) return true;
  const std::scoped_lock guard(mutex_);
  const std::pair key{step, work_budget};
  if (!needs_hashlife_.contains(key))
    needs_hashlife_[key] = find_shortcut(step, 1, work_budget, false).leaper != nullptr;
  return needs_hashlife_[key];
}

size_t Navigator::bytes_in_all() {
  const std::scoped_lock guard(mutex_);
  return history_.bytes_in_all() + (shortcut_.leaper ? shortcut_.leaper->bytes() : 0);
}

void Navigator::forget() {
  const std::scoped_lock guard(mutex_);
  history_.forget();
  shortcut_ = {};
  chosen_up_to_ = 0;
  recent_.clear();
}

}  // namespace lifereel
