#pragma once

#include <span>
#include <string_view>

namespace lifereel {

/// A file built into the program, so that it is found wherever the program runs.
struct Resource {
  std::string_view name;
  std::string_view bytes;
};

}  // namespace lifereel
