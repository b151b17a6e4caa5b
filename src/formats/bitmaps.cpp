// Reads images, with one pixel for each cell.
#include <fmt/core.h>

#include "lifereel/base/color.hpp"
#include "lifereel/base/image.hpp"
#include "lifereel/base/strings.hpp"
#include "pattern_reader.hpp"

namespace lifereel {
namespace {

template <class IsDark>
Pattern read_pixels(PatternReader& reader, Point size, IsDark is_dark) {
  const ReadingHints& hints = reader.hints();
  if (hints.layout) throw Error(Failure::input, "an image can be read in only one way", "remove 'read_as'");
  if (!hints.alive.empty() && hints.alive != "dark" && hints.alive != "light")
    throw Error(Failure::input, fmt::format("an image has no symbol '{}'", hints.alive),
                "its live cells are 'dark' or 'light'");
  const bool dark_is_alive = hints.alive != "light";
  for (int64_t y = 0; y < size.y; ++y) {
    for (int64_t first = 0; first < size.x; first += kTileWidth) {
      uint64_t bits = 0;
      for (int64_t x = first; x < std::min(first + kTileWidth, size.x); ++x)
        bits |= uint64_t{is_dark(x, y) == dark_is_alive} << (x - first);
      reader.set_bits({first, y}, bits);
    }
  }
  reader.set_drawn_size(size);
  return reader.finish();
}

Error cut_off() {
  return {Failure::input, "the image has fewer pixels than its header says", "it was probably cut off"};
}

/// Passes over spaces and comments.
void skip_blanks(std::string_view& text) {
  while (!text.empty() && (is_space(text[0]) || text[0] == '#'))
    text.remove_prefix(text[0] == '#' ? std::min(text.find_first_of("\r\n"), text.size()) : 1);
}

int64_t take_side(const PatternReader& reader, std::string_view& text) {
  skip_blanks(text);
  const std::string_view digits(text.begin(), std::ranges::find_if_not(text, is_digit));
  const auto side = parse_integer(digits);
  if (!side || *side < 1 || *side > INT32_MAX)
    reader.fail(text, "a PBM image starts with its width and height");
  text.remove_prefix(digits.size());
  return *side;
}

}  // namespace

Pattern read_png(PatternReader& reader) {
  const auto image = decode_png(reader.text());
  if (!image)
    throw Error(Failure::input, "this PNG image is damaged, or larger than a picture may be",
                "save it again, with one pixel for each cell");
  return read_pixels(reader, {image->size.width, image->size.height}, [&](int64_t x, int64_t y) {
    // What is transparent shows white paper.
    const uint32_t pixel = image->row(static_cast<int>(y))[x];
    return Color::rgb(pixel + (255 - (pixel >> 24)) * 0x010101).brightness() < 0.5;
  });
}

Pattern read_pbm(PatternReader& reader) {
  std::string_view rest = reader.text().substr(2);
  const int64_t width = take_side(reader, rest);
  const int64_t height = take_side(reader, rest);
  if (reader.text()[1] == '4') {
    const int64_t stride = ceil_div(width, 8);
    if (std::ssize(rest) <= stride * height) throw cut_off();
    return read_pixels(reader, {width, height}, [&](int64_t x, int64_t y) {
      return (rest[1 + y * stride + x / 8] >> (7 - x % 8) & 1) != 0;
    });
  }
  Pattern pattern = read_pixels(reader, {width, height}, [&](int64_t, int64_t) {
    skip_blanks(rest);
    if (rest.empty()) throw cut_off();
    if (rest[0] != '0' && rest[0] != '1') reader.fail(rest, "a pixel of a PBM image is 0 or 1");
    return std::exchange(rest, rest.substr(1))[0] == '1';
  });
  skip_blanks(rest);
  if (!rest.empty())
    reader.fail(rest, "the image has more pixels than its header says", "correct its width and height");
  return pattern;
}

}  // namespace lifereel
