// The board itself: its ground, its grid, its cells and its edges.
#include "board_canvas.hpp"
#include "legend.hpp"

namespace lifereel {
namespace {

constexpr double kGridFrom = 6;
constexpr uint8_t kHistoryState = 2;

Color grid_color(const BoardCanvas& canvas) {
  const double scale = canvas.camera.scale;
  // Lines that are asked for still need room between them.
  const double from = canvas.show[setting::kGrid].value_or(false) ? 3 : kGridFrom;
  if (!canvas.show[setting::kGrid].value_or(true)) return {};
  // While the camera moves, the grid fades away instead of switching off.
  // Close lines would grey the whole board.
  const double strength =
      canvas.show[setting::kGrid] ? 1 : std::clamp(0.4 + 0.1 * (scale - kGridFrom), 0.4, 1.0);
  return canvas.theme.grid.faded(strength).faded(
      canvas.camera.steady ? (scale >= from ? 1 : 0) : std::clamp(1 + (scale - from) / (from / 3), 0.0, 1.0));
}

/// The inks of the cells that are about to appear, and of those about to vanish.
struct Fading {
  Field<uint8_t> in;
  Field<uint8_t> out;
};

/// Takes those that vanish out of `inks`.
Fading take_fading(const BoardCanvas& canvas, Field<uint8_t>& inks) {
  const BoardFrame& board = canvas.board;
  if (!board.fading_to || board.rule.states.size() > 2) return {};
  Fading fading{(board.inked.fading_to ? board.inked.fading_to : board.fading_to)->states(inks.area),
                Field<uint8_t>(inks.area)};
  for (size_t i = 0; i < inks.values.size(); ++i) {
    if (fading.in.values[i] == 0) std::swap(fading.out.values[i], inks.values[i]);
    if (inks.values[i] != 0) fading.in.values[i] = 0;
  }
  return fading;
}

void outline_every_cell(BoardCanvas& canvas, Color color) {
  Field<uint8_t> every(canvas.states.area);
  std::ranges::fill(every.values, 1);
  canvas.add_stamps(std::move(every), {{}, {stroked(canvas.shapes.edge(), color, canvas.line)}});
}

/// A board of whole cells that fills the picture closes its grid on the last pixels.
void close_grid(BoardCanvas& canvas) {
  const Camera& camera = canvas.camera;
  const PixelRect& r = camera.viewport;
  const Box last = camera.box_of({{camera.visible_columns(0).second - 1, camera.visible_rows().second - 1}});
  if (!camera.snaps() || !canvas.cells_are_shapes() || last.right() != r.right() ||
      last.bottom() != r.bottom())
    return;
  canvas.add(Fill{{r.x, r.bottom() - 1, r.width, 1}, grid_color(canvas)});
  canvas.add(Fill{{r.right() - 1, r.y, 1, r.height}, grid_color(canvas)});
}

/// Small cells are part of the ground, and the grid lines part them.
void add_small_cells(const BoardCanvas& canvas, Mosaic& ground) {
  Field<uint8_t> inks = canvas.inks();
  const Color empty = ground.palette[0];
  ground.palette = canvas.palette;
  ground.palette[0] = empty;
  // Each ink then needs two more.
  const size_t count = canvas.palette.size() - 1;
  const Fading fading = 3 * count < kMostStates ? take_fading(canvas, inks) : Fading{};
  for (size_t i = 0; i < fading.in.values.size(); ++i) {
    if (fading.in.values[i] != 0) inks.values[i] = static_cast<uint8_t>(count + fading.in.values[i]);
    if (fading.out.values[i] != 0) inks.values[i] = static_cast<uint8_t>(2 * count + fading.out.values[i]);
  }
  for (size_t i = 0; !fading.in.values.empty() && i < 2 * count; ++i) {
    const Color color = canvas.palette[1 + i % count];

    ground.palette.push_back(i < count ? mix(empty, color, canvas.board.fade)
                                       : mix(color, empty, canvas.board.fade));
  }
  ground.code_grid = canvas.code_grid(std::move(inks));
}

bool has_flat_marks(const BoardCanvas& canvas) {
  return canvas.board.rule.states.kind == States::Kind::marked && canvas.camera.tiling->is_rectangular();
}

void paint_ground(BoardCanvas& canvas) {
  // Without washes, one mosaic is the whole ground.
  const Color empty = canvas.washes.empty() ? canvas.theme.board : Color{};
  if (!canvas.washes.empty()) canvas.add(Fill{canvas.camera.viewport, canvas.theme.board});
  for (auto& wash : canvas.washes) std::visit([&](auto& what) { canvas.add(std::move(what)); }, wash);
  if (!canvas.cells_are_resolved()) {
    std::vector<Color> colors = canvas.palette;
    colors[0] = empty;
    return canvas.add(
        shaded_cells(canvas, canvas.board.inked.cells ? *canvas.board.inked.cells : *canvas.cells, colors));
  }
  const Color grid = grid_color(canvas);
  const bool ruled = canvas.camera.tiling->is_rectangular();
  Mosaic ground{.palette = {empty}, .line = grid, .line_width = ruled ? canvas.line : 0};
  if (!canvas.cells_are_shapes()) {
    add_small_cells(canvas, ground);
  } else if (has_flat_marks(canvas)) {
    // Marks lie flat, under the live cells, which are part of the history too.
    Field<uint8_t> marks = canvas.states;
    for (uint8_t& state : marks.values)
      state = canvas.board.rule.states.list[state].alive ? kHistoryState : state;
    ground.palette = canvas.board.style->colors;
    ground.palette[0] = empty;
    ground.code_grid = canvas.code_grid(std::move(marks));
  } else {
    ground.code_grid = canvas.code_grid(Field<uint8_t>({canvas.states.area.x, canvas.states.area.y, 0, 0}));
  }
  canvas.add(std::move(ground));
  if (!ruled && canvas.cells_are_shapes() && grid.alpha > 0) outline_every_cell(canvas, grid);
}

void paint_major_lines(BoardCanvas& canvas) {
  const Camera& camera = canvas.camera;
  const int64_t every = canvas.theme.major_every;
  if (real(every) * camera.scale < kGridFrom || !canvas.show[setting::kGrid].value_or(true) || camera.space)
    return;
  const Rect view = camera.cells_in_view();
  // Only as far as the view goes, since Cairo's coordinates wrap around.
  const auto corner = [&](int64_t x, int64_t y) {
    const Vec at = camera.to_pixel(Position{{x, y}} + Vec{-0.5, -0.5});
    return camera.snaps() ? Vec{std::floor(at.x + 0.5), std::floor(at.y + 0.5)} +
                                Vec{0.5, 0.5} * std::fmod(canvas.line, 2)
                          : at;
  };
  Path lines;
  for (int64_t x = ceil_div(view.x, every) * every; x <= view.right(); x += every)
    lines.segment(corner(x, view.y), corner(x, view.bottom()));
  for (int64_t y = ceil_div(view.y, every) * every; y <= view.bottom(); y += every)
    lines.segment(corner(view.x, y), corner(view.right(), y));
  canvas.add(stroked(std::move(lines),
                     canvas.theme.major.value_or(mix(canvas.theme.grid, canvas.theme.cell, 0.3)),
                     canvas.line));
}

void paint_cells(BoardCanvas& canvas) {
  if (!canvas.cells_are_shapes()) return;
  Field<uint8_t> inks = canvas.inks();
  Fading fading = take_fading(canvas, inks);
  for (size_t i = 0; has_flat_marks(canvas) && i < inks.values.size(); ++i) {
    if (!canvas.board.rule.states.list[canvas.states.values[i]].alive) inks.values[i] = 0;
  }
  canvas.add_cells(std::move(inks), canvas.palette);
  if (fading.in.values.empty()) return;
  const double fade = canvas.board.fade;
  std::vector<std::vector<Shape>> growing;
  growing.reserve(canvas.palette.size());
  for (const Color color : canvas.palette) growing.push_back({canvas.shapes.growing(color, fade)});
  canvas.add_stamps(std::move(fading.in), std::move(growing));
  canvas.add_cells(std::move(fading.out), faded(canvas.palette, 1 - fade));
}

/// With more than two states, a cell turns to its next colour.
void paint_next_colors(BoardCanvas& canvas) {
  if (!canvas.board.fading_to || canvas.board.rule.states.size() == 2 || !canvas.cells_are_resolved()) return;
  Field<uint8_t> next = (canvas.board.inked.fading_to ? canvas.board.inked.fading_to : canvas.board.fading_to)
                            ->states(canvas.states.area);
  Field<uint8_t> emptied(next.area);
  for (size_t i = 0; i < next.values.size(); ++i) {
    emptied.values[i] = next.values[i] == 0 && canvas.states.values[i] != 0 ? 1 : 0;
    if (next.values[i] == canvas.inks().values[i]) next.values[i] = 0;
  }
  canvas.add_cells(std::move(next), faded(canvas.palette, canvas.board.fade));
  canvas.add_cells(std::move(emptied), {{}, canvas.paper().faded(canvas.board.fade)});
}

void paint_border(BoardCanvas& canvas) {
  if (const Topology& topology = canvas.board.rule.topology; topology.is_bounded()) {
    const double width = std::max(1.0, std::round(2.5 * canvas.unit));
    const Rect near = canvas.camera.cells_in_view().grown(
        static_cast<int64_t>(std::min(200 / canvas.camera.scale, 1e17)) + 1);
    const Rect world = topology.area() & near;
    Path edge = world.empty() ? Path() : canvas.outline(Area::of(world), width / 2, 0);
    if (canvas.camera.tiling->is_rectangular()) {
      // What lies beyond is no part of the world, so it has no grid.
      const PixelRect in = enclosing(edge.bounds()) & canvas.camera.viewport;
      const PixelRect all = canvas.camera.viewport;
      const Theme& scene = canvas.frame.style->theme;
      const Color beyond =
          canvas.theme.board == scene.board ? mix(canvas.paper(), canvas.theme.cell, 0.06) : scene.background;
      for (const PixelRect out : {PixelRect::between(all.x, all.y, all.right(), in.y),
                                  PixelRect::between(all.x, in.bottom(), all.right(), all.bottom()),
                                  PixelRect::between(all.x, in.y, in.x, in.bottom()),
                                  PixelRect::between(in.right(), in.y, all.right(), in.bottom())}) {
        canvas.add(Fill{out, beyond});
      }
    }
    // An edge that cells pass through is dashed.
    canvas.add(Shape{
        std::move(edge), {}, canvas.theme.muted, width, 4 * width, topology.has_seams() ? 3.5 * width : 0});
  }
  if (canvas.camera.viewport == canvas.picture.size.rect()) close_grid(canvas);
  canvas.add_border();
}

void declare(schema::Record<Show>& keys) {
  keys.key("grid", schema::boolean(), setting::kGrid, "Grid lines. By default, when cells are 6 px or more.");
  keys.key("fade", schema::boolean(), setting::kFade,
           "At slow speeds, cells grow in and fade out just before each generation.");
}

void describe(Legend& legend) {
  constexpr int kMostEntries = 8;
  const States& states = legend.board.rule.states;
  const BoardStyle& style = *legend.board.style;
  if (states.size() == 2) return;
  if (states.kind == States::Kind::fading) return legend.add(style.names[2], style.colors[2]);
  // A short list is given whole, so that it stays the same through a film.
  StateCounts counts{};
  if (states.has_meanings() && states.size() <= kMostEntries + 1) {
    std::fill_n(counts.begin() + 1, states.size() - 1, 1);
  } else {
    counts = legend.board.cells->count_states();
  }
  StateCounts sorted = counts;
  std::ranges::sort(sorted, std::greater<>());
  for (int state = 1, entries = 0; state < states.size() && entries < kMostEntries; ++state) {
    if (counts[state] == 0 || counts[state] < sorted[kMostEntries - 1]) continue;
    legend.add(capitalised(style.names[state]), style.colors[state]);
    ++entries;
  }
}

}  // namespace

Annotation board_annotation() {
  return {.declare = declare,
          .painters = {{Depth::ground, paint_ground},
                       {Depth::ground, paint_major_lines},
                       {Depth::cells, paint_cells},
                       {Depth::cells, paint_next_colors},
                       {Depth::on_cells, paint_border}},
          .legend = describe,
          .works_in_space = true};
}

}  // namespace lifereel
