#include "lifereel/base/url.hpp"

#include <glib.h>

#include <memory>

namespace lifereel {
namespace {

std::string taken(gchar* text) {
  const std::unique_ptr<gchar, void (*)(gpointer)> owner(text, &g_free);
  return text == nullptr ? "" : text;
}

}  // namespace

std::string to_url(const fs::path& path) { return taken(g_uri_escape_string(path.c_str(), "/", FALSE)); }

fs::path from_url(const std::string& url) { return taken(g_uri_unescape_string(url.c_str(), nullptr)); }

}  // namespace lifereel
