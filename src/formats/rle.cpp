// Reads RLE.
#include <fmt/core.h>

#include "lifereel/base/strings.hpp"
#include "run_decoder.hpp"

namespace lifereel {
namespace {

struct RleHeader {
  std::optional<Point> position;
  Point size;
};

void read_comment(PatternReader& reader, std::string_view line, RleHeader& header) {
  const std::string_view text = trim(line.substr(std::min<size_t>(2, line.size())));
  if (line.starts_with("#CXRLE")) {
    for (const auto word : split_words(line)) {
      if (word.starts_with("Gen=")) reader.set_generation(word.substr(4));
      if (word.starts_with("Number=")) reader.renumber(word.substr(7));
      if (!word.starts_with("Pos=")) continue;
      header.position = reader.point(word.substr(4));
      if (!header.position)
        reader.fail(word, "the position is not two whole numbers", "write it as in Pos=-40,17");
    }
  } else if (line.starts_with("#N")) {
    reader.set_name(text);
  } else if (!reader.take_rule_from(line) && (line.starts_with("#P") || line.starts_with("#R")) &&
             !header.position) {
    header.position = reader.point(text);
  }
}

/// A rule may hold commas and spaces, so it runs up to the next key.
std::string_view rule_in(std::string_view rest) {
  if (const auto equals = rest.find('=');
      equals != std::string_view::npos && rest.substr(equals, 2) != "==") {
    const std::string_view before = trim(rest.substr(0, equals));
    rest = before.substr(0, before.find_last_of(", \t"));
  }
  rest = trim(rest);
  return rest.ends_with(',') ? rest.substr(0, rest.size() - 1) : rest;
}

void read_header(PatternReader& reader, std::string_view line, RleHeader& header) {
  // Where a header and its data share a line, the data would otherwise be dropped.
  if (const auto data = line.find_first_of("$!"); data != std::string_view::npos) {
    reader.fail(line.substr(data), "the cells are on the same line as the header",
                "start them on a new line; in a scene, write 'rle: |' and indent the lines below it");
  }
  for (auto equals = line.find('='); equals != std::string_view::npos; equals = line.find('=')) {
    const std::string key = lower(trim(line.substr(0, equals)));
    line = trim(line.substr(equals + 1));
    const bool is_rule = key == "rule" || key == "rules" || key == "rulestring";
    const std::string_view value = is_rule ? rule_in(line) : line.substr(0, line.find_first_of(", \t"));
    if (is_rule) reader.set_rule(value);
    if (key == "x" || key == "y") (key == "x" ? header.size.x : header.size.y) = reader.coordinate(value);
    line.remove_prefix(std::min(line.find_first_not_of(", \t", value.size()), line.size()));
  }
  // As in "x = 3, y = 3, rule B36/S23". Dropped, it would leave the pattern under Life.
  if (!line.empty() && !reader.take_rule_from(line) && line.find('/') != std::string_view::npos)
    reader.set_rule(line);
}

/// LifeViewer obeys scripts between [[ and ]] in comments. Most set the view, but a few change the cells.
void refuse_scripted_cells(const PatternReader& reader) {
  const std::string_view text = reader.text();
  for (auto open = text.find("[["); open != std::string_view::npos;
       open = text.find("[[", text.find("]]", open))) {
    for (const auto word : split_words(text.substr(open, text.find("]]", open) - open))) {
      if (word == "PASTE" || word == "RANDOMIZE")
        reader.fail(word, "this LifeViewer script adds cells, which would be lost",
                    "remove it, and add those cells as a second pattern of a scene");
    }
  }
}

/// Where Golly puts a pattern with no position on a bounded grid.
Point centred_corner(Point grid, Point size) {
  const bool fits =
      size.x > 0 && size.y > 0 && (grid.x == 0 || size.x <= grid.x) && (grid.y == 0 || size.y <= grid.y);
  return fits ? Point{-(size.x / 2), -(size.y / 2)} : Point{-(grid.x / 2), -(grid.y / 2)};
}

}  // namespace

Pattern read_rle(PatternReader& reader) {
  refuse_scripted_cells(reader);
  RleHeader header;
  RunDecoder decoder(reader, 'p');
  std::string_view last_data = reader.text();
  bool started = false;
  bool closed = false;
  while (const auto line = closed ? std::nullopt : reader.next_line()) {
    if (line->empty()) continue;
    if (line->starts_with('#')) {
      if (!started) read_comment(reader, *line, header);
    } else if (!started && line->find('=') < line->find('!')) {
      read_header(reader, *line, header);
    } else {
      started = true;
      last_data = *line;
      closed = !decoder.feed(*line);
    }
  }
  decoder.require_no_count("the file ends after");
  if (!closed &&
      (decoder.rows() < header.size.y || (decoder.rows() == header.size.y && decoder.column() == 0))) {
    reader.fail(last_data.substr(started ? last_data.size() : 0),
                fmt::format("the file ends with no '!', before the last of its {} rows", header.size.y),
                "it was probably cut off; if it is whole, end it with '!'");
  }
  Grid cells = reader.take_cells();
  if (!header.position && reader.rule().topology.is_bounded()) {
    const Rect box = cells.bounds();
    header.position = centred_corner(reader.rule().topology.size(),
                                     header.size == Point{} ? Point{box.right(), box.bottom()} : header.size);
  }
  cells.translate(header.position.value_or(Point{}));
  return reader.finish(std::move(cells));
}

}  // namespace lifereel
