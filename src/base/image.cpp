#include "lifereel/base/image.hpp"

#include <spng.h>

#include <memory>

#include "lifereel/base/color.hpp"
#include "lifereel/base/limits.hpp"

namespace lifereel {

std::optional<Image> decode_png(std::string_view bytes) {
  const std::unique_ptr<spng_ctx, void (*)(spng_ctx*)> context(spng_ctx_new(0), &spng_ctx_free);
  spng_ihdr header{};
  if (!context || spng_set_image_limits(context.get(), limits::kPictureSide, limits::kPictureSide) != 0 ||
      spng_set_png_buffer(context.get(), bytes.data(), bytes.size()) != 0 ||
      spng_get_ihdr(context.get(), &header) != 0 ||
      int64_t{header.width} * header.height > limits::kPicturePixels) {
    return std::nullopt;
  }
  Image image({static_cast<int>(header.width), static_cast<int>(header.height)});
  std::vector<Color> colors(image.pixels.size());
  if (spng_decode_image(context.get(), colors.data(), colors.size() * sizeof(Color), SPNG_FMT_RGBA8,
                        SPNG_DECODE_TRNS) != 0)
    return std::nullopt;
  std::ranges::transform(colors, image.pixels.begin(), &Color::pixel);
  return image;
}

}  // namespace lifereel
