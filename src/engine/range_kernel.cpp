#include "range_kernel.hpp"

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "range_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lifereel::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// These plain loops are compiled for each target, and the compiler vectorises them.
template <class Sum>
void add_difference(Sum* HWY_RESTRICT totals, const Sum* HWY_RESTRICT plus, const Sum* HWY_RESTRICT minus,
                    int count) {
  for (int x = 0; x < count; ++x) totals[x] = static_cast<Sum>(totals[x] + plus[x] - minus[x]);
}

template <class Sum>
void decide_row(const Sum* HWY_RESTRICT totals, const uint8_t* HWY_RESTRICT before,
                uint8_t* HWY_RESTRICT after, int count, const RangeRule& rule) {
  const auto born_from = static_cast<Sum>(rule.born.first), born_to = static_cast<Sum>(rule.born.second);
  const auto stay_from = static_cast<Sum>(rule.survives.first),
             stay_to = static_cast<Sum>(rule.survives.second);
  const auto last = static_cast<uint8_t>(rule.states - 1);
  for (int x = 0; x < count; ++x) {
    const uint8_t state = before[x];
    const Sum from = state == 0 ? born_from : stay_from;
    const Sum to = state == 0 ? born_to : stay_to;
    const int lives = int{state <= 1} & int{totals[x] >= from} & int{totals[x] <= to};
    const uint8_t older = (int{state == 0} | int{state == last}) != 0 ? 0 : static_cast<uint8_t>(state + 1);
    after[x] = lives != 0 ? 1 : older;
  }
}

/// Replaces each of the first values by the sum of `span` values from it on, by doubling the span summed.
template <class Sum>
void sum_spans(Sum* HWY_RESTRICT values, Sum* HWY_RESTRICT totals, int count, int span) {
  const int wanted = count - span + 1;
  std::fill_n(totals, wanted, 0);
  for (int summed = 1, offset = 0;; summed *= 2) {
    if ((span & summed) != 0) {
      for (int x = 0; x < wanted; ++x) totals[x] = static_cast<Sum>(totals[x] + values[x + offset]);
      offset += summed;
    }
    if (summed * 2 > span) return;
    count -= summed;
    const hn::ScalableTag<Sum> tag;
    for (int x = 0; x < count; x += static_cast<int>(hn::Lanes(tag))) {
      hn::StoreU(hn::Add(hn::LoadU(tag, values + x), hn::LoadU(tag, values + x + summed)), tag, values + x);
    }
  }
}

/// Sums may wrap around, since only their differences are used.
template <class Sum>
Field<uint8_t> step_with(const Field<uint8_t>& window, const RangeRule& rule) {
  Field<uint8_t> next(window.area.grown(-rule.range));
  const auto wide = static_cast<int>(window.area.width);
  const auto width = static_cast<int>(next.area.width);
  const int span = 2 * rule.range + 1;
  // Row y holds the live cells of each column above row y of the window.
  std::vector<Sum> above((window.area.height + 1) * wide);
  const auto row = [&](int64_t y) { return above.data() + y * wide; };
  for (int64_t y = 0; y < window.area.height; ++y) {
    const uint8_t* HWY_RESTRICT states = &window.values[y * wide];
    const Sum* HWY_RESTRICT before = row(y);
    Sum* HWY_RESTRICT after = row(y + 1);
    for (int x = 0; x < wide; ++x) after[x] = static_cast<Sum>(before[x] + (states[x] == 1 ? 1 : 0));
  }
  std::vector<Sum> columns(wide + HWY_MAX_BYTES);
  std::vector<Sum> totals(width);
  for (int64_t y = 0; y < next.area.height; ++y) {
    if (rule.square) {
      std::ranges::fill(columns, 0);
      add_difference(columns.data(), row(y + span), row(y), wide);
      sum_spans(columns.data(), totals.data(), wide, span);
    } else {
      // Diamonds and discs are symmetrical, so a row's reach is also a column's.
      std::ranges::fill(totals, 0);
      for (int dx = 0; dx < span; ++dx) {
        add_difference(totals.data(), row(y + rule.range + rule.reach[dx] + 1) + dx,
                       row(y + rule.range - rule.reach[dx]) + dx, width);
      }
    }
    const Point start = next.area.corner() + Point{0, y};
    decide_row(totals.data(), &window[start], &next[start], width, rule);
  }
  return next;
}

}  // namespace

Field<uint8_t> step_window(const Field<uint8_t>& window, const RangeRule& rule) {
  return rule.range < 128 ? step_with<uint16_t>(window, rule) : step_with<uint32_t>(window, rule);
}

uint32_t pack_tile(const Field<uint8_t>& states, Point corner, Grid::Planes& planes, uint32_t slot) {
  const hn::CappedTag<uint8_t, kTileWidth> tag;
  uint32_t population = 0;
  for (int y = 0; y < kTileHeight; ++y) {
    for (size_t x = 0; x < kTileWidth; x += hn::Lanes(tag)) {
      const auto cells = hn::LoadU(tag, &states[corner + Point{0, y}] + x);
      const auto occupied = hn::Ne(cells, hn::Zero(tag));
      const auto ages = hn::SaturatedSub(cells, hn::Set(tag, 1));
      for (size_t p = 0; p < planes.size(); ++p) {
        uint64_t bits = 0;
        hn::StoreMaskBits(
            tag, p == 0 ? occupied : hn::TestBit(ages, hn::Set(tag, static_cast<uint8_t>(1 << (p - 1)))),
            reinterpret_cast<uint8_t*>(&bits));
        planes[p][slot].rows[y] |= bits << x;
      }
    }
    population += std::popcount(planes[0][slot].rows[y]);
  }
  return population;
}

}  // namespace lifereel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lifereel {
namespace {

std::pair<int, int> interval_of(const std::vector<bool>& counts, int shift) {
  const auto first = std::find(counts.begin(), counts.end(), true);
  if (first == counts.end()) return {1, 0};
  return {static_cast<int>(first - counts.begin()) + shift,
          static_cast<int>(std::find(first, counts.end(), false) - counts.begin()) - 1 + shift};
}

}  // namespace

RangeRule::RangeRule(const Rule& rule)
    : range(rule.range),
      states(rule.states),
      square(rule.neighbourhood == Neighbourhood::moore),
      born(interval_of(rule.counts->front().birth, 0)),
      survives(interval_of(rule.counts->front().survival, 1)) {
  for (int dy = -range; dy <= range; ++dy) reach.push_back(rule.row_reach(dy).first);
}

HWY_EXPORT(step_window);
HWY_EXPORT(pack_tile);

Field<uint8_t> step_window(const Field<uint8_t>& window, const RangeRule& rule) {
  return HWY_DYNAMIC_DISPATCH(step_window)(window, rule);
}

uint32_t pack_tile(const Field<uint8_t>& states, Point corner, Grid::Planes& planes, uint32_t slot) {
  return HWY_DYNAMIC_DISPATCH(pack_tile)(states, corner, planes, slot);
}

}  // namespace lifereel
#endif
