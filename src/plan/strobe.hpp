#pragma once

#include "timeline.hpp"

namespace lifereel {

/// When the generations between two frames are a whole number of a board's periods, every frame looks the
/// same, as a wheel does under a stroboscope. Such a board is shown a little behind time instead: by less
/// than one frame's worth of generations, chosen so that it goes through its phases one by one.
///
/// `played` is the steps that the segment has taken by `time`, and is the answer for any other board.
int64_t steps_to_show(const Segment& segment, const Track& track, const Rational& fps, const Rational& time,
                      int64_t played);

}  // namespace lifereel
