#pragma once

#include "pattern_reader.hpp"

namespace lifereel {

using Lines = std::vector<std::string_view>;

/// What a heading says of the numbers on each line of a list of coordinates.
struct Columns {
  size_t count = 2;
  size_t x = 0;
  size_t y = 1;
  bool ends_in_state = false;
};

/// A file that draws or lists its cells, without its comments and titles.
struct Sheet {
  /// Untrimmed. Where the file is a list in brackets, these are what the innermost brackets hold.
  Lines rows;
  bool bracketed = false;
  /// Whether it starts with a plaintext comment, after which even the first empty line is a row.
  bool is_plaintext = false;
  std::optional<Columns> columns;
};

/// The reader is given any name or rule that the comments and titles state.
Sheet read_sheet(PatternReader& reader);

/// The whole numbers of a line such as `3 4`, `3,4` or `3x4`; none if it holds anything else.
std::vector<int64_t> numbers_in(std::string_view line);

/// Nothing if the rows are not a list of coordinates.
std::optional<Pattern> read_coordinates(PatternReader& reader, const Sheet& sheet);

/// The end of a hint that says how to choose a layout.
std::string how_to_read_as(std::string_view layout);

}  // namespace lifereel
