#pragma once

#include <cmath>
#include <functional>
#include <optional>
#include <set>

#include "lifereel/text/typesetter.hpp"

namespace lifereel {

/// A panel has no room for a greater `text_size`.
inline constexpr double kLargestPanelText = 1.4;

/// Room for a text. It is empty if the picture never has that text.
struct TextArea {
  Box box;
  Font font;
};

struct Slot {
  PixelRect board;
  std::vector<PixelRect> beside;  ///< For its insets.
  TextArea title;
  TextArea caption;
};

/// Where everything goes. It stays the same from frame to frame, whatever the texts say.
struct Layout {
  Size size;
  double unit = 1;       ///< Pixels for one of a 1920×1080 picture; every other length is a multiple of it.
  double text_size = 1;  ///< How much `unit` has been raised for the sake of the words.
  double scale = 1;      ///< Pixels for one of those that the scene counts in.
  bool bare = false;     ///< The board is the whole picture.
  double gap = 0;        ///< Between boards side by side.
  double largest_cell = 0;        ///< For views that fit their cells.
  double shared_cell = INFINITY;  ///< Where boards share a scale: the same for views of a rectangle.
  Vec axis_room;                  ///< To the left of each board, and below it.
  double diagram_room = 0;        ///< Above each board.
  Font arrow_font;
  TextArea title;
  TextArea caption;
  Box panel;
  std::vector<Slot> slots;
};

struct LayoutRequest {
  std::optional<Size> size;  ///< Without one, the picture wraps its content.
  /// For each board, its view in cell widths; 0 for a chart, which takes any shape.
  std::vector<Vec> extents;
  std::vector<int> beside;  ///< For each board, the columns of insets beside it.
  std::set<size_t> cards;   ///< The boards that are.
  std::optional<int64_t> columns;
  bool filmstrip = false;
  bool arrows = false;
  bool panel = false;
  bool diagram = false;
  bool on_paper = false;  ///< Then words have one size, whatever that of the picture.
  double text_size = 1;
  std::function<std::vector<Box>(Size)> logos;  ///< Which the title, the caption and the panel keep off.
  int axis_digits = 0;                          ///< 0 for no axes.
  /// Samples of every text that will go in each place.
  std::set<std::string> titles, captions, board_titles, board_captions, arrow_labels;
};

Layout lay_out(const LayoutRequest& request, const Typesetter& typesetter);

/// The same arrangement, at another size of the same shape.
Layout resized(Layout layout, Size size);
PixelRect resized(const PixelRect& rect, Size from, Size to);

/// The card of a chart that has no panel, in the top right of a board and below that corner's chevron.
struct ChartCard {
  Box card;
  double unit = 1;
};
ChartCard chart_card_in(const PixelRect& board, double unit);

/// The scale at which some cells fit in some pixels: whole, where cells are large enough for that to cost
/// little.
double fitting_scale(Vec extent, Vec room);

}  // namespace lifereel
