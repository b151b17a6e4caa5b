#pragma once

#include <optional>
#include <string>

#include "lifereel/base/image.hpp"

namespace lifereel {

/// With a palette where the image has few colours, and with alpha only where it needs it.
std::string encode_png(const Image& image);

}  // namespace lifereel
