// The keys of what goes on a board.
#include <fmt/core.h>

#include "keys.hpp"
#include "lifereel/base/limits.hpp"
#include "lifereel/base/strings.hpp"
#include "lifereel/formats/apgcode.hpp"
#include "lifereel/formats/catalogue.hpp"

namespace lifereel::schema {
namespace {

constexpr int64_t kDefaultTrail = 8;
constexpr int64_t kLongestTrail = 32;

/// `true`, `false`, or a map of details, which implies `true`.
template <class Flag>
Type<Patch<Show>> switch_or(const Record<Show>& details, Flag Show::*flag) {
  return {either(boolean().form, details.form()),
          [&details, flag](const Node& node, Diagnostics& diagnostics) -> Patch<Show> {
            const bool on = node.is_map() || boolean().read(node, diagnostics);
            return [flag, on,
                    patch = node.is_map() ? details.patch(node, diagnostics) : Patch<Show>()](Show& show) {
              show.*flag = on;
              if (patch) patch(show);
            };
          }};
}

Type<std::vector<Point>> cells_or_none() {
  const auto cells = list_of(cell());
  return {either(cells.form, {R"({"enum":[false,"none"]})", "`none`"}),
          [cells](const Node& node, Diagnostics& diagnostics) {
            if (word_of(node) == "none" || word_of(node) == "false") return std::vector<Point>{};
            if (node.is_scalar() || (!node.items.empty() && node.items[0].is_scalar()))
              throw Error(node.where, "expected a list of cells",
                          "each cell has its own brackets, as in [[x, y]]");
            return cells.read(node, diagnostics);
          }};
}

Type<std::vector<Position>> two_points() {
  return {tuple_form(position().form, 2, "`[[x, y], [x, y]]`"),
          [](const Node& node, Diagnostics& diagnostics) {
            const auto& ends = tuple(node, 2, "two points, as [[x, y], [x, y]]");
            return std::vector{position().read(ends[0], diagnostics), position().read(ends[1], diagnostics)};
          }};
}

Type<std::pair<int64_t, int64_t>> generation_range() {
  return {
      tuple_form(generation().form, 2, "`[first, last]`"), [](const Node& node, Diagnostics& diagnostics) {
        const auto& ends = tuple(node, 2, "two generations, as [first, last]");
        return std::pair(generation().read(ends[0], diagnostics), generation().read(ends[1], diagnostics));
      }};
}

Type<int> rotation() {
  return {{R"({"type":"integer","multipleOf":90})", "degrees"},
          [](const Node& node, Diagnostics& diagnostics) {
            const int64_t angle = integer(-3600, 3600).read(node, diagnostics);
            if (angle % 90 != 0) mismatch(node, "90, 180 or 270");
            return static_cast<int>(floor_mod(angle / 90, 4));
          }};
}

/// A depth of 0 stands for the plane.
Type<Voxel> soup_size() {
  return {{R"({"type":"array","items":{"type":"integer","minimum":1},"minItems":2,"maxItems":3})",
           "`[w, h]` or `[w, h, d]`"},
          [](const Node& node, Diagnostics& diagnostics) {
            const auto& sides =
                tuple(node, node.items.size() == 3 ? 3 : 2, "a size in cells, as [width, height]");
            Voxel size{};
            for (size_t i = 0; i < sides.size(); ++i)
              size[i] = integer(1, limits::kCoordinate).read(sides[i], diagnostics);
            return size;
          }};
}

Type<Cuboid> cuboid() {
  return {tuple_form({R"({"type":"integer"})"}, 6, "`[x, y, z, w, h, d]`"),
          [](const Node& node, Diagnostics& diagnostics) {
            const auto& items = tuple(node, 6, "a box, as [x, y, z, width, height, depth]");
            Cuboid box;
            for (size_t axis = 0; axis < 3; ++axis) {
              box.low[axis] =
                  integer(-limits::kSpaceCoordinate, limits::kSpaceCoordinate).read(items[axis], diagnostics);
              box.high[axis] =
                  box.low[axis] + integer(1, limits::kSpaceCoordinate).read(items[axis + 3], diagnostics);
            }
            return box;
          }};
}

Type<double> degrees(int least, int most) {
  return {number(least, most).form, [=](const Node& node, Diagnostics& diagnostics) {
            return to_double(number(least, most).read(node, diagnostics));
          }};
}

Type<decltype(Expectation::census)> census() {
  return {
      {R"({"type":"object","additionalProperties":{"type":"integer","minimum":0}})", "map of name to count"},
      [](const Node& node, Diagnostics& diagnostics) {
        if (!node.is_map()) mismatch(node, "a map such as {block: 8}");
        decltype(Expectation::census) counts;
        for (size_t i = 0; i < node.keys.size(); ++i) {
          diagnostics.attempt(node.keys[i].where, [&] {
            const std::string& name = node.keys[i].text;
            const std::string code(looks_like_apgcode(name) ? name
                                                            : require_in_catalogue(name).fact("apgcode"));
            if (code.empty())
              throw Error(Failure::input, fmt::format("'{}' is not one object, so no census counts it", name),
                          "count its parts");
            counts.emplace_back(code, located(integer(0, INT64_MAX)).read(node.items[i], diagnostics));
          });
        }
        return counts;
      }};
}

Type<std::optional<int64_t>> generation_or_null() {
  return {{R"({"type":["integer","null"]})", "generation, or `null`"},
          [](const Node& node, Diagnostics& diagnostics) {
            return node.kind == Node::Kind::null ? std::nullopt
                                                 : std::optional(generation().read(node, diagnostics));
          }};
}

}  // namespace

const Record<PatternItem>& pattern_keys() {
  using Kind = PatternItem::Kind;
  const auto source = [](Kind kind) {
    return [kind](PatternItem& item, const auto& given) {
      item.kind = kind;
      item.source = given.value;
      item.where = given.where;
    };
  };
  static const auto record =
      Record<PatternItem>{{.name = "pattern",
                           .heading = "An item of `patterns`: a catalogue name, or a map with one source. "
                                      "The transforms apply in the order of this table.",
                           .choice = {"name", "file", "rle", "cells", "apgcode", "soup"},
                           .choice_required = true,
                           .companions = {{"density", {"soup"}}, {"seed", {"soup"}}}}}
          .key("name", located(string()), source(Kind::name), "From the catalogue, in English or French.")
          .key("file", located(path()), source(Kind::file), "A pattern file in any supported format.")
          .key("rle", located(string()), source(Kind::rle),
               "Cells in RLE. With a header, use a block scalar.")
          .key("cells", located(string()), source(Kind::cells),
               "A picture in `.` and `O`; any white space separates rows.")
          .key("apgcode", located(string()), source(Kind::apgcode),
               "An object by its code, such as `xq4_153`.")
          .key(
              "soup", soup_size(),
              [](PatternItem& item, Voxel size) {
                item.kind = Kind::soup;
                item.soup = size;
              },
              "Random cells from SplitMix64, with the top-left at the origin.")
          .key(
              "density", number(0, 1),
              [](PatternItem& item, const Rational& share) { item.density = to_double(share); },
              "The share of a soup that lives. Default 0.5.")
          .key("seed", seed(), &PatternItem::seed, "The soup's seed. Default 0.")
          .key("advance", integer(0, INT64_MAX), &PatternItem::advance,
               "Steps that the item takes alone first.")
          .key(
              "flip", words({"x", "y"}),
              [](PatternItem& item, size_t axis) {
                (axis == 0 ? item.orientation.flip_x : item.orientation.flip_y) = true;
              },
              "`x` mirrors left and right. The top-left of the live box stays.")
          .key(
              "rotate", rotation(),
              [](PatternItem& item, int turns) { item.orientation.quarter_turns = turns; },
              "Clockwise, by 90s. The top-left of the live box stays.")
          .key("at", cell(), &PatternItem::at,
               "Where that top-left goes. Without it, cells keep their file's coordinates, and may not "
               "overlap another item.");
  return record;
}

Type<std::vector<PatternItem>> patterns() {
  return list_of(Type<PatternItem>{
      {either(string().form, pattern_keys().form()).json, "pattern"}, [](const Node& node, Diagnostics&) {
        return node.is_scalar() ? PatternItem{.source = node.text, .where = node.where}
                                : pattern_keys().value(node);
      }});
}

const Record<View>& view_keys() {
  const Type<Patch<View>> center{either(position().form, words_form({"fit", "follow"})),
                                 [](const Node& node, Diagnostics& diagnostics) -> Patch<View> {
                                   if (node.is_scalar())
                                     return [kind = static_cast<View::Kind>(read_word(
                                                 node, {"fit", "follow"}))](View& v) { v.kind = kind; };
                                   return [at = position().read(node, diagnostics)](View& v) {
                                     v.kind = View::Kind::center;
                                     v.center = at;
                                   };
                                 }};
  static const auto record =
      Record<View>{
          {.name = "view",
           .heading =
               "`fit` is one steady view of the cells and marks shown while it is in force; ships proved to "
               "escape from debris are left to the chevrons. `follow` tracks the live cells. Or write a map.",
           .choice = {"cell", "rect", "box"}}}
          .key(
              "center", center, [](View& v, const Patch<View>& apply) { apply(v); },
              "The point in the middle of the board. Default `fit`.")
          .key(
              "cell", number(Rational(1, 1'000'000'000'000'000), 2000),
              [](View& v, const Rational& pixels) { v.cell = to_double(pixels); },
              "Pixels a cell; below 1, cells are shaded by density. By default all the cells fit.")
          .key(
              "rect", area(),
              [](View& v, const Area& rect) {
                v.kind = View::Kind::rect;
                v.rect = rect;
              },
              "Exactly those cells, as large as fits, centred.")
          .key("box", cuboid(), &View::box,
               "In three dimensions: exactly those cells. The chevrons count the others.")
          .key("slices", boolean(), &View::slices,
               "In three dimensions: layer beside layer, instead of cubes.")
          .key("turn", degrees(-3600, 3600), &View::turn,
               "Degrees around the cubes. Default 35, or where the last view left off.")
          .key("tilt", degrees(0, 90), &View::tilt,
               "Degrees above the floor. Default 25, or as in the last view.")
          .key("orbit", degrees(-3600, 3600), &View::orbit, "Degrees a second that the camera turns.");
  return record;
}

Type<View> view() {
  return simple(either(words_form({"fit", "follow", "slices"}), view_keys().form()), [](const Node& node) {
    for (const std::string key : {"rect", "box"}) {
      if (node.find("center") != nullptr && node.find(key) != nullptr)
        throw Error(node.where, "'center' cannot be used together with '" + key + "'", "keep one of them");
    }
    if (node.is_scalar()) {
      const size_t word = read_word(node, {"fit", "follow", "slices"});
      return View{
          .kind = word == 1 ? View::Kind::follow : View::Kind::fit, .slices = word == 2, .where = node.where};
    }
    const View value = view_keys().value(node);
    if (value.kind == View::Kind::rect && std::min(value.rect.size.x, value.rect.size.y) < 1) {
      throw Error(node.find("rect")->where, "a view must be at least one cell wide and high",
                  "a rectangle is [x, y, width, height]");
    }
    return value;
  });
}

const Record<Show>& chart_keys() {
  static const auto record =
      Record<Show>{{.name = "chart", .heading = "Details of `show.chart`."}}
          .key("scale", words<bool>({"linear", "log"}), &Show::log_chart,
               "Of the population axis. Default `linear`.")
          .key("time", words<bool>({"linear", "log"}), &Show::log_time,
               "Of the generation axis. Default `linear`, and `log` once a step has accelerated past 10,000 "
               "generations.")
          .key(
              "sampled", boolean(), &Show::sampled_chart,
              "Whether it plots only some generations. By default, when that saves more than a few seconds.");
  return record;
}

const Record<Show>& panel_keys() {
  static const auto record = Record<Show>{{.name = "panel", .heading = "Details of `show.panel`."}}.key(
      "board", located(integer(1, limits::kBoards)), &Show::panel_board,
      "The board that it describes, from 1.");
  return record;
}

const Record<Show>& show_keys() {
  const auto apply = [](Show& show, const Patch<Show>& patch) { patch(show); };
  const Type<size_t> preview{either(boolean().form, words_form({"births", "deaths", "highlighted"})),
                             words({"false", "births", "deaths", "true", "highlighted"}).read};
  const Type<int64_t> trail{either(boolean().form, integer(0, kLongestTrail).form),
                            [](const Node& node, Diagnostics& diagnostics) {
                              if (parse_rational(word_of(node)))
                                return integer(0, kLongestTrail).read(node, diagnostics);
                              return boolean().read(node, diagnostics) ? kDefaultTrail : 0;
                            }};
  static const auto record =
      Record<Show>{
          {.name = "show", .heading = "The annotations. All are off by default, except where stated."}}
          .key("grid", boolean(), &Show::grid, "Grid lines. By default, when cells are 6 px or more.")
          .key("chevrons", boolean(), &Show::chevrons,
               "How many live cells lie beyond each edge and corner. On by default.")
          .key(
              "preview", preview,
              [](Show& show, size_t parts) {
                show.births = (parts & 1) != 0;
                show.deaths = (parts & 2) != 0;
                show.previews_highlighted = parts == 4;
              },
              "Cells to be born are framed, and cells to die are crossed. `highlighted` previews only the "
              "cells in `neighbours`.")
          .key("newborn", boolean(), &Show::newborn, "A circle on cells born in the last step.")
          .key("neighbours", cells_or_none(), &Show::neighbours,
               "For each cell: its neighbourhood, the live neighbours, and their count.")
          .key("counts", boolean(), &Show::counts,
               "The neighbour count on every cell that has one, from 9 px a cell.")
          .key("panel", switch_or(panel_keys(), &Show::panel), apply,
               "Title, rule, generation, population, chart, verdict and legend.")
          .key("chart", switch_or(chart_keys(), &Show::chart), apply,
               "The population since the last edit. On with the panel; without it, an inset.")
          .key("objects", boolean(), &Show::objects, "The proved debris and ships, outlined and named.")
          .key("trail", trail, &Show::trail,
               "Cells recently alive, fading over 8 generations or the number given, up to 32.")
          .key("axes", boolean(), &Show::axes, "Coordinates along the edges.")
          .key("fade", boolean(), &Show::fade,
               "At slow speeds, cells grow in and fade out just before each generation.");
  return record;
}

const Record<Mark>& mark_keys() {
  using Kind = Mark::Kind;
  const auto points = [](Kind kind) {
    return [kind](Mark& mark, const std::vector<Position>& list) {
      mark.kind = kind;
      mark.points = list;
    };
  };
  static const auto record =
      Record<Mark>{{.name = "mark",
                    .heading = "An item of `marks`: a drawing tied to cells. Points may have fractions.",
                    .choice = {"cells", "box", "text", "arrow", "ghost", "light_cone", "distance"},
                    .choice_required = true,
                    .companions = {{"text", {"at"}}, {"at", {"text"}}, {"from", {"light_cone"}}}}}
          .key("cells", list_of(position()), points(Kind::cells),
               "Colours those cells: solid where alive, tinted where not.")
          .key(
              "box", area(),
              [](Mark& mark, const Area& box) {
                mark.kind = Kind::box;
                mark.box = box;
              },
              "A frame around those cells.")
          .key(
              "text", text(),
              [](Mark& mark, const Text& words) {
                mark.kind = Kind::text;
                mark.caption = words;
              },
              "Words on the board.")
          .key(
              "at", position(), [](Mark& mark, const Position& at) { mark.points = {at}; },
              "Where the words are centred.")
          .key("arrow", two_points(), points(Kind::arrow), "From the first point to the second.")
          .key(
              "ghost", generation(),
              [](Mark& mark, int64_t g) {
                mark.kind = Kind::ghost;
                mark.generation = g;
              },
              "That generation's cells, faintly.")
          .key(
              "light_cone", position(),
              [](Mark& mark, const Position& at) {
                mark.kind = Kind::light_cone;
                mark.points = {at};
              },
              "All that a signal from there can have reached.")
          .key("from", generation(), &Mark::generation,
               "When the signal leaves. Default: the first generation.")
          .key("distance", two_points(), points(Kind::distance),
               "A measure between two points, where a diagonal step counts one.")
          .key("during", generation_range(), &Mark::during,
               "Shows the mark only from the first of these generations to the last.")
          .key("color", color(), &Mark::color, "Default: the theme's `mark`.")
          .key("label", text(), &Mark::label, "Words beside the mark.");
  return record;
}

const Record<Expectation>& expectation_keys() {
  const auto count = located(integer(0, INT64_MAX));
  static const auto record =
      Record<Expectation>{{.name = "expectation",
                           .heading = "An item of `expect`: facts about the start state's own evolution. A "
                                      "false one fails the scene before anything is written.",
                           .companions = {{"generation", {"population", "peak"}}}}}
          .key("generation", located(generation()), &Expectation::generation,
               "When `population` holds, or when `peak` is reached.")
          .key("population", count, &Expectation::population,
               "The live cells at `generation`, or else at the start.")
          .key("peak", count, &Expectation::peak,
               "The greatest population: of all time if the pattern is proved to settle, and otherwise up to "
               "`generation`.")
          .key("settled_at", located(generation_or_null()), &Expectation::settled_at,
               "The proved generation; `null` expects no proof.")
          .key("ships", count, &Expectation::ships, "How many ships there are once it has settled.")
          .key("period", located(integer(1, INT64_MAX)), &Expectation::period,
               "The least number of steps after which the whole start state recurs.")
          .key("moves", located(point()), &Expectation::moves, "How far it has then moved.")
          .key("census", census(), &Expectation::census,
               "How many of each object listed there are once it has settled, by name or apgcode.");
  return record;
}

}  // namespace lifereel::schema
