// Checks a certificate by stepping its cells. It is meant to be read and believed, so it is kept
// short, and uses none of the prover's code or the engines.
#include <fmt/core.h>

#include <cmath>
#include <numeric>

#include "lifereel/life/stepper.hpp"
#include "lifereel/proof/certificate.hpp"
#include "replay.hpp"
#include "source_checker.hpp"

namespace lifereel {
namespace {

/// Nothing unless the object first returns after exactly its period, moved as stated.
std::optional<Orbit> follow(const Certificate::Object& object, const Rule& rule) {
  const auto has_no_state = [&](const Cell& cell) { return cell.state >= rule.states.size(); };
  if (object.cells.empty() || object.period < 1 || std::ranges::any_of(object.cells, has_no_state))
    return std::nullopt;
  Orbit orbit{.moves = object.moves};
  Cells cells = object.cells;
  do {
    orbit.box |= bounds_of(cells);
    orbit.phases.push_back(std::exchange(cells, plain_step(cells, rule)));
  } while (
      std::ssize(orbit.phases) < object.period &&
      (rule.topology.is_bounded() ? cells != object.cells : normalised(cells) != normalised(object.cells)));
  const bool returned =
      std::ssize(orbit.phases) == object.period && cells == translated(object.cells, object.moves);
  return returned ? std::optional(orbit) : std::nullopt;
}

/// Whether `gap + k * drift` is within reach for some k >= 0.
bool closes(Point gap, Point drift, int64_t reach) {
  if (std::abs(drift.x) < std::abs(drift.y)) return closes({gap.y, gap.x}, {drift.y, drift.x}, reach);
  if (drift.x == 0) return std::max(std::abs(gap.x), std::abs(gap.y)) <= reach;
  for (int64_t x = -reach; x <= reach; ++x) {
    const int64_t k = (x - gap.x) / drift.x;
    if (k >= 0 && gap.x + k * drift.x == x && std::abs(gap.y + k * drift.y) <= reach) return true;
  }
  return false;
}

bool cells_meet(const Cells& a, const Cells& b, Point drift, int64_t reach) {
  return std::ranges::any_of(a, [&](const Cell& one) {
    return std::ranges::any_of(b, [&](const Cell& other) { return closes(other.at - one.at, drift, reach); });
  });
}

/// Whether a box that drifts for ever by `drift` at a time may come to overlap another. It errs towards yes.
bool may_pass(const Rect& fixed, const Rect& moving, Point drift) {
  double earliest = 0;
  double latest = INFINITY;
  const auto along = [&](int64_t least, int64_t most, int64_t speed) {
    if (speed == 0) return least <= 0 && most >= 0;
    const auto [enters, leaves] = std::minmax({real(least) / real(speed), real(most) / real(speed)});
    earliest = std::max(earliest, enters);
    latest = std::min(latest, leaves);
    return latest >= 0 && earliest <= latest * 1.001;
  };
  return along(fixed.x - moving.right(), fixed.right() - moving.x, drift.x) &&
         along(fixed.y - moving.bottom(), fixed.bottom() - moving.y, drift.y);
}

/// Whether two orbits touch at `from` or at any later step.
bool ever_touch(const Orbit& a, const Orbit& b, int64_t from, int64_t reach) {
  if (a.moves == Point{} && b.moves == Point{} && !a.box.grown(reach).overlaps(b.box)) return false;
  const int64_t period = std::lcm(std::ssize(a.phases), std::ssize(b.phases));
  const Point drift = b.moves * (period / std::ssize(b.phases)) - a.moves * (period / std::ssize(a.phases));
  // Over one common period, from a step before `settled_at` at the earliest.
  const auto swept = [&](const Orbit& orbit) {
    return (orbit.box + -orbit.moves) | (orbit.box + orbit.moves * (period / std::ssize(orbit.phases)));
  };
  if (!may_pass(swept(a).grown(reach), swept(b), drift)) return false;
  for (int64_t t = from; t < from + period; ++t) {
    if (cells_meet(a.at(t), b.at(t), drift, reach)) return true;
  }
  return false;
}

/// Why the orbits are no certificate for `grid` at step `t`.
Flaw flaw_at(const std::vector<Orbit>& orbits, const Cells& grid, int64_t t, int64_t reach) {
  Cells all;
  for (const Orbit& orbit : orbits) std::ranges::copy(orbit.at(t), std::back_inserter(all));
  std::sort(all.begin(), all.end());
  if (all != grid) return "the objects are not the cells of that generation";
  for (size_t i = 0; i < orbits.size(); ++i) {
    for (size_t j = 0; j < i; ++j) {
      if (ever_touch(orbits[i], orbits[j], t, reach))
        return fmt::format("objects {} and {} come to touch", j + 1, i + 1);
    }
  }
  return std::nullopt;
}

}  // namespace

Flaw find_flaw(const Certificate& certificate) {
  const Rule& rule = certificate.rule;
  const int64_t steps = certificate.settled_at - certificate.first_generation;
  if (rule.states.background_lives) return "nothing can be proved under B0";
  if (rule.schedule.fills_rows) return "nothing can be proved under an odd elementary rule";
  if (rule.lattice->dimensions > 2) return "nothing is proved in three dimensions";
  if (steps < 0) return "it settles before it starts";
  if (rule.topology.is_bounded() &&
      (certificate.objects.size() > 1 ||
       std::ranges::any_of(certificate.objects, [](const auto& o) { return o.moves != Point{}; }))) {
    return "on a bounded grid, only the whole grid can repeat, in place";
  }
  const Cells& start = certificate.start;
  const auto misplaced = [&](const Cell& c) {
    return c.state >= rule.states.size() || !rule.topology.area().contains(c.at);
  };
  if (std::ranges::any_of(start, misplaced) ||
      std::ranges::adjacent_find(start, {}, &Cell::at) != start.end()) {
    return "the start is not a state of its rule";
  }
  std::vector<Orbit> orbits;
  for (const auto& object : certificate.objects) {
    auto orbit = follow(object, rule);
    if (!orbit)
      return fmt::format("object {} does not have the period and the move stated", orbits.size() + 1);
    orbits.push_back(std::move(*orbit));
  }
  if (certificate.source) {
    std::vector<Orbit> products;
    for (const auto& product : certificate.source->makes) {
      auto orbit = follow(product.object, rule);
      if (!orbit)
        return fmt::format("product {} does not have the period and the move stated", products.size() + 1);
      products.push_back(std::move(*orbit));
    }
    return find_flaw_in_source(certificate, orbits, products);
  }
  const int64_t reach = int64_t{2} * rule.range();
  const Cells before = replay(start, rule, std::max<int64_t>(steps - 1, 0));
  if (auto flaw = flaw_at(orbits, steps > 0 ? plain_step(before, rule) : start, 0, reach)) return flaw;
  if (steps > 0 && !flaw_at(orbits, before, -1, reach)) return "the pattern had settled a generation earlier";
  return std::nullopt;
}

}  // namespace lifereel
