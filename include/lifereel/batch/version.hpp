#pragma once

#include <map>
#include <string>

namespace lifereel {

std::string_view version();

/// The libraries that decide pixels, by name, as loaded.
std::map<std::string, std::string> drawing_libraries();

/// The program's version, then those of the libraries that decide its outputs' bytes.
std::string version_report();

}  // namespace lifereel
