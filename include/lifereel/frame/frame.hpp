#pragma once

#include "lifereel/artwork/artwork.hpp"
#include "lifereel/frame/board_style.hpp"
#include "lifereel/frame/camera.hpp"
#include "lifereel/frame/layout.hpp"
#include "lifereel/frame/mark_kind.hpp"
#include "lifereel/life/populations.hpp"
#include "lifereel/scene/scene.hpp"
#include "lifereel/text/language.hpp"
#include "lifereel/text/markdown.hpp"

/// All that a picture shows, as values. Painters get nothing else, so they can neither simulate nor prove.
/// What takes work to find is present only when it is shown.
namespace lifereel {

struct Explanation {
  enum class Stage { neighbourhood, count, fate };
  Point cell;
  Stage stage = Stage::neighbourhood;
  double progress = 0;  ///< Through all the stages, which take a quarter, a quarter and a half of the time.
};

/// What the next step does to the live cells, over the whole plane.
struct Turnover {
  int64_t births = 0;
  int64_t deaths = 0;
  int64_t survivors = 0;
};

/// One curve of a chart, up to the present step; or a piece of it, between two edits.
struct ChartLine {
  std::string name;            ///< For the legend. Of a curve's pieces, only the last has one.
  std::optional<Color> color;  ///< None for a board's population in its own chart.
  int64_t first = 0;           ///< The chart's step at which it starts; its own count from there.
  int64_t last = 0;
  int64_t now = 0;
  int64_t runs = 1;  ///< Its counts are sums over so many, and are drawn as their mean.
  /// The count at every step, or, where most are skipped, at a few.
  std::optional<PopulationSeries> series;
  std::vector<std::pair<int64_t, int64_t>> samples;
};

/// Its steps count from `first_generation`.
struct Chart {
  int64_t first_generation = 0;
  int64_t step = 0;
  int64_t population = 0;     ///< At that step, the present one.
  int64_t end = 0;            ///< The step up to which the axes leave room.
  int64_t top = 0;            ///< The greatest count up to there.
  bool reaches_zero = false;  ///< Up to there too.
  bool log_time = false;
  std::vector<ChartLine> lines;
  std::optional<int64_t> settled_at;
};

struct Panel {
  std::string rule_title;
  std::string verdict;      ///< Empty until something is proved...
  int64_t proved_from = 0;  ///< ...from this generation.
  /// What the board then consists of, or makes.
  std::vector<std::string> summary;
  std::optional<Turnover> turnover;
  bool settles = false;  ///< Now or later in the film, so that room is kept for the verdict.
};

/// A proved piece of debris, or a ship.
struct ShownObject {
  Rect cells;
  std::string name;
  size_t species = 0;            ///< Objects of one kind have one number.
  std::optional<Point> heading;  ///< Of a ship.
};

struct Generation {
  int64_t number = 0;
  SnapshotPtr cells;
};

struct ShownPart {
  Rect bounds;  ///< Of the cells that its label stands by; empty if there are none.
  std::string label;
};

/// The cells of a board as its parts colour them, in the states of `BoardStyle::inks`. They are null where
/// their plain twins are.
struct InkedCells {
  SnapshotPtr cells;
  SnapshotPtr next;
  SnapshotPtr fading_to;
  Field<uint8_t> trail;  ///< The part in which each cell in view last lived.
};

/// Every cell that has lived.
struct Footprint {
  SnapshotPtr cells;
  /// For each cell in view that is dead now: from 0 if it has just died, up to `oldest`.
  Field<uint8_t> shades;
  int oldest = 0;
};

/// From another board.
struct CellDifference {
  SnapshotPtr only_here;
  SnapshotPtr only_there;
};

/// The ends of the move that a camera is making.
struct Glide {
  Camera from;
  Camera to;
  double progress = 0;  ///< From 0 to 1.
};

struct CardBlock : Block {
  std::shared_ptr<const Artwork> image;
};
using Card = std::vector<CardBlock>;

struct InsetFrame;

struct BoardFrame {
  Camera camera;
  const Show* show = nullptr;
  const BoardStyle* style = nullptr;
  Rule rule;  ///< That of the coming step.
  int64_t generation = 0;
  SnapshotPtr cells;  ///< All that is drawn, in every state; under an odd elementary rule, its background in
                      ///< view too.
  SnapshotPtr counted;  ///< Those that the population counts, and so the chevrons too.
  std::string title;
  std::string caption;

