#include "lifereel/base/digest.hpp"

#include <fmt/core.h>
#include <xxhash.h>

namespace lifereel {

std::uint64_t digest(std::string_view bytes, std::uint64_t seed) {
  return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

std::string to_hex(std::uint64_t value) { return fmt::format("{:016x}", value); }

}  // namespace lifereel
