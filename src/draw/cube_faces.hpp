#pragma once

#include "board_canvas.hpp"

namespace lifereel {

/// The drawings of the three faces of a cube that the camera sees, about the cube's lowest corner.
class CubeFaces {
 public:
  enum Look : uint8_t { kAlive, kWillDie, kNewborn, kWillBeBorn, kLooks };
  /// Further cubes are paler, in so many steps.
  static constexpr int kHazes = 8;

  CubeFaces(const BoardCanvas& canvas, const Projection& project);

  static uint16_t code(Look look, int haze, size_t axis) {
    return static_cast<uint16_t>((look * kHazes + haze) * 3 + axis);
  }
  /// By code.
  std::vector<std::vector<Shape>> drawings() const;
  /// A cell of the floor.
  Shape shadow(Color color) const;

 private:
  Vec on_face(size_t axis, Vec at) const;
  Path square(size_t axis, double inset) const;
  Color lit(Color color, size_t axis, int haze) const;
  std::vector<Shape> face(Look look, int haze, size_t axis) const;

  const BoardCanvas& canvas_;
  const Projection& project_;
  double scale_;
};

}  // namespace lifereel
