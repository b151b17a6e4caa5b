#pragma once

#include <span>

#include "lifereel/base/files.hpp"
#include "lifereel/base/limits.hpp"

namespace lifereel {

/// Stands for the frame's number in the name of a sequence of files.
inline constexpr std::string_view kFramePlaceholder = "{frame}";
inline constexpr int kFrameDigits = 5;

/// What the rest of the program may ask about a kind of output file. The table is in format.cpp, and each row
/// has its writer in batch/writer.cpp.
struct Format {
  enum class Content { pixels, vectors, player, data };
  /// How a web page shows it.
  enum class Embedding { image, video, page, link };

  std::string_view suffix;  ///< The extension, after kFramePlaceholder for a sequence of files.
  Content content = Content::pixels;
  Embedding embedding = Embedding::image;
  bool holds_timeline = false;  ///< Rather than one moment of it.

  // Defaults.
  bool fills_screen = false;  ///< It is 1920×1080, instead of wrapping its content.
  int fps = 30;
  bool is_of_the_end = false;  ///< Its moment is `time: end`.

  // What it can hold.
  bool has_alpha = true;
  /// Its header says whether the background is transparent, whatever the pixels are.
  bool declares_alpha = false;
  bool has_palette = false;
  bool is_lossy = false;        ///< It has a `quality`, and stores colour for 2×2 pixels at a time.
  bool repeats = false;         ///< It says how many times it plays.
  bool has_pages = false;       ///< In one file.
  bool follows_reader = false;  ///< Into dark mode, under `theme: auto`.
  bool states_verdict = false;
  bool needs_three_dimensions = false;
  int longest_side = limits::kPictureSide;
  int most_fps = 0;  ///< That browsers play as written; 0 for no limit.

  double milliseconds_per_megapixel = 0;  ///< About what one core takes for a frame of a lesson.
  double share_for_a_pause = 0;           ///< Of that, for a frame that repeats the one before.

  bool is_data() const { return content == Content::data; }
  bool is_vector() const { return content == Content::vectors; }
  bool is_player() const { return content == Content::player; }
  bool holds_pages() const { return has_pages || is_sequence(); }
  /// Whether it holds the picture of every frame.
  bool is_moving() const { return holds_timeline && !is_data(); }
  /// Whether it can hold sound, subtitles and chapter marks.
  bool is_video() const { return is_moving() && fills_screen; }
  bool is_sequence() const { return suffix.starts_with(kFramePlaceholder); }
  std::string_view extension() const { return suffix.substr(suffix.find('.')); }
};

std::span<const Format> all_formats();
/// From the extension. Throws an Error if it is not known.
const Format& format_of(const fs::path& file);

}  // namespace lifereel
