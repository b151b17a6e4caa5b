// Tells a file's format from its content.
#include "lifereel/formats/pattern.hpp"

#include <fmt/core.h>
#include <zlib.h>

#include "lifereel/base/limits.hpp"
#include "lifereel/base/strings.hpp"
#include "lifereel/formats/apgcode.hpp"
#include "lifereel/life/arrange.hpp"
#include "lifereel/life/space.hpp"
#include "pattern_reader.hpp"

namespace lifereel {
namespace {

constexpr const char* kFormats =
    "the formats read are RLE, RLE3, plaintext, Life 1.05 and 1.06, Xlife, macrocell, MCell and apgcodes";

std::string gunzip(const Location& where, std::string bytes) {
  z_stream stream{};
  if (inflateInit2(&stream, MAX_WBITS + 16) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, &inflateEnd);
  stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
  stream.avail_in = static_cast<uInt>(bytes.size());
  std::string text;
  std::array<char, 1 << 16> piece;
  for (;;) {
    stream.next_out = reinterpret_cast<Bytef*>(piece.data());
    stream.avail_out = piece.size();
    const int status = inflate(&stream, Z_NO_FLUSH);
    if (status != Z_OK && status != Z_STREAM_END) {
      throw Error(where, status == Z_BUF_ERROR ? "the gzip data is truncated" : "the gzip data is damaged",
                  "download the file again");
    }
    const size_t got = piece.size() - stream.avail_out;
    if (text.size() + got > limits::kPatternBytes) {
      throw Error(
          where, fmt::format("it decompresses to more than the limit of {} MiB", limits::kPatternBytes >> 20),
          "", Failure::limit);
    }
    text.append(piece.data(), got);
    if (status != Z_STREAM_END) continue;
    // A gzip file may hold several members, and be padded with zeros.
    if (stream.avail_in == 0 || *stream.next_in == 0) return text;
    inflateReset(&stream);
  }
}

bool made_of(std::string_view line, std::string_view characters) {
  return line.find_first_not_of(characters) == std::string_view::npos;
}

bool is_rle_header(std::string_view line) {
  return (line.starts_with('x') || line.starts_with('X')) && trim(line.substr(1)).starts_with('=');
}

/// Headerless RLE and a picture can start alike (`o`), so the first line with anything else decides.
bool is_bare_rle(std::string_view line, std::string_view rest) {
  const std::string_view data = line.substr(0, line.find('!'));
  if (!made_of(data, "0123456789bo$. \tABCDEFGHIJKLMNOPQRSTUVWX") || made_of(line, "0123456789 \t"))
    return false;
  if (!made_of(data, "0123456789bo$ \t"))
    return line.find('$') != std::string_view::npos || line.ends_with('!');
  return !made_of(line, "o") || rest.find_first_of("b$!") < rest.find_first_of(".*O#");
}

using Reader = Pattern (*)(PatternReader&);

Pattern read_apgcode(PatternReader& reader) {
  for (const Cell& cell : decode_apgcode(trim(reader.text())))
    reader.set({cell.at, 1, reader.state_for(cell.state, trim(reader.text()))});
  return reader.finish();
}

/// For the first line that is no comment.
Reader reader_for_data(PatternReader& reader, std::string_view line, bool placed) {
  if (is_rle_header(line)) return read_rle;
  if (reader.point(line)) return read_life;
  if (is_bare_rle(line, reader.rest())) return read_rle;
  if (made_of(line, ".*Oo")) return placed ? read_life : read_plaintext;
  if (line == trim(reader.text()) && looks_like_apgcode(line)) return read_apgcode;
  if (line.starts_with('<')) {
    reader.fail(line, "this looks like an HTML page, not a pattern",
                fmt::format("download the file itself; {}", kFormats));
  }

  if (line.starts_with("3D "))
    reader.fail(line, "in RLE3, this must be the first line", "move the comments below it");
  reader.fail(line, "this is not a pattern in a known format", kFormats);
}

Reader choose_reader(PatternReader& reader) {
  bool first = true;
  bool placed = false;
  while (const auto line = reader.next_line()) {
    if (line->empty()) continue;
    if (first && line->starts_with("[M2]")) return read_macrocell;
    if (first && (line == "3D" || line->starts_with("3D "))) return read_rle3;
    if (first && line->starts_with("#MCell")) return read_mcell;
    if (first && line->starts_with("#Life 1.0")) return read_life;
    if (first && line->starts_with('!') && trim(reader.text()) != "!") return read_plaintext;
    first = false;
    if (line->starts_with("#I ")) return read_life;
    if (!line->starts_with('#')) return reader_for_data(reader, *line, placed);
    placed = true;
  }
  reader.fail(reader.text(), first ? "the file is empty" : "the file has comments but no cells", kFormats);
}

}  // namespace

Pattern parse_pattern(std::string name, std::string bytes, const std::optional<Rule>& rule) {
  const Location whole = Location::of_file(name);
  if (bytes.starts_with("\x1f\x8b")) bytes = gunzip(whole, std::move(bytes));
  if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff"))
    throw Error(whole, "the file is in UTF-16", "save it as UTF-8");
  if (bytes.starts_with("PK\x03\x04"))
    throw Error(whole, "this is a zip archive, not a pattern", "unpack it first");
  if (bytes.starts_with("\xef\xbb\xbf")) bytes.erase(0, 3);
  if (const auto text = trim(bytes); text.ends_with('\x1a')) bytes.erase(bytes.rfind('\x1a'));
  PatternReader reader(std::make_shared<Source>(Source{std::move(name), std::move(bytes)}), rule);
  return blaming(whole, [&] {
    const Reader read = choose_reader(reader);
    reader.restart();
    return read(reader);
  });
}

Pattern read_pattern(const fs::path& path, const std::optional<Rule>& rule) {
  return parse_pattern(path == "-" ? "<stdin>" : path.string(), read_file(path, limits::kPatternBytes), rule);
}

SnapshotPtr centred_if_outside(const SnapshotPtr& cells, const Rule& rule) {
  const bool outside =
      rule.border && !is_in_space(cells->bounds().corner()) && !rule.border->area().contains(cells->bounds());
  return outside ? translated(cells, -cells->bounds().center()) : cells;
}

void require_fit(const Snapshot& cells, const Rule& rule) {
  if (cells.population() > 0 && is_in_space(cells.bounds().corner()) != rule.is_spatial()) {
    throw Error(
        Failure::input,
        fmt::format("the pattern has {} dimensions, but {} has {}", rule.is_spatial() ? "two" : "three",
                    rule.name, rule.is_spatial() ? "three" : "two"),
        "a rule such as 3D5..7/6 goes with an .rle3 file, or with 'soup: [w, h, d]'");
  }
  if (cells.highest_state() >= rule.states) {
    throw Error(Failure::input, fmt::format("the pattern uses state {}, but {} has {} states",
                                            cells.highest_state(), rule.name, rule.states));
  }
  if (!rule.border || cells.population() == 0 || rule.border->area().contains(cells.bounds())) return;
  const Rect box = cells.bounds();
  throw Error(Failure::input,
              fmt::format("the pattern, at [{}, {}, {}, {}], does not lie inside the grid of {}", box.x,
                          box.y, box.width, box.height, rule.name),
              "the grid is centred on [0, 0]; move the pattern with 'at', or use a larger grid");
}

}  // namespace lifereel
