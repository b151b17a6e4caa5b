#include "lifereel/batch/version.hpp"

#include <fmt/core.h>

#include "lifereel/encode/video.hpp"
#include "lifereel/text/typesetter.hpp"

namespace lifereel {

std::string_view version() { return LIFEREEL_VERSION; }

std::string version_report() {
  std::string libraries;
  for (const auto& [name, number] : drawing_libraries()) libraries += fmt::format("{} {}, ", name, number);
  return fmt::format("lifereel {}\n{}{}\n", version(), libraries, encoder_libraries());
}

}  // namespace lifereel
