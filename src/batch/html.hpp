#pragma once

#include "lifereel/base/files.hpp"

namespace lifereel {

/// A whole page in the program's own look, with no outside resources.
std::string html_page(std::string_view title, std::string_view style, std::string_view body,
                      std::string_view language = "en");

/// A relative path as a URL, with nothing left that an attribute or a browser would interpret.
std::string url_of(const fs::path& relative);

std::string png_data_url(std::string_view bytes);

}  // namespace lifereel
