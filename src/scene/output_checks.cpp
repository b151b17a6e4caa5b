#include "output_checks.hpp"

#include <fmt/core.h>

#include "lifereel/base/strings.hpp"

namespace lifereel {
namespace {

/// Of one file or folder, on the usual file systems.
constexpr size_t kLongestName = 255;
constexpr int kLongestWebpSide = 16'383;

void check_size(Format format, const Located<Size>& size, Diagnostics& diagnostics) {
  const auto [width, height] = size.value;
  if (is_lossy(format) && (width % 2 != 0 || height % 2 != 0)) {
    diagnostics.add({size.where,
                     fmt::format("a video needs an even width and height, and {}×{} is odd", width, height),
                     fmt::format("use [{}, {}]; players store colour for 2×2 pixels at a time",
                                 width + width % 2, height + height % 2)});
  }
  if (format == Format::webp && std::max(width, height) > kLongestWebpSide)
    diagnostics.add({size.where, fmt::format("WebP is limited to {} pixels a side", kLongestWebpSide),
                     "use a smaller size, or write an .apng"});
}

/// Browsers play a frame of 10 ms or less for 100 ms. A GIF counts in hundredths of a second, and the others
/// are read in whole milliseconds.
void check_rate(Format format, const Located<Rational>& fps, Diagnostics& diagnostics) {
  if (format == Format::gif && fps.value > 50) {
    diagnostics.add({fps.where, "browsers slow down a GIF of more than 50 frames a second",
                     "use 50 or 25, or write a .webp"});
  } else if (is_animated_image(format) && fps.value > 90) {
    diagnostics.add({fps.where, "browsers slow down an animated image of more than 90 frames a second",
                     "use 90 or less, or write a video"});
  }
}

}  // namespace

void check_output(const Output& output, const schema::OutputItem& item, Diagnostics& diagnostics) {
  const Scene& scene = output.scene;
  if (item.moment && holds_timeline(output.format)) {
    diagnostics.add({*item.moment, "this chooses one picture, but the format holds the whole timeline",
                     "remove it, or write a .png, .svg or .pdf"});
  }
  if (item.quality && !is_lossy(output.format))
    diagnostics.add({*item.quality, "only MP4 and WebM have a 'quality'", "remove it"});
  if (scene.size) check_size(output.format, *scene.size, diagnostics);
  if (scene.fps) check_rate(output.format, *scene.fps, diagnostics);
  if (std::ranges::any_of(output.file,
                          [](const fs::path& name) { return name.string().size() > kLongestName; }))
    diagnostics.add(
        {output.where, fmt::format("a file's name is limited to {} bytes", kLongestName), "shorten it"});
  if (scene.gallery && !scene.language.value.ends_with(".txt")) {
    for (const Text* text : {&scene.gallery->title, &scene.gallery->introduction})
      diagnostics.attempt({}, [&] { text->in(lower(scene.language.value)); });
  }
}

}  // namespace lifereel
