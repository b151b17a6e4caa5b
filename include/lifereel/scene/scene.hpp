#pragma once

#include <functional>
#include <map>
#include <variant>

#include "lifereel/base/rational.hpp"
#include "lifereel/base/shared_list.hpp"
#include "lifereel/formats/pattern.hpp"
#include "lifereel/life/space.hpp"
#include "lifereel/scene/format.hpp"
#include "lifereel/scene/show.hpp"
#include "lifereel/scene/theme.hpp"

/// A scene as its author wrote it, typed, with the place of each value that a later error may blame.
namespace lifereel {

/// The keys that one YAML map sets, to be applied over inherited settings.
template <class T>
using Patch = std::function<void(T&)>;

struct Text {
  std::map<std::string, std::string, std::less<>> by_language;  ///< The key "" stands for all.
  Location where;

  bool empty() const { return by_language.empty(); }
  /// Whether the user wrote it, even as an empty text.
  bool is_stated() const { return where.source != nullptr; }
  /// Throws an Error if the text lacks that language.
  const std::string& in(std::string_view language) const;
};

inline constexpr std::string_view kOfPart = "population.";

/// Replaces each `{name}` or `{population.part}`, given in small letters; `{{` and `}}` stand for braces.
std::string fill_placeholders(std::string_view text,
                              const std::function<std::string(const std::string&)>& value);

/// A rectangle of cells, with fractions.
struct Area {
  Position first;  ///< The centre of its top-left cell.
  Vec size;

  static Area of(const Rect& r) { return {{r.corner()}, {real(r.width), real(r.height)}}; }
  Position middle() const { return first + (size - Vec{1, 1}) * 0.5; }
  /// The whole cells that it covers.
  Rect cells() const;
};

/// Empty if there is none.
using PartName = Located<std::string>;

struct View {
  enum class Kind { fit, follow, center, rect };
  Kind kind = Kind::fit;
  Position center;
  std::optional<double> cell;  ///< Pixels.
  Area rect;
  PartName part;  ///< To follow, rather than all the cells.

  // In three dimensions.
  std::optional<Cuboid> box;
  bool slices = false;
  std::optional<double> turn;
  std::optional<double> tilt;
  double orbit = 0;

  Location where;

  /// Whether the cells decide where it looks.
  bool centres_on_cells() const { return kind == Kind::fit || kind == Kind::follow; }
};

struct MarkKind;

/// A drawing tied to cells. Its kind says which of the places, the generation and the words it uses. Views,
/// baselines and the checks of texts need only those, so they serve every kind.
struct Mark {
  const MarkKind* kind = nullptr;
  std::vector<Position> points;
  Area box;
  std::optional<int64_t> generation;
  int64_t last_generation = 0;
  /// The part whose cells it shows, or from whose middle its places count. As written there may be several,
  /// each of which gets a mark of its own.
  std::vector<PartName> parts;
  std::optional<int64_t> grow;
  std::optional<double> size;  ///< The height of its words, or its radius...
  bool size_in_cells = false;  ///< ...or else in pixels.
  double angle = 0;            ///< Degrees, anticlockwise.
  bool dashed = false;
  Text caption;
  Text label;
  std::optional<Color> color;
  std::pair<int64_t, int64_t> during{INT64_MIN, INT64_MAX};  ///< The first and last generations that show it.
  Location where;
};

/// A magnified view of some of a board.
struct Inset {
  enum class Place { beside, top_left, top_right, bottom_left, bottom_right, center };

  Area rect;
  PartName part;  ///< From whose middle `rect` counts.
  Place place = Place::beside;
  double size = 0.4;  ///< Against the board's.
  Patch<Show> show;
  std::vector<Mark> marks;
  std::optional<Color> color;
  Text label;
  /// The one inside which its source is framed, as an index in the list. It comes earlier.
  std::optional<size_t> parent;
  Location where;
};

struct PatternItem {
  enum class Kind { name, file, rle, cells, apgcode, soup };
  Kind kind = Kind::name;
  std::string source;
  ReadingHints hints;
  std::vector<int64_t> soup;  ///< Its two or three sides.
  double density = 0.5;
  uint64_t seed = 0;
  std::vector<Located<std::string>> states;  ///< Its live cells take one of these, by the seed.
  int64_t advance = 0;
  Orientation orientation;
  std::optional<Coordinates> at;
  PartName part;
  Location where;
};

/// Some cells, and all that descends from them. It starts as the pattern items that name it, and as its
/// selection.
struct Part {
  enum class Selection { none, box, polygon, cells, object, match, state };

