#include "resolve_curves.hpp"

#include <fmt/core.h>

#include "lifereel/base/strings.hpp"
#include "lifereel/formats/catalogue.hpp"
#include "lifereel/plan/series.hpp"
#include "lifereel/plan/wording.hpp"
#include "resolve_boards.hpp"

namespace lifereel {
namespace {

/// One for each board of cells; with none, those of the board's own chart.
std::vector<CurveChoice> usual_curves(const Script& script, size_t own) {
  const Location& where = script.boards[own].settings.chart->where;
  std::vector<CurveChoice> choices;
  for (size_t i = 0; i < script.boards.size(); ++i) {
    if (script.boards[i].settings.has_cells())
      choices.push_back({.board = Located<int64_t>{static_cast<int64_t>(i) + 1, where}, .where = where});
  }
  if (!choices.empty()) return choices;
  const Epoch& epoch = *script.boards[own].epoch;
  for (const Measure measure :
       measures_of({.epoch = script.boards[own].epoch, .show = &script.boards[own].settings.show})) {
    CurveChoice& choice = choices.emplace_back(CurveChoice{.where = where});
    if (measure.kind == Measure::Kind::part) choice.part = {epoch.parts->list[measure.which - 1].name, where};
    if (measure.kind == Measure::Kind::state) choice.state = {std::to_string(measure.which), where};
  }
  return choices;
}

std::vector<std::shared_ptr<Epoch>> runs_of(const CurveChoice& choice, const ResolvedBoard& chart,
                                            Simulations& simulations) {
  Board board = chart.settings;
  if (choice.patterns) board.patterns = *choice.patterns;
  if (choice.rule) board.rule = choice.rule;
  if (choice.rule) board.scene_folder = fs::path(choice.where.source->name).parent_path();
  if (choice.part.value.empty()) board.parts.clear();
  if (choice.seeds && std::ranges::count(board.patterns, PatternItem::Kind::soup, &PatternItem::kind) == 0)
    throw Error(Failure::input, "'seeds' needs a soup among the patterns", "add one, as in {soup: [32, 32]}");
  std::vector<std::shared_ptr<Epoch>> runs;
  for (int64_t run = 0; run < choice.seeds.value_or(1); ++run) {
    const ResolvedRule rule = resolve_rule(board, simulations.patterns());
    runs.push_back(start_epoch(
        board, rule, {.first_generation = chart.epoch->first_generation, .horizon = chart.epoch->horizon},
        false, simulations));
    for (PatternItem& item : board.patterns) ++item.seed;
  }
  return runs;
}

Measure measure_of(const CurveChoice& choice, const Epoch& epoch) {
  if (!choice.part.value.empty()) return {Measure::Kind::part, epoch.parts->number_of(choice.part)};
  if (!choice.state) return {static_cast<Measure::Kind>(choice.count)};
  const int state =
      blaming(choice.state->where, [&] { return epoch.history().rule().state_named(choice.state->value); });
  if (state == 0) throw Error(choice.state->where, "empty cells are not counted", "chart another state");
  return {Measure::Kind::state, state};
}

/// By what it changes.
std::string name_of_start(const ResolvedCurve& curve, size_t index, const Language& language) {
  const CurveChoice& choice = curve.choice;
  std::vector<std::string> words;
  if (choice.rule) words.push_back(rule_title(curve.runs[0]->history().rule(), language));
  if (choice.patterns) {
    const PatternItem* item = choice.patterns->size() == 1 ? choice.patterns->data() : nullptr;
    using Source = PatternItem::Kind;
    words.push_back(
        item != nullptr && item->kind == Source::soup
            ? language.say("chart.density", {{"density", replace_all(fmt::format("{:g}", item->density), ".",
                                                                     language.say("decimal"))}})
        : item != nullptr && item->kind == Source::name
            ? capitalised(require_in_catalogue(item->source).name(language.code()))
            : language.count("chart.curve", static_cast<int64_t>(index) + 1));
  }
  return join(words, " · ");
}

void name_and_color(std::vector<ResolvedCurve>& curves, const Script& script) {
  const Language& language = script.style.language;
  std::vector<Color> taken;
  for (size_t i = 0; i < curves.size(); ++i) {
    ResolvedCurve& curve = curves[i];
    BoardStyle style = script.board_styles[curve.board];
    if (!curve.runs.empty() && curve.measure.kind == Measure::Kind::state)
      style = board_style(curve.runs[0]->history().rule(), script.scene.theme, script.format.has_alpha,
                          language, script.style.typesetter);
    const auto own = style_of(curve.measure, style, language);
    const auto color = curve.choice.color                                  ? curve.choice.color
                       : own && std::ranges::count(taken, own->color) == 0 ? std::optional(own->color)
                                                                           : std::nullopt;
    if (color) taken.push_back(curve.color = *color);
    if (!curve.choice.label.empty()) continue;

    curve.name = name_of_start(curve, i, language);
    const Measure::Kind kind = curve.measure.kind;
    const bool goes_without_saying =
        kind == Measure::Kind::population && (curve.choice.board || !curve.name.empty());
    const std::string count = own ? own->name
                                  : language.say(kind == Measure::Kind::births   ? "chart.births"
                                                 : kind == Measure::Kind::deaths ? "chart.deaths"
                                                                                 : "population");
    if (!goes_without_saying) curve.name += curve.name.empty() ? count : " · " + count;
    if (curve.runs.size() > 1)
      curve.name = language.count("chart.mean", std::ssize(curve.runs), {{"name", curve.name}});
  }
  DistinctColors colors(script.scene.theme, script.style.theme, taken);
  for (ResolvedCurve& curve : curves) {
    if (curve.color == Color{}) curve.color = colors.next();
  }
}

}  // namespace

std::vector<ResolvedCurve> resolve_curves(const Script& script, size_t board, Simulations& simulations) {
  const ResolvedBoard& own = script.boards[board];
  const std::vector<CurveChoice>& given = own.settings.chart->value;
  std::vector<ResolvedCurve> curves;
  Diagnostics diagnostics;
  for (const CurveChoice& choice : given.empty() ? usual_curves(script, board) : given) {
    diagnostics.attempt(choice.where, [&] {
      ResolvedCurve curve{.choice = choice,
                          .board = choice.board ? board_index(*choice.board, script.boards.size()) : board};
      if (choice.has_own_start()) curve.runs = runs_of(choice, own, simulations);
      const Epoch& epoch = curve.runs.empty() ? *script.boards[curve.board].epoch : *curve.runs[0];

      curve.measure = measure_of(choice, epoch);
      curves.push_back(std::move(curve));
    });
  }
  diagnostics.throw_if_any();
  name_and_color(curves, script);
  return curves;
}

}  // namespace lifereel
