#include "lifereel/plan/plan.hpp"

#include "alt_text.hpp"
#include "contact_sheet.hpp"
#include "lifereel/plan/wording.hpp"
#include "viewings.hpp"

namespace lifereel {
namespace {

std::string words_at(const Film::Instant& instant, const Text& text) {
  const Shot& shot = *instant.chapter->shot;
  return plain_text(
      words_for(text, shot.subject_at(shot.timeline.segment_at(instant.time), instant.time), shot.style));
}

std::string caption_at(const Film::Instant& instant) {
  const Shot& shot = *instant.chapter->shot;
  return plain_text(shot.caption_at(shot.timeline.segment_at(instant.time), instant.time));
}

/// The frames of each segment in the output: the first, and one past the last.
std::vector<std::pair<int64_t, int64_t>> segments_shown(const Film& film) {
  std::vector<std::pair<int64_t, int64_t>> shown;
  const int64_t frames = film.end - film.first;
  for (const Film::Chapter& chapter : film.shown()) {
    const Timeline& timeline = chapter.shot->timeline;
    const int64_t offset = chapter.first - film.first;
    for (const Segment& segment : timeline.segments) {
      if (const auto [first, end] = timeline.frames_of(segment);
          offset + end >= 0 && offset + first <= frames)
        shown.emplace_back(std::max<int64_t>(offset + first, 0), std::min(offset + end, frames));
    }
  }
  return shown;
}

/// Adds what the output shows of a passage of the whole film.
void add_shown(std::vector<Passage>& list, const Film& film, const Passage& passage) {
  const Rational origin = film.first / film.fps;
  const Rational from = std::max(passage.start, origin);
  const Rational to = std::min<Rational>(passage.start + passage.duration, film.end / film.fps);
  if (from < to || (from == to && passage.duration == 0))
    list.push_back({passage.name, from - origin, to - from});
}

}  // namespace

Plan::Plan(const Output& output, Simulations& simulations)
    : film_(std::make_unique<Film>(output, simulations)) {
  if (film_->scene.moment.kind == Moment::Kind::contact_sheet)
    sheet_ = std::make_unique<ContactSheet>(*film_);
  if (viewing() != Viewing{}) return;
  for (const Output& other : lifereel::other_viewings(output, *film_))
    others_.emplace_back(other, simulations);
}
Plan::Plan(Plan&&) noexcept = default;
Plan::~Plan() = default;

Size Plan::size() const { return sheet_ ? sheet_->size() : film_->shown().front().shot->layouts.size(); }
const Style& Plan::style() const { return film_->shown().front().shot->style; }
const Rational& Plan::fps() const { return film_->fps; }
std::optional<Vec> Plan::paper() const { return sheet_ ? std::nullopt : film_->scene.paper; }
Viewing Plan::viewing() const { return film_->scene.viewing; }
int64_t Plan::frames() const {
  return sheet_ ? 1 : film_->chosen.empty() ? film_->end - film_->first : std::ssize(film_->chosen);
}
Rational Plan::time_of(int64_t index) const {
  const auto [chapter, time] = film_->instant(index);
  return (chapter->first - film_->first) / fps() + time;
}
Rational Plan::duration() const { return (film_->end - film_->first) / fps(); }
bool Plan::loops() const { return film_->scene.loop; }
Frame Plan::frame(int64_t index) const {
  return sheet_ ? sheet_->frame() : film_->frame_at(film_->instant(index));
}

FrameState Plan::state(int64_t index) const {
  const auto [chapter, time] = film_->instant(index);
  return chapter->shot->state_at(time);
}

uint64_t Plan::look_of(int64_t index) const { return film_->instant(index).look(); }

std::vector<int64_t> Plan::starts_of_steps() const {
  std::vector<int64_t> starts;
  for (const auto& [first, end] : segments_shown(*film_)) {
    if (first < end) starts.push_back(first);
  }
  return starts;
}

bool Plan::has_alpha() const {
  return std::ranges::any_of(film_->chapters, [](const Film::Chapter& chapter) {
    return chapter.shot && chapter.shot->style.theme.background.alpha < 255;
  });
}

std::vector<int64_t> Plan::key_frames() const {
  constexpr size_t kMostSteps = 10;
  std::set<int64_t> chosen{0, frames() - 1};
  if (sheet_ || !film_->chosen.empty()) {
    for (int64_t i = 0; i < int64_t{kMostSteps}; ++i) chosen.insert(i * frames() / int64_t{kMostSteps});
    return {chosen.begin(), chosen.end()};
  }
  const auto segments = segments_shown(*film_);
  const size_t steps = std::min(segments.size(), kMostSteps + film_->shown().size() - 1);
  for (size_t i = 0; i < steps; ++i) {
    const auto [first, end] = segments[i * segments.size() / steps];
    chosen.insert(std::min((first + end) / 2, frames() - 1));
  }
  return {chosen.begin(), chosen.end()};
}

std::vector<int64_t> Plan::ends_of_steps() const {
  if (frames() == 1) return {0};
  std::set<int64_t> ends;
  const auto segment_of = [&](size_t i) {
    return &film_->chosen[i].chapter->shot->timeline.segment_at(film_->chosen[i].time);
  };
  for (size_t i = 0; i < film_->chosen.size(); ++i) {
    if (i == 0 || i + 1 == film_->chosen.size() || segment_of(i - 1) != segment_of(i + 1))
      ends.insert(static_cast<int64_t>(i));
  }
  if (!ends.empty()) return {ends.begin(), ends.end()};
  for (const auto& [first, end] : segments_shown(*film_)) {
    if (first < end) ends.insert({first, end - 1});
  }
  return {ends.begin(), ends.end()};
}

std::vector<Passage> Plan::chapters() const {
  std::vector<Passage> list;
  if (film_->scene.chapters.empty() || film_->scene.moment.has_pages()) return list;
  for (const Film::Chapter& chapter : film_->shown())
    add_shown(list, *film_, {chapter.name, chapter.first / fps(), (chapter.end - chapter.first) / fps()});
  return list;
}

std::vector<Passage> Plan::steps() const {
  std::vector<Passage> list;
  if (film_->scene.moment.has_pages()) return list;
  for (const Film::Chapter& chapter : film_->shown()) {
    for (const auto& [name, start, duration] : chapter.steps)
      add_shown(list, *film_, {name, chapter.first / fps() + start, duration});
  }
  return list;
}

std::string Plan::caption(int64_t index) const { return caption_at(film_->instant(index)); }

std::vector<Passage> Plan::captions(const std::set<Captions>& places) const {
  std::vector<Passage> list;
  for (const Film::Chapter& chapter : film_->shown()) {
    if (!places.contains(chapter.shot->scene.captions)) continue;
    for (int64_t frame = std::max(chapter.first, film_->first); frame < std::min(chapter.end, film_->end);
         ++frame) {
      std::string words = caption_at(film_->at_frame(frame));
      if (words.empty()) continue;
      const Rational time = (frame - film_->first) / fps();
      if (list.empty() || list.back().name != words || list.back().start + list.back().duration != time)
        list.push_back({std::move(words), time});
      list.back().duration += 1 / fps();
    }
  }
  return list;
}

const Soundtrack& Plan::soundtrack() const { return film_->soundtrack; }

std::string Plan::alt() const {
  const Film::Instant start = film_->instant(0);
  if (!film_->scene.alt.empty()) return words_at(start, film_->scene.alt);
  std::vector<std::pair<std::string, std::string>> told;
  for (const Film::Chapter& chapter : film_->shown()) {
    const Shot& shot = *chapter.shot;
    Film::Instant first = film_->at_frame(std::max(chapter.first, film_->first));
    Film::Instant last = film_->at_frame(std::min(chapter.end, film_->end) - 1);
    if (film_->scene.moment.kind == Moment::Kind::each_chapter) first = last = film_->chosen[told.size()];
    if (film_->chosen.size() == 1) first = last = start;
    told.emplace_back(chapter.name,
                      !shot.scene.alt.empty() ? words_at(first, shot.scene.alt)
                      : first.time == last.time || shot.scene.moment.pins_boards()
                          ? describe_still(shot.state_at(first.time))
                          : describe_film(shot, {film_->first - chapter.first, film_->end - chapter.first},
                                          shot.state_at(first.time), shot.state_at(last.time)));
  }
  return describe_chapters(told);
}

std::string Plan::alt_of(int64_t index) const {
  return film_->scene.alt.empty() ? describe_still(state(index))
                                  : words_at(film_->instant(index), film_->scene.alt);
}

std::string Plan::title() const { return plain_text(state(0).title); }

std::string Plan::description() const {
  const Film::Instant start = film_->instant(0);
  const Text& own = start.chapter->shot->scene.description;
  return words_at(start, film_->shown().size() == 1 && !own.empty() ? own : film_->scene.description);
}

std::vector<Color> Plan::colors() const {
  std::vector<Color> all;
  for (const Film::Chapter& chapter : film_->chapters) {
    if (!chapter.shot) continue;
    const auto earlier = std::ssize(all);
    for (const Color color : chapter.shot->colors()) {
      if (std::count(all.begin(), all.begin() + earlier, color) == 0) all.push_back(color);
    }
  }
  return all;
}

}  // namespace lifereel
