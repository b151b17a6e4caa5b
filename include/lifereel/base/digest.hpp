#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace lifereel {

/// A 64-bit XXH3 hash, the same on every machine. To hash several parts, pass each result as the next seed.
std::uint64_t digest(std::string_view bytes, std::uint64_t seed = 0);

template <class T>
std::uint64_t digest(std::span<const T> values, std::uint64_t seed = 0) {
  return digest(std::string_view(reinterpret_cast<const char*>(values.data()), values.size_bytes()), seed);
}

/// Of a few numbers of up to 64 bits each.
template <class... Number>
std::uint64_t digest_of(Number... numbers) {
  const auto bits = []<class T>(T number) {
    if constexpr (std::is_floating_point_v<T>) return std::bit_cast<std::uint64_t>(number);
    return static_cast<std::uint64_t>(number);
  };
  return digest<std::uint64_t>(std::array{bits(numbers)...});
}

std::string to_hex(std::uint64_t value);

}  // namespace lifereel
