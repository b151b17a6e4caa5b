// Reads a list of coordinates that has no header to say that it is one.
#include <fmt/core.h>

#include <set>

#include "lifereel/base/limits.hpp"
#include "lifereel/base/strings.hpp"
#include "sheet.hpp"

namespace lifereel {
namespace {

using Layout = ReadingHints::Layout;

struct Listed {
  Point cell;
  std::string_view line;
  int64_t state = 1;
};

struct List {
  std::vector<int64_t> heading;  ///< A size, a count, or both.
  std::vector<Listed> cells;
  std::optional<std::string_view> stray;  ///< The first line that has no place in a list.
};

/// Sizes and counts are at least 1, and a line such as `1,1,1` is a row of a table.
bool could_be_heading(const std::vector<int64_t>& numbers, std::string_view line) {
  return std::ranges::min(numbers) >= 1 &&
         (numbers.size() == 1 ? line.find_first_of(",;") == std::string_view::npos
                              : std::ranges::max(numbers) > 1);
}

/// A line that is not a pair ends the heading, if it is among the first three.
List list_in(const Sheet& sheet) {
  List list;
  size_t lines = 0;
  for (const std::string_view row : sheet.rows) {
    if (trim(row).empty()) continue;
    const std::vector<int64_t> numbers = numbers_in(row);
    // A spreadsheet's row with empty cells, such as ";1;1;", is no pair.
    const bool is_pair = numbers.size() == 2 && std::ranges::count_if(trim(row), [](char c) {
                                                  return c == ',' || c == ';';
                                                }) <= (trim(row).ends_with(',') && sheet.bracketed ? 2 : 1);
    if (const auto& columns = sheet.columns;
        columns && columns->count > 2 && numbers.size() == columns->count) {
      if (!columns->ends_in_state || numbers.back() != 0)
        list.cells.push_back(
            {{numbers[std::min(columns->x, columns->y)], numbers[std::max(columns->x, columns->y)]},
             trim(row),
             columns->ends_in_state ? numbers.back() : 1});
    } else if (is_pair) {
      list.cells.push_back({{numbers[0], numbers[1]}, trim(row)});
    } else if (!numbers.empty() && numbers.size() <= 3 && lines < 3 && list.cells.size() <= 1 &&
               !sheet.bracketed && could_be_heading(numbers, row)) {
      for (const Listed& size : std::exchange(list.cells, {}))
        list.heading.insert(list.heading.end(), {size.cell.x, size.cell.y});
      list.heading.insert(list.heading.end(), numbers.begin(), numbers.end());
    } else {
      list.stray = trim(row);
      break;
    }
    ++lines;
  }
  return list;
}

bool is_bit(int64_t value) { return value == 0 || value == 1; }

/// Whether the first pair could be the size of a board that holds the others. One that touches them, as the
/// last cell of a pattern does, is taken for a cell unless it lies beyond them all.
bool starts_with_possible_size(const std::vector<Listed>& cells) {
  const Point size = cells.front().cell;
  Point most;
  bool touches = false;
  for (const auto& [cell, line, state] : std::span(cells).subspan(1)) {
    if (cell.x < 0 || cell.y < 0) return false;
    most = {std::max(most.x, cell.x), std::max(most.y, cell.y)};
    touches = touches || cell_rect(size).grown(2).contains(cell);
  }
  const auto holds = [&](Point room) {
    return room.x - (touches ? 1 : 0) >= most.x && room.y - (touches ? 1 : 0) >= most.y;
  };
  return cells.size() > 1 && (holds(size) || holds({size.y, size.x}));
}

/// Rows such as "11 1", perhaps below a size, in which the dead cells are spaces or empty fields.
bool is_drawn_in_ones(const Sheet& sheet) {
  const auto is_row = [](std::string_view line) { return made_of(line, "1 \t"); };
  const auto rows = std::find_if_not(sheet.rows.rbegin(), sheet.rows.rend(), is_row).base();
  const auto is_filled = [](std::string_view line) { return !trim(line).empty(); };
  return std::count_if(sheet.rows.begin(), rows, is_filled) <= 2 &&
         std::count_if(rows, sheet.rows.end(), [](std::string_view line) { return !line.empty(); }) >= 2 &&
         !sheet.bracketed;
}

/// Returns whether the list is one of coordinates, and refuses it if it could be something else too.
bool is_surely_coordinates(const PatternReader& reader, const Sheet& sheet, const List& list) {
  const bool only_bits = std::ranges::all_of(
      list.cells, [](const Listed& each) { return is_bit(each.cell.x) && is_bit(each.cell.y); });
  if (list.cells.empty() || is_drawn_in_ones(sheet)) return false;
  // A list with a slip in it has other digits than a picture in 0 and 1 has below its size.
  if (list.stray)
    return std::ranges::any_of(std::span(list.cells).subspan(1), [](const Listed& each) {
      return each.line.find_first_of("23456789") != std::string_view::npos;
    });
  const std::string_view first = list.cells.front().line;
  const bool counted =
      !list.heading.empty() && list.heading.back() == std::ssize(list.cells) && list.heading.size() % 2 == 1;
  // Below a size, a number a little above the count of pairs is what that count was meant to be.
  if (list.heading.size() == 3 && list.heading[2] > std::ssize(list.cells) &&
      list.heading[2] <= 2 * std::ssize(list.cells)) {
    reader.fail(list.cells.back().line,
                fmt::format("the heading counts {} cells, but the list ends after {}", list.heading[2],
                            list.cells.size()),
                "it was probably cut off; if not, " + how_to_read_as("coordinates"));
  }
  if (sheet.columns && sheet.columns->count > 2) return true;
  if (only_bits && !counted && !sheet.columns) {
    std::set<Point> distinct;
    for (const Listed& each : list.cells) distinct.insert(each.cell);
    if (distinct.size() < list.cells.size()) return false;
    if (list.cells.size() > 1 || !list.heading.empty())
      reader.fail(first, "these lines could be the coordinates of cells, or the rows of a table of 0 and 1",
                  how_to_read_as("coordinates") + "; or else 'table'");
  }
  if (!counted && !sheet.bracketed && list.heading.size() < 2 && starts_with_possible_size(list.cells)) {
    reader.fail(first, "this line could be the size of the board, or its first cell",
                "for a size, " + how_to_read_as("size-and-coordinates") + "; for a cell, 'coordinates'");
  }
  return true;
}

}  // namespace

std::optional<Pattern> read_coordinates(PatternReader& reader, const Sheet& sheet) {
  const std::optional<Layout> layout = reader.hints().layout;
  if (layout == Layout::picture || layout == Layout::table) return std::nullopt;
  List list = list_in(sheet);
  if (!layout && !is_surely_coordinates(reader, sheet, list)) return std::nullopt;
  if (list.stray) {
    reader.fail(*list.stray, fmt::format("expected two integers, found \"{}\"", list.stray->substr(0, 40)),
                "each line is the x and y of a live cell");
  }
  if (!reader.hints().alive.empty())
    reader.fail(reader.text(), "a list of coordinates has no symbol for a live cell", "remove 'alive'");
  if (layout == Layout::size_and_coordinates && list.heading.size() < 2 && !list.cells.empty()) {
    list.heading = {list.cells.front().cell.x, list.cells.front().cell.y};
    list.cells.erase(list.cells.begin());
  }

  const auto oriented = [&](Point pair) {
    return sheet.columns && sheet.columns->y < sheet.columns->x ? Point{pair.y, pair.x} : pair;
  };
  const Point size = list.heading.size() >= 2 ? oriented({list.heading[0], list.heading[1]}) : Point{};
  bool inside = true;
  for (const auto& [pair, line, state] : list.cells) {
    if (!Rect{}.grown(limits::kCoordinate + 1).contains(pair))
      reader.fail(line, "this cell is past the limit of 10^18 from the origin");
    inside = inside && Rect{0, 0, size.x, size.y}.contains(oriented(pair));
    reader.set(
        {oriented(pair), 1, reader.rule().states.size() > 2 ? reader.state_for(state, line) : uint8_t{1}});
  }
  if (inside && !list.cells.empty() && std::max(size.x, size.y) <= limits::kCoordinate)
    reader.set_drawn_size(size);
  return reader.finish();
}

}  // namespace lifereel
