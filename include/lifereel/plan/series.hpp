#pragma once

#include "lifereel/plan/board_state.hpp"

namespace lifereel {

/// The populations that a chart plots: those of every generation, or samples where most are skipped.

/// The work, of a few seconds, that a chart may cost in order to have every generation.
inline constexpr double kChartWorkBudget = 2e8;

bool is_sampled(const BoardState& state, Measure measure);
bool has_log_time(const BoardState& state);
/// Steps and their populations, spread evenly along the chart's axis, and ending on `last`. Where they would
/// hide an oscillation, its highs and lows are added.
std::vector<std::pair<int64_t, int64_t>> samples_of(const BoardState& state, int64_t last);
/// What a board's own chart has a curve for: its population and its parts, or its states.
std::vector<Measure> measures_of(const BoardState& state);
/// Up to a step of the board's epoch, still without a name or a colour.
ChartLine line_of(const BoardState& state, Measure measure, int64_t last, bool sampled);
/// Widens the range of counts to hold it.
void make_room(Chart& chart, const ChartLine& line);
/// A state's or a part's name and colour; nothing for other counts.
std::optional<PartStyle> style_of(Measure measure, const BoardStyle& style, const Language& language);
Chart chart_of(const BoardInView& state, const Language& language);

/// For facts that were asked for by name, which are worth minutes.
bool has_every_generation(const Epoch& epoch, int64_t step);
void require_every_generation(Epoch& epoch, int64_t step, std::string_view what);

/// Whether a panel or a chart tells of its proof: not for a board on which nothing has been drawn yet.
bool announces_settlement(const BoardState& state);

}  // namespace lifereel
