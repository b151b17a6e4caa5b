#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace lifereel {

/// GIF's image data: the code size, then LZW codes in sub-blocks. Runs of `blank`, which
/// are most of a frame of Life, are skipped whole instead of looked up a pixel at a time.
std::string lzw_compress(std::span<const std::uint8_t> indices, std::uint8_t blank);

}  // namespace lifereel
