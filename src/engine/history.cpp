#include "lifereel/engine/history.hpp"

#include <bit>

namespace lifereel {
namespace {

constexpr int64_t kWorkInterval = 16;
constexpr int64_t kFirstSpacing = 64;
constexpr size_t kMostRecent = 48;
constexpr size_t kMostIdleCursors = 8;

}  // namespace

History::History(SnapshotPtr start, Rule rule, size_t budget_bytes)
    : rule_(std::move(rule)),
      budget_(budget_bytes / 2),
      populations_{rule_.states.population(*start)},
      work_{0},
      checkpoints_{{0, std::move(start)}},
      checkpoint_spacing_(kFirstSpacing) {}

void History::run_ahead(int64_t step) {
  if (step <= lead_.step) return;
  require_steps(step);
  // An engine that failed in mid-step is of no further use, so it is put back only on success.
  auto engine = std::move(lead_.engine);
  if (!engine) {
    engine = make_engine(*advanced(*checkpoints_.front().second, rule_, lead_.step), rule_.after(lead_.step));
    forecast_ = Forecast();
  }
  while (lead_.step < step) {
    engine->step();
    ++lead_.step;
    populations_.add(engine->population());
    if (lead_.step % kWorkInterval != 0) continue;
    work_.push_back(engine->work());
    forecast_.note(lead_.step, std::max<int64_t>(step, goal_), engine->work() + lead_.step * kWorkPerStep);
    // A checkpoint must save more than it costs, which it would not where most tiles sleep.
    const auto cost =
        static_cast<int64_t>(checkpoints_.back().second->bytes() / sizeof(TileBits)) * kCopyWork;
    if (lead_.step - checkpoints_.back().first >= checkpoint_spacing_ &&
        engine->work() - last_checkpoint_work_ > 8 * cost) {
      last_checkpoint_work_ = engine->work();
      checkpoints_.emplace_back(lead_.step, engine->snapshot());
      count_checkpoint();
    }
  }
  lead_.engine = std::move(engine);
}

void History::count_checkpoint() {
  checkpoint_bytes_ += checkpoints_.back().second->bytes();
  while (checkpoint_bytes_ > budget_ && checkpoints_.size() > 2) {
    checkpoint_spacing_ *= 2;
    std::vector<Kept> thinned{checkpoints_.front()};
    checkpoint_bytes_ = 0;
    for (size_t i = 2; i < checkpoints_.size(); i += 2) {
      thinned.push_back(checkpoints_[i]);
      checkpoint_bytes_ += checkpoints_[i].second->bytes();
    }
    checkpoints_ = std::move(thinned);
  }
}

void History::remember(int64_t step, SnapshotPtr snapshot) {
  recent_bytes_ += snapshot->bytes();
  recent_.emplace_front(step, std::move(snapshot));
  // A frame needs the generations on both sides of its own, however large they are.
  while (recent_.size() > kMostRecent || (recent_bytes_ > budget_ && recent_.size() > 3)) {
    recent_bytes_ -= recent_.back().second->bytes();
    recent_.pop_back();
  }
}

History::Kept History::nearest_kept(int64_t step) const {
  const Kept* best = &*std::prev(std::ranges::upper_bound(checkpoints_, step, {}, &Kept::first));
  for (const Kept& kept : recent_) {
    if (kept.first <= step && kept.first > best->first) best = &kept;
  }
  return *best;
}

/// The idle engine furthest on between two steps; without an engine if there is none.
History::Cursor History::take_cursor(int64_t from, int64_t to) {
  auto best = idle_.end();
  for (auto cursor = idle_.begin(); cursor != idle_.end(); ++cursor) {
    if (cursor->step >= from && cursor->step <= to && (best == idle_.end() || cursor->step > best->step))
      best = cursor;
  }
  if (best == idle_.end()) return {};
  Cursor taken = std::move(*best);
  idle_.erase(best);
  return taken;
}

SnapshotPtr History::at(int64_t step) {
  std::unique_lock lock(mutex_);
  const auto [kept_step, kept] = nearest_kept(step);
  if (kept_step == step) {
    if (const auto used = std::ranges::find(recent_, step, &Kept::first); used != recent_.end())
      recent_.splice(recent_.begin(), recent_, used);
    return kept;
  }
  if (step > lead_.step || (step == lead_.step && lead_.engine)) {
    run_ahead(step);
    remember(step, lead_.engine->snapshot());
    return recent_.front().second;
  }

  Cursor cursor = take_cursor(kept_step - kCopyWork, step);
  lock.unlock();
  const bool restarted = !cursor.engine;
  if (restarted) cursor = {make_engine(*kept, rule_.after(kept_step)), kept_step};
  while (cursor.step < step) {
    cursor.engine->step();
    const int64_t left = step - ++cursor.step;
    if (!restarted || !std::has_single_bit(static_cast<uint64_t>(left))) continue;
    SnapshotPtr on_the_way = cursor.engine->snapshot();
    const std::scoped_lock guard(mutex_);
    remember(cursor.step, std::move(on_the_way));
  }
  SnapshotPtr snapshot = cursor.engine->snapshot();
  lock.lock();
  remember(step, snapshot);
  idle_.push_back(std::move(cursor));
  // An engine takes about twice the memory of its snapshot.
  const size_t room = std::clamp<size_t>(budget_ / (2 * snapshot->bytes()), 2, kMostIdleCursors);
  while (idle_.size() > room) idle_.erase(idle_.begin());
  return snapshot;
}

int64_t History::population(int64_t step) {
  const std::scoped_lock guard(mutex_);
  // What `forget` has left lies ahead of the engine.
  if (const auto [kept_step, kept] = step > lead_.step ? nearest_kept(step) : Kept{-1, nullptr};
      kept_step == step)
    return rule_.states.population(*kept);
  run_ahead(step);
  return populations_[step];
}

PopulationSeries History::series(int64_t last) {
  const std::scoped_lock guard(mutex_);
  run_ahead(last);
  return populations_.up_to(last);
}

std::vector<int64_t> History::populations(int64_t first, int64_t last) {
  const PopulationSeries all = series(last);
  return {all.values().begin() + first, all.values().end()};
}

int64_t History::work(int64_t step) {
  const std::scoped_lock guard(mutex_);
  run_ahead(step);
  return work_[step / kWorkInterval];
}

size_t History::bytes_kept() {
  const std::scoped_lock guard(mutex_);
  return checkpoint_bytes_ + recent_bytes_;
}

size_t History::bytes_in_all() {
  constexpr size_t kEmptyEngine = 64 << 10;
  const std::scoped_lock guard(mutex_);
  const size_t engine = kEmptyEngine + 2 * checkpoints_.back().second->bytes();
  return checkpoint_bytes_ + recent_bytes_ + (idle_.size() + 1) * engine + populations_.bytes();
}

void History::forget() {
  const std::scoped_lock guard(mutex_);
  lead_ = {};
  idle_.clear();
  populations_ = PopulationLog(populations_[0]);
  work_ = std::vector<int64_t>{0};
  checkpoints_ = std::vector{checkpoints_.front()};
  checkpoint_spacing_ = kFirstSpacing;
  checkpoint_bytes_ = last_checkpoint_work_ = 0;
  for (; recent_.size() > 1; recent_.pop_back()) recent_bytes_ -= recent_.back().second->bytes();
}

}  // namespace lifereel
