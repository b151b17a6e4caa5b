#include "script.hpp"

#include <fmt/core.h>

#include "lifereel/base/strings.hpp"
#include "lifereel/plan/card.hpp"
#include "lifereel/plan/facts.hpp"
#include "lifereel/plan/series.hpp"
#include "lifereel/plan/wording.hpp"
#include "lifereel/proof/activity.hpp"
#include "markup.hpp"
#include "resolve_boards.hpp"
#include "resolve_curves.hpp"
#include "shown_cells.hpp"
#include "text_checks.hpp"
#include "viewings.hpp"

namespace lifereel {
namespace {

Scene scene_for(Scene scene, bool plays) {
  declare_parts(scene);
  if (!plays) scene.timeline = {};
  scene.theme.on_paper = scene.paper.has_value();
  if (scene.viewing.dark && scene.theme.base->dark != nullptr) scene.theme.base = scene.theme.base->dark;
  return scene;
}

Style style_for(const Scene& scene, const Format& format, Simulations& simulations) {
  InputFiles& files = simulations.patterns().files();
  Language language =
      blaming(scene.language.where, [&] { return Language::load(scene.language.value, files); });
  FontChoice fonts;
  Typesetter typesetter({}, language.code());
  // One at a time, so that an error points at its own font.
  const auto add = [&](const Located<fs::path>& font, std::shared_ptr<const InputFile>& place) {
    blaming(font.where, [&] {
      place = files.share(font.value, limits::kFontBytes);
      typesetter = Typesetter(fonts, language.code());
    });
  };
  for (const Located<fs::path>& font : scene.fonts) add(font, fonts.extra.emplace_back());
  for (const auto& [file, weight, italic] : scene.font)
    add(file, fonts.main.emplace_back(Face{nullptr, weight, italic}).file);
  Style style{scene.theme.resolve(format.has_alpha), std::move(language), std::move(typesetter),
              scene.markdown};
  for (const ImageChoice& image : scene.images)
    style.logos.push_back({simulations.images().get(image.file.value, image.file.where), image});
  return style;
}

/// Whether the prover would have to go through generations that the pictures skip, in vain or for too long.
bool proof_would_cost_too_much(const Epoch& epoch, int64_t shown) {
  constexpr int64_t kMostTrackedCells = 1'000'000;
  constexpr double kShortWait = 1e6;
  Navigator& navigator = epoch.navigator();
  const int64_t searched = std::min(shown, epoch.horizon);
  if (navigator.population(shown) > kMostTrackedCells && navigator.needs_hashlife(shown, kShortWait))
    return true;
  return navigator.needs_hashlife(searched, kChartWorkBudget);
}

void require_chart_within_reach(const Track& track) {
  if (track.shows(setting::kSampledChart).value_or(true) || track.chart_end <= limits::kSteps) return;
  track.epoch->look_for_source();
  if (track.epoch->has_formula()) return;
  throw Error(track.show->where,
              fmt::format("a chart of every generation is limited to {} steps, and this one has {}",
                          limits::kSteps, track.chart_end),
              "remove 'sampled: false'", Failure::limit);
}

void find_periods(Epoch& epoch, const Location& where) {
  if (!epoch.cells_by_period.empty()) return;
  const Settlement* settlement = epoch.require_proof_or_source(where, "'periods'");
  if (settlement == nullptr && epoch.production->proof.kind() != SourceProof::Kind::gun)
    throw Error(where, "'periods' is for cells that repeat in place, and this pattern moves on", "remove it");
  epoch.cells_by_period = blaming(where, [&] {
    if (settlement != nullptr)
      return cells_by_period(movers_of(settlement->proof, epoch.evolution->history_to_prove()));
    std::vector<Mover> movers = epoch.production->proof.earlier;
    movers.push_back(mover_of(epoch.production->proof));
    return cells_by_period(movers);
  });
}

std::string name_of(const Part& part, const Style& style) {
  bool changes = false;
  const std::string written = template_of(part.label, style);
  std::string label = fill_placeholders(written, [&](const std::string&) {
    changes = true;
    return std::string();
  });
  // "Ship {population.ship}" still names it, but "{population.ship} cells" does not.
  if (changes) {
    label.clear();
    for (const Span& span : spans_of(written.substr(0, written.find('{'))))
      label += span.emphasis.is_formula() ? "" : span.text;
    label.erase(label.find_last_not_of(" :(") + 1);
  }
  if (!label.empty()) return label;
  blaming(part.where, [&] { style.typesetter.require_glyphs(part.name); });
  return part.name;
}

size_t board_of_cells(const Located<int64_t>& number, const std::vector<ResolvedBoard>& boards) {
  const size_t index = board_index(number, boards.size());
  if (!boards[index].settings.has_cells())
    throw Error(number.where, "that board is a chart or a card, and a panel describes cells",
                "name another board");
  return index;
}

/// A part that all boards inherit need not be on each.
void require_selections(const std::vector<ResolvedBoard>& boards) {
  std::set<std::string> found;
  for (const ResolvedBoard& board : boards) {
    const Parts& parts = *board.epoch->parts;
    for (size_t i = 0; i < parts.list.size(); ++i) {
      if (parts.selected[i] || parts.list[i].selection == Part::Selection::none)
        found.insert(parts.list[i].name);
    }
  }
  for (const ResolvedBoard& board : boards) {
    for (const Part& part : board.settings.parts) {
      if (found.contains(part.name) || part.is_of_the_film) continue;
      throw Error(part.where,
                  fmt::format("the part '{}' selects no live cell at generation {}", part.name,
                              part.generation ? part.generation->value : board.epoch->first_generation),
                  part.selection == Part::Selection::match
                      ? "a copy counts only if no other cell is within two of it"
                      : "'show: {axes: true}' shows the coordinates");
    }
  }
}

/// A caption that changes with the generation goes under each picture of a filmstrip, in place of its number.
/// An empty one removes those.
void caption_filmstrip(Scene& scene, std::vector<ResolvedBoard>& boards, const Style& style) {
  const Language& language = style.language;
  if (scene.caption.is_stated() && scene.caption.in(language.code()).empty()) return;
  bool varies = false;
  fill_placeholders(template_of(scene.caption, style), [&](const std::string& name) {
    const Fact& fact = placeholder_named(name);
    varies = varies || (fact.varies != nullptr && fact.varies(boards.front().epoch->history().rule()));
    return std::string();
  });
  const Text each = varies ? std::exchange(scene.caption, {})
                           : Text{{{"", language.say("generation_n", {{"n", "{generation}"}})}}};
  for (ResolvedBoard& board : boards) {
    if (board.settings.caption.empty()) board.settings.caption = each;
  }
}

}  // namespace

Script::Script(const Output& output, bool plays, Simulations& simulations)
    : format(output.format),
      scene(scene_for(output.scene, plays)),
      style(style_for(scene, format, simulations)),
      boards(resolve_boards(scene, simulations)),
      where_(output.where) {
  choose_part_colors();
  if (is_filmstrip()) caption_filmstrip(scene, boards, style);
  subject = board_index(scene.board, boards.size());
  if (scene.arrows && scene.arrows->value.shown &&
      std::max<size_t>(scene.arrows->value.labels.size(), 1) >= boards.size() && !format.is_data())
    throw Error(
        scene.arrows->where,
        fmt::format("there is room for {} of these, since arrows go between boards", boards.size() - 1),
        boards.size() > 1 ? "remove the others" : "add 'boards', or 'generations'");
  if (format.needs_three_dimensions)
    blaming(output.where, [&] { require_three_dimensions(boards[subject].epoch->history().rule()); });
  timeline = compile_timeline(scene, boards, scene.fps ? scene.fps->value : Rational(format.fps),
                              style.language.code(), simulations);
  if (format.is_player()) timeline.longest_whole_play = limits::kWholePlay;
  if (scene.viewing.other_preview) switch_previews(timeline);
  // A still may leave out the edits that bring what a part selects.
  if (plays || !output.scene.has_edits()) require_selections(boards);
}

void Script::complete(Simulations& simulations) {
  choose_board_styles();
  for (size_t i = 0; i < boards.size(); ++i)
    curves.push_back(boards[i].settings.chart ? resolve_curves(*this, i, simulations)
                                              : std::vector<ResolvedCurve>());
  for (const Segment& segment : timeline.segments) {
    for (const Track& track : segment.tracks) {
      if (track.card && !cards.contains(track.card.get()))
        cards[track.card.get()] = read_card(*track.card, style, simulations.images());
    }
  }
  choose_engines();
  check_texts(*this);
  look_for_proofs();
  settles.resize(boards.size());
  for (const Segment& segment : timeline.segments) {
    for (size_t i = 0; i < boards.size(); ++i) {
      const Track& track = segment.tracks[i];
      const BoardState furthest{.epoch = track.epoch, .step = track.chart_end};
      if (furthest.settlement() != nullptr || furthest.production() != nullptr) settles[i] = true;
    }
  }
}

std::optional<size_t> Script::panel_of(const Segment& segment) const {
  // A panel that all boards inherit describes the subject; one that a board asks for describes that board.
  for (size_t i = 0; i < boards.size(); ++i) {
    const size_t board = (subject + i) % boards.size();
    if (!boards[board].settings.has_cells()) continue;
    const Show& show = *segment.tracks[board].show;
    if (show[setting::kPanel])
      return show[setting::kPanelBoard].value > 0 ? board_of_cells(show[setting::kPanelBoard], boards)
                                                  : board;
  }
  return std::nullopt;
}

BoardState Script::subject_at(const Segment& segment, const Rational& time) const {
  BoardState state = timeline.state(segment, subject, time);
  if (is_filmstrip() && !scene.board.where.source)
    state.peak_until = std::ranges::max(segment.tracks, {}, &Track::step).step;
  return state;
}

std::string Script::caption_at(const Segment& segment, const Rational& time) const {
  std::string text =
      segment.caption.empty() ? "" : words_for(segment.caption, subject_at(segment, time), style);
  if (!segment.explanation) return text;
  return text + (text.empty() ? "" : "\n") +
         explanation_of(timeline.state(segment, segment.board, time), board_styles[segment.board],
                        style.language);
}

/// A name has one colour on all boards and in the texts, unless a board gives it another.
void Script::choose_part_colors() {
  std::vector<Part> parts;
  for (const ResolvedBoard& board : boards)
    parts.insert(parts.end(), board.settings.parts.begin(), board.settings.parts.end());
  // A card alone may name the scene's.
  if (parts.empty()) parts = scene.parts;
  std::vector<Color> given;
  for (const Part& part : parts) {
    if (part.color) given.push_back(*part.color);
  }
  DistinctColors colors(scene.theme, style.theme, given);
  for (const Part& part : parts) {
    if (!style.part_colors.contains(lower(part.name)))
      style.part_colors[lower(part.name)] = part.color ? *part.color : colors.next();
  }
}

void Script::choose_board_styles() {
  const auto rule_of = [](const ResolvedBoard& board) -> const Rule& {
    return board.epoch->history().rule();
  };
  for (const ResolvedBoard& board : boards) {
    BoardStyle& own = board_styles.emplace_back(
        board_style(rule_of(board), scene.theme, format.has_alpha, style.language, style.typesetter));
    std::vector<PartStyle> parts;
    parts.reserve(board.settings.parts.size());
    for (const Part& part : board.settings.parts) {
      parts.push_back({name_of(part, style), part.color.value_or(style.part_colors.at(lower(part.name)))});
    }
    add_parts(own, std::move(parts), board.epoch->lineage ? board.epoch->parts->rule->descent : nullptr);
  }
  // Shared defaults need not suit every scene.
  for (const auto& [state, color] : scene.theme.states) {
    if (state.where.source != where_.source && state.where.source->name != "--set") continue;
    Diagnostics lacking;
    const auto has_it = [&, &name = state](const ResolvedBoard& board) {
      return lacking.attempt(name.where, [&] { rule_of(board).state_named(name.value); });
    };
    if (std::ranges::none_of(boards, has_it)) throw Error({lacking.list().front()});
  }
}

void Script::choose_engines() const {
  std::map<Navigator*, std::pair<int64_t, int64_t>> journeys;  // The last step, and the generations shown.
  for (const Segment& segment : timeline.segments) {
    const auto [first, end] = timeline.frames_of(segment);
    for (const Track& track : segment.tracks) {
      require_chart_within_reach(track);
      const int64_t shown =
          1 + (track.pinned || !format.holds_timeline ? 0
               : timeline.shows_every_step(segment)   ? std::abs(segment.steps)
                                                      : std::min(end - first, std::abs(segment.steps)));
      const auto travel = [&](Evolution& evolution, int64_t /*from*/, int64_t to) {
        auto& [last, stops] = journeys[&evolution.navigator()];
        last = std::max(last, to);
        stops += shown;
      };
      travel(*track.epoch->evolution, 0, track.chart_end);
      track.epoch->lineage.for_each(0, track.chart_end, travel);
    }
  }
  for (const auto& [navigator, journey] : journeys) navigator->prepare(journey.first, journey.second);
}

/// Where nothing depends on a proof but one would be shown, the prover gets a small share of the render's
/// work.
void Script::look_for_proofs() {
  struct Interest {
    int64_t shown = 0;
    bool announces = false;
    bool frames = false;
  };
  std::map<Epoch*, Interest> interests;
  for (const Segment& segment : timeline.segments) {
    for (size_t i = 0; i < boards.size(); ++i) {
      const Track& track = segment.tracks[i];
      Interest& interest = interests[track.epoch.get()];
      const auto heed = [&](const Show& show) {
        if (show[setting::kPeriods]) find_periods(*track.epoch, show.where);
        interest.announces = interest.announces || show[setting::kObjects];
      };
      heed(*track.show);
      for (const ResolvedInset& inset : *track.insets) heed(inset.show);
      interest.shown = std::max(interest.shown, track.chart_end);
      interest.announces = interest.announces || format.states_verdict || panel_of(segment) == i ||
                           track.shows(setting::kChart).value_or(false);
      interest.frames =
          interest.frames || (depends_on_cells(timeline.views[i][track.view].view) && track.chart_end > 0);
    }
  }
  for (const auto& [epoch, interest] : interests) {
    if (!interest.announces && !interest.frames) continue;
    epoch->glance_for_source(interest.shown);
    if (epoch->settlement || epoch->production) continue;
    if (proof_would_cost_too_much(*epoch, interest.shown)) {
      epoch->look_for_source();
    } else {
      epoch->search(Effort::opportunistic(epoch->horizon, interest.shown, interest.frames));
    }
  }
}

}  // namespace lifereel