  SnapshotPtr next;      ///< For previews.
  SnapshotPtr previous;  ///< For newborn cells. At the start, it is `cells`.
  double fade = 0;       ///< How far the cells have turned into `fading_to`, from 0 to 1.
  SnapshotPtr fading_to;
  /// How many steps ago each cell in view last lived, or 0. There is one field, or one for each slice.
  std::vector<Field<uint8_t>> trails;
  Footprint history;
  Field<uint8_t> ages;  ///< For how many generations each cell in view has lived, this one included.
  SnapshotPtr young;    ///< In their place, where cells are too small: those born in the last step.
  CellDifference difference;
  std::map<int64_t, SnapshotPtr> by_period;  ///< The cells of the oscillators and still lifes.
  InkedCells inked;
  std::vector<ShownPart> parts;

  std::optional<Explanation> explanation;
  std::optional<Point> pen;  ///< The cell that an edit has just drawn.
  std::vector<ShownMark> shown_marks;
  std::vector<ShownObject> objects;  ///< Those in view.
  /// The two ends of the step being played. Labels keep off the cells of these alone, so that they do not
  /// jump about while others come and go.
  std::vector<Generation> step_ends;
  /// Where chevrons must not stand: all the cells of the last steps, or else those of now.
  SnapshotPtr busy;
  std::optional<Glide> glide;

  std::vector<InsetFrame> insets;
  std::optional<Chart> chart;
  bool is_blank = false;     ///< Its cells are withheld.
  bool is_chart = false;     ///< Then it has nothing else but its words.
  std::optional<Card> card;  ///< Likewise.
  /// What steps will add it up to. Room is kept for that, so that its words stay where they are.
  std::optional<Card> fullest_card;
  std::optional<Panel> panel;  ///< A board with a panel has a chart too, shown or not.

  template <class T>
  const T& shows(const Setting<T>& setting) const {
    return (*show)[setting];
  }
};

struct InsetFrame {
  BoardFrame board;
  Area source;
  Camera source_camera;  ///< Of the board, or of another inset.
  Color color;
  std::string label;
};

struct Logo {
  std::shared_ptr<const Artwork> artwork;
  ImageChoice settings;

  /// Where it stands in a picture.
  Box box_in(Size picture) const;
};

struct Style {
  Theme theme;
  Language language;
  Typesetter typesetter;
  bool reads_markdown = false;
  std::map<std::string, Color> part_colors;  ///< By name, in small letters.
  std::vector<Logo> logos;
};

/// What surrounds the boards. It refers to its Plan, which must outlive it.
struct Composition {
  const Style* style = nullptr;
  const Layout* layout = nullptr;
  std::string title;
  std::string caption;
  size_t subject = 0;  ///< The board that data outputs describe.
  std::optional<size_t> panel;
  bool is_filmstrip = false;
  bool is_film = false;             ///< Or a still of one.
  std::vector<std::string> arrows;  ///< The label of the one after each board.
};

struct Overlay;

struct Frame : Composition {
  std::vector<BoardFrame> boards;
  std::vector<Overlay> overlays;
};

/// Another frame, drawn over this one: what it is fading from, or one picture of a contact sheet.
struct Overlay {
  Frame frame;
  double opacity = 1;
  BasicPoint<int> corner;
  std::string label;  ///< Below it.
};

}  // namespace lifereel
