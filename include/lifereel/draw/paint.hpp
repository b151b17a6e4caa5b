#pragma once

#include "lifereel/canvas/picture.hpp"
#include "lifereel/plan/frame.hpp"

namespace lifereel {

/// The picture of a frame, for any format.
Picture paint(const Frame& frame);

}  // namespace lifereel
