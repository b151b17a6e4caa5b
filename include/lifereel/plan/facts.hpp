#pragma once

#include "lifereel/frame/counts.hpp"
#include "lifereel/plan/board_state.hpp"

/// The numbers that take more than one generation to find. Pictures and data outputs both get them here.
namespace lifereel {

Turnover turnover(const BoardState& state);

/// How far a light cone has spread, in cells; negative before it starts.
int64_t cone_radius(const Mark& cone, const BoardState& state);

}  // namespace lifereel
