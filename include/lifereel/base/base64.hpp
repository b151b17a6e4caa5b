#pragma once

#include <string>
#include <string_view>

namespace lifereel {

std::string to_base64(std::string_view bytes);
/// The padding may be left out. Other characters than those of base64 are passed over.
std::string from_base64(std::string_view text);

}  // namespace lifereel
