// What has just changed, and what is about to: newborn cells and the preview.
#include "board_canvas.hpp"
#include "legend.hpp"
#include "lifereel/life/descent.hpp"

namespace lifereel {
namespace {

enum Change : uint8_t { kWillBeBorn = 1, kWillDie = 2, kNewborn = 4, kNumbered = 8 };

/// Below this many pixels, a frame or a cross cannot be made out, so colour stands in.
constexpr double kMarksFrom = 7;

/// The cells that are previewed even if the others are not.
std::vector<Point> singled_out_cells(const BoardCanvas& canvas) {
  std::vector<Point> singled_out =
      canvas.show[setting::kPreviewsHighlighted] ? highlighted_cells(canvas.show) : std::vector<Point>();
  const auto& explanation = canvas.board.explanation;
  if (explanation && explanation->stage == Explanation::Stage::fate) singled_out.push_back(explanation->cell);
  return singled_out;
}

void code_preview(const BoardCanvas& canvas, const Field<uint8_t>& states, Field<uint8_t>& codes) {
  const std::vector<Point> singled_out = singled_out_cells(canvas);
  const int wanted =
      (canvas.show[setting::kBirths] ? kWillBeBorn : 0) | (canvas.show[setting::kDeaths] ? kWillDie : 0);
  if (wanted == 0 && singled_out.empty()) return;
  const Field<uint8_t> next = canvas.as_life(canvas.board.next->states(codes.area));
  const auto change = [](uint8_t now, uint8_t then) {
    return (int{now == 0} & int{then == 1}) * kWillBeBorn | (int{now == 1} & int{then != 1}) * kWillDie;
  };
  std::transform(states.values.begin(), states.values.end(), next.values.begin(), codes.values.begin(),
                 [=](uint8_t now, uint8_t then) { return static_cast<uint8_t>(change(now, then) & wanted); });
  for (const Point cell : singled_out) {
    if (codes.area.contains(cell)) codes[cell] = static_cast<uint8_t>(change(states[cell], next[cell]));
  }
}

void code_newborn(const BoardCanvas& canvas, const Field<uint8_t>& states, Field<uint8_t>& codes) {
  if (!canvas.show[setting::kNewborn]) return;
  const Field<uint8_t> before = canvas.as_life(canvas.board.previous->states(codes.area));
  for (size_t i = 0; i < codes.values.size(); ++i) {
    if (states.values[i] == 1 && before.values[i] == 0) codes.values[i] |= kNewborn;
  }
}

void code_numbered(const BoardCanvas& canvas, Field<uint8_t>& codes) {
  const auto number = [](uint8_t& code) { code = code == 0 ? 0 : code | kNumbered; };
  if (canvas.show[setting::kCounts]) std::ranges::for_each(codes.values, number);
  for (const Point cell : canvas.highlighted(true)) {
    if (codes.area.contains(cell)) number(codes[cell]);
  }
}

Color newborn_color(const Theme& theme) {
  const bool shows_on_cells = std::abs(theme.birth.brightness() - theme.cell.brightness()) > 0.22;
  return shows_on_cells ? mix(theme.birth, theme.board, theme.cell.brightness() < 0.5 ? 0.3 : 0.12)
                        : theme.death;
}

Shape next_state_dot(const CellShapes& shapes, Color color, Color rim) {
  return {Path().circle(shapes.center(), shapes.size().x * 0.22), color, rim,
          std::max(1.0, shapes.size().x * 0.05)};
}

/// Under a table, a cell that will take another state has a dot of that state's colour. That stands for a
/// birth too.
void paint_next_states(BoardCanvas& canvas, Field<uint8_t>& changes) {
  for (uint8_t& code : changes.values) code &= ~kWillBeBorn;
  const std::vector<Point> singled_out = singled_out_cells(canvas);
  const bool everywhere = canvas.show[setting::kBirths];
  if (!everywhere && singled_out.empty()) return;
  const Field<uint8_t> next = canvas.board.next->states(changes.area);
  Field<uint8_t> codes(changes.area);
  const auto change = [](uint8_t now, uint8_t then) { return now == then ? uint8_t{0} : then; };
  if (everywhere) std::ranges::transform(canvas.states.values, next.values, codes.values.begin(), change);
  for (const Point cell : singled_out) {
    if (codes.area.contains(cell)) codes[cell] = change(canvas.states[cell], next[cell]);
  }

  const double opacity = 1 - canvas.board.fade;
  std::vector<Color> colors = canvas.board.style->colors;
  for (Color& color : colors)
    color = color.faded(canvas.camera.scale < kMarksFrom ? 0.45 * opacity : opacity);
  if (canvas.camera.scale < kMarksFrom) return canvas.add_tints(std::move(codes), std::move(colors));
  // Around a number, the dot becomes a ring.
  Field<uint8_t> numbered(codes.area);
  if (canvas.show[setting::kCounts]) std::swap(numbered, codes);
  for (const Point cell : canvas.highlighted(true)) {
    if (codes.area.contains(cell) && codes[cell] != 0 && !canvas.board.explanation)
      std::swap(numbered[cell], codes[cell]);
  }
  std::vector<std::vector<Shape>> dots(1);
  std::vector<std::vector<Shape>> rings(1);
  for (size_t state = 1; state < colors.size(); ++state) {
    dots.push_back({next_state_dot(canvas.shapes, colors[state], canvas.paper().faded(opacity))});
    rings.push_back({canvas.shapes.ring(colors[state], 0.38)});
  }
  canvas.add_stamps(std::move(codes), std::move(dots));
  canvas.add_stamps(std::move(numbered), std::move(rings));
}

void paint_changes(BoardCanvas& canvas, Field<uint8_t> codes, const Theme& theme) {
  const double opacity = 1 - canvas.board.fade;
  if (canvas.camera.scale < kMarksFrom) {
    const Color dying = theme.death.faded(0.85 * opacity);
    return canvas.add_tints(
        std::move(codes),
        {{}, theme.birth.faded(0.55 * opacity), dying, {}, theme.birth.faded(opacity), {}, dying});
  }
  code_numbered(canvas, codes);
  const CellShapes& shapes = canvas.shapes;
  const Color death = theme.death.faded(opacity);
  const Color newborn = newborn_color(theme).faded(opacity);
  std::vector<std::vector<Shape>> drawings(size_t{2} * kNumbered);
  drawings[kWillBeBorn] = drawings[kWillBeBorn | kNumbered] = {shapes.frame(theme.birth.faded(opacity))};
  drawings[kWillDie] = {shapes.cross(death)};
  drawings[kNewborn] = {shapes.ring(newborn)};
  drawings[kNewborn | kWillDie] = {shapes.ring(newborn, 0.38), shapes.cross(death, 0.15)};
  // Around a number, the marks move out to the cell's rim.
  drawings[kWillDie | kNumbered] = {shapes.cross(death, 0.37)};
  drawings[kNewborn | kNumbered] = {shapes.ring(newborn, 0.38)};
  drawings[kNewborn | kWillDie | kNumbered] = {shapes.ring(newborn, 0.38), shapes.cross(death, 0.37)};
  canvas.add_stamps(std::move(codes), std::move(drawings));
}

/// A cell to be born is framed in the colour of the part that it will join. Marks on a part's cells take the
/// colour of the paper, which shows on all.
void paint_parts(BoardCanvas& canvas, Field<uint8_t>& codes) {
  Field<uint8_t> inks = canvas.board.inked.cells->states(codes.area);
  if (const SnapshotPtr& next = canvas.board.inked.next)
    std::ranges::transform(
        inks.values, next->states(codes.area).values, inks.values.begin(), [&](uint8_t now, uint8_t then) {
          return canvas.board.rule.states.list[canvas.board.style->descent->plain_state[now]].alive ? now
                                                                                                    : then;
        });
  const auto [parts, highest] = canvas.parts_of(std::move(inks));
  for (int part = 1; part <= highest; ++part) {
    Theme own = canvas.theme;
    own.birth = own.cell = canvas.board.style->parts[part - 1].color;
    own.death = canvas.camera.scale < kMarksFrom ? mix(own.cell, canvas.theme.cell, 0.6) : canvas.paper();
    paint_changes(canvas, take_part(codes, parts, part), own);
  }
}

void paint(BoardCanvas& canvas) {
  const Show& show = canvas.show;
  if (!canvas.cells_are_resolved() ||
      !(show[setting::kBirths] || show[setting::kDeaths] || show[setting::kPreviewsHighlighted] ||
        show[setting::kNewborn] || canvas.board.explanation))
    return;
  Field<uint8_t> codes(canvas.states.area);
  const Field<uint8_t> states = canvas.as_life(canvas.states);
  code_preview(canvas, states, codes);
  code_newborn(canvas, states, codes);
  if (canvas.board.rule.states.has_meanings()) paint_next_states(canvas, codes);
  if (canvas.board.inked.cells) paint_parts(canvas, codes);
  paint_changes(canvas, std::move(codes), canvas.theme);
}

void declare(schema::Record<Show>& keys) {
  using namespace schema;
  const Type<size_t> preview{either(boolean().form, words_form({"births", "deaths", "highlighted"})),
                             words({"false", "births", "deaths", "true", "highlighted"}).read};
  const auto store = [](Show& show, size_t parts) {
    show.set(setting::kBirths, (parts & 1) != 0);
    show.set(setting::kDeaths, (parts & 2) != 0);
    show.set(setting::kPreviewsHighlighted, parts == 4);
  };
  keys.key("preview", preview, store,
           "Cells to be born are framed, and cells to die are crossed. `highlighted` previews only the cells "
           "in `neighbours`.");
  keys.key("newborn", boolean(), setting::kNewborn, "A circle on cells born in the last step.");
}

void describe(Legend& legend) {
  const Show& show = legend.show;
  const Theme& theme = legend.theme;
  if (const auto& next = legend.board.panel->turnover; next && legend.board.rule.states.has_meanings()) {
    const std::vector<Color>& colors = legend.board.style->colors;
    if (show[setting::kBirths])
      legend.add(legend.language.say("state.next"), [&](const CellShapes& s) {
        return std::vector{s.solid(theme.grid), next_state_dot(s, colors[1], theme.board)};
      });
    if (show[setting::kDeaths] && next->deaths > 0)
      legend.add(legend.language.count("will_die", next->deaths),
                 [&](const CellShapes& s) { return std::vector{s.solid(theme.grid), s.cross(theme.death)}; });
  } else if (next) {
    legend.heading = "next_generation";
    if (show[setting::kBirths])
      legend.add(legend.language.count("will_be_born", next->births),
                 [&](const CellShapes& s) { return std::vector{s.frame(theme.birth)}; });
    if (show[setting::kDeaths])
      legend.add(legend.language.count("will_die", next->deaths),
                 [&](const CellShapes& s) { return std::vector{s.solid(theme.cell), s.cross(theme.death)}; });
    if (show[setting::kBirths] && show[setting::kDeaths])
      legend.add(legend.language.count("survive", next->survivors), theme.cell);
  }
  if (show[setting::kNewborn])
    legend.add(legend.language.say("newborn"), [&](const CellShapes& s) {
      return std::vector{s.solid(theme.cell), s.ring(newborn_color(theme))};
    });
}

}  // namespace

Annotation changes_annotation() {
  return {
      .declare = declare, .painters = {{Depth::on_cells, paint}}, .legend = describe, .works_in_space = true};
}

}  // namespace lifereel
