// The drawings that a scene ties to cells.
#include <bit>

#include "board_canvas.hpp"

namespace lifereel {
namespace {

using Kind = Mark::Kind;

/// One mark on one board.
class MarkPainter {
 public:
  MarkPainter(BoardCanvas& canvas, const ShownMark& shown)
      : canvas_(canvas),
        camera_(canvas.camera),
        mark_(*shown.mark),
        shown_(shown),
        color_(mark_.color.value_or(canvas.theme.mark)),
        width_(limited(camera_.scale * 0.07, 3 * canvas.unit, 5.5 * canvas.unit)) {}

  void below(Field<uint8_t> ghost_cells) {
    if (mark_.kind == Kind::ghost) ghost(std::move(ghost_cells));
    if (mark_.kind == Kind::light_cone) light_cone();
  }

  void cells() {
    if (mark_.kind != Kind::cells) return;
    Field<uint8_t> codes(canvas_.states.area);
    Box all;
    for (const Position& cell : mark_.points) {
      const Box box = camera_.box_of(cell);
      if (!box.grown(1).overlaps(canvas_.viewport)) continue;
      all |= box;
      if (camera_.scale < 3) {
        canvas_.add(filled(Path().circle(box.center(), std::max(1.5, 2.5 * canvas_.unit)), color_));
      } else if (cell.offset != Vec{}) {
        canvas_.add_in(cell, {canvas_.shapes.ghost(color_)});
      } else if (codes.area.contains(cell.cell)) {
        codes[cell.cell] = canvas_.states[cell.cell] != 0 ? 1 : 2;
      }
    }
    if (canvas_.cells_are_shapes()) {
      const double edge = std::max(1.0, std::round(camera_.scale * 0.04));
      canvas_.add_stamps(std::move(codes),
                         {{},
                          {canvas_.shapes.solid(color_)},
                          {{canvas_.shapes.body(edge / 2), color_.faded(0.3), color_, edge}}});
    } else {
      canvas_.add_tints(std::move(codes), {{}, color_, color_.faded(0.45)});
    }
    label(all);
  }

  void above() {
    if (mark_.kind == Kind::box) box();
    if (mark_.kind == Kind::arrow) pointer();
    if (mark_.kind == Kind::distance) distance();
    if (mark_.kind != Kind::text) return;
    const Box at = Box{pixel(0).x, pixel(0).y}.grown(0.5);
    if (at.overlaps(canvas_.viewport) && !shown_.caption.empty())
      canvas_.labels.push_back({shown_.caption, at, mark_.color.value_or(canvas_.theme.cell), true});
    label(at);
  }

 private:
  Vec pixel(size_t point) const { return camera_.box_of(mark_.points[point]).center() + canvas_.nudge(); }

  void label(const Box& anchor, const std::string& otherwise = {}) {
    const std::string& text = shown_.label.empty() ? otherwise : shown_.label;
    if (anchor.overlaps(canvas_.viewport) && !text.empty())
      canvas_.labels.push_back({text, anchor & canvas_.viewport, color_});
  }

  /// With a pale edge, so that it shows over cells too.
  void line(const Path& path) {
    canvas_.add(stroked(path, canvas_.paper().faded(0.85), width_ * 1.9));
    canvas_.add(stroked(path, color_, width_));
  }

  void ghost(Field<uint8_t> codes) {
    const SnapshotPtr& cells = shown_.ghost;
    if (!canvas_.cells_are_resolved()) {
      auto [shades, level] = shade_by_density(*cells, camera_);
      canvas_.add_tints(std::move(shades), shade_palette({}, color_.faded(0.55)), level);
    } else if (canvas_.cells_are_shapes()) {
      canvas_.add_stamps(std::move(codes), {{}, {canvas_.shapes.ghost(color_)}});
    } else {
      canvas_.add_tints(std::move(codes), {{}, color_.faded(0.4)});
    }
    // Beside a panel, the legend names it; labels cannot tell superposed ghosts apart.
    if (cells->population() > 0 && !canvas_.has_panel)
      label(canvas_.outline(Area::of(cells->bounds()), 0, 0).bounds());
  }

