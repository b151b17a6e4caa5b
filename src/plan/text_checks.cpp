#include "text_checks.hpp"

#include <fmt/core.h>

#include "lifereel/plan/card.hpp"
#include "lifereel/plan/wording.hpp"
#include "markup.hpp"

namespace lifereel {

void check_texts(const Script& script) {
  const auto& scene = script.scene;
  const auto& style = script.style;
  const auto& timeline = script.timeline;
  const auto& boards = script.boards;
  Diagnostics diagnostics;
  const auto check_words = [&](const std::string& words, const Location& where, const Track& track) {
    const bool insists = !track.shows(setting::kSampledChart).value_or(true);
    require_facts(words, {*track.epoch, where, insists ? std::nullopt : std::optional(track.chart_end)});
    const std::string filled = fill_placeholders(words, [](const std::string& /*name*/) { return "0"; });
    // Data needs no glyphs, but its formulas must parse.
    script.format.is_data() ? void(plain_text(filled)) : style.typesetter.require_glyphs(filled);
  };
  const auto check = [&](const Text& text, const Track& track) {
    if (!text.empty())
      diagnostics.attempt(text.where, [&] { check_words(template_of(text, style), text.where, track); });
  };
  const auto check_card = [&](const Text& text, const Track& track) {
    Card card = script.cards.at(&text);
    rewrite_texts(card, [&](const std::string& words) {
      diagnostics.attempt(text.where, [&] {
        check_words(words, text.where, track);
        fill_placeholders(words, [&](const std::string& name) -> std::string {
          if (!track.card) return {};
          throw Error(Failure::input,
                      fmt::format("'{{{}}}' is a placeholder, and this card has no cells beside it", name),
                      fmt::format("add 'patterns'; or for the word in a formula, write \\text{{{}}}", name));
        });
      });
      return words;
    });
  };
  if (scene.language.value.ends_with(".txt"))
    diagnostics.attempt(scene.language.where,
                        [&] { style.typesetter.require_glyphs(style.language.all_words()); });
  std::set<std::tuple<const MarkList*, const Epoch*, const Show*, const Insets*>> marks_checked;
  // From the end, so that marks are checked against the furthest step that they see.
  for (auto each = timeline.segments.rbegin(); each != timeline.segments.rend(); ++each) {
    const Segment& segment = *each;
    Track whole = segment.tracks[script.subject];
    whole.chart_end = script.subject_at(segment, segment.start).peak_until.value_or(whole.chart_end);
    for (const Text* text : {&scene.title, &scene.alt, &segment.caption}) check(*text, whole);
    if (&segment == timeline.segments.data()) check(scene.description, whole);
    for (size_t i = 0; i < boards.size(); ++i) {
      const Track& track = segment.tracks[i];
      if (track.card) check_card(*track.card, whole);
      for (const Text* text : {&boards[i].settings.title, &boards[i].settings.caption}) check(*text, track);
      if (scene.arrows && i < scene.arrows->value.labels.size()) check(scene.arrows->value.labels[i], track);
      for (const ResolvedCurve& curve : script.curves[i]) {
        Track counted = segment.tracks[curve.board];
        if (!curve.runs.empty()) counted.epoch = curve.runs[0];
        check(curve.choice.label, counted);
      }
      for (const Part& part : boards[i].settings.parts) check(part.label, track);
      if (!marks_checked.emplace(track.marks.get(), track.epoch.get(), track.show.get(), track.insets.get())
               .second)
        continue;
      const BoardState state = timeline.state(segment, i, segment.start);
      const auto check_mark = [&](const Mark& mark) {
        for (const Text* text : {&mark.caption, &mark.label}) check(*text, track);
        diagnostics.attempt({}, [&] { state.show_mark(mark); });
      };
      std::ranges::for_each(track.marks->all(), check_mark);
      for (const ResolvedInset& inset : *track.insets) {
        check(inset.settings.label, track);
        std::ranges::for_each(inset.settings.marks, check_mark);
      }
    }
  }
  diagnostics.throw_if_any();
}

void check_texts(const Film& film) {
  const auto check = [](const Text& text, const Shot& shot, const Segment& segment) {
    if (text.empty()) return;
    const Track& track = segment.tracks[shot.subject];
    blaming(text.where, [&] {
      require_facts(template_of(text, shot.style), {*track.epoch, text.where, track.chart_end});
    });
  };
  const auto [opening, time] = film.instant(0);
  const Shot& shot = *opening->shot;
  for (const Text* text : {&film.scene.alt, &film.scene.description, &shot.scene.description})
    check(*text, shot, shot.timeline.segment_at(time));
  // Each file of a sequence has an alt text of its own.
  for (const Film::Chapter& chapter : film.shown()) {
    for (const Segment& segment : chapter.shot->timeline.segments) {
      if (film.format.is_sequence()) check(film.scene.alt, *chapter.shot, segment);
    }
  }
}

}  // namespace lifereel