  std::string name;
  Selection selection = Selection::none;
  std::vector<Area> boxes;
  std::vector<Position> points;
  std::vector<PatternItem> match;
  std::vector<Located<std::string>> states;
  std::optional<Located<int64_t>> generation;
  std::optional<Color> color;
  Text label;
  Location where;
  bool is_of_the_film = false;  ///< Then a chapter need not have any of it.
};

/// A generation, by number or as `settled`.
struct Target {
  std::optional<int64_t> generation;
  Location where;
};

struct Edit {
  bool restart = false;
  std::vector<Coordinates> clear;
  std::vector<Coordinates> set;
  std::optional<Located<std::string>> state;  ///< For `set`.
  std::vector<PatternItem> add;
};

/// A path, or one for each language.
using SoundFile = Text;

struct Step {
  struct Hold {};
  /// A play or a rewind has a count, a target, or with neither lasts one period.
  struct Travel {
    int direction = 1;  ///< -1 for a rewind.
    std::optional<int64_t> count;
    std::optional<Target> target;
  };
  struct Jump {
    Target target;
  };
  struct Explain {
    Coordinates cell;
  };
  static constexpr int kDefaultSpeed = 10;

  std::variant<Hold, Travel, Jump, Edit, Explain> verb;
  std::optional<Rational> speed;
  std::optional<Rational> duration;
  std::optional<Rational> accelerate;  ///< The speed at the start.

  std::optional<Located<int64_t>> board;

  std::optional<View> view;
  Rational glide = 1;
  Patch<Show> show;
  std::optional<std::vector<Mark>> marks;
  std::optional<std::vector<Inset>> insets;
  std::optional<Text> caption;
  std::optional<Text> card;
  std::optional<Rational> ease;
  SoundFile audio;
  bool lasts_as_audio = false;  ///< Until the narration ends, in place of `duration`.
  Location where;

  /// The key that makes it what it is, such as `play`.
  std::string_view verb_name() const;
};

struct Fact;
/// Nothing stands for `null`.
using FactValue = std::variant<std::monostate, bool, mpz_class, Rational, std::string, Point>;

/// What a scene says of one fact.
struct Claim {
  const Fact* fact = nullptr;
  FactValue value;
  Location where;
  std::string item;  ///< For a fact with several, such as the apgcode in a census.
};

struct Expectation {
  std::optional<Located<int64_t>> generation;
  std::optional<Area> within;
  PartName part;
  std::optional<Located<int64_t>> every;
  std::vector<Claim> claims;
};

class RuleSearch;

/// A scene's `rule`. Its files are read only once all the folders to look in are known.
using RuleChoice = std::function<Rule(const RuleSearch&)>;

/// One curve of a board that is a chart. It counts cells on another board, from a start of its own, or else
/// from the chart's.
struct CurveChoice {
  enum class Count { population, births, deaths };

  std::optional<Located<int64_t>> board;
  std::optional<std::vector<PatternItem>> patterns;
  RuleChoice rule;
  std::optional<int64_t> seeds;
  Count count = Count::population;
  PartName part;
  std::optional<Located<std::string>> state;
  Text label;
  std::optional<Color> color;
  Location where;

  bool has_own_start() const { return patterns || rule || seeds; }
};

/// The boards that show their grid without its cells, for students to fill in.
struct Blanks {
  bool all = false;
  std::vector<Located<int64_t>> generations;  ///< Those that are pinned at one of these.
};

struct Board {
  std::vector<PatternItem> patterns;
  std::vector<Part> parts;
  RuleChoice rule;
  std::optional<Located<fs::path>> rules;  ///< A folder of rule files.
  std::optional<fs::path> scene_folder;    ///< Of the file that gives `rule`.
  View view;
  Show show;
  std::vector<Mark> marks;
  std::vector<Inset> insets;
  /// In place of its cells. No curves stands for the usual ones.
  std::optional<Located<std::vector<CurveChoice>>> chart;
  Text card;  ///< In place of its cells too.
  Text title;
  Text caption;
  std::vector<Expectation> expect;
  std::optional<Target> pinned;
  Blanks blank;
  std::vector<Patch<Show>> show_keys;  ///< What made `show`.

