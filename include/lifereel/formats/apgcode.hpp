#pragma once

#include <span>
#include <string>
#include <string_view>

#include "lifereel/life/cell.hpp"

/// Catagolue's names for objects, such as `xs4_33` for the block.
namespace lifereel {

bool looks_like_apgcode(std::string_view text);
Cells decode_apgcode(std::string_view code);

/// The code of an object, given every phase of its least period: the shortest description over all phases and
/// orientations, and the first in ASCII order among those. Further states follow as further layers.
std::string encode_apgcode(const std::vector<Cells>& phases, bool moves,
                           std::span<const Orientation> symmetries);

}  // namespace lifereel
