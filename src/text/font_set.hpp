#pragma once

#include <fontconfig/fontconfig.h>

#include <memory>
#include <string>
#include <vector>

#include "lifereel/text/typesetter.hpp"

namespace lifereel {

/// A private fontconfig configuration: the built-in fonts, then a scene's own. Sets last as long as the
/// process.
struct FontSet {
  FcConfig* config = nullptr;
  std::string families;  ///< In order of preference, for Pango.
  uint64_t digest = 0;   ///< Of the scene's own.

  static std::shared_ptr<const FontSet> with(const FontFiles& extra_fonts);
};

}  // namespace lifereel
