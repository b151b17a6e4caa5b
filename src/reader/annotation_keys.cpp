// The keys of what is drawn over the cells.
#include "keys.hpp"
#include "lifereel/base/limits.hpp"
#include "lifereel/draw/mark_kinds.hpp"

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

Type<std::pair<int64_t, int64_t>> generation_range() {
  return {tuple_form(generation().form, 2, "`[first, last]`"),
          [](const Node& node, Diagnostics& diagnostics) {
            const auto& ends = tuple(node, 2, "two generations, as [first, last]");
            const std::pair range(generation().read(ends[0], diagnostics),
                                  generation().read(ends[1], diagnostics));
            if (range.first > range.second)
              throw Error(node.where, "the last generation comes before the first", "write [first, last]");
            return range;
          }};
}

/// A mark has the key of exactly one kind, which makes it of that kind.
Record<Mark> keys_of_kinds() {
  Record<Mark> record{{.name = "mark",
                       .heading = "An item of `marks`: a drawing tied to cells. Points may have fractions.",
                       .choice_required = true}};
  for (const MarkKind& kind : mark_kinds()) {
    record.choice.emplace_back(kind.key);
    const size_t first = record.readers.size();
    kind.declare(record);
    record.readers[first] = [&kind, read = record.readers[first]](const Node& node,
                                                                  Diagnostics& diagnostics) {
      return Patch<Mark>([&kind, store = read(node, diagnostics)](Mark& mark) {
        mark.kind = &kind;
        store(mark);
      });
    };
  }
  return record;
}

}  // namespace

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
  static const auto record = keys_of_kinds()
                                 .key("during", generation_range(), &Mark::during,
                                      "Shows the mark only from the first of these generations to the last.")
                                 .key("color", color(), &Mark::color, "Default: the theme's `mark`.")
                                 .key("label", text(), &Mark::label, "Words beside the mark.");
  return record;
}

}  // namespace lifereel::schema
