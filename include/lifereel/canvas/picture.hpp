#pragma once

#include <variant>

#include "lifereel/artwork/artwork.hpp"
#include "lifereel/base/color.hpp"
#include "lifereel/text/typesetter.hpp"

/// A picture as a list of plain values. Painters make it once, and every format is drawn from it.
namespace lifereel {

struct Fill {
  PixelRect rect;
  Color color;
};

/// Strokes have round ends and corners. Keep it within a few picture sizes of the picture: Cairo's
/// coordinates wrap around.
struct Shape {
  Path path;
  Color fill;
  Color stroke;
  double width = 0;
  double dash = 0;  ///< Drawn, and then...
  double gap = 0;   ///< ...left out; no gap makes a solid line.
};

inline Shape filled(Path path, Color color) { return {.path = std::move(path), .fill = color}; }
inline Shape stroked(Path path, Color color, double width) {
  return {.path = std::move(path), .stroke = color, .width = width};
}

struct Label {
  SetText text;
  Vec corner;
  Color color;

  Color color_of(const Paragraph::Glyph& glyph) const {
    return glyph.color ? glyph.color->faded(color.alpha / 255.0) : color;
  }
};

/// A line from left to right, with the area below it filled.
struct Curve {
  std::vector<Vec> points;
  double baseline = 0;
  Color stroke;
  Color fill;
  double width = 0;

  /// For the points from `first` up to, but without, `end`.
  std::array<Shape, 2> shapes(size_t first, size_t end) const;
};

/// Rows of equal boxes, each with a code.
struct CodeGrid {
  Vec origin;            ///< The top-left of the first box.
  Vec pitch;             ///< The size of a box.
  double shift = 0;      ///< How much further right each row starts than the one above.
  bool snapped = false;  ///< Whether edges are rounded to whole pixels.
  int columns = 0;
  int rows = 0;
  std::vector<uint8_t> codes;

  double left(int column, int row) const { return snap(origin.x + column * pitch.x + row * shift); }
  double top(int row) const { return snap(origin.y + row * pitch.y); }
  const uint8_t* codes_in(int row) const { return codes.data() + static_cast<size_t>(row) * columns; }

  /// The first row that may meet a band of pixels, and one past the last.
  std::pair<int, int> rows_in(double from, double to) const;
  std::pair<int, int> columns_in(int row, double from, double to) const;

  /// Calls `visit(first, end, code)` for each stretch of one code other than 0.
  template <class Visit>
  void for_each_run(int row, std::pair<int, int> range, Visit visit) const {
    const uint8_t* line = codes_in(row);
    for (int first = next_coded(line, range.first, range.second); first < range.second;) {
      int end = first + 1;
      while (end < range.second && line[end] == line[first]) ++end;
      visit(first, end, line[first]);
      first = next_coded(line, end, range.second);
    }
  }

 private:
  double snap(double edge) const { return snapped ? std::floor(edge + 0.5) : edge; }
  static int next_coded(const uint8_t* line, int from, int end);
};

/// Fills its whole clip: each box in the colour of its code, the rest in that of code 0, and grid lines on
/// top. A pixel that an edge crosses gets the exact mix, so there are no seams and nothing shimmers.
struct Mosaic {
  CodeGrid code_grid;
  std::vector<Color> palette;
  Color line;
  double line_width = 0;
  /// Whether equal boxes mostly lie together, so that vector formats should draw their outline.
  bool has_regions = false;

  /// The start of each grid line that meets a clip, along one axis.
  std::vector<double> lines(const PixelRect& clip, bool vertical) const;
};

/// A small drawing in each box whose code is not 0.
struct Stamps {
  CodeGrid code_grid;
  Vec size;                                  ///< Of the box that the drawings were made for.
  std::vector<std::vector<Shape>> drawings;  ///< By code.
};

/// Small drawings at any places, each over those before it.
struct Scatter {
  struct Place {
    float x = 0;
    float y = 0;
    uint32_t code = 0;
  };
  std::vector<std::vector<Shape>> drawings;  ///< By code.
  std::vector<Place> places;
};

struct PlacedArtwork {
  std::shared_ptr<const Artwork> artwork;
  PixelRect rect;
  double opacity = 1;
};

struct Picture;

/// A whole picture, which takes the place of what is under it by its opacity.
struct Group {
  std::shared_ptr<const Picture> picture;
  BasicPoint<int> corner;
  double opacity = 1;
};

struct Item {
  std::variant<Fill, Shape, Label, Curve, Mosaic, Stamps, Scatter, PlacedArtwork, Group> what;
  PixelRect clip;
};

struct Picture {
  Size size;
  Color background;
  std::vector<Item> items;  ///< From back to front.

  template <class What>
  void add(What what) {
    add(std::move(what), size.rect());
  }
  template <class What>
  void add(What what, const PixelRect& clip) {
    Item& item = items.emplace_back();
    item.what.emplace<What>(std::move(what));
    item.clip = clip & size.rect();
  }
};

/// Everything that a shape paints.
Box extent_of(const Shape& shape);

}  // namespace lifereel
