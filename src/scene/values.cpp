// The types of single values in a scene.
#include <fmt/core.h>

#include "lifereel/base/limits.hpp"
#include "lifereel/base/strings.hpp"
#include "lifereel/scene/schema.hpp"

namespace lifereel::schema {
namespace {

bool has_decimal_comma(std::string_view text) {
  const auto comma = text.find(',');
  return comma != std::string_view::npos && comma > 0 && is_digit(text[comma - 1]) &&
         comma + 1 < text.size() && is_digit(text[comma + 1]);
}

Rational read_number(const Node& node, std::string_view text, std::string_view expected) {
  const auto value = node.is_scalar() ? parse_rational(trim(text)) : std::nullopt;
  if (!value) mismatch(node, expected);
  return *value;
}

std::string plain(const Rational& value) {
  return value.get_den() == 1 ? value.get_str() : fmt::format("{}", to_double(value));
}

void require_within(const Node& node, const Rational& value, const Rational& least, const Rational& most) {
  if (value >= least && value <= most) return;
  throw Error(node.where, fmt::format("{} is out of range", node.text),
              fmt::format("it must be from {} to {}", plain(least), plain(most)));
}

int64_t read_integer(const Node& node, int64_t least, int64_t most) {
  const Rational value = read_number(node, node.text, "a whole number");
  if (value.get_den() != 1) mismatch(node, "a whole number");
  require_within(node, value, least, most);
  return round_down(value);
}

int64_t read_coordinate(const Node& node) {
  return read_integer(node, -limits::kCoordinate, limits::kCoordinate);
}

Position read_position(const Node& x, const Node& y) {
  const auto split_up = [](const Node& node) {
    const Rational value = read_number(node, node.text, "a number");
    require_within(node, value, -limits::kCoordinate, limits::kCoordinate);
    return std::pair(round_down(value), to_double(value - round_down(value)));
  };
  const auto [cell_x, offset_x] = split_up(x);
  const auto [cell_y, offset_y] = split_up(y);
  return {{cell_x, cell_y}, {offset_x, offset_y}};
}

std::string read_string(const Node& node) {
  if (!node.is_scalar()) mismatch(node, "a text");
  if (!is_valid_utf8(node.text))
    throw Error(node.where, "this text is not valid UTF-8", "save the file as UTF-8");
  return node.text;
}

std::string read_sentence(const Node& node) {
  std::string sentence(trim(read_string(node)));
  if (sentence.size() > limits::kTextBytes) {
    throw Error(node.where, fmt::format("this text is longer than the limit of {} bytes", limits::kTextBytes),
                "", Failure::limit);
  }
  // In double quotes, \frac and \text start with a form feed and a tab.
  for (size_t i = sentence.find('$');
       i < sentence.size() && i + 1 < sentence.size() && sentence.find('$', i + 1) != std::string::npos;
       ++i) {
    if (sentence[i] > 0 && sentence[i] < ' ' && sentence[i] != '\n' && sentence[i + 1] >= 'a' &&
        sentence[i + 1] <= 'z' && node.quoted)
      throw Error(node.where, "YAML has read a backslash of this formula as an escape",
                  "put the text in 'single quotes', or after '|'");
  }
  if (sentence.find("\ufdd0") != std::string::npos || sentence.find("\ufdd1") != std::string::npos)
    throw Error(node.where, "this text holds a code that Unicode does not count as a character",
                "type it again");
  const std::string_view line = node.rest_of_line();
  const std::string_view after = line.starts_with(node.text) ? line.substr(node.text.size()) : "";
  if (!node.quoted && after.size() > 2 && after.starts_with(" #") && !is_space(after[2])) {
    throw Error(node.where, "YAML takes what follows '#' for a comment, which cuts this text short",
                "put the text in quotes");
  }
  return sentence;
}

Text read_text(const Node& node) {
  Text result{.where = node.where};
  if (!node.is_map()) {
    if (const std::string sentence = read_sentence(node); !sentence.empty())
      result.by_language[""] = sentence;
    return result;
  }
  for (size_t i = 0; i < node.keys.size(); ++i) {
    const std::string& code = node.keys[i].text;
    if (code.size() < 2 || std::min(code.find('-'), code.size()) > 3 ||
        (node.items[i].kind == Node::Kind::null && node.keys[i].rest_of_line().find(':') != code.size())) {
      throw Error(
          node.keys[i].where, fmt::format("'{}' is not a language with its text", code),
          R"(a text that holds {braces}, commas or ': ' must be in quotes; by language, write {en: "...", fr: "..."})");
    }
    result.by_language[lower(code)] = read_sentence(node.items[i]);
  }
  return result;
}

const Form& number_form() {
  static const Form form{R"({"type":"number"})", "number"};
  return form;
}

}  // namespace

void mismatch(const Node& node, std::string_view expected) {
  std::string found = node.is_list() ? fmt::format("a list of {}", node.items.size()) : "a map";
  std::string hint = fmt::format("write {} here", expected);
  if (node.is_scalar()) found = fmt::format("'{}'", node.text.substr(0, 60));
  if (node.kind == Node::Kind::null) found = "nothing";
  if (node.kind == Node::Kind::null && node.rest_of_line().find('#') != std::string_view::npos) {
    hint = "YAML takes what follows '#' for a comment; put the value in quotes";
  } else if (node.is_scalar() ? has_decimal_comma(node.text)
                              : node.is_list() && has_decimal_comma(node.rest_of_line())) {
    hint = "if that is a decimal comma, write a point, as in 1.5";
  } else if (node.is_scalar() && node.text.find(':') != std::string::npos) {
    hint = "put a space after a key's colon";
  }
  throw Error(node.where, fmt::format("expected {}, found {}", expected, found), hint);
}

std::string word_of(const Node& node) { return node.is_scalar() ? lower(trim(node.text)) : ""; }

size_t read_word(const Node& node, const std::vector<std::string>& words) {
  if (!node.is_scalar()) mismatch(node, "one of " + join(words, ", "));
  const auto found = std::ranges::find(words, word_of(node));
  if (found == words.end())
    throw Error(node.where, fmt::format("unknown value '{}'", node.text.substr(0, 60)),
                suggest(node.text, words));
  return found - words.begin();
}

const std::vector<Node>& tuple(const Node& node, size_t count, std::string_view expected) {
  if (!node.is_list() || node.items.size() != count) mismatch(node, expected);
  return node.items;
}

Type<bool> boolean() {
  return simple({R"({"type":"boolean"})", "true or false"}, [](const Node& node) {
    if (word_of(node) != "true" && word_of(node) != "false") mismatch(node, "true or false");
    return word_of(node) == "true";
  });
}

Type<int64_t> integer(int64_t least, int64_t most) {
  return simple(
      {fmt::format(R"({{"type":"integer","minimum":{},"maximum":{}}})", least, most), "whole number"},
      [=](const Node& node) { return read_integer(node, least, most); });
}

Type<int64_t> generation() { return simple({R"({"type":"integer"})", "generation"}, read_coordinate); }

Type<Rational> number(const Rational& least, const Rational& most) {
  return simple({R"({"type":["number","string"],"pattern":"^[0-9.eE+/ -]+$"})", "number"},
                [=](const Node& node) {
                  Rational value = read_number(node, node.text, "a number");
                  require_within(node, value, least, most);
                  return value;
                });
}

Type<double> real_number(const Rational& least, const Rational& most) {
  const auto exact = number(least, most);
  return {exact.form, [exact](const Node& node, Diagnostics& diagnostics) {
            return to_double(exact.read(node, diagnostics));
          }};
}

Type<Rational> time() {
  return simple(
      {R"({"type":["number","string"],"minimum":0,"pattern":"^([0-9]+:){0,2}[0-9./]+ ?(s|ms)?$"})", "time"},
      [](const Node& node) {
        const std::string word = word_of(node);
        const size_t unit = word.ends_with("ms") ? 2 : word.ends_with('s') ? 1 : 0;
        const size_t colon = word.rfind(':');
        const bool has_minutes = colon != std::string::npos && unit == 0 && is_digit(word[0]);
        const auto part = [&](size_t from, size_t end) {
          return read_number(node, word.substr(from, end - from), "a time such as 2s, 500ms or 1:30");
        };
        Rational value = part(has_minutes ? colon + 1 : 0, word.size() - unit);
        if (const size_t first = word.find(':'); has_minutes)
          value += first == colon ? Rational(60 * part(0, colon))
                                  : Rational(3600 * part(0, first) + 60 * part(first + 1, colon));
        if (unit == 2) value /= 1000;
        if (value < 0) throw Error(node.where, "a time cannot be negative", "to go backwards, use 'rewind'");
        return value;
      });
}

Type<std::string> string() { return simple({R"({"type":"string"})", "string"}, read_string); }

Type<Text> text() {
  return simple(
      {R"({"type":["string","number","object"],"additionalProperties":{"type":["string","number"]}})",
       "text"},
      read_text);
}

Type<Color> color() {
  return simple({R"({"type":"string"})", "colour"}, [](const Node& node) {
    const auto value = Color::parse(word_of(node));
    if (!value && node.is_scalar()) {
      throw Error(node.where, fmt::format("unknown colour '{}'", node.text.substr(0, 60)),
                  "write \"#rrggbb\", or one of: " + join(Color::names(), ", "));
    }
    if (!value) mismatch(node, "a colour such as \"#1f2a44\", green or transparent");
    return *value;
  });
}

Type<Point> point() {
  return simple(tuple_form({R"({"type":"integer"})"}, 2, "`[x, y]`"), [](const Node& node) {
    const auto& items = tuple(node, 2, "a cell, as [x, y]");
    return Point{read_coordinate(items[0]), read_coordinate(items[1])};
  });
}

Type<Coordinates> cell() {
  return {
      {R"({"type":"array","items":{"type":"integer"},"minItems":2,"maxItems":3})", "`[x, y]` or `[x, y, z]`"},
      [](const Node& node, Diagnostics& diagnostics) {
        if (!node.is_list() || node.items.size() != 3) {
          const auto [x, y] = point().read(node, diagnostics);
          return Coordinates{x, y};
        }
        const auto axis = [&](size_t i) {
          return read_integer(node.items[i], -limits::kSpaceCoordinate, limits::kSpaceCoordinate);
        };
        return Coordinates{axis(0), axis(1), axis(2)};
      }};
}

Type<uint64_t> seed() {
  return simple({R"({"type":"integer","minimum":0})", "whole number"}, [](const Node& node) -> uint64_t {
    const auto value = parse_rational(word_of(node));
    if (!value || value->get_den() != 1 || !value->get_num().fits_ulong_p())
      mismatch(node, "a whole number from 0 to 2^64 - 1");
    return value->get_num().get_ui();
  });
}

Type<Position> position() {
  return simple(tuple_form(number_form(), 2, "`[x, y]`"), [](const Node& node) {
    const auto& items = tuple(node, 2, "a point, as [x, y]");
    return read_position(items[0], items[1]);
  });
}

Type<std::vector<Position>> two_points() {
  return {tuple_form(position().form, 2, "`[[x, y], [x, y]]`"),
          [](const Node& node, Diagnostics& diagnostics) {
            const auto& ends = tuple(node, 2, "two points, as [[x, y], [x, y]]");
            return std::vector{position().read(ends[0], diagnostics), position().read(ends[1], diagnostics)};
          }};
}

Type<std::pair<int64_t, int64_t>> generation_range() {
  return {tuple_form(generation().form, 2, "`[first, last]`"),
          [](const Node& node, Diagnostics& diagnostics) {
            const auto& ends = tuple(node, 2, "two generations, as [first, last]");
            const std::pair range(generation().read(ends[0], diagnostics),
                                  generation().read(ends[1], diagnostics));
            if (range.first > range.second)
              throw Error(node.where, "the last generation comes before the first", "write [first, last]");
            return range;
          }};
}

Type<std::vector<Position>> points(size_t least) {
  const auto list = list_of(position());
  return {list.form, [list, least](const Node& node, Diagnostics& diagnostics) {
            if (node.items.size() < least || !node.items[0].is_list())
              mismatch(node, fmt::format("at least {} points, each as [x, y]", least));
            return list.read(node, diagnostics);
          }};
}

Type<PartName> part_name() {
  return {{string().form.json, "part"}, [](const Node& node, Diagnostics& diagnostics) {
            PartName name = located(string()).read(node, diagnostics);
            if (name.value.empty() || name.value.find_first_of("{}") != std::string::npos)
              mismatch(node, "the name of a part, without braces");
            return name;
          }};
}

Type<Area> area() {
  return simple(tuple_form(number_form(), 4, "`[x, y, width, height]`"), [](const Node& node) {
    const auto& items = tuple(node, 4, "a rectangle, as [x, y, width, height]");
    const auto side = [](const Node& item) {
      const Rational value = read_number(item, item.text, "a number");
      require_within(item, value, Rational(1, 10), limits::kCoordinate);
      return to_double(value);
    };
    return Area{read_position(items[0], items[1]), {side(items[2]), side(items[3])}};
  });
}

Type<Size> size() {
  return simple(
      tuple_form({R"({"type":"integer","minimum":1})"}, 2, "`[width, height]`"), [](const Node& node) {
        const auto& items = tuple(node, 2, "a size in pixels, as [width, height]");
        const int64_t width = read_integer(items[0], 1, limits::kCoordinate);
        const int64_t height = read_integer(items[1], 1, limits::kCoordinate);
        if (std::max(width, height) > limits::kPictureSide || width * height > limits::kPicturePixels) {
          throw Error(node.where,
                      fmt::format("a picture is limited to {} pixels a side, and {} in all",
                                  limits::kPictureSide, limits::kPicturePixels),
                      "for print, use SVG or PDF", Failure::limit);
        }
        return Size{static_cast<int>(width), static_cast<int>(height)};
      });
}

Type<fs::path> path() {
  return simple({R"({"type":"string"})", "path"}, [](const Node& node) {
    if (!node.is_scalar() || node.text.empty() || node.text.find('\0') != std::string::npos)
      mismatch(node, "a file name");
    return node.text == "-" ? fs::path("-") : fs::path(node.where.source->name).parent_path() / node.text;
  });
}

Type<Target> target() {
  return simple(either(generation().form, words_form({"settled"})), [](const Node& node) {
    if (word_of(node) == "settled") return Target{std::nullopt, node.where};
    if (!parse_rational(word_of(node))) mismatch(node, "a generation's number, or 'settled'");
    return Target{read_coordinate(node), node.where};
  });
}

}  // namespace lifereel::schema