  bool has_cells() const { return !chart && card.empty(); }
  bool is_blank() const;
  /// Applies those again, so that what the user wrote wins over a ready-made choice.
  void restate(Show& target) const {
    for (const auto& patch : show_keys) patch(target);
  }
};

/// Which picture of a scene a still is.
struct Moment {
  enum class Kind { start, generation, time, end, filmstrip, contact_sheet, each_chapter, each_step };
  Kind kind = Kind::start;
  std::vector<Target> generations;
  Rational time;
  Location where;
  int64_t pictures = 0;  ///< On a contact sheet; 0 for one of each step.

  /// Whether it names generations, and so needs no timeline.
  bool pins_boards() const { return kind == Kind::generation || kind == Kind::filmstrip; }
  bool has_pages() const { return kind == Kind::each_chapter || kind == Kind::each_step; }
};

enum class Quality { draft, standard, high, compact };
inline constexpr std::array<std::string_view, 4> kQualityNames{"draft", "standard", "high", "compact"};

/// The page that shows a folder's outputs.
struct Gallery {
  Text title;
  Text introduction;
};

/// From each board to the next.
struct Arrows {
  bool shown = true;
  std::vector<Text> labels;
};

struct Music {
  Located<fs::path> file;
  double volume = 0.3;
  double duck = 0.3;
};

/// One file of the main font.
struct FaceChoice {
  Located<fs::path> file;
  int weight = 400;
  bool italic = false;
};

/// An image over the picture, such as a logo.
struct ImageChoice {
  Located<fs::path> file;
  Vec place{1, 1};     ///< From 0 at the left or the top, to 1.
  double width = 0.1;  ///< As a share of the picture's.
  double opacity = 1;
};

enum class Captions { drawn, track, both };

struct Scene;

struct Chapter {
  Text name;
  Rational fade;  ///< From the chapter before; 0 for a cut.
  std::optional<Located<fs::path>> extends;
  Patch<Scene> keys;  ///< Once the scene has been read, these begin with those of `extends`.
  Location where;
};

struct TimeRange {
  Rational from;
  std::optional<Rational> to;
};

/// How a reader may ask to see a web page's picture. The file holds each way, drawn in full.
struct Viewing {
  bool dark = false;
  bool upright = false;
  bool other_preview = false;  ///< With a preview where the scene has none, and the other way round.

  friend bool operator==(const Viewing&, const Viewing&) = default;
};

/// What belongs to an output as a whole, so that no chapter can change it.
struct OutputSettings {
  SharedList<Chapter> chapters;
  std::optional<Located<Size>> size;
  std::optional<Vec> paper;  ///< In points, if the size is one of paper.
  Located<Rational> scale{1};
  std::optional<Located<Rational>> fps;
  Quality quality = Quality::standard;
  int repeat = 0;                               ///< 0 for ever.
  std::optional<Located<std::string>> chapter;  ///< The only one to show.
  std::optional<Located<TimeRange>> clip;
  std::optional<Gallery> gallery;
  bool answers = false;
  std::optional<bool> in_gallery;
  Viewing viewing;
};

/// All that decides one output. Its own Board is the only one, or what each of `boards` starts from.
struct Scene : Board, OutputSettings {
  Located<std::string> language{"en"};
  std::vector<Located<fs::path>> fonts;
  std::vector<FaceChoice> font;
  double text_size = 1;
  bool markdown = false;
  std::vector<ImageChoice> images;
  ThemeChoice theme;
  std::optional<int64_t> first_generation;
  std::optional<int64_t> horizon;
  SharedList<Step> timeline;
  bool loop = false;
  Rational ease;
  SoundFile audio;
  std::optional<Music> music;
  Captions captions = Captions::drawn;
  std::vector<Patch<Board>> boards;
  std::optional<int64_t> columns;
  std::optional<Located<Arrows>> arrows;
  Text alt;
  Text description;

  Moment moment;
  Located<int64_t> board{1};

  bool has_timeline() const { return !timeline.empty() || !chapters.empty() || !audio.empty(); }
  /// The settings of each chapter; of a scene that has none, its own.
  std::vector<Scene> each_chapter() const;
  /// The settings of each board. The scene's own title and caption belong to the whole picture.
  std::vector<Board> each_board() const;
  bool has_edits() const;
  /// Of the boards, and of the steps.
  std::vector<Text> cards() const;
  /// Visits every other text that may hold placeholders.
  void for_each_text(const std::function<void(const Text&)>& visit) const;
};

struct Output {
  fs::path file;
  Format format;
  Scene scene;
  Location where;
  size_t place = 0;  ///< Among all that its scene lists, whichever are chosen.
};

}  // namespace lifereel
