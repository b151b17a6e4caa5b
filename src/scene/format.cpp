#include "lifereel/scene/format.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "lifereel/base/error.hpp"
#include "lifereel/base/strings.hpp"

namespace lifereel {
namespace {

using enum Format::Content;
using Embedding = Format::Embedding;
constexpr Embedding kLink = Embedding::link, kVideo = Embedding::video;

// Browsers play a frame of 10 ms or less for 100 ms. A GIF counts in hundredths of a second, and the other
// animated images are read in whole milliseconds.
constexpr auto kFormats = std::to_array<Format>({
    {".png"},
    {.suffix = ".svg", .content = vectors, .follows_reader = true},
    {.suffix = ".pdf", .content = vectors, .embedding = kLink, .has_pages = true},
    {.suffix = "{frame}.png", .holds_timeline = true, .milliseconds_per_megapixel = 5},
    {.suffix = "{frame}.svg",
     .content = vectors,
     .holds_timeline = true,
     .follows_reader = true,
     .milliseconds_per_megapixel = 1},
    {.suffix = "{frame}.pdf",
     .content = vectors,
     .embedding = kLink,
     .holds_timeline = true,
     .milliseconds_per_megapixel = 5},
    {.suffix = ".mp4",
     .embedding = kVideo,
     .holds_timeline = true,
     .fills_screen = true,
     .has_alpha = false,
     .is_lossy = true,
     .milliseconds_per_megapixel = 4},
    {.suffix = ".webm",
     .embedding = kVideo,
     .holds_timeline = true,
     .fills_screen = true,
     .declares_alpha = true,
     .is_lossy = true,
     .milliseconds_per_megapixel = 9,
     .share_for_a_pause = 0.25},
    {.suffix = ".mkv",
     .embedding = kLink,
     .holds_timeline = true,
     .fills_screen = true,
     .declares_alpha = true,
     .milliseconds_per_megapixel = 18},
    {.suffix = ".mov",
     .embedding = kLink,
     .holds_timeline = true,
     .fills_screen = true,
     .declares_alpha = true,
     .milliseconds_per_megapixel = 20},
    {.suffix = ".gif",
     .holds_timeline = true,
     .fps = 25,
     .declares_alpha = true,
     .has_palette = true,
     .repeats = true,
     .most_fps = 50,
     .milliseconds_per_megapixel = 1},
    {.suffix = ".apng",
     .holds_timeline = true,
     .fps = 25,
     .declares_alpha = true,
     .repeats = true,
     .most_fps = 90,
     .milliseconds_per_megapixel = 2},
    {.suffix = ".webp",
     .holds_timeline = true,
     .fps = 25,
     .repeats = true,
     .longest_side = 16'383,
     .most_fps = 90,
     .milliseconds_per_megapixel = 4},
    {.suffix = ".html",
     .content = player,
     .embedding = Embedding::page,
     .holds_timeline = true,
     .follows_reader = true,
     .milliseconds_per_megapixel = 1},
    {.suffix = ".json", .content = data, .embedding = kLink, .states_verdict = true},
    {".rle", data, kLink},
    {.suffix = ".rle3", .content = data, .embedding = kLink, .needs_three_dimensions = true},
    {.suffix = ".csv", .content = data, .embedding = kLink, .is_of_the_end = true},
    {.suffix = ".vtt", .content = data, .embedding = kLink, .holds_timeline = true},
});

bool has_frame_number(const fs::path& path) {
  return path.string().find(kFramePlaceholder) != std::string::npos;
}

}  // namespace

std::span<const Format> all_formats() { return kFormats; }

const Format& format_of(const fs::path& file) {
  const std::string suffix =
      std::string(has_frame_number(file) ? kFramePlaceholder : "") + lower(file.extension().string());
  const auto* const format = std::ranges::find(kFormats, suffix, &Format::suffix);
  if (format != kFormats.end() && !has_frame_number(file.parent_path())) return *format;
  if (has_frame_number(file))
    throw Error(Failure::input, "{frame} may only stand in the name of a PNG, an SVG or a PDF",
                "write it as in \"frames/{frame}.png\"");
  std::vector<std::string> known;
  for (const Format& each : kFormats) {
    if (!each.is_sequence()) known.emplace_back(each.suffix);
  }
  throw Error(Failure::input,
              fmt::format("the extension of '{}' names no output format", file.filename().string()),
              "use one of: " + join(known, ", "));
}

}  // namespace lifereel
