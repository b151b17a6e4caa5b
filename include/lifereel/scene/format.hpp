#pragma once

#include "lifereel/base/files.hpp"

namespace lifereel {

enum class Format { png, svg, pdf, frames, mp4, webm, mkv, gif, apng, webp, json, rle, csv, vtt };

/// Stands for the frame's number in the name of a sequence of PNGs.
inline constexpr std::string_view kFramePlaceholder = "{frame}";
inline constexpr int kFrameDigits = 5;

/// From the extension. Throws an Error if it is not known.
Format format_of(const fs::path& file);

constexpr bool is_video(Format f) { return f == Format::mp4 || f == Format::webm || f == Format::mkv; }
constexpr bool is_animated_image(Format f) {
  return f == Format::gif || f == Format::apng || f == Format::webp;
}
/// Whether it holds every frame of the timeline.
constexpr bool is_moving(Format f) { return is_video(f) || is_animated_image(f) || f == Format::frames; }
constexpr bool holds_timeline(Format f) { return is_moving(f) || f == Format::vtt; }
constexpr bool is_vector(Format f) { return f == Format::svg || f == Format::pdf; }
/// Whether it has a `quality`.
constexpr bool is_lossy(Format f) { return f == Format::mp4 || f == Format::webm; }
constexpr bool is_data(Format f) { return f >= Format::json; }

}  // namespace lifereel
