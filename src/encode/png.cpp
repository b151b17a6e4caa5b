#include "lifereel/encode/png.hpp"

#include <absl/container/flat_hash_map.h>

#include <cstring>

#include "lifereel/base/color.hpp"

#include "png_chunks.hpp"

namespace lifereel {
namespace {

/// The chunks for an image of at most 256 colours.
std::optional<std::string> indexed_chunks(const Image& image) {
  constexpr char kUp = 2;
  const auto width = static_cast<size_t>(image.size.width);
  std::string rows;
  rows.reserve((width + 1) * image.size.height);
  absl::flat_hash_map<uint32_t, char> indices;
  std::string colors;
  std::string alphas;
  for (int y = 0; y < image.size.height; ++y) {
    const uint32_t* pixels = image.row(y);
    rows.append(width + 1, '\0');
    char* out = &rows[rows.size() - width];
    if (y > 0 && std::memcmp(pixels, image.row(y - 1), width * sizeof(uint32_t)) == 0) {
      out[-1] = kUp;
      continue;
    }
    for (size_t x = 0; x < width;) {
      const auto [entry, added] = indices.try_emplace(pixels[x], static_cast<char>(indices.size()));
      if (added && indices.size() > 256) return std::nullopt;
      if (added) {
        colors += png::big_endian(unpremultiplied(pixels[x]), 3);
        alphas += static_cast<char>(pixels[x] >> 24);
      }
      for (const auto [pixel, index] = *entry; x < width && pixels[x] == pixel; ++x) out[x] = index;
    }
  }
  const bool opaque = alphas.find_first_not_of('\xff') == std::string::npos;
  return png::header(image.size, png::ColorType::indexed) + png::chunk("PLTE", colors) +
         (opaque ? "" : png::chunk("tRNS", alphas)) + png::chunk("IDAT", png::compress(rows));
}

std::string true_color_chunks(const Image& image) {
  uint32_t common = ~0U;
  for (const uint32_t pixel : image.pixels) common &= pixel;
  const auto type = common >> 24 == 255 ? png::ColorType::rgb : png::ColorType::rgba;
  return png::header(image.size, type) +
         png::chunk("IDAT", png::true_color_data(image, image.size.rect(), type));
}

}  // namespace

std::string encode_png(const Image& image) {
  auto chunks = indexed_chunks(image);
  return (chunks ? std::move(*chunks) : true_color_chunks(image)) + png::chunk("IEND", "");
}

}  // namespace lifereel
