#pragma once

#include <string>

#include "lifereel/base/image.hpp"

/// The parts that PNG and APNG share. They are put together here because libdeflate, which only compresses,
/// is several times faster than the zlib under PNG libraries.
namespace lifereel::png {

enum class ColorType : uint8_t { rgb = 2, indexed = 3, rgba = 6 };

std::string big_endian(uint32_t value, int bytes = 4);
std::string chunk(std::string_view type, std::string_view data);
/// The signature and the IHDR chunk.
std::string header(Size size, ColorType type);
std::string compress(std::string_view rows);
/// Compressed rows of RGB or RGBA.
std::string true_color_data(const Image& image, const PixelRect& rect, ColorType type);

}  // namespace lifereel::png
