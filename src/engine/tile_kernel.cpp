// The vector kernel. A lane is one row of a tile, so each instruction steps 64 cells a lane.
#include "tile_kernel.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tile_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lifereel::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<uint64_t, 8>;
using Bits = hn::Vec<Tag>;
constexpr Tag kTag;
/// More tiles than this outgrow a core's cache, and they come in no order that the processor could foresee.
constexpr size_t kMostCachedTiles = 6000;
constexpr size_t kPrefetchDistance = 6;

HWY_INLINE int lanes() { return static_cast<int>(hn::Lanes(kTag)); }

// Highway has no general ternary logic, and the compiler does not find these single instructions.
HWY_INLINE Bits majority(Bits a, Bits b, Bits c) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
  return Bits{_mm512_ternarylogic_epi64(a.raw, b.raw, c.raw, 0xE8)};
#else
  return hn::OrAnd(hn::And(a, b), hn::Xor(a, b), c);
#endif
}

HWY_INLINE Bits choose(Bits condition, Bits if_set, Bits if_clear) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
  return Bits{_mm512_ternarylogic_epi64(condition.raw, if_set.raw, if_clear.raw, 0xCA)};
#else
  return hn::Xor(if_clear, hn::And(condition, hn::Xor(if_set, if_clear)));
#endif
}

/// The cells `By` columns on, in the step's direction, continuing into the tile beside.
template <bool Forward, int By>
HWY_INLINE Bits slide(Bits own, Bits beside) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3_DL
  return Bits{Forward ? _mm512_shrdi_epi64(own.raw, beside.raw, By)
                      : _mm512_shldi_epi64(own.raw, beside.raw, By)};
#else
  return Forward ? hn::Or(hn::ShiftRight<By>(own), hn::ShiftLeft<64 - By>(beside))
                 : hn::Or(hn::ShiftLeft<By>(own), hn::ShiftRight<64 - By>(beside));
#endif
}

HWY_INLINE bool any(Bits bits) { return !hn::AllTrue(kTag, hn::Eq(bits, hn::Zero(kTag))); }

/// One plane of a tile and of its three links.
template <bool Forward>
struct Window {
  const uint64_t* tile;
  const uint64_t* beside_tile;
  const uint64_t* vertical_tile;
  const uint64_t* diagonal_tile;

  HWY_INLINE Window(const TileBits* plane, size_t planes, uint32_t slot, TileLinks links)
      : tile(plane[slot * planes].rows.data()),
        beside_tile(plane[links.beside * planes].rows.data()),
        vertical_tile(plane[links.vertical * planes].rows.data()),
        diagonal_tile(plane[links.diagonal * planes].rows.data()) {}

  /// The rows `by` further on than those from `y`, continuing from `near` into `far`.
  static HWY_INLINE Bits rows(const uint64_t* near, const uint64_t* far, int y, int by) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
    // A 64-byte load that is not aligned always costs two, so the rows are shifted in registers instead.
    const int next = Forward ? y + 8 : y - 8;
    const __m512i here = hn::Load(kTag, near + y).raw;
    const __m512i there =
        hn::Load(kTag, (next >= 0 && next < kTileHeight ? near : far) + (next & (kTileHeight - 1))).raw;
    if (by == 1)
      return Bits{Forward ? _mm512_maskz_alignr_epi64(255, there, here, 1)
                          : _mm512_maskz_alignr_epi64(255, here, there, 7)};
    if (by == 2)
      return Bits{Forward ? _mm512_maskz_alignr_epi64(255, there, here, 2)
                          : _mm512_maskz_alignr_epi64(255, here, there, 6)};
#endif
    const int first = Forward ? y + by : y - by;
    if (first >= 0 && first + lanes() <= kTileHeight) return hn::LoadU(kTag, near + first);
    const Bits inside = hn::LoadU(kTag, near + first);
    const Bits outside = hn::LoadU(kTag, far + first + (Forward ? -kTileHeight : kTileHeight));
    return Forward ? hn::IfThenElse(hn::FirstN(kTag, std::max(kTileHeight - first, 0)), inside, outside)
                   : hn::IfThenElse(hn::FirstN(kTag, std::min(-first, lanes())), outside, inside);
  }
  HWY_INLINE Bits own(int y, int by) const { return rows(tile, vertical_tile, y, by); }
  HWY_INLINE Bits beside(int y, int by) const { return rows(beside_tile, diagonal_tile, y, by); }
  HWY_INLINE Bits center(int y) const { return slide<Forward, 1>(own(y, 1), beside(y, 1)); }
};

