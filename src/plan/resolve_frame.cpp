#include "resolve_frame.hpp"

#include "blank.hpp"
#include "label_anchor.hpp"
#include "lifereel/frame/counts.hpp"
#include "lifereel/life/arrange.hpp"
#include "lifereel/plan/curves.hpp"
#include "lifereel/plan/facts.hpp"
#include "lifereel/plan/series.hpp"
#include "lifereel/plan/verdict.hpp"
#include "lifereel/plan/wording.hpp"
#include "shown_objects.hpp"

namespace lifereel {
namespace {

void add_changes(BoardFrame& board, const BoardState& state) {
  const auto cells = [&](int64_t later) { return state.seen(board.camera.cells_in_view(), later); };
  if (!board.camera.shows_single_cells()) return;
  const Show& show = *state.show;
  if (has_preview(show) || show[setting::kPreviewsHighlighted] || state.explanation) board.next = cells(1);
  if (show[setting::kNewborn]) board.previous = state.step > 0 ? cells(-1) : board.cells;
  if (board.fade > 0) board.fading_to = cells(state.direction);
  if (board.inked.cells && board.next) board.inked.next = state.in_parts(1);
  if (board.inked.cells && board.fading_to) board.inked.fading_to = state.in_parts(state.direction);
}

std::vector<Field<uint8_t>> trails_of(const BoardInView& state) {
  std::vector<Field<uint8_t>> trails;
  if (state.shows(setting::kTrail) == 0) return trails;
  for (const Camera& plane : state.camera.planes()) trails.emplace_back(plane.cells_in_view());
  if (trails.empty()) return trails;
  // Oldest first, which is also the order in which history replays.
  for (auto age = static_cast<uint8_t>(std::min(state.shows(setting::kTrail), state.step)); age > 0; --age) {
    const SnapshotPtr cells =
        state.rule().states.kind == States::Kind::fading ? state.cells(-age) : state.live(-age);
    for (Field<uint8_t>& ages : trails) {
      std::ranges::transform(cells->states(ages.area).values, ages.values, ages.values.begin(),
                             [age](uint8_t cell, uint8_t older) { return cell == 1 ? age : older; });
    }
  }
  return trails;
}

Field<uint8_t> parts_in_trail(const BoardInView& state, const Field<uint8_t>& ages) {
  Field<uint8_t> parts(ages.area);
  for (int64_t age = std::min(state.shows(setting::kTrail), state.step); age > 0; --age) {
    const Field<uint8_t> then = state.in_parts(-age)->states(ages.area);
    for (size_t i = 0; i < parts.values.size(); ++i) {
      if (ages.values[i] == age) parts.values[i] = state.style->descent->part_of[then.values[i]];
    }
  }
  return parts;
}

Footprint history_of(const BoardInView& state) {
  constexpr int64_t kMostShades = 250;
  const int64_t over = state.shows(setting::kHistory);
  if (over == 0) return {};
  Past& past = *state.epoch->past;
  const int64_t stride = ceil_div(over, kMostShades);
  Footprint history{.cells = past.ever_alive(*state.epoch, state.step),
                    .oldest = static_cast<int>(ceil_div(over, stride))};
  if (!state.camera.resolves_cells()) return history;
  history.shades = past.spells(*state.epoch, state.step, {false, history.oldest + 1, stride},
                               state.camera.cells_in_view());
  for (uint8_t& shade : history.shades.values) shade = std::max<uint8_t>(shade, 1) - 1;
  return history;
}

void add_ages(BoardFrame& board, const BoardInView& state) {
  const auto over = static_cast<int>(state.shows(setting::kAge));
  if (over == 0) return;
  if (state.camera.resolves_cells()) {
    board.ages =
        state.epoch->past->spells(*state.epoch, state.step, {true, over + 1}, state.camera.cells_in_view());
  } else {
    board.young = state.step > 0 ? without(*state.live(), *state.live(-1)) : state.live();
  }
}

/// With more states, a cell that both boards occupy differs if its states do.
CellDifference difference_between(const BoardState& here, const BoardState& there) {
  const SnapshotPtr own = here.counted();
  const SnapshotPtr other = there.counted();
  const StateCounts counts = own->count_states();
  std::vector<SnapshotPtr> differing;
  for (size_t state = 1; state < counts.size(); ++state) {
    StateMap only{};
    only[state] = 1;
    if (counts[state] > 0) differing.push_back(without(*own->mapped(only), *other->mapped(only)));
  }
  return {merged(differing), without(*other, *own)};
}

void add_parts(BoardFrame& board, const BoardInView& state, const Style& style) {
  if (state.shows(setting::kPartColors)) board.inked.cells = state.in_parts();
  if (board.inked.cells && !board.trails.empty())
    board.inked.trail = parts_in_trail(state, board.trails.front());
  for (int number = 0; const Part& part : state.epoch->parts->list) {
    ++number;
    board.parts.push_back({part.label.empty() ? Rect{} : label_anchor(*state.part(number), state.camera),
                           words_for(part.label, state, style)});
  }
}

ShownMark resolve_mark(const Mark& mark, const BoardState& state, const Style& style) {
  ShownMark shown = state.show_mark(mark);
  shown.caption = words_for(mark.caption, state, style);
  shown.label = words_for(mark.label, state, style);
  return shown;
}

/// Whether the board may get a label that must keep off live cells. Only a steady view of squares can tell.
bool places_labels(const BoardFrame& board) {
  if (!board.camera.is_steady_grid() && !board.glide) return false;
  const bool counts_may_not_fit = !board.camera.resolves_cells() || board.camera.scale < kCountInCellFrom;
  return (counts_may_not_fit && (!board.shows(setting::kNeighbours).empty() || board.explanation)) ||
         std::ranges::any_of(board.parts, [](const ShownPart& part) { return !part.bounds.empty(); }) ||
         std::ranges::any_of(board.shown_marks, [](const ShownMark& shown) {
           return !shown.label.empty() || shown.mark->kind->labels_itself;
         });
}

/// In a film, chevrons keep off all that passes, so that they need not move while it does.
SnapshotPtr busy_cells(const BoardInView& state, bool is_film) {
  constexpr int64_t kMostSteps = 2000;
  constexpr int64_t kMostTileSteps = 100'000;
  const Camera& camera = state.camera;
  if (!state.shows(setting::kChevrons) || camera.space || !camera.tiling->is_rectangular() ||
      (!camera.steady && !state.glide))
    return nullptr;
  SnapshotPtr now = state.counted();
  if (!is_film || state.epoch->is_half_drawn) return now;
  if (!state.glide && now->count(camera.cells_in_view().grown(-2)) == now->population()) return nullptr;
  // Beside so many cells there would be no room anyway.
  const int64_t steps = std::min(state.chart_end, kMostSteps);
  if (steps * (state.epoch->navigator().population(state.chart_end) / 64 + 1) > kMostTileSteps)
    return nullptr;
  const int64_t last = state.epoch->first_generation + state.chart_end;
  return state.epoch->past->envelope(*state.epoch, last - steps, last, 0);
}

Panel panel_of(const BoardInView& state, const Language& language) {
  Panel panel{rule_title(state.rule(), language)};
  panel.settles = state.settles;
  if (announces_settlement(state)) {
    panel.verdict = language.say("proved");
    panel.proved_from = state.epoch->first_generation + state.settlement()->proof.settled_at;
    panel.summary = verdict_lines(state, language);
  } else if (const Production* made = state.production(); made != nullptr && language.knows("source.every")) {
    panel.verdict = language.say(
        "source.proved", {{"kind", language.say("source." + std::string(to_string(made->proof.kind())))}});
    panel.proved_from = state.epoch->first_generation + made->proof.from;
    panel.summary = {production_line(*made, language)};
    if (made->proof.velocity.shift != Point{})
      panel.summary.push_back(language.say("source.moves", {{"speed", made->proof.velocity.speed()}}));
  }
  if (has_preview(*state.show)) panel.turnover = turnover(state);
  return panel;
}

BoardFrame resolve_board(const BoardInView& state, const FrameState& frame, bool has_panel) {
  const Language& language = frame.style->language;
  BoardFrame board{.camera = state.camera,
                   .show = state.show,
                   .style = state.style,
                   .rule = state.rule(),
                   .generation = state.generation(),
                   .cells = state.seen(state.camera.cells_in_view()),
                   .counted = state.counted(),
                   .title = state.title,
                   .caption = state.caption,
                   .fade = state.fade,
                   .trails = trails_of(state),
                   .history = history_of(state),
                   .explanation = state.explanation,
                   .pen = state.pen,
                   .objects = objects_in_view(state, language),
                   .busy = busy_cells(state, frame.is_film),
                   .glide = state.glide};
  add_parts(board, state, *frame.style);
  add_changes(board, state);
  add_ages(board, state);
  if (state.shows(setting::kPeriods) && (state.settlement() != nullptr || state.production() != nullptr))
    board.by_period = state.epoch->cells_by_period;
  if (const int64_t other = state.shows(setting::kDifference).value; other > 0)
    board.difference = difference_between(state, frame.boards[other - 1]);
  for (const Mark* mark : state.marks_shown()) {
    if (ShownMark shown = resolve_mark(*mark, state, *frame.style); !shown.is_hidden())
      board.shown_marks.push_back(std::move(shown));
  }
  if (places_labels(board)) {
    for (const int64_t step : state.step_ends)
      board.step_ends.push_back({state.epoch->first_generation + step, state.epoch->navigator().at(step)});
  }
  if (has_panel || state.shows(setting::kChart).value_or(false)) board.chart = chart_of(state, language);
  if (has_panel) board.panel = panel_of(state, language);
  return board;
}

/// A chart, or a card.
BoardFrame board_without_cells(const FrameState& frame, size_t index) {
  const BoardInView& state = frame.boards[index];
  return {.camera = state.camera,
          .show = state.show,
          .style = state.style,
          .rule = state.rule(),
          .generation = state.generation(),
          .cells = std::make_shared<Grid>(),
          .title = state.title,
          .caption = state.caption,
          .chart = state.card ? std::nullopt : std::optional(chart_of_curves(frame, index)),
          .is_chart = !state.card,
          .card = state.card,
          .fullest_card = state.fullest_card};
}

std::vector<InsetFrame> insets_of(const FrameState& frame, size_t index) {
  const BoardInView& state = frame.boards[index];
  std::vector<InsetFrame> shown;
  std::vector<std::optional<Camera>> cameras;
  for (const auto& [inset, show, marks, column] : *state.insets) {
    const auto source = state.source_of(inset);
    const auto seen_in = inset.parent ? cameras[*inset.parent] : state.camera;
    cameras.emplace_back();
    if (!source || !seen_in) continue;
    BoardInView own = state;
    own.show = &show;
    own.marks = &marks;
    own.glide.reset();
    own.camera = cameras.back().emplace(aim_inset(*state.insets, cameras.size() - 1, *source, state.camera,
                                                  frame.layout->slots[index], frame.layout->unit));
    shown.push_back({resolve_board(own, frame, false), *source, *seen_in,
                     inset.color.value_or(state.style->theme.muted),
                     words_for(inset.label, state, *frame.style)});
  }
  return shown;
}

}  // namespace

Frame resolve_frame(const FrameState& state) {
  Frame frame{state};
  frame.boards.reserve(state.boards.size());
  for (size_t i = 0; i < state.boards.size(); ++i) {
    const bool has_cells = state.boards[i].curves == nullptr && !state.boards[i].card;
    frame.boards.push_back(has_cells ? resolve_board(state.boards[i], state, state.panel == i)
                                     : board_without_cells(state, i));
    if (has_cells) frame.boards.back().insets = insets_of(state, i);
    if (state.boards[i].is_blank) frame.boards.back() = blanked(std::move(frame.boards.back()));
  }
  return frame;
}

}  // namespace lifereel
