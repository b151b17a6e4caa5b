#pragma once

#include "lifereel/frame/counts.hpp"
#include "lifereel/plan/board_state.hpp"

/// The numbers that take more than one generation to find. Pictures and data outputs both get them here.
namespace lifereel {

Turnover turnover(const BoardState& state);

}  // namespace lifereel
