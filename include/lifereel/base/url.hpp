#pragma once

#include "lifereel/base/files.hpp"

namespace lifereel {

/// A path in percent escapes. Nothing is left that a browser would interpret, and a name that is not in UTF-8
/// can then be kept in JSON.
std::string to_url(const fs::path& path);
/// Empty if an escape is malformed.
fs::path from_url(const std::string& url);

}  // namespace lifereel
