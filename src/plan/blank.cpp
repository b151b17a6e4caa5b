#include "blank.hpp"

#include <mutex>

#include "lifereel/life/grid.hpp"

namespace lifereel {
namespace {

/// Only the grid, its axes, the rule and a panel's chart are shown. Frames point to their settings, so each
/// of the few that can result is kept for good.
const Show* bare_show(const Show& full) {
  static std::mutex mutex;
  static std::map<uint64_t, Show> shows;
  Show bare;
  for (const auto* kept : {&setting::kAxes, &setting::kRuleDiagram, &setting::kLogPopulation})
    bare.set(*kept, full[*kept]);
  bare.set(setting::kGrid, full[setting::kGrid]);
  if (!full[setting::kChart].value_or(true)) bare.set(setting::kChart, {false});
  const std::scoped_lock guard(mutex);
  return &shows.try_emplace(bare.digest(), bare).first->second;
}

}  // namespace

BoardFrame blanked(BoardFrame board) {
  const auto nothing = std::make_shared<Grid>();
  // Marks that the author placed stay; those that follow cells go.
  std::erase_if(board.shown_marks,
                [](const ShownMark& shown) { return shown.part > 0 || shown.cells != nullptr; });
  for (InsetFrame& inset : board.insets) inset.board = blanked(std::move(inset.board));
  if (board.panel) board.panel->turnover.reset();
  return {.camera = board.camera,
          .show = bare_show(*board.show),
          .style = board.style,
          .rule = board.rule,
          .generation = board.generation,
          .cells = nothing,
          .counted = nothing,
          .title = board.title,
          .caption = board.caption,
          .shown_marks = board.shown_marks,
          .glide = board.glide,
          .insets = board.insets,
          .chart = board.panel ? board.chart : std::nullopt,
          .is_blank = true,
          .panel = board.panel};
}

}  // namespace lifereel
