#include "lifereel/base/base64.hpp"

#include <glib.h>

#include <memory>

namespace lifereel {

std::string to_base64(std::string_view bytes) {
  return std::unique_ptr<gchar, void (*)(gpointer)>(
             g_base64_encode(reinterpret_cast<const guchar*>(bytes.data()), bytes.size()), &g_free)
      .get();
}

std::string from_base64(std::string_view text) {
  std::string bytes = std::string(text).append((4 - text.size() % 4) % 4, '=');
  gsize size = 0;
  if (!bytes.empty()) g_base64_decode_inplace(bytes.data(), &size);
  bytes.resize(size);
  return bytes;
}

}  // namespace lifereel
