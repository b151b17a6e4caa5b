#include "lifereel/draw/probe.hpp"
#include "cell_shapes.hpp"
#include "lifereel/frame/counts.hpp"
#include "lifereel/life/surroundings.hpp"

namespace lifereel {
namespace {

constexpr double kSmallestCell = 3;
constexpr int kLongestRange = 25;

void add_drawings(Probe& probe, const Camera& camera, const Theme& theme) {
  const CellShapes shapes(camera.pitch() * (Probe::kCell / camera.scale), 0, *camera.tiling, theme.shape,
                          false);
  const Path edge = Path().append(shapes.edge(), shapes.size() * -0.5);
  const Color dark = Color::rgb(0x181f33);
  probe.neighbour = {{edge, theme.highlight.faded(0.22), theme.highlight, 4}};
  probe.live_neighbour = {{Path().circle({}, 19), theme.highlight, theme.board, 6}};
  probe.chosen = {stroked(edge, theme.highlight, 11), {Path().circle({}, 33), Color::rgb(0xffffff), dark, 3}};
}

void add_seams(Probe& probe, const Rule& rule, const Rect& view) {
  for (const Piece& piece : rule.topology.pieces_of(view.grown(rule.range()))) {
    const Rect source = piece.source & view;
    if (rule.topology.area().contains(piece.corner)) continue;
    for (Point cell = source.corner(); cell.y < source.bottom(); ++cell.y) {
      for (cell.x = source.x; cell.x < source.right(); ++cell.x)
        probe.seams.emplace_back(piece.place(cell) - view.corner(), cell - view.corner());
    }
  }
}

Field<int> readings_of(const Snapshot& cells, const Rect& view, const Rule& rule) {
  Field<int> readings = neighbour_counts(cells, view, rule);
  for (int& reading : readings.values) reading *= 2;
  cells.for_each_run(view, [&](const Run& run) {
    for (int64_t x = 0; rule.states.list[run.state].weight > 0 && x < run.length; ++x)
      ++readings[run.start + Point{x, 0}];
  });
  return readings;
}

void add_probes(std::vector<Probe>& probes, const BoardFrame& board) {
  const Camera& camera = board.camera;
  const Rule& rule = board.rule;
  if (board.card || board.is_chart || board.is_blank) return;
  if (camera.resolves_cells() && camera.scale >= kSmallestCell && rule.range() <= kLongestRange) {
    const Rect view = camera.cells_in_view();
    Probe probe{.viewport = camera.viewport,
                .first = camera.to_pixel({view.corner()}),
                .across = camera.tiling->project({1, 0}) * camera.scale,
                .down = camera.tiling->project({0, 1}) * camera.scale,
                .readings = readings_of(*board.cells, view, rule),
                .is_weighted = is_weighted(rule),
                .offsets = rule.neighbourhood().offsets(),
                .world = (rule.topology.area() & view) + (Point{} - view.corner())};
    for (int state = 1; rule.states.has_meanings() && state < rule.states.size(); ++state) {
      if (rule.states.list[state].weight > 0) probe.counted_states.push_back(board.style->names[state]);
    }
    if (rule.topology.is_bounded() && rule.topology.has_seams()) add_seams(probe, rule, view);
    add_drawings(probe, camera, board.style->theme);
    probes.push_back(std::move(probe));
  }
  for (const InsetFrame& inset : board.insets) add_probes(probes, inset.board);
}

}  // namespace

std::vector<Probe> probes_of(const Frame& frame) {
  std::vector<Probe> probes;
  for (const BoardFrame& board : frame.boards) add_probes(probes, board);
  return probes;
}

}  // namespace lifereel
