#pragma once

#include "lifereel/base/image.hpp"
#include "lifereel/canvas/picture.hpp"

namespace lifereel {

/// Draws parts of a mosaic. A row of boxes is drawn once, as one line of pixels, and then copied down; a row
/// of pixels that an edge crosses mixes the lines on both sides.
class MosaicRaster {
 public:
  /// The mosaic must outlive this.
  MosaicRaster(const Mosaic& mosaic, const PixelRect& clip);

  bool is_opaque() const { return opaque_; }
  void draw(Image& image, const PixelRect& rect);

 private:
  /// The grid's colour on one column or row of pixels.
  struct GridPixel {
    int at;
    uint32_t color;
  };
  std::vector<GridPixel> grid_pixels(const PixelRect& clip, bool vertical) const;
  const uint32_t* line_for(int row, const PixelRect& rect);
  void paint_boxes(int row, const PixelRect& rect);
  const uint32_t* pixel_row(int y, int& row, const PixelRect& rect);

  const Mosaic& mosaic_;
  std::vector<uint32_t> palette_;
  bool opaque_;
  std::vector<GridPixel> grid_columns_;
  std::vector<GridPixel> grid_rows_;
  int line_row_ = 0;  ///< The row of boxes that `line_` holds.
  std::vector<uint32_t> line_, mixed_, even_, odd_;
};

}  // namespace lifereel
