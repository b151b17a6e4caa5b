#pragma once

#include "cell_shapes.hpp"
#include "figures.hpp"
#include "lifereel/frame/frame.hpp"
#include "taken_areas.hpp"

namespace lifereel {

/// Words that belong near something on a board. They are placed last, so that they can avoid all else.
struct PendingLabel {
  std::string text;
  Box anchor;
  Color color;
  bool centred = false;   ///< On the anchor if there is room, rather than beside it.
  bool optional = false;  ///< Small, and left out if there is no room.
  /// Its anchor moves with the cells, so in a play it keeps its side whatever it passes.
  bool travels = false;
};

/// What the painters of one board share.
class BoardCanvas {
 public:
  BoardCanvas(Picture& target, const Frame& whole, const BoardFrame& own);

  Picture& picture;
  const Frame& frame;
  const BoardFrame& board;
  const Camera& camera;
  const Show& show;
  const Theme& theme;
  const bool has_panel;
  const Box viewport;
  const double unit;  ///< The layout's; less on a small board, and more beside very large cells.
  const double line;  ///< The width of grid lines.
  const CellShapes shapes;
  const SnapshotPtr cells;
  /// Empty when cells are smaller than a pixel.
  const Field<uint8_t> states;

  /// The colour of each cell is `palette[inks()[cell]]`. Painters at Depth::inks may change both.
  std::vector<Color> palette;
  Field<uint8_t> own_inks;  ///< Empty while they are just the states.
  const Field<uint8_t>& inks() const { return own_inks.values.empty() ? states : own_inks; }
  /// Flat colours, from back to front, which the ground puts under its grid.
  std::vector<std::variant<Mosaic, Stamps>> washes;

  TakenAreas taken{viewport};
  std::vector<PendingLabel> labels;
  /// Where each label stands beside its anchor. Placing them fills it in, unless it is given first.
  std::multimap<std::string, Vec> label_sides;

  /// Whether cells are large enough to be drawn as shapes rather than as plain squares.
  bool cells_are_shapes() const { return camera.scale >= camera.tiling->shapes_from; }
  bool cells_are_resolved() const { return !states.values.empty(); }
  /// The cells whose neighbourhoods are shown. The one being explained is among them, but is not `counted` at
  /// first.
  std::vector<Point> highlighted(bool counted) const;
  /// Some states, with 1 for a live cell and 0 for an empty or a marked one. Dying ones keep their numbers.
  Field<uint8_t> as_life(Field<uint8_t> field) const;
  /// Whether writing on a cell in that state needs the colour of the paper.
  bool hides_ink(uint8_t state) const;
  /// The colour behind cells, even on a transparent board.
  Color paper() const;

  template <class What>
  void add(What what) {
    picture.add(std::move(what), camera.viewport);
  }
  /// `codes` is a field of blocks of side 2^level.
  CodeGrid code_grid(Field<uint8_t> codes, int level = 0) const;
  /// Does nothing if no cell has a code.
  void add_stamps(Field<uint8_t> codes, std::vector<std::vector<Shape>> drawings);
  void add_tints(Field<uint8_t> codes, std::vector<Color> colors, int level = 0);
  /// Solid cells, as shapes or squares.
  void add_cells(Field<uint8_t> codes, std::vector<Color> colors);
  /// Gives the cells whose code is not 0 the colour of that code. It takes the last colours that the palette
  /// has room for.
  void recolor(const Field<uint8_t>& codes, const std::vector<Color>& colors);
  /// Flat colours that fill whole cells, or blocks of side 2^level.
  void add_wash(Field<uint8_t> codes, std::vector<Color> colors, int level = 0);
  /// Some cells and so many around them, at any zoom.
  void add_wash(const Snapshot& region, int64_t grow, Color color, const Rect& within = kEverywhere);
  /// Where cells are smaller than a pixel: some of them in a colour.
  void add_specks(const Snapshot& specks, Color color);
  /// The part of each cell of a field of inks, and the highest among them.
  std::pair<Field<uint8_t>, int> parts_of(Field<uint8_t> inked) const;
  /// A line around the board, unless that is the whole picture.
  void add_border();
  /// A drawing in one cell.
  void add_in(const Position& cell, const std::vector<Shape>& drawing);

  /// A patch of the cell's own colour keeps the number clear of a cross.
  std::vector<Shape> number_in_cell(int number, bool alive, Weight weight, double share,
                                    Color on_board) const;
  /// An outline around some cells, `margin` pixels further out; empty if it is out of view.
  Path outline(const Area& area, double margin, double radius) const;
  /// Where shapes are cut, safely out of sight.
  Box surroundings() const { return viewport.grown(100 * unit + 20); }
};

/// Takes the codes of one part's cells out of a field.
Field<uint8_t> take_part(Field<uint8_t>& codes, const Field<uint8_t>& parts, int part);

/// Blocks of about a pixel, each with one of kShades codes by its density, and their level.
inline constexpr int kShades = 32;
std::pair<Field<uint8_t>, int> shade_by_density(const Snapshot& cells, const Camera& camera);
std::vector<Color> shade_palette(Color empty, Color full, int shades = kShades);
int level_of_blocks(const Camera& camera);
/// Some cells in that way, each block in the colour of its most telling state.
Mosaic shaded_cells(const BoardCanvas& canvas, const Snapshot& cells, const std::vector<Color>& colors);

/// The annotations and marks of a flat board, but for its edges.
void paint_plane(BoardCanvas& canvas);
void paint_board(Picture& picture, const Frame& frame, const BoardFrame& board);
void paint_inset(BoardCanvas& canvas, const InsetFrame& inset);
void paint_space(BoardCanvas& canvas);
void paint_cubes(BoardCanvas& canvas);
void paint_rays(BoardCanvas& canvas, Point cell);
void paint_ray_counts(BoardCanvas& canvas, Point cell);
void paint_marks(BoardCanvas& canvas, Depth depth);
void paint_labels(BoardCanvas& canvas);
/// What goes behind the outline of some words of that size, so that they can be read over cells.
Shape rim_of(Path outline, double size, const BoardCanvas& canvas);

}  // namespace lifereel
