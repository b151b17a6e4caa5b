#include "album.hpp"
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <cstring>
#include <nlohmann/json.hpp>
#include "lifereel/base/digest.hpp"
#include "lifereel/base/strings.hpp"
#include "lifereel/canvas/mosaic_outlines.hpp"
#include "lifereel/canvas/path_data.hpp"

namespace lifereel {
namespace {

std::string css(Color color) {
  if (color.alpha == 0) return "0";
  return fmt::format(R"("{}{}")", color.hex(), color.alpha == 255 ? "" : fmt::format("{:02x}", color.alpha));
}

std::string pair(Vec v, double precision = 100) {
  return short_number(v.x, precision) + ',' + short_number(v.y, precision);
}

template <class T>
std::string rectangle(const BasicRect<T>& r) {
  return fmt::format("{},{},{},{}", r.x, r.y, r.width, r.height);
}

template <class List>
std::string array(const List& list) {
  return fmt::format("[{}]", fmt::join(list, ","));
}

/// A code is the character so far after `]`, which JSON need not escape, in UTF-8.
void append_code(std::string& text, int code) {
  const int point = ']' + code;
  if (point >= 0xd800)
    throw Error(Failure::limit, "this rule has too many counts of neighbours for a player", "write a video");
  if (point < 0x80) {
    text += static_cast<char>(point);
    return;
  }
  if (point >= 0x800) text += static_cast<char>(0xe0 | point >> 12);
  text += static_cast<char>(point < 0x800 ? 0xc0 | point >> 6 : 0x80 | (point >> 6 & 63));
  text += static_cast<char>(0x80 | (point & 63));
}

/// Calls `visit(index)` for each code that is not 0. Most are, so they are passed over many at a time.
template <class Code>
void for_each_coded(std::span<const Code> codes, std::invocable<size_t> auto visit) {
  constexpr std::array<Code, 16 / sizeof(Code)> kNone{};
  for (size_t first = 0; first < codes.size(); first += kNone.size()) {
    const size_t end = std::min(first + kNone.size(), codes.size());
    if (end - first == kNone.size() && std::memcmp(&codes[first], &kNone, sizeof kNone) == 0) continue;
    for (size_t i = first; i < end; ++i) {
      if (codes[i] != 0) visit(i);
    }
  }
}

}  // namespace

int Album::Table::add(std::string json) {
  if (const auto known = numbers_.find(json); known != numbers_.end()) return known->second;
  bytes_ += std::ssize(json) + 1;
  const auto number = static_cast<int>(rows_.size());
  return numbers_[rows_.emplace_back(std::move(json))] = number;
}

int Album::add_text(const std::string& text) {
  return texts_.add(nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

int Album::add_path(const Path& path) {
  const auto [known, added] =
      known_paths_.try_emplace(digest<Vec>(path.points, digest<Path::Verb>(path.verbs)));
  // Each piece starts from the origin.
  if (added) known->second = paths_.add('"' + join(path_data(path), "M0 0") + '"');
  return known->second;
}

int Album::add_drawing(std::span<const Shape> shapes) {
  std::vector<std::string> rows;
  for (const auto& [path, fill, stroke, width, dash, gap] : shapes)
    rows.push_back(fmt::format("[{},{},{},{},{}]", add_path(path), css(fill), css(stroke),
                               short_number(width), pair({dash, gap})));
  return drawings_.add(array(rows));
}

/// Only the box around the codes is kept, so that all views of the same cells share one row.
Album::Codes Album::add_codes(const std::vector<Coded>& cells, int columns) {
  const auto place_of = [&](const Coded& cell) {
    return BasicPoint<int>{cell.index % columns, cell.index / columns};
  };
  PixelRect box;
  for (const Coded& cell : cells) box |= PixelRect{place_of(cell).x, place_of(cell).y, 1, 1};
  std::string runs;
  for (int next = 0; const Coded& cell : cells) {
    const auto [x, y] = place_of(cell) - box.corner();
    const int index = y * box.width + x;
    if (const int skipped = index - std::exchange(next, index + 1); skipped > 0)
      runs += std::to_string(skipped);
    append_code(runs, cell.code);
  }
  return {codes_.add(fmt::format(R"([{},"{}"])", box.width, runs)), box.corner()};
}

std::string Album::grid_of(const CodeGrid& grid) {
  std::vector<Coded> cells;
  for_each_coded<uint8_t>(grid.codes,
                          [&](size_t i) { cells.push_back({static_cast<int>(i), grid.codes[i]}); });
  const auto [row, corner] = add_codes(cells, grid.columns);
  const Vec origin =
      vector_origin(grid) + Vec{corner.x * grid.pitch.x + corner.y * grid.shift, corner.y * grid.pitch.y};
  return fmt::format("{},{},{},{}", row, pair(origin), pair(grid.pitch, 1e4), short_number(grid.shift, 1e4));
}

void Album::draw(std::vector<int>& marks, const Fill& fill, const PixelRect& clip) {
  draw(marks, filled(Path().rectangle(to_box(fill.rect)), fill.color), clip);
}

void Album::draw(std::vector<int>& marks, const Shape& shape, const PixelRect& /*clip*/) {
  if (shape.path.verbs.empty() || (shape.fill.alpha == 0 && shape.stroke.alpha == 0)) return;
  marks.push_back(marks_.add(fmt::format(R"(["shapes",{}])", add_drawing({&shape, 1}))));
}

void Album::draw(std::vector<int>& marks, const Curve& curve, const PixelRect& clip) {
  for (const Shape& shape : curve.shapes(0, curve.points.size())) draw(marks, shape, clip);
}

void Album::draw(std::vector<int>& marks, const Label& label, const PixelRect& /*clip*/) {
  std::vector<std::string> places;
  for (const auto& glyph : label.text.paragraph->glyphs) {
    const Color color = label.color_of(glyph);
    const auto [known, added] =
        known_glyphs_.try_emplace(digest_of(glyph.id, std::bit_cast<uint32_t>(color)));
    if (added)
      known->second = add_drawing(std::array{filled(Path().append(*glyph.outline, {}, kGlyphSize), color)});
    places.push_back(fmt::format("{},{}", known->second, pair(glyph.at * kGlyphSize, 10)));
  }
  marks.push_back(
      marks_.add(fmt::format(R"(["places",{},{},{}])", places_.add(array(places)), pair(label.corner, 10),
                             short_number(label.text.size / kGlyphSize, 1e5))));
}

void Album::draw(std::vector<int>& marks, const Scatter& scatter, const PixelRect& /*clip*/) {
  std::vector<int> drawings(scatter.drawings.size(), -1);
  std::vector<std::string> places;
  for (const auto& [x, y, code] : scatter.places) {
    if (drawings[code] < 0) drawings[code] = add_drawing(scatter.drawings[code]);
    places.push_back(fmt::format("{},{}", drawings[code], pair({x, y}, 10)));
  }
  marks.push_back(marks_.add(fmt::format(R"(["places",{},0,0,1])", places_.add(array(places)))));
}

void Album::draw(std::vector<int>& marks, const Mosaic& mosaic, const PixelRect& clip) {
  draw(marks, Fill{clip, mosaic.palette[0]}, clip);
  if (mosaic.palette.size() > 1) {
    std::vector<std::string> colors;
    std::ranges::transform(mosaic.palette, std::back_inserter(colors), css);
    marks.push_back(
        marks_.add(fmt::format(R"(["boxes",[{}],{}])", grid_of(mosaic.code_grid), array(colors))));
  }
  draw(marks, filled(grid_lines(mosaic, clip), mosaic.line), clip);
}

void Album::draw(std::vector<int>& marks, const Stamps& stamps, const PixelRect& /*clip*/) {
  std::array<bool, 256> used{};
  for (const uint8_t code : stamps.code_grid.codes) used[code] = true;
  std::vector<int> drawings;
  for (size_t code = 0; code < std::min(stamps.drawings.size(), used.size()); ++code)
    drawings.push_back(used[code] ? add_drawing(stamps.drawings[code]) : 0);
  marks.push_back(
      marks_.add(fmt::format(R"(["stamps",[{}],{},{}])", grid_of(stamps.code_grid), array(drawings),
                             short_number(stamps.code_grid.pitch.x / stamps.size.x, 1e4))));
}

void Album::draw(std::vector<int>& marks, const PlacedArtwork& placed, const PixelRect& /*clip*/) {
  const auto [known, added] = known_images_.try_emplace(placed.artwork->digest());
  if (added) known->second = images_.add('"' + placed.artwork->to_url() + '"');
  marks.push_back(marks_.add(fmt::format(R"(["image",{},{},{}])", known->second, rectangle(placed.rect),
                                         short_number(placed.opacity))));
}

void Album::draw(std::vector<int>& marks, const Group& group, const PixelRect& /*clip*/) {
  marks.push_back(marks_.add(fmt::format(R"(["group",{},{},{},{}])", add(*group.picture), group.corner.x,
                                         group.corner.y, short_number(group.opacity))));
}

int Album::add(const Picture& picture) {
  std::vector<int> marks;
  PixelRect clip = picture.size.rect();
  draw(marks, Fill{clip, picture.background}, clip);
  for (const Item& item : picture.items) {
    if (std::exchange(clip, item.clip) != item.clip)
      marks.push_back(marks_.add(fmt::format(R"(["clip",{}])", rectangle(clip))));
    std::visit([&](const auto& what) { draw(marks, what, clip); }, item.what);
  }
  return pictures_.add(array(marks));
}

int Album::add_reading(int count, bool live, const Probe& probe, const Language& language) {
  const std::string states = join(probe.counted_states, ", ");
  const auto [known, added] = known_readings_.try_emplace(
      digest(language.code() + states, digest_of(count, live, probe.is_weighted)));
  if (added) {
    constexpr size_t kMostNamed = 2;
    const Language::Arguments arguments{{"n", language.number(count)}, {"states", states}};
    const std::string words =
        probe.is_weighted ? language.say("weighted.total", arguments)
        : states.empty()
            ? language.count("neighbours", count)
            : language.say_or_english(
                  probe.counted_states.size() > kMostNamed ? "player.in_any_state" : "player.in_states",
                  arguments);
    known->second = readings_.add(fmt::format("[{},{},{}]", count, live, add_text(capitalised(words))));
  }
  return known->second;
}

int Album::add(const std::vector<Probe>& probes, const Language& language) {
  std::vector<std::string> rows;
  for (const Probe& probe : probes) {
    // The usual cell, empty and alone, has no code; that of any other is one more than its reading.
    std::vector<Coded> cells;
    std::array<int, 64> usual{};
    for_each_coded<int>(probe.readings.values, [&](size_t i) {
      const int reading = probe.readings.values[i];
      int unusual = 0;
      int& code = reading >= 0 && reading < std::ssize(usual) ? usual[reading] : unusual;
      if (code == 0) code = 1 + add_reading(reading >> 1, (reading & 1) != 0, probe, language);
      cells.push_back({static_cast<int>(i), code});
    });
    const auto [row, corner] = add_codes(cells, static_cast<int>(probe.readings.area.width));
    std::vector<int64_t> offsets, seams;
    for (const Point offset : probe.offsets) offsets.insert(offsets.end(), {offset.x, offset.y});
    for (const auto& [seen, real] : probe.seams) seams.insert(seams.end(), {seen.x, seen.y, real.x, real.y});
    rows.push_back(fmt::format(
        R"({{"viewport":[{}],"first":[{}],"across":[{}],"down":[{}],"world":[{}],"offsets":{},"seams":{},"drawings":[{},{},{}],"alone":{},"codes":[{},{},{}]}})",
        rectangle(probe.viewport), pair(probe.first), pair(probe.across, 1e4), pair(probe.down, 1e4),
        rectangle(probe.world), points_.add(array(offsets)), points_.add(array(seams)),
        add_drawing(probe.neighbour), add_drawing(probe.live_neighbour), add_drawing(probe.chosen),
        add_reading(0, false, probe, language), row, corner.x, corner.y));
  }
  return probes_.add(array(rows));
}

void Album::append_to(std::string& json) const {
  constexpr size_t kRoomForNames = 256;
  json.reserve(json.size() + bytes_ + kRoomForNames);
  for (const auto& [name, table] : {std::pair("paths", &paths_),
                                    {"drawings", &drawings_},
                                    {"places", &places_},
                                    {"codes", &codes_},
                                    {"images", &images_},
                                    {"marks", &marks_},
                                    {"pictures", &pictures_},
                                    {"texts", &texts_},
                                    {"readings", &readings_},
                                    {"points", &points_},
                                    {"probes", &probes_}})
    fmt::format_to(std::back_inserter(json), R"(,"{}":[{}])", name, fmt::join(table->rows(), ","));
}

}  // namespace lifereel
