#pragma once

#include "pattern_reader.hpp"

namespace lifereel {

/// The text with whatever a forum, a wiki or Markdown puts around a pattern turned into spaces, so that
/// errors keep their places. Nothing if there is no such wrapping. It refuses a text with several patterns.
std::optional<std::string> unwrapped(const PatternReader& reader);

}  // namespace lifereel
