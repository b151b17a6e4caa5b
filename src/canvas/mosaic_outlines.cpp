#include "mosaic_outlines.hpp"

namespace lifereel {

Vec vector_origin(const Lattice& lattice) {
  return lattice.pitch.x == std::floor(lattice.pitch.x) ? Vec{lattice.left(0, 0), lattice.top(0)}
                                                        : lattice.origin;
}

MosaicOutlines::MosaicOutlines(const Mosaic& mosaic, const PixelRect& clip)
    : origin(vector_origin(mosaic.lattice)), boxes(mosaic.palette.size()) {
  const Lattice& lattice = mosaic.lattice;
  for (int row = 0; row < lattice.rows; ++row) {
    lattice.for_each_run(
        row, lattice.columns_in(row, clip.x, clip.right()), [&](int first, int end, uint8_t code) {
          boxes[code].rectangle(
              {first + row * lattice.shift / lattice.pitch.x, real(row), real(end - first), 1});
        });
  }
  const Mosaic exact{{.origin = origin, .pitch = lattice.pitch}, {}, mosaic.line, mosaic.line_width};
  const Box box = to_box(clip);
  for (const double x : exact.lines(clip, true)) grid.rectangle({x, box.y, mosaic.line_width, box.height});
  for (const double y : exact.lines(clip, false)) grid.rectangle({box.x, y, box.width, mosaic.line_width});
}

}  // namespace lifereel
