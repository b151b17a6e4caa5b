#pragma once

#include <cstdint>

namespace lifereel {

/// Steele, Lea and Flood's generator: the same numbers from a seed on every machine.
class SplitMix64 {
 public:
  explicit SplitMix64(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t z = state_ += kIncrement;
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
    z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
    return z ^ (z >> 31);
  }
  void skip(std::uint64_t draws) { state_ += draws * kIncrement; }

  /// In [0, 1).
  double fraction() { return static_cast<double>(static_cast<std::int64_t>(next() >> 11)) * 0x1p-53; }

 private:
  static constexpr std::uint64_t kIncrement = 0x9e3779b97f4a7c15;

  std::uint64_t state_;
};

}  // namespace lifereel
