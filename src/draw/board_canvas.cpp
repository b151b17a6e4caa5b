#include "board_canvas.hpp"

#include "lifereel/life/descent.hpp"

namespace lifereel {
namespace {

bool is_blank(const Field<uint8_t>& codes) {
  uint8_t any = 0;
  for (const uint8_t code : codes.values) any |= code;
  return any == 0;
}

double grid_width(const Theme& theme, const Camera& camera, const Layout& layout) {
  if (theme.grid_width > 0)
    return std::max(
        1.0, std::min(std::round(real(theme.grid_width) * layout.scale), std::floor(camera.scale / 4)));
  // Squares have no gaps of their own.
  if (theme.shape == CellShape::square) return std::max(1.0, std::round(camera.scale / 18));
  return std::max(
      1.0, std::round(std::min(layout.unit * (layout.size.height < 1080 ? 1 : 1.5), camera.scale / 36)));
}

Vec design_size(const Camera& camera) {
  return camera.snaps() ? Vec{std::floor(camera.scale), std::floor(camera.scale)} : camera.pitch();
}

}  // namespace

BoardCanvas::BoardCanvas(Picture& target, const Frame& whole, const BoardFrame& own)
    : picture(target),
      frame(whole),
      board(own),
      camera(board.camera),
      show(*board.show),
      theme(board.style->theme),
      has_panel(own.panel.has_value()),
      viewport(to_box(camera.viewport)),
      unit(std::min(std::max(whole.layout->unit,
                             camera.steady && whole.layout->bare ? std::min(0.5, camera.scale / 96) : 0),
                    std::max(viewport.width, viewport.height) / 420)),
      line(grid_width(theme, camera, *whole.layout)),
      // Without a grid, squares meet.
      shapes(design_size(camera),
             theme.shape == CellShape::square && !show[setting::kGrid].value_or(true) ? 0 : line,
             *camera.tiling, theme.shape, camera.snaps()),
      cells(board.cells),
      states(camera.resolves_cells() ? cells->states(camera.cells_in_view()) : Field<uint8_t>()),
      palette(board.inked.cells ? board.style->inks : board.style->colors),
      own_inks(board.inked.cells && cells_are_resolved() ? board.inked.cells->states(states.area)
                                                         : Field<uint8_t>()) {}

std::vector<Point> BoardCanvas::highlighted(bool counted) const {
  std::vector<Point> list = highlighted_cells(show);
  const auto& explanation = board.explanation;
  if (explanation && !(counted && explanation->stage == Explanation::Stage::neighbourhood) &&
      std::ranges::count(list, explanation->cell) == 0) {
    list.push_back(explanation->cell);
  }
  return list;
}

Field<uint8_t> BoardCanvas::as_life(Field<uint8_t> field) const {
  if (board.rule.states.kind == States::Kind::fading) return field;
  const StateMap alive = board.rule.states.map_to(&State::alive);
  for (uint8_t& state : field.values) state = alive[state];
  return field;
}

bool BoardCanvas::hides_ink(uint8_t state) const {
  if (board.rule.states.kind == States::Kind::fading) return state == 1;
  const double brightness = board.style->colors[state].brightness();
  return state != 0 &&
         std::abs(brightness - paper().brightness()) > std::abs(brightness - theme.cell.brightness()) * 0.8;
}

Color BoardCanvas::paper() const {
  if (theme.board.alpha == 255) return theme.board;
  return theme.cell.brightness() < 0.5 ? Color::rgb(0xffffff) : Color::rgb(0x151b2c);
}

CodeGrid BoardCanvas::code_grid(Field<uint8_t> codes, int level) const {
  const int64_t side = int64_t{1} << level;
  const Vec pitch = camera.pitch() * real(side);
  const Position first_center =
      Position{codes.area.corner() * side} + Vec{real(side - 1), real(side - 1)} * 0.5;
  return {camera.to_pixel(first_center) - pitch * 0.5,
          pitch,
          -pitch.x * camera.tiling->skew,
          level == 0 && camera.snaps(),
          static_cast<int>(codes.area.width),
          static_cast<int>(codes.area.height),
          std::move(codes.values)};
}

void BoardCanvas::add_stamps(Field<uint8_t> codes, std::vector<std::vector<Shape>> drawings) {
  if (!is_blank(codes)) add(Stamps{code_grid(std::move(codes)), shapes.size(), std::move(drawings)});
}

void BoardCanvas::add_tints(Field<uint8_t> codes, std::vector<Color> colors, int level) {
  colors[0] = {};
  if (!is_blank(codes)) add(Mosaic{code_grid(std::move(codes), level), std::move(colors)});
}

void BoardCanvas::add_cells(Field<uint8_t> codes, std::vector<Color> colors) {
  if (!cells_are_shapes()) return add_tints(std::move(codes), std::move(colors));
  std::vector<std::vector<Shape>> drawings(1);
  for (size_t code = 1; code < colors.size(); ++code) drawings.push_back({shapes.solid(colors[code])});
  add_stamps(std::move(codes), std::move(drawings));
}

void BoardCanvas::recolor(const Field<uint8_t>& codes, const std::vector<Color>& colors) {
  const size_t first = std::min(palette.size(), kMostStates + 1 - colors.size());
  palette.resize(first);
  palette.insert(palette.end(), colors.begin() + 1, colors.end());
  own_inks = inks();
  std::ranges::transform(codes.values, own_inks.values, own_inks.values.begin(),
                         [first](uint8_t code, uint8_t ink) {
                           return code == 0 ? ink : static_cast<uint8_t>(first + code - 1);
                         });
}

std::pair<Field<uint8_t>, int> BoardCanvas::parts_of(Field<uint8_t> inked) const {
  uint8_t highest = 0;
  for (uint8_t& code : inked.values) highest = std::max(highest, code = board.style->descent->part_of[code]);
  return {std::move(inked), highest};
}

void BoardCanvas::add_in(const Position& cell, const std::vector<Shape>& drawing) {
  const Box box = camera.box_of(cell);
  if (!box.overlaps(surroundings())) return;
  for (Shape shape : drawing) {
    shape.path = Path().append(shape.path, box.corner(), box.width / shapes.size().x);
    add(std::move(shape));
  }
}

std::vector<Shape> BoardCanvas::number_in_cell(int number, bool alive, Weight weight, double share,
                                               Color on_board) const {
  std::vector<Shape> drawing;
  if (alive && !board.rule.states.has_meanings() &&
      (show[setting::kDeaths] || show[setting::kPreviewsHighlighted] || show[setting::kNewborn] ||
       board.explanation))
    drawing.push_back(filled(Path().circle(shapes.center(), shapes.size().x * share * 0.54), theme.cell));
  drawing.push_back(
      shapes.digits(frame.style->typesetter, number, weight, share, alive ? paper() : on_board));
  return drawing;
}

void BoardCanvas::add_border() {
  const PixelRect& r = camera.viewport;
  if (r == picture.size.rect()) return;
  const auto w = static_cast<int>(std::max(1.0, std::round(frame.layout->unit)));
  // The grid's first lines lie just inside the board, so its last ones lie just outside.
  for (const PixelRect side :
       {PixelRect{r.x, r.y, r.width, w}, PixelRect{r.x, r.y, w, r.height},
        PixelRect{r.x, r.bottom(), r.width + w, w}, PixelRect{r.right(), r.y, w, r.height}})
    picture.add(Fill{side, theme.grid});
}

Path BoardCanvas::outline(const Area& area, double margin, double radius) const {
  if (camera.tiling->is_rectangular()) {
    const Box first = camera.box_of(area.first);
    const Box last = camera.box_of(area.first + (area.size - Vec{1, 1}));
    const Box near = surroundings();
    const Box box = Box::between(std::max(first.x - margin, near.x), std::max(first.y - margin, near.y),
                                 std::min(last.right() + margin, near.right()),
                                 std::min(last.bottom() + margin, near.bottom()));
    return box.empty() ? Path() : Path().rectangle(box + shapes.nudge(), radius);
  }
  const double out = 0.7 + margin / camera.scale;
  const Vec far = area.size - Vec{1, 1};
  std::vector<Vec> corners;
  for (const Vec corner :
       {Vec{-out, -out}, Vec{far.x + out, -out}, far + Vec{out, out}, Vec{-out, far.y + out}})
    corners.push_back(camera.to_pixel(area.first + corner));
  corners = clip_polygon(corners, surroundings());
  return corners.empty() ? Path() : Path().polygon(corners);
}

Field<uint8_t> take_part(Field<uint8_t>& codes, const Field<uint8_t>& parts, int part) {
  Field<uint8_t> own(codes.area);
  for (size_t i = 0; i < own.values.size(); ++i) {
    own.values[i] = parts.values[i] == part ? codes.values[i] : 0;
    codes.values[i] ^= own.values[i];
  }
  return own;
}

}  // namespace lifereel
