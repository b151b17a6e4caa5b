#include "lifereel/draw/mark_kinds.hpp"

// Declares the function that a file in marks/ defines, and calls it.
#define ADD(function)         \
  extern MarkKind function(); \
  kinds.push_back(function())

namespace lifereel {

const std::vector<MarkKind>& mark_kinds() {
  static const auto all = [] {
    std::vector<MarkKind> kinds;
    ADD(cells_mark);
    ADD(box_mark);
    ADD(text_mark);
    ADD(arrow_mark);
    ADD(ghost_mark);
    ADD(light_cone_mark);
    ADD(distance_mark);
    return kinds;
  }();
  return all;
}

}  // namespace lifereel
