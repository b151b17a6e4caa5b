#include "sheet.hpp"

#include <fmt/core.h>

#include <set>

#include "lifereel/base/strings.hpp"
#include "symbols.hpp"

namespace lifereel {
namespace {

bool is_letter(char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }

/// A row of 0 and 1 with a stray word in it, such as a spreadsheet's "#N/A".
bool is_spoilt_row(std::string_view line) {
  int balance = 0;
  int bits = 0;
  while (!line.empty()) {
    const std::string_view word = line.substr(0, line.find_first_of(" \t,;"));
    line.remove_prefix(std::min(word.size() + 1, line.size()));
    const bool is_bit = word == "0" || word == "1" || word == "0.0" || word == "1.0";
    bits += is_bit ? 1 : 0;
    balance += is_bit ? 1 : word.empty() ? 0 : -1;
  }
  return bits >= 2 && balance > 0;
}

/// Words, rather than cells. A slip such as `.OoX` must not pass for a title, or a row would be lost.
bool is_prose(std::string_view line, const Rule& rule) {
  const std::string_view whole = line;
  std::set<std::string_view> letters;
  while (!line.empty() && letters.size() < 3) {
    const std::string_view word = line.substr(0, line.find_first_of(" \t,;|[](){}\"'"));
    line.remove_prefix(std::min(word.size() + 1, line.size()));
    if (word.size() > 1 && first_character(word) != word && is_cell_word(word, rule)) continue;
    if ((word.ends_with(':') || word.find('=') != std::string_view::npos) && word.size() > 1 &&
        is_letter(word[0]))
      return true;
    for (std::string_view rest = word; !rest.empty(); rest.remove_prefix(first_character(rest).size())) {
      if (rest[0] < 0 || (is_letter(rest[0]) && !made_of(rest.substr(0, 1), "OoXx")))
        letters.insert(first_character(rest));
    }
  }
  return letters.size() >= 3 && !is_spoilt_row(whole);
}

/// From a heading such as `x,y`, `,row,col,alive` or `Live cells (row, col):`.
std::optional<Columns> columns_named(std::string_view line) {
  constexpr size_t kLongest = 60;
  if (line.size() > kLongest || std::ranges::any_of(line, is_digit)) return std::nullopt;
  std::string letters = lower(line);
  std::ranges::replace_if(letters, [](char c) { return !is_letter(c); }, ' ');
  const auto words = split_words(letters);
  const auto place_of = [&](std::initializer_list<std::string_view> names) {
    return std::ranges::find_first_of(words, names) - words.begin();
  };
  const auto x = place_of({"x", "col", "column", "c", "j"});
  const auto y = place_of({"y", "row", "r", "i"});
  if (std::max(x, y) == std::ssize(words)) return std::nullopt;
  // In a sentence, "I" or an initial names no column.
  const auto is_initial = [&](int64_t place) { return made_of(words[place], "ijcr"); };
  if ((is_initial(x) || is_initial(y)) && std::abs(x - y) != 1) return std::nullopt;
  // pandas writes an index before the columns, under an empty heading.
  const size_t first = trim(line).starts_with(',') ? 1 : 0;
  const bool has_state = words.size() == 3 && place_of({"alive", "state", "value", "live"}) == 2;
  return Columns{first + (has_state ? 3 : 2), first + (x < y ? 0 : 1), first + (x < y ? 1 : 0), has_state};
}

/// Such as `======` below a title of about that length.
bool underlines(std::string_view line, std::string_view title, std::string_view next) {
  if (line.size() < 3 || !made_of(line.substr(0, 1), "=-*~_") || !made_of(line, line.substr(0, 1)))
    return false;
  return line[0] == '=' ||
         (std::abs(std::ssize(line) - std::ssize(title)) <= 1 && line.size() != next.size());
}

/// A title may state the rule anywhere, as in "Glider (B36/S23)".
bool take_rule_from_title(PatternReader& reader, std::string_view line) {
  if (reader.take_rule_from(line)) return true;
  const size_t slash = lower(line.substr(0, 200)).find("/s");
  if (slash == std::string_view::npos) return false;
  const std::string_view rest = line.substr(line.find_last_of(" \t(:=", slash) + 1);
  return reader.take_rule_from(rest.substr(0, rest.find_first_of(" \t)")));
}

/// `#` is also a common live cell. It starts a comment if words follow, or if the other rows do without it.
bool hashes_are_cells(const Lines& lines, const Rule& rule) {
  bool other_live_cells = false;
  for (const std::string_view line : lines) {
    if (trim(line).starts_with('#') || trim(line).starts_with('!')) continue;
    if (line.find('#') != std::string_view::npos && !is_prose(line, rule)) return true;
    other_live_cells =
        other_live_cells ||
        (line.find_first_of("*OoXx@1") != std::string_view::npos && !is_prose(line, rule) &&
         (numbers_in(line).empty() || numbers_in(line).size() > 3 || trim(line).starts_with('0')));
  }
  return !other_live_cells;
}

Lines without_comments(PatternReader& reader, std::optional<Columns>& columns) {
  Lines lines;
  while (const auto line = reader.next_untrimmed_line()) lines.push_back(*line);
  const bool has_hashes =
      reader.text().find('#') != std::string_view::npos && hashes_are_cells(lines, reader.rule());
  std::erase_if(lines, [&](std::string_view untrimmed) {
    const std::string_view line = trim(untrimmed);
    const bool has_words = line.starts_with('#') && std::ranges::any_of(line, [](char c) {
                             return (is_letter(c) && !made_of({&c, 1}, "OoXx")) || (c >= '2' && c <= '9');
                           });
    if (!line.starts_with('!') && !line.starts_with("//") && !has_words &&
        (has_hashes || !line.starts_with('#') || !made_of(line, "#-=~ ")))
      return false;
    if (line.starts_with('#') && line.size() > 1 && !is_space(line[1]) &&
        line.find_first_of(",;") != std::string_view::npos && is_spoilt_row(line))
      return false;
    if (line.starts_with("!Name:")) reader.set_name(line.substr(6));
    reader.take_rule_from(line);
    if (const auto named = columns_named(line.substr(1))) columns = named;
    return true;
  });
  return lines;
}

/// The rows of a list as JSON, Python, NumPy or C writes it.
Lines innermost_lists(const PatternReader& reader, std::string_view text) {
  // What comes before "=" names a variable, and may have brackets of its own.
  if (const auto equals = text.find('='); equals < text.find_first_of(",\r\n"))
    text.remove_prefix(equals + 1);
  Lines rows;
  std::vector<size_t> open;
  size_t parent = std::string_view::npos;
  bool innermost = false;
  for (auto at = text.find_first_of("[({})]"); at != std::string_view::npos;
       at = text.find_first_of("[({})]", at + 1)) {
    const bool opens = made_of(text.substr(at, 1), "[({");
    if (opens) open.push_back(at);
    if (!opens && open.empty()) reader.fail(text.substr(at), "this bracket closes nothing");
    if (std::exchange(innermost, opens) && !opens) {
      const size_t own_parent = open.size() > 1 ? open[open.size() - 2] : std::string_view::npos;
      if (std::exchange(parent, own_parent) != own_parent && !rows.empty())
        reader.fail(text.substr(open.back()), "this starts a second board in one file",
                    "keep only the one that is meant");
      rows.push_back(trim(text.substr(open.back() + 1, at - open.back() - 1)));
    }
    if (!opens) open.pop_back();
  }
  if (!open.empty())
    reader.fail(text.substr(open.back()), "this bracket is never closed", "the file was probably cut off");
  const auto is_one_item = [](std::string_view row) {
    return row.find_first_of(", \t") == std::string_view::npos;
  };
  if ((rows.size() == 1 && parent == std::string_view::npos && numbers_in(rows[0]).size() != 2) ||
      (rows.size() > 1 && parent == std::string_view::npos && std::ranges::all_of(rows, is_one_item)))
    reader.fail(text, "this list does not say where its rows end",
                "give each row brackets of its own, as in [[0, 1], [1, 1]]");
  return rows;
}

/// Titles may stand among the lines of numbers that give a size, and notes may follow the cells.
void take_titles(PatternReader& reader, Sheet& sheet) {
  constexpr int kMostSizeLines = 3;
  int size_lines = 0;
  bool begun = false;
  std::string_view title, note;
  const Lines lines = std::exchange(sheet.rows, {});
  for (size_t i = 0; i < lines.size(); ++i) {
    const std::string_view line = trim(lines[i]);
    const std::string_view above = std::exchange(title, {});
    // A spreadsheet writes the empty line below a title as a row of commas.
    const bool is_spacer = !line.empty() && made_of(line, ",;") && above.ends_with(line[0]);
    if (!above.empty() &&
        (is_spacer || underlines(line, above, i + 1 < lines.size() ? trim(lines[i + 1]) : "")))
      continue;
    const auto columns = begun ? std::nullopt : columns_named(line);
    if (columns) sheet.columns = columns;
    if (take_rule_from_title(reader, line) || columns || is_prose(line, reader.rule())) {
      if (!begun) title = line;
      if (begun && note.empty()) note = line;
      continue;
    }
    if (!note.empty() && !line.empty())
      reader.fail(note, "these words stand between rows of cells",
                  "keep one board in a file, and start a comment with '!'");
    begun = begun || (!line.empty() && (numbers_in(line).empty() || ++size_lines > kMostSizeLines));
    sheet.rows.push_back(lines[i]);
  }
}

}  // namespace

std::vector<int64_t> numbers_in(std::string_view line) {
  constexpr size_t kLongest = 120;
  std::vector<int64_t> numbers;
  if (line.size() > kLongest) return numbers;
  std::string spaced = replace_all(line, "×", " ");
  // Only one 'x', between two sizes: more would be a picture.
  if (const auto times = spaced.find('x'); times != std::string_view::npos && times > 0 &&
                                           spaced.find_first_of("123456789") < times &&
                                           spaced.find_first_of("123456789", times) != std::string_view::npos)
    spaced[times] = ' ';
  std::ranges::replace_if(spaced, [](char c) { return c == ',' || c == ';'; }, ' ');
  for (const auto word : split_words(spaced)) {
    const auto number = word[0] == '.' || word.ends_with("..") ? std::nullopt : whole_number_in(word);
    if (!number) return {};
    numbers.push_back(*number);
  }
  return numbers;
}

std::string how_to_read_as(std::string_view layout) {
  return fmt::format("add --read-as {0}, or read_as: {0} in a scene", layout);
}

Sheet read_sheet(PatternReader& reader) {
  Sheet sheet{.is_plaintext = trim(reader.text()).starts_with('!')};
  sheet.rows = without_comments(reader, sheet.columns);
  const auto has_bracket = [](std::string_view line) {
    return line.find_first_of("[({") != std::string_view::npos;
  };
  const auto last = std::find_if(sheet.rows.rbegin(), sheet.rows.rend(),
                                 [](std::string_view line) { return !trim(line).empty(); });
  const bool had_lines = last != sheet.rows.rend();
  const auto first = std::ranges::find_if(sheet.rows, [&](std::string_view line) {
    return has_bracket(line) && ((!is_prose(line, reader.rule()) && !columns_named(line) &&
                                  lower(line).find("/s") == std::string_view::npos) ||
                                 line.find_first_of("[{") != std::string_view::npos);
  });
  if (first != sheet.rows.end()) {
    for (auto title = sheet.rows.begin(); title != first; ++title) {
      take_rule_from_title(reader, trim(*title));
      if (const auto named = columns_named(*title)) sheet.columns = named;
    }
    return {innermost_lists(reader, {first->begin(), last->end()}), true, false, sheet.columns};
  }
  take_titles(reader, sheet);
  if (std::ranges::all_of(sheet.rows, [](std::string_view line) { return trim(line).empty(); }) &&
      !reader.hints().layout && (had_lines || sheet.rows.empty() || !sheet.is_plaintext)) {
    reader.fail(reader.text(),
                had_lines ? "this is not a pattern in a known format" : "the file has comments but no cells",
                kKnownFormats);
  }
  return sheet;
}

}  // namespace lifereel
