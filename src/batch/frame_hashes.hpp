#pragma once

#include "baseline.hpp"
#include "lifereel/base/meter.hpp"
#include "lifereel/plan/plan.hpp"

namespace lifereel {

/// The baseline that an output would have now, without key frames. If it is to be compared with a stored one,
/// it is of the same version.
Baseline hash_frames(const Plan& plan, const Output& output, const Baseline* stored, Meter& meter);

}  // namespace lifereel
