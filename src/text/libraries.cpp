#include <cairo.h>
#include <hb.h>
#include <pango/pango.h>
#include <pixman.h>

#include "lifereel/text/typesetter.hpp"

namespace lifereel {

std::map<std::string, std::string> drawing_libraries() {
  return {{"cairo", cairo_version_string()},
          {"harfbuzz", hb_version_string()},
          {"pango", pango_version_string()},
          {"pixman", pixman_version_string()}};
}

}  // namespace lifereel
