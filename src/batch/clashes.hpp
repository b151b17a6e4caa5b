#pragma once

#include "lifereel/batch/jobs.hpp"

namespace lifereel {

/// Adds an error to each scene with an output whose file or baseline another output could take too.
void require_distinct_outputs(std::vector<Job>& jobs);

}  // namespace lifereel
