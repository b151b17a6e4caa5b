#pragma once

#include "lifereel/plan/plan.hpp"

namespace lifereel {

/// Throws an Error if drawing and encoding the frames would take hours.
void require_affordable(const Plan& plan, const Output& output);

}  // namespace lifereel
