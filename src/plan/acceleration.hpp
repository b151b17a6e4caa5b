#pragma once

#include "lifereel/base/rational.hpp"

namespace lifereel {

/// The natural logarithm of how many times faster a step must end than it starts, to cover `steps` where its
/// first speed would cover `steady`. It is 0 if that speed is enough.
double growth_for(double steps, double steady);

struct Played {
  Rational steps;
  double pace = 0;  ///< The steps that the whole time would hold at the present speed.
};

/// When `progress` of the time has gone.
Played progress_of(std::int64_t steps, double growth, const Rational& progress);

}  // namespace lifereel
