#pragma once

#include "lifereel/base/files.hpp"

namespace lifereel {

/// Stands near the top of every page that any version has written.
inline constexpr std::string_view kPageSignature =
    "</title>\n<style>\n:root { color-scheme: light dark; --page: #f7f6f2;";

/// A whole page in the program's own look, with no outside resources.
std::string html_page(std::string_view title, std::string_view style, std::string_view body,
                      std::string_view language = "en");

std::string png_data_url(std::string_view bytes);

}  // namespace lifereel
