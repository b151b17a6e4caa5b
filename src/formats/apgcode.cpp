#include "lifereel/formats/apgcode.hpp"

#include <fmt/core.h>

#include <map>

#include "lifereel/base/error.hpp"
#include "lifereel/base/strings.hpp"

namespace lifereel {
namespace {

constexpr std::string_view kDigits = "0123456789abcdefghijklmnopqrstuvwxyz";
constexpr int kStripHeight = 5;
constexpr int64_t kLongestGap = 39;

void append_gap(std::string& code, int64_t columns) {
  for (; columns > kLongestGap; columns -= kLongestGap) code += "yz";
  if (columns >= 4) {
    code += {'y', kDigits[columns - 4]};
  } else if (columns > 0) {
    code += "0wx"[columns - 1];
  }
}

/// The extended Wechsler description of the cells, starting at the origin, for which `state` has a bit set.
std::string describe_layer(const Cells& cells, int bit) {
  std::map<Point, size_t> columns;  // By strip, then x.
  for (const auto& [at, state] : cells) {
    if ((state >> bit & 1) != 0) columns[{at.x, at.y / kStripHeight}] |= size_t{1} << (at.y % kStripHeight);
  }
  std::string code;
  Point next;
  for (const auto& [at, bits] : columns) {
    code.append(at.y - next.y, 'z');
    append_gap(code, at.x - (at.y == next.y ? next.x : 0));
    code += kDigits[bits];
    next = {at.x + 1, at.y};
  }
  return code.empty() ? "0" : code;
}

std::string describe(const Cells& cells) {
  const int highest = cells.empty() ? 1 : std::ranges::max(cells, {}, &Cell::state).state;
  std::string code = describe_layer(cells, 0);
  for (int bit = 1; highest >> bit != 0; ++bit) code.append("_").append(describe_layer(cells, bit));
  return code;
}

}  // namespace

bool looks_like_apgcode(std::string_view text) {
  const auto underscore = text.find('_');
  if (underscore == std::string_view::npos) return false;
  const std::string_view prefix = text.substr(0, 2);
  if (prefix == "ov" || prefix == "zz") return underscore == 2;
  return (prefix == "xs" || prefix == "xp" || prefix == "xq" || prefix == "yl") &&
         parse_integer(text.substr(2, underscore - 2));
}

Cells decode_apgcode(std::string_view code) {
  const auto refusal = [&](std::string_view why) {
    return Error(Failure::input, fmt::format("cannot read the apgcode '{}': {}", code.substr(0, 60), why),
                 "the glider's, for example, is xq4_153");
  };
  if (!looks_like_apgcode(code)) throw refusal("it must start with xs, xp or xq, a number and '_'");
  if (!code.starts_with('x')) throw refusal("codes of this kind hold no cells");
  std::map<Point, uint8_t> states;
  const auto layers = split(code.substr(code.find('_') + 1), '_');
  if (layers.size() > 8) throw refusal("it has too many layers");
  for (size_t layer = 0; layer < layers.size(); ++layer) {
    const std::string_view body = layers[layer];
    if (body.empty() || body.ends_with('y') != body.ends_with("yy") ||
        body.find_first_not_of(kDigits) != std::string_view::npos) {
      throw refusal("it is cut short, or has characters other than digits and small letters");
    }
    Point at;
    for (size_t i = 0; i < body.size(); ++i) {
      const auto value = static_cast<int64_t>(kDigits.find(body[i]));
      if (body[i] == 'z') {
        at = {0, at.y + kStripHeight};
      } else if (body[i] == 'y' && i + 1 < body.size()) {
        at.x += 4 + static_cast<int64_t>(kDigits.find(body[++i]));
      } else if (value >= 32) {
        at.x += value - 30;
      } else {
        for (int row = 0; row < kStripHeight; ++row) {
          if ((value >> row & 1) != 0) states[at + Point{0, row}] |= static_cast<uint8_t>(1 << layer);
        }
        ++at.x;
      }
    }
  }
  if (code.starts_with("xs") && parse_integer(code.substr(2, code.find('_') - 2)) != std::ssize(states)) {
    throw refusal(
        fmt::format("it holds {} cells, which is not the number that it starts with", states.size()));
  }
  Cells cells;
  for (const auto& [at, state] : states) cells.push_back({at, state});
  return cells;
}

std::string encode_apgcode(const std::vector<Cells>& phases, bool moves,
                           std::span<const Orientation> symmetries) {
  std::string best;
  for (const Cells& phase : phases) {
    for (const Orientation orientation : symmetries) {
      const std::string code = describe(normalised(oriented(phase, orientation)));
      if (best.empty() || code.size() < best.size() || (code.size() == best.size() && code < best))
        best = code;
    }
  }
  if (!moves && phases.size() == 1) return fmt::format("xs{}_{}", phases.front().size(), best);
  return fmt::format("x{}{}_{}", moves ? 'q' : 'p', phases.size(), best);
}

}  // namespace lifereel
