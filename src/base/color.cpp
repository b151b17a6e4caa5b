#include "lifereel/base/color.hpp"

#include <fmt/core.h>

#include <array>
#include <charconv>

#include "lifereel/base/geometry.hpp"
#include "lifereel/base/strings.hpp"

namespace lifereel {
namespace {

// Chosen to read well on both light and dark boards, rather than as CSS defines them.
constexpr std::array<std::pair<std::string_view, Color>, 12> kNamed{{{"transparent", {}},
                                                                     {"black", Color::rgb(0x000000)},
                                                                     {"white", Color::rgb(0xffffff)},
                                                                     {"grey", Color::rgb(0x8089a0)},
                                                                     {"gray", Color::rgb(0x8089a0)},
                                                                     {"red", Color::rgb(0xe5383b)},
                                                                     {"orange", Color::rgb(0xf77f00)},
                                                                     {"yellow", Color::rgb(0xe6b800)},
                                                                     {"green", Color::rgb(0x16a34a)},
                                                                     {"blue", Color::rgb(0x2f7de1)},
                                                                     {"purple", Color::rgb(0x9358e0)},
                                                                     {"pink", Color::rgb(0xe0529c)}}};

uint8_t to_byte(double value) { return static_cast<uint8_t>(std::clamp(round_to_int(value), 0, 255)); }

}  // namespace

std::optional<Color> Color::parse(std::string_view text) {
  const std::string name = lower(trim(text));
  for (const auto& [known, color] : kNamed) {
    if (name == known) return color;
  }
  if (!name.starts_with('#')) return std::nullopt;
  std::string digits = name.substr(1);
  if (digits.size() == 3) digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
  if (digits.size() == 6) digits += "ff";
  uint32_t value = 0;
  const char* end = digits.data() + digits.size();
  if (digits.size() != 8 || std::from_chars(digits.data(), end, value, 16).ptr != end) return std::nullopt;
  Color color = rgb(value >> 8);
  color.alpha = static_cast<uint8_t>(value);
  return color;
}

std::vector<std::string> Color::names() {
  std::vector<std::string> list;
  list.reserve(kNamed.size());
  for (const auto& [name, color] : kNamed) list.emplace_back(name);
  return list;
}

uint32_t Color::pixel() const {
  const auto channel = [&](uint32_t value) { return (value * alpha + 127) / 255; };
  return uint32_t{alpha} << 24 | channel(red) << 16 | channel(green) << 8 | channel(blue);
}

Color Color::faded(double opacity) const { return {red, green, blue, to_byte(alpha * opacity)}; }

double Color::brightness() const { return (0.2126 * red + 0.7152 * green + 0.0722 * blue) / 255; }

std::string Color::hex() const { return fmt::format("#{:02x}{:02x}{:02x}", red, green, blue); }

Color mix(Color from, Color to, double amount) {
  // Weighted by alpha, so that a transparent end lends no hue.
  const double a = from.alpha * (1 - amount);
  const double b = to.alpha * amount;
  if (a + b <= 0) return {};
  const auto channel = [&](uint8_t x, uint8_t y) { return to_byte((x * a + y * b) / (a + b)); };
  return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue),
          to_byte(a + b)};
}

}  // namespace lifereel
