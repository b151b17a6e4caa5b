#include "own_files.hpp"

#include <fstream>

#include "lifereel/base/error.hpp"

namespace lifereel {

bool has_signature(const fs::path& file, std::string_view signature) {
  // A page's title, at its longest and all escaped, comes first.
  std::string start(size_t{32} << 10, '\0');
  std::error_code ignored;
  if (fs::is_regular_file(file, ignored))
    std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
  return start.find(signature) != std::string::npos;
}

void require_replaceable(const fs::path& file, bool is_ours) {
  std::error_code ignored;
  if (is_ours || !fs::exists(file, ignored)) return;
  throw Error(Location::of_file(file), "lifereel did not write this file, so it will not replace it",
              "move it, or choose another folder");
}

}  // namespace lifereel
