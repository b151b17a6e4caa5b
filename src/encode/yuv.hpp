#pragma once

#include <array>

#include "lifereel/base/image.hpp"

namespace lifereel {

struct Planes {
  std::array<uint8_t*, 3> data;
  std::array<int, 3> strides;
};

/// Converts part of an image, whose corners are even, to limited-range BT.709 4:2:0. Alpha is ignored.
void to_yuv420(const Image& image, const PixelRect& rect, const Planes& planes);

}  // namespace lifereel
