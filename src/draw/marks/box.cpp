// A frame around a rectangle of cells.
#include "mark_canvas.hpp"

namespace lifereel {
namespace {

void declare(schema::Record<Mark>& keys) {
  keys.key("box", schema::area(), &Mark::box, "A frame around those cells.");
}

Rect extent(const ShownMark& shown, const Rule& /*rule*/) { return shown.mark->box.cells(); }

void paint(MarkCanvas& canvas) {
  Path path =
      canvas.board.outline(canvas.mark.box, canvas.camera.scale < 12 ? canvas.width : 0, canvas.width * 1.6);
  canvas.label(path.bounds());
  canvas.line(path);
}

void legend(MarkLegend& entry) { entry.icon = &CellShapes::frame; }

}  // namespace

MarkKind box_mark() {
  return {.key = "box", .declare = declare, .extent = extent, .paint = paint, .legend = legend};
}

}  // namespace lifereel