  void light_cone() {
    const double radius = real(shown_.cone_radius);
    if (radius < 0) return;
    const Rule& rule = canvas_.board.rule;
    // Rules that take turns may each have another shape, and a square holds them all.
    const Neighbourhood shape =
        rule.sequence && !camera_.hexagonal ? Neighbourhood::moore : rule.neighbourhood;
    Path path;
    if (shape == Neighbourhood::von_neumann || shape == Neighbourhood::hexagonal) {
      std::vector<Vec> corners = camera_.hexagonal
                                     ? std::vector<Vec>{{1, 0}, {1, 1}, {0, 1}, {-1, 0}, {-1, -1}, {0, -1}}
                                     : std::vector<Vec>{{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
      for (Vec& corner : corners)
        corner = camera_.to_pixel(mark_.points[0] + corner * (radius + (camera_.hexagonal ? 0.6 : 1)));
      corners = clip_polygon(corners, canvas_.surroundings());
      if (!corners.empty()) path.polygon(corners);
    } else {
      path =
          canvas_.outline({mark_.points[0] + Vec{-radius, -radius}, {2 * radius + 1, 2 * radius + 1}}, 0, 0);
    }
    label(path.bounds());
    canvas_.add(Shape{std::move(path), color_.faded(0.1), color_, width_ * 0.7});
  }

  void box() {
    Path path = canvas_.outline(mark_.box, camera_.scale < 12 ? width_ : 0, width_ * 1.6);
    label(path.bounds());
    line(path);
  }

  /// The part of the mark's line near the board. Labels keep off it.
  std::optional<std::pair<Vec, Vec>> shaft() {
    const auto ends = clip_line(pixel(0), pixel(1), canvas_.surroundings());
    constexpr int kPieces = 12;
    for (int i = 0; ends && i <= kPieces; ++i) {
      const Vec at = ends->first + (ends->second - ends->first) * (real(i) / kPieces);
      canvas_.taken.add(Box{at.x, at.y}.grown(width_));
    }
    return ends;
  }

  void label_middle(const std::string& otherwise = {}) {
    const auto ends = clip_line(pixel(0), pixel(1), canvas_.viewport);
    if (ends)
      label(
          Box{(ends->first.x + ends->second.x) / 2, (ends->first.y + ends->second.y) / 2}.grown(width_ * 1.5),
          otherwise);
  }

  void pointer() {
    if (const auto ends = shaft())
      line(
          arrow(ends->first, ends->second, std::min(width_ * 4.5, length(ends->second - ends->first) * 0.6)));
    label_middle();
  }

  void distance() {
    if (const auto ends = shaft()) {
      const Vec along = unit_vector(ends->second - ends->first) * (width_ * 2.4);
      const Vec tick{-along.y, along.x};
      line(Path()
               .segment(ends->first, ends->second)
               .segment(ends->first - tick, ends->first + tick)
               .segment(ends->second - tick, ends->second + tick));
    }
    const Vec apart = mark_.points[1] - mark_.points[0];
    const double steps =
        std::max({std::abs(apart.x), std::abs(apart.y), camera_.hexagonal ? std::abs(apart.x - apart.y) : 0});
    label_middle(canvas_.frame.style->language.decimal(steps));
  }

  BoardCanvas& canvas_;
  const Camera& camera_;

  const Mark& mark_;
  const ShownMark& shown_;
  Color color_;
  double width_;
};

/// For each mark that is a ghost, the cells in view that it colours. Blended colours would match nothing in
/// the legend, so a cell is left to any later ghost of another colour that has it too.
std::vector<Field<uint8_t>> share_out_ghosts(const BoardCanvas& canvas) {
  constexpr uint64_t kUnclaimed = 0, kSeveralColors = 1;
  const auto& marks = canvas.board.shown_marks;
  std::vector<Field<uint8_t>> ghosts(marks.size());
  std::vector<uint64_t> claims;
  for (size_t i = marks.size(); i-- > 0;) {
    const Mark& mark = *marks[i].mark;
    if (mark.kind != Kind::ghost || !canvas.cells_are_resolved()) continue;
    ghosts[i] = marks[i].ghost->states(canvas.states.area);
    claims.resize(canvas.states.values.size(), kUnclaimed);
    const uint64_t own = mark.color ? uint64_t{3} + std::bit_cast<uint32_t>(*mark.color) : 2;
    for (size_t at = 0; at < claims.size(); ++at) {
      uint8_t& code = ghosts[i].values[at];
      if (code == 0) continue;
      claims[at] = claims[at] == kUnclaimed || claims[at] == own ? own : kSeveralColors;
      code = claims[at] == own && canvas.states.values[at] == 0 ? 1 : 0;
    }
  }
  return ghosts;
}

}  // namespace

void paint_marks_below(BoardCanvas& canvas) {
  std::vector<Field<uint8_t>> ghosts = share_out_ghosts(canvas);
  for (size_t i = 0; i < ghosts.size(); ++i)
    MarkPainter(canvas, canvas.board.shown_marks[i]).below(std::move(ghosts[i]));
}

void paint_marked_cells(BoardCanvas& canvas) {
  for (const ShownMark& mark : canvas.board.shown_marks) MarkPainter(canvas, mark).cells();
}

void paint_marks_above(BoardCanvas& canvas) {
  for (const ShownMark& mark : canvas.board.shown_marks) MarkPainter(canvas, mark).above();
  if (canvas.board.pen)
    canvas.add(stroked(canvas.outline(Area::of(cell_rect(*canvas.board.pen)), 0, canvas.camera.scale * 0.14),
                       canvas.theme.highlight, std::max(2.0, canvas.camera.scale * 0.06)));
}

}  // namespace lifereel
