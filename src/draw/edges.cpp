// What a board's edges carry: the chevrons, and the axes.
#include "board_canvas.hpp"
#include "lifereel/frame/counts.hpp"

namespace lifereel {
namespace {

void paint_chevron(BoardCanvas& canvas, Point side, int64_t count) {
  const Vec direction{real(side.x), real(side.y)};
  const SetText digits =
      canvas.frame.style->typesetter.set(canvas.frame.style->language.number(count), {27, Weight::semibold});
  // In units. Three must fit along an edge, whatever their counts.
  constexpr double kHeight = 48;
  constexpr double kInset = 14;
  const double width = digits.width() + 68;
  const double unit = std::min({canvas.unit, canvas.viewport.width / 3 / (width + kInset),
                                canvas.viewport.height / 3 / (kHeight + kInset)});
  const Vec size{std::round(width * unit), std::round(kHeight * unit)};
  const Vec travel =
      (Vec{canvas.viewport.width, canvas.viewport.height} - size) * 0.5 - Vec{kInset, kInset} * unit;
  const Vec corner =
      canvas.viewport.center() + Vec{travel.x * direction.x, travel.y * direction.y} - size * 0.5;
  const Box pill{std::round(corner.x), std::round(corner.y), size.x, size.y};
  canvas.add(filled(Path().rectangle(pill, size.y / 2), canvas.theme.badge));
  canvas.taken.add(pill.grown(4 * unit));

  // The arrow is on the side that it points to.
  const double outwards = side.x > 0 ? 1 : -1;
  const Vec middle = pill.center() + Vec{outwards * (size.x / 2 - 27 * unit), 0};
  const Vec half = unit_vector(direction) * (9.5 * unit);
  canvas.add(stroked(arrow(middle - half, middle + half, 11.5 * unit), canvas.theme.highlight, 4.2 * unit));
  const bool light_badge = canvas.theme.badge.brightness() > 0.5;
  const Color ink =
      light_badge == (canvas.theme.text.brightness() < 0.5) ? canvas.theme.text : canvas.theme.cell;
  canvas.add(label_at({digits.paragraph, digits.size * unit}, pill.center() - Vec{outwards * 13 * unit, 0},
                      {0.5, 0.5}, ink));
}

}  // namespace

void paint_chevrons(BoardCanvas& canvas) {
  if (!canvas.show.chevrons) return;
  const CountsByEdge counts = count_by_edge(*canvas.cells, canvas.camera);
  for (const Point side : kCompass) {
    if (counts[side] > 0) paint_chevron(canvas, side, counts[side]);
  }
}

void paint_axes(BoardCanvas& canvas) {
  if (!canvas.show.axes) return;
  const Camera& camera = canvas.camera;
  const Style& style = *canvas.frame.style;
  const double unit = canvas.frame.layout->unit;
  const Font font{21 * unit};
  const auto [top, bottom] = camera.visible_rows();
  const auto [left, right] = camera.visible_columns(bottom - 1);
  const auto tick = [&](Vec from, Vec direction) {
    canvas.picture.add(stroked(Path().segment(from, from + direction * (5 * unit)), canvas.theme.muted,
                               std::max(1.0, unit)));
  };

  const double widest =
      style.typesetter.set(style.language.number(-std::max(std::abs(left), std::abs(right))), font).width();
  const int64_t across = round_step((widest + 16 * unit) / camera.scale);
  for (int64_t x = ceil_div(left, across) * across; x < right; x += across) {
    const Vec at{camera.box_of({{x, bottom - 1}}).center().x + canvas.shapes.nudge().x,
                 canvas.viewport.bottom() + unit};
    const SetText text = style.typesetter.set(style.language.number(x), font);
    if (at.x - text.width() / 2 < 0 || at.x + text.width() / 2 > canvas.viewport.right() + 16 * unit)
      continue;
    tick(at, {0, 1});
    canvas.picture.add(label_at(text, at + Vec{0, 8 * unit}, {0.5, 0}, canvas.theme.muted, !camera.steady));
  }
  const int64_t down = round_step(36 * unit / camera.pitch().y);
  for (int64_t y = ceil_div(top, down) * down; y < bottom; y += down) {
    const Vec at{canvas.viewport.x, camera.box_of({{left, y}}).center().y + canvas.shapes.nudge().y};
    tick(at, {-1, 0});
    const SetText text =
        style.typesetter.fit_line(style.language.number(y), font, canvas.frame.layout->axis_room.x);
    canvas.picture.add(label_at(text, at - Vec{10 * unit, 0}, {1, 0.5}, canvas.theme.muted, !camera.steady));
  }
}

}  // namespace lifereel