/// The total of each 3×3 block is `ones + 2 * (carry + twos) + 4 * fours`.
template <bool Forward, class Decide>
HWY_INLINE Bits add_block(const Window<Forward>& w, int y, const Decide& decide) {
  const Bits a = w.own(y, 0), b = w.own(y, 1), c = w.own(y, 2);
  const Bits d = w.beside(y, 0), e = w.beside(y, 1), f = w.beside(y, 2);
  const Bits low0 = hn::Xor3(a, b, c), low_beside = hn::Xor3(d, e, f);
  const Bits high0 = majority(a, b, c), high_beside = majority(d, e, f);
  const Bits low1 = slide<Forward, 1>(low0, low_beside), low2 = slide<Forward, 2>(low0, low_beside);
  const Bits high1 = slide<Forward, 1>(high0, high_beside), high2 = slide<Forward, 2>(high0, high_beside);
  return decide(slide<Forward, 1>(b, e), hn::Xor3(low0, low1, low2), majority(low0, low1, low2),
                hn::Xor3(high0, high1, high2), majority(high0, high1, high2));
}

/// Rules that depend on the block's total share their adder.
template <class Decide>
struct AddedRule {
  Decide decide;
  explicit AddedRule(const RuleCircuit& circuit) : decide{circuit} {}
  template <bool Forward>
  HWY_INLINE void prepare(const Window<Forward>& /*window*/) {}
  template <bool Forward>
  HWY_INLINE Bits lives(const Window<Forward>& window, int y) const {
    return add_block(window, y, decide);
  }
};

struct DecideLife {
  const RuleCircuit& circuit;
  HWY_INLINE Bits operator()(Bits alive, Bits ones, Bits carry, Bits twos, Bits fours) const {
    const Bits two = hn::Xor(carry, twos);
    const Bits three = hn::AndNot(fours, two);
    const Bits four = hn::AndNot(two, hn::Xor(fours, carry));
    return choose(ones, three, hn::And(alive, four));
  }
};

struct DecideByTotal {
  const RuleCircuit& circuit;
  HWY_INLINE Bits pair(int total, Bits alive, Bits ones) const {
    return choose(
        alive,
        choose(ones, hn::Set(kTag, circuit.survives[total + 1]), hn::Set(kTag, circuit.survives[total])),
        choose(ones, hn::Set(kTag, circuit.born[total + 1]), hn::Set(kTag, circuit.born[total])));
  }
  HWY_INLINE Bits operator()(Bits alive, Bits ones, Bits carry, Bits twos, Bits fours) const {
    const Bits two = hn::Xor(carry, twos);
    const Bits from4 = pair(4, alive, ones);
    const Bits even =
        choose(carry, choose(fours, pair(8, alive, ones), from4), choose(fours, from4, pair(0, alive, ones)));
    return choose(two, choose(fours, pair(6, alive, ones), pair(2, alive, ones)), even);
  }
};

/// Runs each gate over the whole tile, which spreads the cost of interpreting it.
struct DiagramRule {
  const RuleCircuit& circuit;
  std::array<TileBits, RuleCircuit::kMostWires> wires;

  explicit DiagramRule(const RuleCircuit& rule) : circuit(rule) {
    wires[RuleCircuit::kZeroWire].rows.fill(0);
    wires[RuleCircuit::kOneWire].rows.fill(~uint64_t{0});
  }
  HWY_INLINE Bits load(int wire, int y) const { return hn::Load(kTag, &wires[wire].rows[y]); }
  HWY_INLINE void store(Bits bits, int wire, int y) { hn::Store(bits, kTag, &wires[wire].rows[y]); }

