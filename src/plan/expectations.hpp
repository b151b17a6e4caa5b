#pragma once

#include "lifereel/plan/epoch.hpp"

namespace lifereel {

/// Adds a diagnostic, with the true value, for each stated fact that is false or has no proof.
void verify(const Expectation& expectation, Epoch& epoch, Diagnostics& diagnostics);

}  // namespace lifereel
