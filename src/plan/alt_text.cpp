#include "alt_text.hpp"

#include "lifereel/base/strings.hpp"
#include "lifereel/frame/counts.hpp"
#include "lifereel/life/arrange.hpp"
#include "lifereel/plan/card.hpp"
#include "lifereel/plan/curves.hpp"
#include "lifereel/plan/facts.hpp"
#include "lifereel/plan/verdict.hpp"
#include "lifereel/plan/wording.hpp"

namespace lifereel {
namespace {

/// Past these, the middle of a film and the last captions are left out.
constexpr size_t kMostLegs = 8;
constexpr size_t kMostCaptionBytes = 4000;
constexpr const char* kLeftOut = "…";

std::string clauses(const std::vector<std::string>& parts, const Language& language) {
  return join(parts, language.say("semicolon") + ' ');
}

/// A language file may lack the phrases whose keys have a dot, and an alt text then does without them.
std::string_view known_or(const Language& language, std::string_view key, std::string_view otherwise) {
  return language.knows(key) ? key : otherwise;
}

/// Those that have cells.
std::string list_of_parts(const BoardState& state, const BoardStyle& style, const Language& language) {
  constexpr size_t kMostListed = 12;
  std::vector<std::string> items;
  for (int number = 0; const PartStyle& part : style.parts) {
    const int64_t cells = state.part(++number)->population();
    if (cells == 0 || !language.knows("alt.part")) continue;
    if (items.size() == kMostListed) return join(items, ", ") + ", " + kLeftOut;
    items.push_back(language.count("alt.part", cells, {{"name", part.name}}));
  }
  return join(items, ", ");
}

/// A phrase that ends on the number of live cells, followed by that of the dying ones, or of those in each
/// state.
std::string with_cells(std::string_view key, const BoardState& state, const BoardStyle& style,
                       const Language& language, Language::Arguments arguments) {
  const int64_t live = state.rule().states.size() > 2 ? state.live()->population() : state.population();
  std::string text = language.count(key, live, std::move(arguments));
  if (live < state.population() && language.knows("alt.dying"))
    text += ' ' + language.count("alt.dying", state.population() - live);
  if (const std::string parts = list_of_parts(state, style, language); !parts.empty())
    text += " (" + parts + ')';
  if (state.rule().states.has_meanings() && live > 0)
    text += " (" + list_of_states(state.cells()->count_states(), style, language) + ')';
  return text;
}

std::string at_rest(const BoardState& state, const BoardStyle& style, const Language& language) {
  const Rule& rule = state.rule();
  return with_cells("alt_board", state, style, language,
                    {{"rule", rule.changes() ? rule.name : rule_title(rule, language)},
                     {"generation", language.number(state.generation())}});
}

std::string with_own_words(std::string text, const BoardInView& board, const Language& language) {
  if (!board.caption.empty()) text += " (" + board.caption + ')';
  return board.title.empty() ? text : language.say("alt_title", {{"title", board.title}, {"rest", text}});
}

void add_source(std::vector<std::string>& parts, const BoardState& board, const Language& language) {
  if (board.production() == nullptr || !(board.shows(setting::kPanel) || board.shows(setting::kObjects)))
    return;
  if (const std::string source = source_phrase(*board.production(), language); !source.empty())
    parts.push_back(language.say("source.alt", {{"source", source}}));
}

std::string describe_blank(const BoardInView& board, const Language& language) {
  return with_own_words(language.say("alt.blank", {{"generation", language.number(board.generation())}}),
                        board, language);
}

std::string describe_board(const BoardInView& board, const Language& language) {
  if (board.is_blank) return describe_blank(board, language);
  std::vector<std::string> parts{at_rest(board, *board.style, language)};
  // "Of them" must refer to all the cells that were counted.
  const bool all_counted = board.rule().states.size() == 2 || language.knows("alt.dying");
  if (const int64_t outside = board.population() - count_by_edge(*board.counted(), board.camera)[{}];
      outside > 0 && all_counted)
    parts[0] += ", " + language.count("alt_outside", outside);
  if (has_preview(*board.show)) {
    const Turnover next = turnover(board);
    parts.push_back(language.say("alt_preview", {{"births", language.count("will_be_born", next.births)},
                                                 {"deaths", language.count("will_die", next.deaths)}}));
  }
  if (board.settlement() != nullptr && (board.shows(setting::kPanel) || board.shows(setting::kObjects) ||
                                        board.shows(setting::kChart).value_or(false))) {
    parts.push_back(
        language.say("alt_settled", {{"generation", language.number(board.epoch->first_generation +
                                                                    board.settlement()->proof.settled_at)}}));
  }
  add_source(parts, board, language);
  return with_own_words(clauses(parts, language), board, language);
}

std::string describe_chart(const FrameState& frame, size_t index) {
  const Language& language = frame.style->language;
  const Chart chart = chart_of_curves(frame, index);
  std::vector<std::string> curves;
  for (const ChartLine& line : chart.lines) {
    const std::string value =
        line.runs == 1 ? language.number(line.now) : language.decimal(real(line.now) / real(line.runs));
    if (!line.name.empty())
      curves.push_back(language.say("alt.curve", {{"value", value}, {"name", line.name}}));
  }
  return with_own_words(
      language.say("alt.chart", {{"first", language.number(chart.first_generation)},
                                 {"last", language.number(chart.first_generation + chart.step)},
                                 {"curves", language.list(curves)}}),
      frame.boards[index], language);
}

std::string describe_filmstrip(const FrameState& frame, const Language& language) {
  std::vector<std::string> pictures;
  for (const BoardInView& board : frame.boards) {
    const std::string number = language.number(board.generation());
    const bool says_more = !board.caption.empty() && board.caption != number &&
                           board.caption != language.say("generation_n", {{"n", number}});
    pictures.push_back(says_more ? number + " (" + board.caption + ')' : number);
    if (board.is_blank) pictures.back() = language.say("alt.left_blank", {{"picture", pictures.back()}});
  }
  return language.say("alt_filmstrip", {{"rule", rule_title(frame.boards.front().rule(), language)},
                                        {"generations", language.list(pictures)}});
}

/// A part of a film in which a board's generations go one way, with no restart.
struct Leg {
  BoardState first;
  BoardState last;
  bool restarts = false;

