#include "contents.hpp"
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <ranges>
#include "lifereel/base/strings.hpp"
#include "lifereel/draw/paint.hpp"
#include "lifereel/plan/card.hpp"
#include "lifereel/text/styled_text.hpp"
#include "line_diff.hpp"

namespace lifereel {
namespace {

using FrameContents = std::map<std::string, std::string>;

/// The one entry whose value needs no name before it.
constexpr const char* kPictures = "pictures";
constexpr size_t kMostListed = 12;

std::string in_quotes(const std::string& text) {
  return text.empty() ? "" : "'" + replace_all(plain_text(text), "\n", " ") + "'";
}

std::string place_of(const Position& at) {
  const auto number = [](int64_t whole, double part) {
    return part == 0 ? std::to_string(whole) : fmt::format("{:g}", real(whole) + part);
  };
  return fmt::format("[{}, {}]", number(at.cell.x, at.offset.x), number(at.cell.y, at.offset.y));
}

std::string describe(const Area& area) {
  return fmt::format("{} of {:g}×{:g}", place_of(area.first), area.size.x, area.size.y);
}

std::string describe(const Mark& mark, const Language& language) {
  std::string text(mark.kind->key);
  for (const Position& point : std::span(mark.points).first(std::min(mark.points.size(), kMostListed)))
    text += ' ' + place_of(point);
  if (mark.box.size != Vec{}) text += ' ' + describe(mark.box);
  if (mark.generation) text += fmt::format(" of generation {}", *mark.generation);
  for (const Text* words : {&mark.caption, &mark.label}) {
    if (!words->empty()) text += ' ' + in_quotes(words->in(language.code()));
  }
  return mark.color ? text + " in " + mark.color->hex() : text;
}

std::string describe(const Camera& camera) {
  if (camera.space) return "in three dimensions";
  if (!camera.steady) return "in motion";
  const auto [top, bottom] = camera.visible_rows();
  const auto [left, right] = camera.visible_columns(top);
  return fmt::format("[{}, {}, {}, {}] at {:.3g} px a cell", left, top, right - left, bottom - top,
                     camera.scale);
}

void add_board(FrameContents& contents, const BoardInView& board, const std::string& whose,
               const Language& language) {
  if (board.card) contents[whose + "card"] = in_quotes(card_in_words(*board.card));
  if (board.card || board.curves != nullptr) return;
  if (!board.rule().changes()) contents[whose + "rule"] = board.rule().name;
  contents[whose + "view"] = describe(board.camera);
  for (const auto& [name, value] : board.show->in_words())
    contents[fmt::format("{}setting '{}'", whose, name)] = '(' + value + ')';
  const std::vector<const Mark*> marks = board.marks_shown();
  for (size_t i = 0; i < std::min(marks.size(), kMostListed); ++i)
    contents[fmt::format("{}mark {}", whose, i + 1)] = '(' + describe(*marks[i], language) + ')';
  if (marks.size() > kMostListed) contents[whose + "number of marks"] = std::to_string(marks.size());
  for (size_t i = 0; i < board.insets->size(); ++i)
    contents[fmt::format("{}inset {}", whose, i + 1)] =
        '(' + describe((*board.insets)[i].settings.rect) + ')';
}

FrameContents contents_at(const Plan& plan, int64_t index) {
  const FrameState frame = plan.state(index);
  const Language& language = frame.style->language;
  FrameContents contents{{kPictures, counted(std::ssize(frame.boards), "picture")},
                         {"the title", in_quotes(frame.title)},
                         {"the caption", in_quotes(frame.caption)},
                         {"the language", language.code()}};
  std::vector<int64_t> generations;
  for (const BoardInView& board : frame.boards) {
    generations.push_back(board.generation());
    if (generations.size() > kMostListed) continue;
    const std::string whose = fmt::format("picture {}'s ", generations.size());
    contents[whose + "title"] = in_quotes(board.title);
    contents[whose + "caption"] = in_quotes(board.caption);
    if (board.is_blank) contents[whose + "setting 'blank'"] = "(on)";
    if (!frame.is_filmstrip || generations.size() == 1)
      add_board(contents, board, generations.size() == 1 ? "the " : whose, language);
  }
  if (frame.is_filmstrip) contents["the generations"] = fmt::format("[{}]", fmt::join(generations, ", "));
  std::erase_if(contents, [](const auto& entry) { return entry.second.empty(); });
  return contents;
}

void add_words(std::set<std::string>& words, const Picture& picture) {
  for (const Item& item : picture.items) {
    if (const auto* label = std::get_if<Label>(&item.what))
      words.insert(in_quotes(label->text.paragraph->text));
    if (const auto* group = std::get_if<Group>(&item.what)) add_words(words, *group->picture);
  }
}

std::string sentence(const std::string& name, const std::string& was, const std::string& is) {
  if (name == kPictures) return fmt::format("{} became {}", was, is);
  if (was.empty() || is.empty())
    return fmt::format("{} {} is {}", name, was + is, was.empty() ? "new" : "gone");
  return fmt::format("{} {} became {}", name, was, is);
}

}  // namespace

Contents contents_of(const Plan& plan, const std::vector<FrameHashes>& frames) {
  Contents contents;
  for (int64_t i = 0; i < std::ssize(frames); ++i) {
    if (i > 0 && frames[i].layout == frames[i - 1].layout) continue;
    FrameContents now = contents_at(plan, i);
    for (const auto& [name, value] : now) contents[name];
    for (auto& [name, values] : contents) {
      if (now[name] != (values.empty() ? "" : values.rbegin()->second)) values[i] = now[name];
    }
  }
  return contents;
}

std::vector<std::string> steps_in(const Plan& plan) {
  std::vector<std::string> steps;
  for (const auto& [name, start, duration] : plan.steps())
    steps.push_back(fmt::format("{} for {:g} s", name, to_double(duration)));
  return steps;
}

StepChanges changed_steps(const std::vector<std::string>& stored, const Plan& plan) {
  const auto lines = changed_lines(stored, steps_in(plan));
  StepChanges changes;
  for (size_t i = 0; i < std::min(lines.size(), kMostListed); ++i) {
    const auto& [is_new, number, text] = lines[i];
    const bool is_replaced =
        !is_new && i + 1 < lines.size() && lines[i + 1].is_new && lines[i + 1].number == number;
    changes.sentences.push_back(fmt::format("step {} ({}) {}", number, text,
                                            is_replaced ? "became " + lines[++i].text
                                            : is_new    ? "is new"
                                                        : "is gone"));
  }
  if (const std::vector<Passage> steps = plan.steps();
      !lines.empty() && std::cmp_less_equal(lines[0].number, steps.size()))
    changes.first_frame = round_up(steps[lines[0].number - 1].start * plan.fps());
  return changes;
}

std::set<std::string> words_in(const Plan& plan, int64_t frame) {
  std::set<std::string> words;
  add_words(words, paint(plan.frame(frame)));
  words.erase("");
  return words;
}

std::vector<std::string> changes_in(const Contents& stored, const Plan& plan,
                                    const std::vector<int64_t>& frames) {
  // One step that is added shifts all that follow, and the first few changes tell as much as all of them.
  constexpr size_t kMostOfOneThing = 3;
  std::vector<std::string> changes;
  std::map<std::string, std::set<std::string>> told;
  for (auto frame = frames.begin(); frame != frames.end() && !stored.empty() && changes.size() < kMostListed;
       ++frame) {
    FrameContents now = contents_at(plan, *frame);
    FrameContents then;
    for (const auto& [name, values] : stored) {
      if (const auto later = values.upper_bound(*frame); later != values.begin())
        then[name] = std::prev(later)->second;
      now[name];
    }
    const bool same_pictures = then[kPictures] == now[kPictures];
    for (const auto& [name, is] : now) {
      if (then[name] == is || (!same_pictures && name.starts_with("picture ")) ||
          told[name].size() == kMostOfOneThing)
        continue;
      if (const std::string change = sentence(name, then[name], is); told[name].insert(change).second)
        changes.push_back(plan.frames() > 1 ? fmt::format("{}, from frame {}", change, *frame) : change);
    }
  }
  return changes;
}

}  // namespace lifereel
