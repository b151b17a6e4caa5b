#pragma once

#include <vector>

#include "lifereel/base/geometry.hpp"

namespace lifereel {

/// An outline of lines and cubic curves.
struct Path {
  enum class Verb : uint8_t { move, line, curve, close };
  std::vector<Verb> verbs;
  std::vector<Vec> points;  ///< One for a move or a line, three for a curve.

  Path& move(Vec to);
  Path& line(Vec to);
  Path& curve(Vec first, Vec second, Vec to);
  Path& close();

  Path& segment(Vec from, Vec to) { return move(from).line(to); }
  Path& polygon(const std::vector<Vec>& corners);
  Path& rectangle(const Box& box, double radius = 0);
  Path& circle(Vec center, double radius);
  Path& append(const Path& other, Vec offset = {}, double scale = 1);

  /// Of all the points, control points included.
  Box bounds() const;
};

}  // namespace lifereel
