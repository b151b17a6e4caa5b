#include "cube_faces.hpp"

namespace lifereel {
namespace {

/// Below this many pixels, a cross or a ring cannot be made out, so colour stands in.
constexpr double kMarksFrom = 14;

}  // namespace

CubeFaces::CubeFaces(const BoardCanvas& canvas, const Projection& project)
    : canvas_(canvas), project_(project), scale_(canvas.camera.scale) {}

/// `at` runs from 0 to 1 along the two other axes.
Vec CubeFaces::on_face(size_t axis, Vec at) const {
  return project_.axes[axis] * (project_.depths[axis] < 0 ? 1 : 0) + project_.axes[(axis + 1) % 3] * at.x +
         project_.axes[(axis + 2) % 3] * at.y;
}

Path CubeFaces::square(size_t axis, double inset) const {
  const double far = 1 - inset;
  return Path().polygon({on_face(axis, {inset, inset}), on_face(axis, {far, inset}),
                         on_face(axis, {far, far}), on_face(axis, {inset, far})});
}

/// The light is overhead and to the viewer's left, so a side brightens as it turns that way.
Color CubeFaces::lit(Color color, size_t axis, int haze) const {
  const double leftwards = project_.axes[axis].x / scale_ * (project_.depths[axis] < 0 ? -1 : 1);
  const double light = axis == 1 ? 1 : 0.3 + 0.3 * leftwards;
  const Color shaded = color.brightness() < 0.3
                           ? mix(color, mix(canvas_.theme.chart, Color::rgb(0xffffff), 0.55), 0.8 * light)
                           : mix(color, Color::rgb(0x101828), 0.6 * (1 - light));
  return mix(shaded, canvas_.paper(), 0.3 * haze / (kHazes - 1));
}

std::vector<Shape> CubeFaces::face(Look look, int haze, size_t axis) const {
  const Theme& theme = canvas_.theme;
  const bool marked = scale_ >= kMarksFrom;
  const double pen = scale_ * 0.06 + 0.5;
  if (look == kWillBeBorn && marked)
    return {{square(axis, 0.08), theme.birth.faded(axis == 1 ? 0.06 : 0.14), theme.birth, pen * 0.7}};
  const Color own = marked || look == kAlive ? theme.cell : look == kWillDie ? theme.death : theme.birth;
  const Color fill = lit(own, axis, haze);
  // The outline also covers the seams between faces.
  std::vector<Shape> drawing{{square(axis, 0), fill, mix(fill, Color::rgb(0x101828), scale_ < 5 ? 0 : 0.45),
                              std::clamp(scale_ / 40, 0.6, 2.0)}};
  if (!marked || look == kAlive) return drawing;
  Path mark;
  if (look == kWillDie) {
    mark.segment(on_face(axis, {0.3, 0.3}), on_face(axis, {0.7, 0.7}))
        .segment(on_face(axis, {0.7, 0.3}), on_face(axis, {0.3, 0.7}));
  } else {
    mark.circle({0.5, 0.5}, 0.26);
    for (Vec& point : mark.points) point = on_face(axis, point);
  }
  drawing.push_back(
      stroked(std::move(mark), look == kWillDie ? theme.death : mix(theme.birth, theme.board, 0.75), pen));
  return drawing;
}

std::vector<std::vector<Shape>> CubeFaces::drawings() const {
  std::vector<std::vector<Shape>> all(code(kLooks, 0, 0));
  for (const Look look : {kAlive, kWillDie, kNewborn, kWillBeBorn}) {
    for (int haze = 0; haze < kHazes; ++haze) {
      for (size_t axis = 0; axis < 3; ++axis) all[code(look, haze, axis)] = face(look, haze, axis);
    }
  }
  return all;
}

Shape CubeFaces::shadow(Color color) const { return {square(1, 0), color, color, 0.8}; }

}  // namespace lifereel
