#pragma once

#include <memory>
#include <string>

#include "lifereel/life/cell.hpp"

namespace lifereel {

/// A shape that, evolved alone, returns to itself exactly, shifted or not.
struct Motion {
  std::vector<Cells> phases;  ///< One for each step of the least period.
  std::vector<Rect> boxes;    ///< Of each phase.
  Rect sweep;                 ///< Of all the phases.
  Point shift;                ///< In one period.

  int64_t period() const { return std::ssize(phases); }
};

/// A motion at a place and a time. That defines its cells at every step, past ones included.
struct Mover {
  std::shared_ptr<const Motion> motion;
  Point place;       ///< Added to the cells of the first phase...
  int64_t step = 0;  ///< ...at this step.

  bool is_ship() const { return motion->shift != Point{}; }
  size_t phase_at(int64_t t) const { return floor_mod(t - step, motion->period()); }
  Point place_at(int64_t t) const { return place + motion->shift * floor_div(t - step, motion->period()); }
  Cells cells_at(int64_t t) const { return translated(motion->phases[phase_at(t)], place_at(t)); }
  Rect box_at(int64_t t) const { return motion->boxes[phase_at(t)] + place_at(t); }
};

/// All their cells at a step.
Cells cells_at(const std::vector<Mover>& movers, int64_t t);

/// So many cells in so many generations.
struct Velocity {
  Point shift;
  int64_t period = 1;

  /// `c/4`, `2c/5`, `c`, `(2,1)c/6`, or `0`.
  std::string speed() const;
  /// `orthogonal`, `diagonal` or `oblique`.
  std::string_view slope() const;
  /// The compass point, `n` to `nw`, of the signs of the shift.
  std::string_view heading() const;

  friend bool operator==(const Velocity& a, const Velocity& b) {
    return a.shift * b.period == b.shift * a.period;
  }
};

inline Velocity velocity_of(const Motion& motion) { return {motion.shift, motion.period()}; }

}  // namespace lifereel
