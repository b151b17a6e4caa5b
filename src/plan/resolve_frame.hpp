#pragma once

#include "lifereel/plan/board_state.hpp"

namespace lifereel {

/// Asks the simulations and proofs for all that the picture of a moment shows.
Frame resolve_frame(const FrameState& state);

}  // namespace lifereel
