#pragma once

#include "lifereel/canvas/picture.hpp"
#include "lifereel/frame/frame.hpp"

namespace lifereel {

/// All that is needed to show the neighbours of whichever cell a reader points at. Cells count from the
/// top-left of the view.
struct Probe {
  /// The drawings are made for cells this wide, centred on the origin.
  static constexpr double kCell = 100;

  PixelRect viewport;
  Vec first;   ///< The middle of the top-left cell,
  Vec across;  ///< and the steps to the next ones.
  Vec down;
  Field<int> readings;  ///< Twice a cell's count of neighbours, and 1 more if they count it.
  bool is_weighted = false;
  std::vector<std::string> counted_states;     ///< Their names, unless they are simply the live ones.
  std::vector<Point> offsets;                  ///< Of a cell's neighbours.
  Rect world;                                  ///< As far as the view goes.
  std::vector<std::pair<Point, Point>> seams;  ///< The cells seen just outside it, and where they really are.
  std::vector<Shape> neighbour, live_neighbour, chosen;
};

/// One for each board and inset whose cells are large enough to point at, from back to front.
std::vector<Probe> probes_of(const Frame& frame);

}  // namespace lifereel
