#pragma once

#include "lifereel/life/cell.hpp"
#include "lifereel/life/rule.hpp"

namespace lifereel {

/// One generation, computed as plainly as possible. The engines are tested against it, and the objects of
/// certificates are checked with it.
Cells plain_step(const Cells& cells, const Rule& rule);

Cells plain_steps(Cells cells, const Rule& rule, int64_t steps);

}  // namespace lifereel
