#pragma once

#include <string>

namespace lifereel {

std::string_view version();

/// The program's version, then those of the libraries that decide its outputs' bytes.
std::string version_report();

}  // namespace lifereel
