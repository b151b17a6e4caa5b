#include "leaper.hpp"

#include <fmt/core.h>

#include "lifereel/base/error.hpp"
#include "lifereel/base/forecast.hpp"
#include "lifereel/base/limits.hpp"
#include "lifereel/engine/engine.hpp"

namespace lifereel {
namespace {

constexpr int64_t kFirstLeap = 64;
constexpr int64_t kLongestLeap = int64_t{1} << 60;
/// Even, as B0 needs.
constexpr int64_t kShortestLeap = 2;
constexpr int64_t kAnchorsPerDoubling = 16;
constexpr size_t kMostAnchors = 4096;
/// An engine must be this much faster to be worth the change.
constexpr double kClearLead = 3;
constexpr double kChaosOfStates = 80;
/// Less work than this is not worth a second thought.
constexpr int64_t kSmallWork = 4'000'000;

int64_t power_below(int64_t steps) {
  return static_cast<int64_t>(std::bit_floor(static_cast<uint64_t>(steps)));
}

}  // namespace

void require_work_within_limit(double work_left) {
  require_affordable(work_left, "the pattern is too irregular to skip ahead, and going so far",
                     "ask for an earlier generation");
}

Leaper::Leaper(const Snapshot& start, Rule rule, size_t budget_bytes)
    : rule_(std::move(rule)),
      budget_(budget_bytes),
      life_(HashLife::make(rule_, budget_bytes)),
      anchors_{{0, life_->plant(start)}},
      longest_(kLongestLeap),
      next_review_(kSmallWork) {}

Leaper::Leap Leaper::leap_towards(int64_t step, int64_t work_limit) {
  const auto [from, root] = *std::prev(anchors_.upper_bound(step));
  const int64_t aligned = std::min(from == 0 ? kFirstLeap : from & -from, longest_);
  const int64_t left = step - from;
  Leap leap{.from = from,
            .anchors = left >= std::min(aligned, std::max(kFirstLeap, from / kAnchorsPerDoubling))};
  leap.steps = leap.anchors ? std::min(aligned, power_below(left)) : left;
  const int64_t work_before = work();
  const size_t bytes_before = life_->bytes_of_nodes();
  leap.landing = life_->advance(root, leap.steps, work_limit);
  leap.work = work() - work_before;
  leap.bytes = life_->bytes_of_nodes() - bytes_before;
  if (!leap.landing || !leap.anchors) return leap;
  if (anchors_.size() > kMostAnchors) anchors_ = {*anchors_.begin()};
  anchors_[from + leap.steps] = *leap.landing;
  return leap;
}

bool Leaper::outpaces(int64_t step, double work_per_step, int64_t work_limit) {
  for (;;) {
    const Leap leap = leap_towards(step, work_limit);
    if (!leap.landing) return false;
    if (!leap.anchors || leap.work_per_step() * kClearLead < work_per_step) return true;
  }
}

void Leaper::shorten(const Leap& failed) {
  longest_ = std::max(kShortestLeap, power_below(failed.steps) / 2);
}

void Leaper::make_room(const Leap& failed) {
  Root start = anchors_[0];
  Root latest = anchors_[failed.from];
  life_->collect(std::array{&start, &latest});
  anchors_ = {{0, start}, {failed.from, latest}};
  // Otherwise it only happened to come last.
  const bool too_long = failed.bytes > budget_ / 4;
  if ((too_long && failed.steps <= kShortestLeap) || life_->bytes_of_nodes() > budget_ / 3 * 2) {
    throw Error(Failure::limit, fmt::format("the pattern's tree needs more than {} MiB", budget_ >> 20),
                "use a smaller pattern, or fewer generations of one that grows");
  }
  if (too_long) shorten(failed);
}

/// Where tiles would have made the last leap much sooner, they go on for several times the tree's work so
/// far.
void Leaper::cross_chaos(const Leap& last, int64_t step) {
  next_review_ = 2 * work();
  const auto tree = life_->tree_of(*last.landing);
  // Chaos in many states is dear on tiles too, since none of it is in their cache.
  const double on_tiles = tree->tiles() * (steps_bytes(rule_) ? kChaosOfStates : 1) + kWorkPerStep;
  if (last.work_per_step() < kClearLead * on_tiles || !tree->can_step_on_tiles()) return;
  const auto tiles = make_engine(*tree, rule_);
  const int64_t from = last.from + last.steps;
  int64_t reached = from;
  for (; reached + kFirstLeap <= step && tiles->work() < 8 * work(); reached += kFirstLeap) {
    for (int i = 0; i < kFirstLeap; ++i) tiles->step();
    forecast_.note(reached + kFirstLeap, step, work() + work_on_tiles_ + tiles->work());
  }
  work_on_tiles_ += tiles->work();
  if (reached > from) anchors_[reached] = life_->plant(*tiles->snapshot());
}

std::shared_ptr<const Tree> Leaper::at(int64_t step) {
  // A leap that costs far more than all before it may have run into chaos, so it is split.
  const auto fair_allowance = [&] {
    return std::max({kSmallWork, 2 * work(), static_cast<int64_t>(life_->bytes_of_nodes())});
  };
  bool collected = false;
  forecast_ = Forecast(Forecast::Kind::leaping);
  for (int64_t allowance = fair_allowance();;) {
    const Leap leap = leap_towards(step, work() + allowance);
    if (leap.landing && !leap.anchors) return life_->tree_of(*leap.landing);
    if (leap.landing) {
      forecast_.note(leap.from + leap.steps, step, work() + work_on_tiles_);
      allowance = fair_allowance();
      if (leap.work < allowance / 4 && leap.bytes < budget_ / 8)
        longest_ = std::min(2 * longest_, kLongestLeap);
      if (std::exchange(collected, false))
        require_work_within_limit(leap.work_per_step() * real(step - leap.from - leap.steps));
      if (work() >= next_review_) cross_chaos(leap, step);
    } else if (is_full()) {
      make_room(leap);
      collected = true;
    } else if (leap.steps > kFirstLeap) {
      shorten(leap);
    } else {
      allowance *= 2;
    }
  }
}

}  // namespace lifereel
