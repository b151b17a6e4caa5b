#include "fingerprint.hpp"

namespace lifereel::fingerprint {
namespace {

/// For each byte of an exponent, and each value of that byte.
using Powers = std::array<std::array<uint64_t, 256>, 8>;

constexpr Powers powers_of(uint64_t base) {
  Powers powers{};
  for (auto& row : powers) {
    row[0] = 1;
    for (size_t i = 1; i < row.size(); ++i) row[i] = times(row[i - 1], base);
    base = times(row.back(), base);
  }
  return powers;
}

uint64_t power(const Powers& powers, int64_t exponent) {
  uint64_t result = 1;
  // By Fermat's little theorem, which also gives negative exponents their meaning.
  auto bytes = static_cast<uint64_t>(floor_mod(exponent, kPrime - 1));
  for (size_t i = 0; bytes != 0; ++i, bytes >>= 8) result = times(result, powers[i][bytes & 255]);
  return result;
}

}  // namespace

uint64_t factor_for(Point move) {
  static constexpr Powers kAcross = powers_of(2);
  static constexpr Powers kDown = powers_of(kRowFactor);
  return times(power(kAcross, move.x), power(kDown, move.y));
}

}  // namespace lifereel::fingerprint