  template <bool Forward>
  HWY_INLINE void prepare(const Window<Forward>& window) {
    HWY_UNROLL(8)
    for (int y = 0; y < kTileHeight; y += lanes()) {
      HWY_UNROLL(3)
      for (int by = 0; by < 3; ++by) {
        const Bits own = window.own(y, by), beside = window.beside(y, by);
        store(own, Forward ? 8 - by * 3 : by * 3, y);
        store(slide<Forward, 1>(own, beside), Forward ? 7 - by * 3 : by * 3 + 1, y);
        store(slide<Forward, 2>(own, beside), Forward ? 6 - by * 3 : by * 3 + 2, y);
      }
    }
    TileBits* out = &wires[RuleCircuit::kFirstGateWire];
    const auto end = circuit.gates.end();
    for (auto gate = circuit.gates.begin(); gate != end;) {
      // The input stays in registers for all its gates.
      const uint16_t input = gate->input;
      TileBits condition;
      HWY_UNROLL(8)
      for (int y = 0; y < kTileHeight; y += lanes()) hn::Store(load(input, y), kTag, &condition.rows[y]);
      for (; gate != end && gate->input == input; ++gate, ++out) {
        const int if_set = gate->if_set, if_clear = gate->if_clear;
        HWY_UNROLL(8)
        for (int y = 0; y < kTileHeight; y += lanes()) {
          hn::Store(choose(hn::Load(kTag, &condition.rows[y]), load(if_set, y), load(if_clear, y)), kTag,
                    &out->rows[y]);
        }
      }
    }
  }
  template <bool Forward>
  HWY_INLINE Bits lives(const Window<Forward>& /*window*/, int y) const {
    return load(circuit.output, y);
  }
};

/// Stores the rows, and returns where they differ from what they replace.
HWY_INLINE Bits exchange(Bits rows, uint64_t* place) {
  const Bits difference = hn::Xor(rows, hn::Load(kTag, place));
  hn::Store(rows, kTag, place);
  return difference;
}

/// Generations: dying cells block births, and age by one until they pass the last state.
template <bool Forward>
HWY_INLINE void age_rows(const TileStep& step, uint32_t slot, int y, Bits alive, Bits& lives, Bits& occupied,
                         Bits& difference) {
  const int oldest = step.circuit->states - 2;
  Bits dying = hn::Zero(kTag);
  Bits expires = hn::Not(dying);
  for (int p = 1; p < step.planes; ++p) {
    const Bits bit = Window<Forward>(step.from + p, step.planes, slot, step.links[slot]).center(y);
    dying = hn::Or(dying, bit);
    expires = (oldest >> (p - 1) & 1) != 0 ? hn::And(bit, expires) : hn::AndNot(bit, expires);
  }
  lives = hn::AndNot(dying, lives);
  Bits carry = hn::Or(dying, hn::AndNot(lives, alive));
  occupied = hn::Or(lives, hn::AndNot(expires, carry));
  for (int p = 1; p < step.planes; ++p) {
    const Bits bit = Window<Forward>(step.from + p, step.planes, slot, step.links[slot]).center(y);
    uint64_t* place = &step.to[size_t{slot} * step.planes + p].rows[y];
    difference = hn::Or(difference, exchange(hn::AndNot(expires, hn::Xor(bit, carry)), place));
    carry = hn::And(carry, bit);
  }
}

/// Fetches what the tiles a little further down the list will need.
template <bool Forward>
HWY_INLINE void prefetch(const TileStep& step, size_t planes, const uint32_t* slot) {
  __builtin_prefetch(&step.links[slot[2 * kPrefetchDistance]]);
  const uint32_t later = slot[kPrefetchDistance];
  const Window<Forward> window(step.from, planes, later, step.links[later]);
  for (int y = 0; y < kTileHeight; y += 8) {
    __builtin_prefetch(window.tile + y);
    __builtin_prefetch(window.beside_tile + y);
    __builtin_prefetch(&step.to[later * planes].rows[y], 1);
  }
  __builtin_prefetch(window.vertical_tile + (Forward ? 0 : kTileHeight - 1));
  __builtin_prefetch(window.diagonal_tile + (Forward ? 0 : kTileHeight - 1));
}

