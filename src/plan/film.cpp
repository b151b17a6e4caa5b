#include "film.hpp"

#include <fmt/core.h>

#include "contact_sheet.hpp"
#include "film_sound.hpp"
#include "film_work.hpp"
#include "lifereel/base/digest.hpp"
#include "lifereel/base/strings.hpp"
#include "pages.hpp"
#include "player_moments.hpp"
#include "text_checks.hpp"

namespace lifereel {
namespace {

constexpr int kStillSeconds = 4;

Scene scene_for(const Output& output) {
  Scene scene = output.scene;
  if (output.format.holds_timeline && !(scene.moment.has_pages() && output.format.holds_pages()))
    scene.moment = {};
  if (output.format.is_of_the_end && scene.moment.kind == Moment::Kind::start)
    scene.moment.kind = Moment::Kind::end;
  if (!scene.size && (!scene.chapters.empty() || scene.moment.kind == Moment::Kind::contact_sheet))
    scene.size = {kDefaultSize};
  return scene;
}

size_t chosen_chapter(const Scene& scene) {
  const auto& [wanted, where] = *scene.chapter;
  std::vector<std::string> names;
  for (size_t i = 0; i < scene.chapters.size(); ++i) {
    for (const auto& [language, name] : scene.chapters[i].name.by_language) {
      if (lower(name) == lower(wanted)) return i;
      names.push_back(name);
    }
  }
  const auto number = parse_integer(wanted);
  if (number && *number >= 1 && *number <= std::ssize(scene.chapters)) return *number - 1;
  throw Error(where, fmt::format("there is no chapter '{}'", wanted),
              number || names.empty() ? fmt::format("they are numbered from 1 to {}", scene.chapters.size())
                                      : suggest(wanted, names));
}

Error past_the_end(const Location& where, const Rational& duration, std::string hint) {
  return {where,
          fmt::format("that is after the end of the timeline, which lasts {:g} s", to_double(duration)),
          std::move(hint)};
}

}  // namespace

Film::Film(const Output& output, Simulations& simulations)
    : scene(scene_for(output)),
      format(output.format),
      fps(scene.fps ? scene.fps->value : Rational(format.fps)) {
  std::vector<Script> scripts = write_scripts(output, simulations);
  choose_frames();
  const bool has_pages = scene.moment.has_pages();
  if (format.holds_timeline && !has_pages) {
    blaming(output.where, [&] { require_affordable(*this, scripts); });
    soundtrack = soundtrack_of(*this, scripts, simulations.sounds());
  }
  if (!format.holds_timeline && !has_pages && scene.moment.kind != Moment::Kind::contact_sheet)
    choose_still(scripts);

  const Chapter& opening = shown().front();
  const size_t from = &opening - chapters.data();
  const bool fades_in = from > 0 && first - opening.first < opening.fade * fps;
  Diagnostics diagnostics;
  for (size_t i = from - (fades_in ? 1 : 0); i < from + shown().size(); ++i)
    diagnostics.attempt(
        {}, [&] { chapters[i].shot = std::make_unique<Shot>(std::move(scripts[i]), simulations); });
  diagnostics.throw_if_any();
  if (has_pages) chosen = pages_of(*this);
  if (format.is_player()) chosen = player_moments(*this, output.where);
  check_texts(*this);
}

std::vector<Script> Film::write_scripts(const Output& output, Simulations& simulations) {
  std::vector<Scene> scenes = scene.each_chapter();
  std::span<const lifereel::Chapter> written = scene.chapters;
  bool plays =
      format.holds_timeline || scene.moment.kind != Moment::Kind::start || scene.clip || !written.empty();
  if (scene.moment.pins_boards()) {
    if (scenes.size() > 1 && !scene.chapter)
      throw Error(scene.moment.where, "each chapter has its own generations",
                  "name one with 'chapter', or choose a 'time'");
    if (scene.chapter) scenes = {scenes[chosen_chapter(scene)]};
    scenes[0].moment = scene.moment;
    scene.chapter.reset();
    scene.clip.reset();
    written = {};
    plays = false;
  }
  Diagnostics diagnostics;
  std::vector<Script> scripts;
  for (size_t i = 0; i < scenes.size(); ++i) {
    Scene& own = scenes[i];
    if (own.timeline.empty() && (!written.empty() || !own.audio.empty()))
      own.timeline = std::vector{Step{.duration = kStillSeconds, .lasts_as_audio = !own.audio.empty()}};
    if (scene.moment.has_pages()) prepare_pages(own, scene.moment.kind);
    if (scene.moment.kind == Moment::Kind::contact_sheet)
      own.scale.value *= ContactSheet::reduction(scene.size->value);
    diagnostics.attempt(written.empty() ? Location{} : written[i].where, [&] {
      Script script({output.file, format, std::move(own), output.where}, plays, simulations);
      Chapter chapter{.first = end, .end = end + script.timeline.frames(), .steps = script.timeline.steps};
      if (!written.empty()) {
        chapter.name = written[i].name.in(script.style.language.code());
        if (!scene.moment.has_pages()) chapter.fade = std::min(written[i].fade, script.timeline.duration);
      }
      if ((end = chapter.end) > limits::kFrames)
        throw Error(Failure::limit, fmt::format("a film is limited to {} frames", limits::kFrames),
                    "split it in two");
      chapters.push_back(std::move(chapter));
      scripts.push_back(std::move(script));
    });
  }
  diagnostics.throw_if_any();
  return scripts;
}

void Film::choose_frames() {
  if (scene.chapter) {
    Chapter& only = chapters[chosen_chapter(scene)];
    only.fade = 0;  // Nothing of another chapter is shown.
    first = only.first;
    end = only.end;
  }
  // A still's own time does not count from a clip.
  if (!scene.clip || scene.moment.kind == Moment::Kind::time) return;
  const auto& [from, to] = scene.clip->value;
  const Rational length = (end - first) / fps;
  if (from >= length) throw past_the_end(scene.clip->where, length, "start the clip earlier");
  if (to && *to < length) end = first + round_up(*to * fps);
  first = std::min(first + round_up(from * fps), end - 1);
}

void Film::choose_still(const std::vector<Script>& scripts) {
  const Chapter& last = chapter_at(end - 1);
  const Rational finish = end < last.end
                              ? Rational((end - 1) / fps)
                              : last.first / fps + scripts[&last - chapters.data()].timeline.duration;
  const Rational time = scene.moment.kind == Moment::Kind::end ? finish : first / fps + scene.moment.time;
  if (time > finish)
    throw past_the_end(scene.moment.where, finish - first / fps, "use 'time: end' for the last moment");
  first = std::min(round_down(time * fps), end - 1);
  end = first + 1;
  const Chapter& chapter = chapter_at(first);
  chosen = {{&chapter, time - chapter.first / fps}};
}

const Film::Chapter& Film::chapter_at(int64_t frame) const {
  return *std::ranges::upper_bound(chapters, frame, {}, &Chapter::end);
}

std::span<const Film::Chapter> Film::shown() const { return {&chapter_at(first), &chapter_at(end - 1) + 1}; }

Film::Instant Film::at_frame(int64_t frame) const {
  const Chapter& chapter = chapter_at(frame);
  return {&chapter, (frame - chapter.first) / fps};
}

uint64_t Film::Instant::look() const {
  const Timeline& timeline = chapter->shot->timeline;
  const Segment& segment = timeline.segment_at(time);
  const bool fades = time < chapter->fade || timeline.is_easing(segment, time);
  uint64_t hash =
      digest_of(chapter->first, &segment - timeline.segments.data(), fades ? to_double(time) : -1.0);
  for (const BoardInView& board : chapter->shot->state_at(time).boards) {
    const Camera& camera = board.camera;
    const Point pen = board.pen.value_or(Point{INT64_MIN, 0});
    hash = digest_of(hash, board.step, board.fade, board.glide ? board.glide->progress : -1.0, pen.x, pen.y);
    // An edit may draw on one cell twice in a row.
    if (board.pen) hash = digest_of(hash, board.cells()->fingerprint());
    // The camera's own digest is rounded.
    hash = digest_of(hash, camera.digest(), camera.center.offset.x, camera.center.offset.y, camera.scale,
                     camera.motion);
    if (camera.space) hash = digest_of(hash, camera.space->turn, camera.space->tilt);
  }
  return hash;
}

Frame Film::frame_at(const Instant& instant) const {
  const auto& [chapter, time] = instant;
  Frame frame = chapter->shot->frame_at(time);
  if (time >= chapter->fade) return frame;
  const Chapter& before = *std::prev(chapter);
  frame.overlays.push_back({before.shot->frame_at((before.end - 1 - before.first) / fps),
                            1 - eased(to_double(time / chapter->fade))});
  return frame;
}

}  // namespace lifereel
