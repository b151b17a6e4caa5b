#pragma once

#include "lifereel/life/rule.hpp"
#include "lifereel/life/snapshot.hpp"

namespace lifereel {

/// As `step_window`, for lines of sight.
Field<uint8_t> step_window_along_lines(const Field<uint8_t>& window, const Rule& rule);

}  // namespace lifereel
