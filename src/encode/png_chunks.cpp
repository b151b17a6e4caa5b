#include "png_chunks.hpp"

#include <libdeflate.h>

#include <cstring>
#include <memory>

#include "lifereel/base/color.hpp"

namespace lifereel::png {

std::string big_endian(uint32_t value, int bytes) {
  std::string text;
  while (bytes-- > 0) text += static_cast<char>(value >> (8 * bytes));
  return text;
}

std::string chunk(std::string_view type, std::string_view data) {
  std::string text = big_endian(static_cast<uint32_t>(data.size())).append(type).append(data);
  return text += big_endian(libdeflate_crc32(0, text.data() + 4, text.size() - 4));
}

std::string header(Size size, ColorType type) {
  const std::string format{8, static_cast<char>(type), 0, 0, 0};
  return "\x89PNG\r\n\x1a\n" + chunk("IHDR", big_endian(size.width) + big_endian(size.height) + format);
}

std::string compress(std::string_view rows) {
  constexpr int kLevel = 4;
  const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor(
      libdeflate_alloc_compressor(kLevel), &libdeflate_free_compressor);
  if (!compressor) throw std::bad_alloc();
  const size_t bound = libdeflate_zlib_compress_bound(compressor.get(), rows.size());
  // NOLINTNEXTLINE(modernize-avoid-c-arrays): mostly never touched.
  const auto buffer = std::make_unique_for_overwrite<char[]>(bound);
  return {buffer.get(),
          libdeflate_zlib_compress(compressor.get(), rows.data(), rows.size(), buffer.get(), bound)};
}

// The filter "up" turns the many rows, and parts of rows, that repeat the one above into zeros.
std::string true_color_data(const Image& image, const PixelRect& rect, ColorType type) {
  constexpr char kUp = 2;
  constexpr int kStretch = 16;
  const size_t channels = type == ColorType::rgba ? 4 : 3;
  const size_t stride = 1 + rect.width * channels;
  std::string rows(stride * rect.height, '\0');
  const std::vector<uint32_t> nothing(rect.width);
  for (int y = 0; y < rect.height; ++y) {
    const uint32_t* pixels = image.row(rect.y + y) + rect.x;
    const uint32_t* above = y == 0 ? nothing.data() : image.row(rect.y + y - 1) + rect.x;
    rows[y * stride] = kUp;
    for (int first = 0; first < rect.width; first += kStretch) {
      const int end = std::min(first + kStretch, rect.width);
      if (end - first == kStretch &&
          std::memcmp(pixels + first, above + first, sizeof(uint32_t) * kStretch) == 0)
        continue;
      for (int x = first; x < end; ++x) {
        const uint32_t now = unpremultiplied(pixels[x]);
        const uint32_t before = unpremultiplied(above[x]);
        char* out = &rows[y * stride + 1 + x * channels];
        out[0] = static_cast<char>((now >> 16) - (before >> 16));
        out[1] = static_cast<char>((now >> 8) - (before >> 8));
        out[2] = static_cast<char>(now - before);
        if (channels == 4) out[3] = static_cast<char>((now >> 24) - (before >> 24));
      }
    }
  }
  return compress(rows);
}

}  // namespace lifereel::png
