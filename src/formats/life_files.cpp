// Reads Life 1.05, Life 1.06, Xlife and Dave Buckingham's plaintext.
#include <fmt/core.h>

#include "lifereel/base/strings.hpp"
#include "pattern_reader.hpp"

namespace lifereel {
namespace {

bool is_live(char c) { return c == 'O' || c == 'o' || c == '*'; }

void read_row(PatternReader& reader, std::string_view row, Point start) {
  for (size_t x = 0; x < row.size(); ++x) {
    if (is_live(row[x])) {
      reader.set({start + Point{static_cast<int64_t>(x), 0}});
    } else if (row[x] != '.') {
      reader.fail(row.substr(x), "this character has no meaning in a picture of cells",
                  "a dead cell is '.', and a live one 'O' or '*'");
    }
  }
}

void read_counted_row(PatternReader& reader, std::string_view row, Point at) {
  while (!row.empty()) {
    const std::string_view digits(row.begin(), std::ranges::find_if_not(row, is_digit));
    if (digits.size() == row.size() || digits.size() > 9)
      reader.fail(row, "this count has no cell after it, or is too large");
    const int64_t count = digits.empty() ? 1 : reader.coordinate(digits);
    read_row(reader, row.substr(digits.size(), count > 0 ? 1 : 0), at);
    if (is_live(row[digits.size()]) && count > 1) reader.set({at, count});
    at.x += count;
    row.remove_prefix(digits.size() + 1);
  }
}

struct LifeCursor {
  Point block;
  int64_t row = 0;
  bool lists_only = false;
};

void read_directive(PatternReader& reader, std::string_view line, LifeCursor& cursor) {
  const std::string_view keyword = line.substr(0, 2);
  const std::string_view value = trim(line.substr(keyword.size()));
  if (line.starts_with("#Life")) cursor.lists_only = line.starts_with("#Life 1.06");
  if (reader.take_rule_from(line)) return;
  if (line.size() > 2 && !is_space(line[2]) && !is_digit(line[2]) && line[2] != '-') return;
  if (keyword == "#I" || keyword == "#B") {
    reader.fail(line, "Xlife's #I includes and #B blocks are not supported",
                "open the file in Xlife or Golly, and save it as RLE");
  }
  if (keyword == "#N" && value.empty()) {
    reader.set_rule(value, "B3/S23");
  } else if (keyword == "#P" || keyword == "#R" || keyword == "#A") {
    if (!value.empty() && !reader.point(value))
      reader.fail(value, "the position is not two whole numbers", "write it as in #P -1 4");
    cursor.block = reader.point(value).value_or(Point{});
    cursor.row = 0;
  }
}

}  // namespace

Pattern read_life(PatternReader& reader) {
  LifeCursor cursor;
  while (const auto line = reader.next_line()) {
    if (line->empty()) continue;
    if (line->starts_with('#')) {
      read_directive(reader, *line, cursor);
    } else if (const auto point = reader.point(*line)) {
      reader.set({cursor.block + *point});
    } else if (cursor.lists_only || is_digit(line->front()) || line->starts_with('-')) {
      reader.fail(*line, fmt::format("expected two integers, found \"{}\"", line->substr(0, 40)),
                  "each line is the x and y of a live cell");
    } else {
      read_row(reader, *line, cursor.block + Point{0, cursor.row++});
    }
  }
  return reader.finish();
}

Pattern read_counted_plaintext(PatternReader& reader) {
  int64_t y = 0;
  while (const auto line = reader.next_line()) {
    if (!line->starts_with('!')) read_counted_row(reader, *line, {0, y++});
  }
  return reader.finish();
}

}  // namespace lifereel
