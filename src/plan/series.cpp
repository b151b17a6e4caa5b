#include "lifereel/plan/series.hpp"

#include <fmt/core.h>

#include <bit>
#include <set>
#include <utility>

#include "lifereel/base/strings.hpp"

namespace lifereel {
namespace {

constexpr double kFactWorkBudget = 1e10;
constexpr int64_t kLongestLinearTime = 10'000;
constexpr uint64_t kMostSamples = 64;

/// Where the population is least and greatest just after a sample. That holds for later samples of the same
/// phase.
struct Swing {
  int64_t looked = 0;
  std::set<int64_t> offsets;

  void look(Navigator& navigator, int64_t step, int64_t room) {
    constexpr int64_t kLongestPeriod = 64;
    if (looked >= std::min(room, kLongestPeriod)) return;
    looked = std::min(room, kLongestPeriod);
    std::vector<int64_t> populations(looked);
    for (int64_t i = 0; i < looked; ++i) populations[i] = navigator.population(step + i);
    offsets = {std::ranges::min_element(populations) - populations.begin(),
               std::ranges::max_element(populations) - populations.begin()};
    offsets.erase(0);
  }
};

}  // namespace

bool is_sampled(const BoardState& state, Measure measure) {
  if (state.shows(setting::kSampledChart)) return *state.shows(setting::kSampledChart);
  if (measure.kind == Measure::Kind::population && state.epoch->has_formula()) return false;
  return state.epoch->navigator().needs_hashlife(state.chart_end, kChartWorkBudget);
}

bool announces_settlement(const BoardState& state) {
  return state.settlement() != nullptr &&
         (state.epoch->edits > 0 || state.epoch->navigator().population(0) > 0);
}

bool has_log_time(const BoardState& state) {
  return state.shows(setting::kLogTime).value_or(state.accelerated && state.chart_end > kLongestLinearTime);
}

std::vector<std::pair<int64_t, int64_t>> samples_of(const BoardState& state, int64_t last) {
  // Strides are powers of two, which HashLife has mostly passed through already.
  const auto end = static_cast<uint64_t>(state.chart_end);
  const uint64_t per_doubling = std::bit_floor(kMostSamples / std::max<uint64_t>(std::bit_width(end), 1));
  const auto stride_at = [&](uint64_t step) {
    return std::max<uint64_t>(
        1, has_log_time(state) ? std::bit_floor(step) / per_doubling : std::bit_ceil(end) / kMostSamples);
  };
  std::vector<std::pair<int64_t, int64_t>> samples;
  const auto add = [&](int64_t step) {
    samples.emplace_back(step, state.epoch->navigator().population(step));
  };
  int64_t before = -1;
  Swing swing;
  for (int64_t step = 0; step < last; step += static_cast<int64_t>(stride_at(step))) {
    add(step);
    // Two equal samples may be one phase of an oscillator, so the generations after them are looked at too.
    if (const int64_t population = samples.back().second; std::exchange(before, population) != population) {
      swing = {};
      continue;
    }
    swing.look(state.epoch->navigator(), step, std::min(static_cast<int64_t>(stride_at(step)), last - step));
    for (const int64_t offset : swing.offsets) {
      if (step + offset < last) add(step + offset);
    }
  }
  add(last);
  return samples;
}

std::vector<Measure> measures_of(const BoardState& state) {
  constexpr int kMostByDefault = 8;
  const Rule& rule = state.rule();
  std::vector<Measure> measures;
  if (state.shows(setting::kChartByState)
          .value_or(rule.states.has_meanings() && rule.states.size() <= kMostByDefault)) {
    for (const auto& name : state.shows(setting::kChartedStates))
      measures.push_back({Measure::Kind::state, rule.state_named(name.value)});
    for (int each = 1; state.shows(setting::kChartedStates).empty() && each < rule.states.size(); ++each)
      measures.push_back({Measure::Kind::state, each});
  }
  if (measures.empty()) measures.emplace_back();
  for (int part = 1; state.epoch->lineage && state.shows(setting::kChartByPart) &&
                     part <= std::ssize(state.epoch->parts->list);
       ++part)
    measures.push_back({Measure::Kind::part, part});
  return measures;
}

ChartLine line_of(const BoardState& state, Measure measure, int64_t last, bool sampled) {
  Tallies& tallies = *state.epoch->tallies;
  ChartLine line{.last = last};
  if (!sampled) line.now = line.series.emplace(tallies.series(*state.epoch, measure, last))[last];
  for (const auto& [step, population] : sampled ? samples_of(state, last) : decltype(line.samples)())
    line.samples.emplace_back(step, line.now = tallies.at(*state.epoch, measure, step));
  return line;
}

void make_room(Chart& chart, const ChartLine& line) {
  Extremes range = line.series ? line.series->extremes(0, line.last) : Extremes{};
  for (const auto& [step, count] : line.samples)
    range = {std::min(range.least, count), std::max(range.most, count)};
  chart.top = std::max(chart.top, ceil_div(range.most, line.runs));
  chart.reaches_zero = chart.reaches_zero || range.least < line.runs;
}

std::optional<PartStyle> style_of(Measure measure, const BoardStyle& style, const Language& language) {
  if (measure.kind == Measure::Kind::part) return style.parts[measure.which - 1];
  if (measure.kind != Measure::Kind::state) return std::nullopt;
  return PartStyle{style.names.empty() ? language.say("live_cells") : capitalised(style.names[measure.which]),
                   style.colors[measure.which]};
}

Chart chart_of(const BoardInView& state, const Language& language) {
  Chart chart{.first_generation = state.epoch->first_generation,
              .step = state.step,
              .population = state.population(),
              .end = state.chart_end,
              .log_time = has_log_time(state)};
  for (const Measure measure : measures_of(state)) {
    const bool sampled = is_sampled(state, measure);
    make_room(chart, line_of(state, measure, state.chart_end, sampled));
    ChartLine& line = chart.lines.emplace_back(line_of(state, measure, state.step, sampled));
    const auto style = style_of(measure, *state.style, language);
    line.name = style ? style->name : language.say("population");
    if (style) line.color = style->color;
  }
  // Beside the colours of parts, the whole is in the colour of text.
  if (chart.lines.size() > 1 && !chart.lines[0].color) chart.lines[0].color = state.style->theme.text;
  if (announces_settlement(state)) chart.settled_at = state.settlement()->proof.settled_at;
  return chart;
}

bool has_every_generation(const Epoch& epoch, int64_t step) {
  return !epoch.navigator().needs_hashlife(step, kFactWorkBudget);
}

void require_every_generation(Epoch& epoch, int64_t step, std::string_view what) {
  if (epoch.navigator().needs_hashlife(step, kChartWorkBudget)) epoch.look_for_source();
  if (epoch.has_formula() || has_every_generation(epoch, step)) return;
  throw Error(Failure::input,
              fmt::format("{} needs every generation up to {}, and most of them are skipped", what,
                          epoch.first_generation + step),
              "leave it out, or stop at an earlier generation");
}

}  // namespace lifereel
