#pragma once

#include <optional>
#include <vector>

#include "lifereel/base/geometry.hpp"

namespace lifereel {

/// Premultiplied ARGB in native words, row after row with no padding.
struct Image {
  Size size;
  std::vector<uint32_t> pixels;

  Image() = default;
  explicit Image(Size extent) : size(extent), pixels(static_cast<size_t>(extent.width) * extent.height) {}

  uint32_t* row(int y) { return pixels.data() + static_cast<size_t>(y) * size.width; }
  const uint32_t* row(int y) const { return pixels.data() + static_cast<size_t>(y) * size.width; }
  friend bool operator==(const Image&, const Image&) = default;
};

/// The parts of an image that may differ from the frame before. They do not overlap, and they start at even
/// coordinates, as subsampled chroma needs.
using Damage = std::vector<PixelRect>;

/// Nothing if the bytes are not a whole PNG within the limits on pictures.
std::optional<Image> decode_png(std::string_view bytes);

}  // namespace lifereel
