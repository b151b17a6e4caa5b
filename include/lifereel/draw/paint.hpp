#pragma once

#include "lifereel/canvas/picture.hpp"
#include "lifereel/frame/frame.hpp"

namespace lifereel {

/// The picture of a frame, for any format.
Picture paint(const Frame& frame);

}  // namespace lifereel
