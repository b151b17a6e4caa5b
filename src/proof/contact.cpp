// The exact contact test. Over a common period P, two movers drift by a fixed w. So at step r + kP, two of
// their cells differ by e + kw, and the k for which that is within reach form an interval on each axis. The
// cost does not depend on how far off the meeting is.
#include "contact.hpp"

#include <numeric>

namespace lifereel {
namespace {

constexpr int64_t kForever = int64_t{1} << 62;

/// Inclusive.
struct Interval {
  int64_t from = -kForever;
  int64_t to = kForever;
  bool empty() const { return from > to; }
};

/// The k for which `least <= k * drift <= most`.
Interval solve(int64_t least, int64_t most, int64_t drift) {
  if (drift == 0) return least <= 0 && most >= 0 ? Interval{} : Interval{1, 0};
  if (drift < 0) return solve(-most, -least, -drift);
  return {ceil_div(least, drift), floor_div(most, drift)};
}

/// The k for which `b`, moved by k drifts, is within reach of `a`.
Interval meetings(const Rect& a, const Rect& b, Point drift, int64_t reach) {
  const Interval x = solve(a.x - reach - (b.right() - 1), a.right() - 1 + reach - b.x, drift.x);
  if (x.empty()) return x;
  const Interval y = solve(a.y - reach - (b.bottom() - 1), a.bottom() - 1 + reach - b.y, drift.y);
  return {std::max(x.from, y.from), std::min(x.to, y.to)};
}

/// Every cell that a mover holds from step 0 to `steps`, and perhaps more.
Rect swept(const Mover& mover, int64_t steps) {
  return (mover.motion->sweep + mover.place_at(0)) | (mover.motion->sweep + mover.place_at(steps));
}

class ContactSearch {
 public:
  ContactSearch(int64_t reach, int64_t latest, Allowance& allowance)
      : reach_(reach), latest_(latest), allowance_(allowance) {}

  int64_t apart() const { return apart_; }

  /// Returns false if the search has failed.
  bool include(const Mover& a, const Mover& b) {
    const int64_t period = std::lcm(a.motion->period(), b.motion->period());
    const Point drift =
        b.motion->shift * (period / b.motion->period()) - a.motion->shift * (period / a.motion->period());
    const Interval near = meetings(swept(a, period), swept(b, period), drift, reach_);
    if (near.empty() || near.to < 0) return true;
    for (int64_t r = 0; r < period; ++r) {
      const int64_t last = last_meeting(a, b, r, drift);
      if (!allowance_.spend(1) || last > floor_div(latest_ - 1 - r, period)) return false;
      if (last >= -1) apart_ = std::max(apart_, r + last * period + 1);
    }
    return true;
  }

 private:
  /// The greatest k for which they touch at step r + kP.
  int64_t last_meeting(const Mover& a, const Mover& b, int64_t r, Point drift) {
    int64_t last = -kForever;
    if (meetings(a.box_at(r), b.box_at(r), drift, reach_).empty()) return last;
    const Cells others = b.cells_at(r);
    for (const Cell& one : a.cells_at(r)) {
      if (meetings(cell_rect(one.at), b.box_at(r), drift, reach_).empty()) continue;
      if (!allowance_.spend(std::ssize(others) / 16)) return kForever;
      for (const Cell& other : others) {
        const Interval k = meetings(cell_rect(one.at), cell_rect(other.at), drift, reach_);
        if (!k.empty()) last = std::max(last, k.to);
      }
    }
    return last;
  }

  int64_t reach_;
  int64_t latest_;
  Allowance& allowance_;
  int64_t apart_ = 0;
};

}  // namespace

std::optional<int64_t> first_step_apart(const std::vector<Mover>& movers, int64_t reach, int64_t latest,
                                        Allowance& allowance) {
  std::vector<const Mover*> ships;
  std::vector<std::pair<Rect, const Mover*>> debris;
  for (const Mover& mover : movers) {
    if (mover.is_ship()) {
      ships.push_back(&mover);
    } else {
      debris.emplace_back(swept(mover, 0), &mover);
    }
  }
  ContactSearch search(reach, latest, allowance);
  // Debris stays put, so a sweep from left to right finds the pairs that come near.
  std::ranges::sort(debris, {}, [](const auto& item) { return std::pair(item.first.x, item.second); });
  for (auto a = debris.begin(); a != debris.end(); ++a) {
    const Rect around = a->first.grown(reach);
    for (auto b = a + 1; b != debris.end() && b->first.x < around.right(); ++b) {
      if (around.overlaps(b->first) && !search.include(*a->second, *b->second)) return std::nullopt;
    }
  }
  for (const Mover* ship : ships) {
    if (!allowance.spend(std::ssize(movers) / 2)) return std::nullopt;
    for (const Mover& other : movers) {
      if ((!other.is_ship() || &other > ship) && !search.include(*ship, other)) return std::nullopt;
    }
  }
  return search.apart();
}

}  // namespace lifereel