template <bool Forward, bool Ages, class Rule>
HWY_NOINLINE int64_t step_all(const TileStep step, std::span<const uint32_t> slots,
                              uint8_t* HWY_RESTRICT changes) {
  Rule rule(*step.circuit);
  const size_t planes = Ages ? step.planes : 1;
  // The next step goes the other way, so the links will read the two columns and rows nearest to them.
  const Bits edge_columns = hn::Set(kTag, Forward ? uint64_t{3} << 62 : 3);
  int64_t growth = 0;
  const size_t prefetched = slots.size() > kMostCachedTiles ? slots.size() - 2 * kPrefetchDistance : 0;
  for (size_t i = 0; i < slots.size(); ++i) {
    if (i < prefetched) prefetch<Forward>(step, planes, &slots[i]);
    const uint32_t slot = slots[i];
    const Window<Forward> window(step.from, planes, slot, step.links[slot]);
    uint64_t* HWY_RESTRICT out = step.to[slot * planes].rows.data();
    rule.prepare(window);
    Bits changed = hn::Zero(kTag), changed_rows = changed, count = changed;
    // All is read before anything is written, so that the compiler keeps the rows in registers.
    TileBits next;
    HWY_UNROLL(8)
    for (int y = 0; y < kTileHeight; y += lanes()) hn::Store(rule.lives(window, y), kTag, &next.rows[y]);
    HWY_UNROLL(8)
    for (int y = 0; y < kTileHeight; y += lanes()) {
      Bits lives = hn::Load(kTag, &next.rows[y]);
      Bits occupied = lives;
      Bits difference = hn::Zero(kTag);
      if constexpr (Ages) age_rows<Forward>(step, slot, y, window.center(y), lives, occupied, difference);
      difference = hn::Or(difference, exchange(lives, out + y));
      changed = hn::Or(changed, difference);
      count = hn::Add(count, hn::PopulationCount(occupied));
      if (Forward && y + lanes() > kTileHeight - 2) {
        changed_rows = hn::Or(
            changed_rows, hn::IfThenZeroElse(hn::FirstN(kTag, std::max(kTileHeight - 2 - y, 0)), difference));
      } else if (!Forward && y < 2) {
        changed_rows = hn::Or(changed_rows, hn::IfThenElseZero(hn::FirstN(kTag, 2 - y), difference));
      }
    }
    *changes++ = static_cast<uint8_t>(
        any(changed) * kChanged + any(hn::And(changed, edge_columns)) * kChangedBeside +
        any(changed_rows) * kChangedVertical + any(hn::And(changed_rows, edge_columns)) * kChangedDiagonal);
    const auto population = static_cast<uint16_t>(hn::GetLane(hn::SumOfLanes(kTag, count)));
    growth += population - step.populations[slot];
    step.populations[slot] = population;
  }
  return growth;
}

template <bool Ages, class Rule>
int64_t step_either_way(const TileStep& step, std::span<const uint32_t> slots, uint8_t* changes) {
  return step.forward ? step_all<true, Ages, Rule>(step, slots, changes)
                      : step_all<false, Ages, Rule>(step, slots, changes);
}

template <class Rule>
int64_t step_with(const TileStep& step, std::span<const uint32_t> slots, uint8_t* changes) {
  return step.planes > 1 ? step_either_way<true, Rule>(step, slots, changes)
                         : step_either_way<false, Rule>(step, slots, changes);
}

}  // namespace

int64_t step_tiles(const TileStep& step, std::span<const uint32_t> slots, uint8_t* changes) {
  switch (step.circuit->kind) {
    case RuleCircuit::Kind::life: return step_either_way<false, AddedRule<DecideLife>>(step, slots, changes);
    case RuleCircuit::Kind::counted: return step_with<AddedRule<DecideByTotal>>(step, slots, changes);
    default: return step_with<DiagramRule>(step, slots, changes);
  }
}

}  // namespace lifereel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lifereel {

HWY_EXPORT(step_tiles);

int64_t step_tiles(const TileStep& step, std::span<const uint32_t> slots, uint8_t* changes) {
  return HWY_DYNAMIC_DISPATCH(step_tiles)(step, slots, changes);
}

}  // namespace lifereel
#endif
