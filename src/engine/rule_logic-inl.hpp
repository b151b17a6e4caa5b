// The rules as vector logic, for the tiles and for HashLife's leaves. A lane is one row of a tile, so each
// instruction steps 64 cells a lane. Highway includes this once for each of its targets.
#if defined(LIFEREEL_RULE_LOGIC) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFEREEL_RULE_LOGIC
#undef LIFEREEL_RULE_LOGIC
#else
#define LIFEREEL_RULE_LOGIC
#endif

#include <hwy/highway.h>

#include "tile_kernel.hpp"

HWY_BEFORE_NAMESPACE();
namespace lifereel::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<uint64_t, 8>;
using Bits = hn::Vec<Tag>;
constexpr Tag kTag;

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

  /// With nothing true beside it, so the last columns of the result are not true either.
  HWY_INLINE Window(const TileBits& own, const TileBits& vertical)
      : tile(own.rows.data()),
        beside_tile(tile),
        vertical_tile(vertical.rows.data()),
        diagonal_tile(vertical_tile) {}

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

}  // namespace lifereel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
