#pragma once

#include <optional>
#include <string>

#include "lifereel/base/image.hpp"

namespace lifereel {

/// With a palette where the image has few colours, and with alpha only where it needs it.
std::string encode_png(const Image& image);

/// Nothing if the bytes are not a whole PNG within the limits on pictures.
std::optional<Image> decode_png(std::string_view bytes);

}  // namespace lifereel
