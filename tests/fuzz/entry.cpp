// libFuzzer's entry, compiled once for each READER.
#include <cstdint>

#include "readers.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's own name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  lifereel::fuzz::READER(std::string(data, data + size));
  return 0;
}
