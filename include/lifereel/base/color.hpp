#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lifereel {

/// sRGB with straight alpha.
struct Color {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 0;

  static constexpr Color rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
            static_cast<std::uint8_t>(hex), 255};
  }
  /// Reads `#rgb`, `#rrggbb`, `#rrggbbaa`, `transparent` or one of a few plain names.
  static std::optional<Color> parse(std::string_view text);

  static std::vector<std::string> names();

  /// Premultiplied ARGB, as an Image stores it.
  std::uint32_t pixel() const;
  Color faded(double opacity) const;
  /// From 0 for black to 1 for white.
  double brightness() const;
  /// `#rrggbb`, without the alpha.
  std::string hex() const;

  friend bool operator==(const Color&, const Color&) = default;
};

/// Straight ARGB from premultiplied.
inline std::uint32_t unpremultiplied(std::uint32_t pixel) {
  const std::uint32_t alpha = pixel >> 24;
  if (alpha == 255 || alpha == 0) return pixel;
  const auto channel = [&](int shift) {
    return std::min(((pixel >> shift & 255) * 255 + alpha / 2) / alpha, 255U) << shift;
  };
  return alpha << 24 | channel(16) | channel(8) | channel(0);
}

/// `from` at 0, `to` at 1.
Color mix(Color from, Color to, double amount);

}  // namespace lifereel