  int64_t steps() const { return last.generation() - first.generation(); }
};

std::pair<int64_t, int64_t> frames_shown(const Timeline& timeline, const Segment& segment, FrameRange shown) {
  const auto [first, end] = timeline.frames_of(segment);
  return {std::clamp(first, shown.first, shown.end), std::clamp(end, shown.first, shown.end)};
}

std::vector<Leg> legs_of(const Timeline& timeline, size_t board, FrameRange shown) {
  std::vector<Leg> legs;
  const auto pass = [&](const BoardState& state) {
    if (legs.empty() || &legs.back().last.epoch->origin() != &state.epoch->origin())
      return legs.push_back({state, state, !legs.empty()});
    const int64_t steps = state.generation() - legs.back().last.generation();
    if ((steps < 0 && legs.back().steps() > 0) || (steps > 0 && legs.back().steps() < 0))
      return legs.push_back({legs.back().last, state});
    legs.back().last = state;
  };
  for (const Segment& segment : timeline.segments) {
    const auto [first, end] = frames_shown(timeline, segment, shown);
    if (first == end) continue;
    for (const int64_t frame : {first, end - 1}) pass(timeline.state(segment, board, frame / timeline.fps));
  }
  return legs;
}

std::string describe_leg(const Leg& leg, bool is_first, const BoardStyle& style, const Language& language) {
  if (is_first && leg.steps() == 0) return at_rest(leg.last, style, language);
  const std::string_view key = is_first ? "alt_film"
                                        : known_or(language,
                                                   leg.restarts      ? "alt.restart"
                                                   : leg.steps() < 0 ? "alt.back"
                                                                     : "alt.on",
                                                   "alt_film");
  return with_cells(key, leg.last, style, language,
                    {{"rule", rule_title(leg.last.rule(), language)},
                     {"first", language.number(leg.first.generation())},
                     {"last", language.number(leg.last.generation())}});
}

std::string describe_legs(const std::vector<Leg>& legs, const BoardStyle& style, const Language& language) {
  std::vector<std::string> parts;
  for (size_t i = 0; i < legs.size(); ++i) {
    if (legs.size() > kMostLegs && i == kMostLegs - 2) {
      parts.emplace_back(kLeftOut);
      i = legs.size() - 1;
    }
    parts.push_back(describe_leg(legs[i], i == 0, style, language));
  }
  return clauses(parts, language);
}

/// A caption that lasts over several steps is given once, as it reads at both ends of the first.
std::vector<std::string> captions_of(const Script& script, FrameRange shown) {
  std::vector<std::string> captions;
  size_t bytes = 0;
  const Text* before = nullptr;
  for (const Segment& segment : script.timeline.segments) {
    const auto [first, end] = frames_shown(script.timeline, segment, shown);
    if (first == end) continue;
    const bool lasts = before != nullptr && before->by_language == segment.caption.by_language;
    before = segment.explanation ? nullptr : &segment.caption;
    if (lasts && !segment.explanation) continue;
    std::string caption = script.caption_at(segment, first / script.timeline.fps);
    if (caption.empty()) continue;
    if (const std::string last = script.caption_at(segment, (end - 1) / script.timeline.fps); last != caption)
      caption += " → " + last;
    const bool too_long = (bytes += caption.size()) > kMostCaptionBytes;
    captions.push_back(too_long ? kLeftOut : std::move(caption));
    if (too_long) break;
  }
  return captions;
}

std::string whole_text(const FrameState& frame, const std::vector<std::string>& boards,
                       const std::vector<std::string>& captions) {
  const Language& language = frame.style->language;
  std::string text = frame.title.empty() ? "" : as_sentence(plain_text(frame.title));
  if (!boards.empty()) {
    text = boards.size() == 1
               ? boards.front()
               : language.count("alt_boards", std::ssize(boards), {{"boards", clauses(boards, language)}});
    text = (frame.title.empty() ? capitalised(plain_text(text))
                                : language.say("alt_title", {{"title", frame.title}, {"rest", text}})) +
           '.';
  }
  for (const BoardInView& board : frame.boards) {
    if (board.card) text += ' ' + card_in_words(*board.card);
  }
  for (const std::string& caption : captions) {
    if (!caption.empty()) text += ' ' + as_sentence(plain_text(caption));
  }
  return replace_all(trim(plain_text(text)), "\n", " ");
}

}  // namespace

std::string describe_still(const FrameState& frame) {
  const Language& language = frame.style->language;
  if (frame.is_filmstrip) return whole_text(frame, {describe_filmstrip(frame, language)}, {frame.caption});
  std::vector<std::string> boards;
  boards.reserve(frame.boards.size());
  for (size_t i = 0; i < frame.boards.size(); ++i) {
    if (frame.boards[i].card) continue;
    boards.push_back(frame.boards[i].curves != nullptr ? describe_chart(frame, i)
                                                       : describe_board(frame.boards[i], language));
  }
  return whole_text(frame, boards, {frame.caption});
}

std::string describe_film(const Script& script, FrameRange shown, const FrameState& first,
                          const FrameState& last) {
  const Language& language = script.style.language;
  std::vector<std::string> boards;
  for (size_t i = 0; i < first.boards.size(); ++i) {
    if (last.boards[i].card) continue;
    if (last.boards[i].curves != nullptr || last.boards[i].is_blank) {
      boards.push_back(last.boards[i].is_blank ? describe_blank(last.boards[i], language)
                                               : describe_chart(last, i));
      continue;
    }
    // A caption that changes is told as it ends, like the count of cells before it.
    const std::vector<Leg> legs = legs_of(script.timeline, i, shown);
    BoardInView words = first.boards[i];
    words.caption = words_for(script.boards[i].settings.caption, legs.back().last, script.style);
    std::vector<std::string> parts{describe_legs(legs, *words.style, language)};
    add_source(parts, legs.back().last, language);
    boards.push_back(with_own_words(clauses(parts, language), words, language));
  }
  // A card that steps fill in is told as it ends.
  FrameState told = last;
  told.title = first.title;
  return whole_text(told, boards, captions_of(script, shown));
}

std::string describe_chapters(const std::vector<std::pair<std::string, std::string>>& chapters) {
  if (chapters.size() == 1) return chapters.front().second;
  std::string text;
  for (const auto& [name, description] : chapters) {
    if (!name.empty()) text += as_sentence(name) + ' ';
    if (text.size() < kMostCaptionBytes) text += description + ' ';
  }
  return std::string(trim(text));
}

}  // namespace lifereel
