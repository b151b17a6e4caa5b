#include "html.hpp"

#include <fmt/core.h>

#include "lifereel/base/base64.hpp"
#include "lifereel/base/strings.hpp"

namespace lifereel {
namespace {

constexpr std::string_view kBaseStyle = R"(
:root { color-scheme: light dark; --page: #f7f6f2; --text: #181f33; --muted: #646d84; --line: #d9dbe2; --good: #0b8a5c; --bad: #cf3a12; }
@media (prefers-color-scheme: dark) { :root { --page: #0e121d; --text: #eef1f8; --muted: #929bb3; --line: #29324d; --good: #3ddc9b; --bad: #ff8256; } }
body { margin: 0 auto; max-width: 72rem; padding: 2rem 1.5rem; background: var(--page); color: var(--text); font: 1rem/1.5 Inter, system-ui, sans-serif; }
section { border-top: 1px solid var(--line); margin-top: 2rem; }
summary { cursor: pointer; }
pre { white-space: pre-wrap; overflow-wrap: anywhere; })";

}  // namespace

std::string html_page(std::string_view title, std::string_view style, std::string_view body,
                      std::string_view language) {
  return fmt::format(R"(<!DOCTYPE html>
<html lang="{4}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{0}</title>
<style>{1}{2}</style>
</head>
<body>
<h1>{0}</h1>
{3}</body>
</html>
)",
                     escape_xml(title), kBaseStyle, style, body, escape_xml(language));
}

std::string png_data_url(std::string_view bytes) { return "data:image/png;base64," + to_base64(bytes); }

}  // namespace lifereel
