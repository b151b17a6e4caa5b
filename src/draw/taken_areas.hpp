#pragma once

#include <vector>

#include "lifereel/base/geometry.hpp"

namespace lifereel {

/// The boxes on a board that labels must not cover. They are filed by the squares that they meet, so a label
/// is compared only with what is near it.
class TakenAreas {
 public:
  explicit TakenAreas(const Box& board) : board_(board) {}

  void add(const Box& box);
  /// The sum of the areas that a box shares with each of them; it may stop counting at `enough`.
  double overlap(const Box& box, double enough) const;

 private:
  PixelRect squares_under(const Box& box) const;
  PixelRect all_squares() const;

  Box board_;
  std::vector<std::vector<Box>> squares_;  ///< In reading order; empty until a box is added.
};

}  // namespace lifereel
