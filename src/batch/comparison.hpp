#pragma once

#include "baseline.hpp"
#include "lifereel/batch/check.hpp"

namespace lifereel {

/// `folder` holds the expected baseline's PNGs.
std::optional<Difference> compare(const Baseline& expected, const fs::path& folder, const Baseline& actual,
                                  const Plan& plan, const Format& format, int tolerance);

}  // namespace lifereel
