#include "lifereel/plan/plan.hpp"

#include <fmt/core.h>

#include "casting.hpp"
#include "framing.hpp"
#include "lifereel/base/strings.hpp"
#include "lifereel/plan/wording.hpp"
#include "shown_cells.hpp"

namespace lifereel {
namespace {

constexpr Size kDefaultSize{1920, 1080};

bool holds_timeline(Format format) { return is_moving(format) || format == Format::vtt; }

/// The scene as this format reads it: with the timeline, or with the picture chosen instead.
Scene scene_for(const Output& output) {
  Scene scene = output.scene;
  using Kind = Moment::Kind;
  if (holds_timeline(output.format)) {
    scene.moment = {};
    return scene;
  }
  if (output.format == Format::csv && scene.moment.kind == Kind::start) scene.moment.kind = Kind::end;
  if (scene.moment.kind != Kind::time && scene.moment.kind != Kind::end) scene.timeline.clear();
  return scene;
}

Style style_for(const Scene& scene, Format format) {
  std::vector<fs::path> fonts;
  for (const auto& [file, where] : scene.fonts) {
    blaming(where, [&, &font = file] { Typesetter({font}); });
    fonts.push_back(file);
  }
  return {scene.theme.resolve(format != Format::mp4),
          blaming(scene.language.where, [&] { return Language::load(scene.language.value); }),
          Typesetter(fonts)};
}

/// A caption that changes with the generation goes under each picture of a filmstrip, in place of its number.
void caption_filmstrip(Scene& scene, std::vector<Cast>& boards, const Language& language) {
  bool varies = false;
  fill_placeholders(scene.caption.in(language.code()), [&](Placeholder placeholder) {
    varies = varies || placeholder <= Placeholder::deaths;
    return std::string();
  });
  const Text each = varies ? std::exchange(scene.caption, {})
                           : Text{{{"", language.say("generation_n", {{"n", "{generation}"}})}}};
  for (Cast& board : boards) {
    if (board.settings.caption.empty()) board.settings.caption = each;
  }
}

double fade_of(const BoardState& state, const Rational& fps) {
  constexpr double kLongestSeconds = 0.3;
  constexpr double kFewestFrames = 4;
  if (!state.show->fade || state.generation_seconds * to_double(fps) < kFewestFrames) return 0;
  const double share = std::min(0.6, kLongestSeconds / state.generation_seconds);
  const double progress = std::max(0.0, (state.into_generation - (1 - share)) / share);
  return progress * progress * (3 - 2 * progress);
}

}  // namespace

struct Plan::Parts {
  using LayoutKey = std::pair<bool, bool>;  // Panel, axes.

  Format format;
  Scene scene;
  Style style;
  std::vector<Cast> boards;
  size_t subject = 0;
  Timeline timeline;
  std::vector<std::vector<Framing>> framings;
  std::map<LayoutKey, Layout, std::greater<>> layouts;

  Parts(const Output& output, Simulations& simulations)
      : format(output.format),
        scene(scene_for(output)),
        style(style_for(scene, format)),
        boards(cast_boards(scene, simulations)) {
    if (is_filmstrip()) caption_filmstrip(scene, boards, style.language);
    subject = board_index(scene.board, boards.size());
    timeline = compile_timeline(scene, boards,
                                scene.fps ? scene.fps->value : Rational(is_animated_image(format) ? 25 : 30),
                                simulations);
    if (scene.moment.kind == Moment::Kind::time && scene.moment.time > timeline.duration) {
      throw Error(scene.moment.where,
                  fmt::format("that is after the end of the timeline, which lasts {:g} s",
                              to_double(timeline.duration)),
                  "use 'time: end' for the last moment");
    }
    check_texts();
    look_for_proofs();
    framings = frame_views(timeline, is_filmstrip());
    make_layouts();
  }

  bool is_filmstrip() const { return scene.moment.kind == Moment::Kind::filmstrip; }

  Rational time_of(int64_t index) const {
    if (holds_timeline(format)) return index / timeline.fps;
    return scene.moment.kind == Moment::Kind::end ? timeline.duration : scene.moment.time;
  }

  std::optional<size_t> panel_of(const Segment& segment) const {
    // A panel that all boards inherit describes the subject; one that a board asks for describes that board.
    for (size_t i = 0; i < boards.size(); ++i) {
      const size_t board = (subject + i) % boards.size();
      const Show& show = *segment.tracks[board].show;
      if (show.panel) return show.panel_board ? board_index(*show.panel_board, boards.size()) : board;
    }
    return std::nullopt;
  }

  LayoutKey layout_key(const Segment& segment) const {
    return {panel_of(segment).has_value(),
            std::ranges::any_of(segment.tracks, [](const Track& track) { return track.show->axes; })};
  }

  void check_texts() const {
    Diagnostics diagnostics;
    const auto check = [&](const Text& text, const Track& track) {
      diagnostics.attempt(text.where, [&] {
        if (!is_data(format)) style.typesetter.require_glyphs(text.in(style.language.code()));
        require_facts(text, *track.epoch, style.language);
      });
    };
    if (scene.language.value.ends_with(".txt"))
      diagnostics.attempt(scene.language.where,
                          [&] { style.typesetter.require_glyphs(style.language.all_words()); });
    for (const Segment& segment : timeline.segments) {
      for (const Text* text : {&scene.title, &scene.alt, &segment.caption})
        check(*text, segment.tracks[subject]);
      for (size_t i = 0; i < boards.size(); ++i) {
        const Track& track = segment.tracks[i];
        for (const Text* text : {&boards[i].settings.title, &boards[i].settings.caption}) check(*text, track);
        for (const Mark& mark : *track.marks) {
          for (const Text* text : {&mark.caption, &mark.label}) check(*text, track);
        }
        diagnostics.attempt({}, [&] { marked_extent(timeline.state(segment, i, segment.start)); });
      }
    }
    diagnostics.throw_if_any();
  }

  /// Where nothing depends on a proof but one would be shown, the prover gets a small share of the render's
  /// work.
  void look_for_proofs() {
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
        interest.shown = std::max(interest.shown, track.chart_end);
        interest.announces = interest.announces || format == Format::json || panel_of(segment) == i ||
                             track.show->objects || track.show->chart.value_or(false);
        interest.frames =
            interest.frames || (depends_on_cells(timeline.views[i][track.view].view) && track.chart_end > 0);
      }
    }
    for (const auto& [epoch, interest] : interests) {
      if (epoch->settlement || !(interest.announces || interest.frames)) continue;
      epoch->settlement =
          epoch->evolution->settlement(Effort::glance(epoch->horizon, interest.shown, interest.frames));
    }
  }

  std::string caption_at(const Segment& segment, const Rational& time) const {
    std::string text =
        segment.caption.empty()
            ? ""
            : words_for(segment.caption, timeline.state(segment, subject, time), style.language);
    if (!segment.explanation) return text;
    return text + (text.empty() ? "" : "\n") +
           explanation_of(timeline.state(segment, segment.board, time), style.language);
  }

  LayoutRequest layout_request() const {
    LayoutRequest request{.columns = scene.columns, .filmstrip = is_filmstrip()};
    const auto sample = [](std::vector<std::string>& samples, std::string text) {
      if (!text.empty() && std::ranges::count(samples, text) == 0) samples.push_back(std::move(text));
    };
    bool needs_default_size = is_video(format);
    request.extents.resize(boards.size());
    int64_t farthest = 0;
    for (const Segment& segment : timeline.segments) {
      needs_default_size = needs_default_size || panel_of(segment);
      for (const Rational& time : {segment.start, Rational(segment.start + segment.duration)}) {
        sample(request.titles,
               words_for(scene.title, timeline.state(segment, subject, time), style.language));
        sample(request.captions, caption_at(segment, time));
        for (size_t i = 0; i < boards.size(); ++i) {
          sample(request.board_titles,
                 words_for(boards[i].settings.title, timeline.state(segment, i, time), style.language));
          sample(request.board_captions,
                 words_for(boards[i].settings.caption, timeline.state(segment, i, time), style.language));
        }
      }
      for (size_t i = 0; i < boards.size(); ++i) {
        const Framing& framing = framings[i][segment.tracks[i].view];
        needs_default_size =
            needs_default_size || framing.view.kind == View::Kind::center || framing.view.cell;
        Vec extent = framing.extent;
        if (framing.makes_room_for_inset)
          extent = {std::max({std::ceil(extent.x * 1.75), std::ceil(extent.y * 1.6), 20.0}),
                    std::max(extent.y, 10.0)};
        if (extent.x * extent.y > request.extents[i].x * request.extents[i].y) request.extents[i] = extent;
        const double rows = framing.view.cell ? kDefaultSize.height / *framing.view.cell
                                              : std::max(framing.extent.x, framing.extent.y);
        farthest =
            std::max(farthest, std::abs(framing.center.cell.y) + static_cast<int64_t>(std::min(rows, 1e18)));
      }
    }
    request.axis_digits = static_cast<int>(std::to_string(-farthest).size() * 9 / 7);
    if (scene.size || needs_default_size) request.size = scene.size ? scene.size->value : kDefaultSize;
    return request;
  }

  void make_layouts() {
    for (const Segment& segment : timeline.segments) layouts[layout_key(segment)];
    const LayoutRequest common = layout_request();
    std::optional<Size> size = common.size;
    // The fullest layout comes first, since it decides the size of a picture that wraps its content.
    for (auto& [key, layout] : layouts) {
      LayoutRequest request = common;
      request.size = size;
      request.panel = key.first;
      if (!key.second) request.axis_digits = 0;
      layout = lay_out(request, style.typesetter);
      size = layout.size;
    }
  }

  Camera camera_at(const Segment& segment, size_t board, const Rational& time, const Layout& layout) const {
    const size_t view = segment.tracks[board].view;
    const auto aim = [&](size_t index, const Rational& when) {
      return framings[board][index].aim(layout, board, round_down(when * timeline.fps));
    };
    const ViewChange& change = timeline.views[board][view];
    if (time >= change.start + change.glide) return aim(view, time);
    return glide(aim(view - 1, change.start), aim(view, time),
                 to_double((time - change.start) / change.glide));
  }

  Frame frame_at(const Rational& time) const {
    const Segment& segment = timeline.segment_at(time);
    Frame frame{.style = &style,
                .layout = &layouts.at(layout_key(segment)),
                .subject = subject,
                .panel = panel_of(segment),
                .is_filmstrip = is_filmstrip()};
    for (size_t i = 0; i < boards.size(); ++i) {
      BoardFrame board{timeline.state(segment, i, time), camera_at(segment, i, time, *frame.layout)};
      if (board.explanation)
        board.camera =
            close_up(board.camera, board.explanation->cell, board.rule().range, board.explanation->progress);
      board.title = words_for(boards[i].settings.title, board, style.language);
      board.caption = words_for(boards[i].settings.caption, board, style.language);
      for (const Mark& mark : *board.marks)
        board.mark_words.push_back(
            {words_for(mark.caption, board, style.language), words_for(mark.label, board, style.language)});
      board.fade = fade_of(board, timeline.fps);
      frame.boards.push_back(std::move(board));
    }
    frame.title = words_for(scene.title, frame.boards[subject], style.language);
    frame.caption = caption_at(segment, time);
    return frame;
  }
};

Plan::Plan(const Output& output, Simulations& simulations)
    : parts_(std::make_unique<Parts>(output, simulations)) {}
Plan::Plan(Plan&&) noexcept = default;
Plan::~Plan() = default;

Size Plan::size() const { return parts_->layouts.begin()->second.size; }
const Style& Plan::style() const { return parts_->style; }
const Rational& Plan::fps() const { return parts_->timeline.fps; }
int64_t Plan::frames() const { return holds_timeline(parts_->format) ? parts_->timeline.frames() : 1; }
Frame Plan::frame(int64_t index) const { return parts_->frame_at(parts_->time_of(index)); }

std::vector<int64_t> Plan::key_frames() const {
  constexpr size_t kMostSteps = 10;
  const auto& segments = parts_->timeline.segments;
  std::set<int64_t> chosen{0, frames() - 1};
  const size_t steps = std::min(segments.size(), kMostSteps);
  for (size_t i = 0; i < steps; ++i) {
    const auto [first, end] = parts_->timeline.frames_of(segments[i * segments.size() / steps]);
    chosen.insert(std::min((first + end) / 2, frames() - 1));
  }
  return {chosen.begin(), chosen.end()};
}

std::string Plan::caption(int64_t index) const {
  const Rational time = parts_->time_of(index);
  return parts_->caption_at(parts_->timeline.segment_at(time), time);
}

std::string Plan::alt() const {
  const Frame first = frame(0);
  if (!parts_->scene.alt.empty())
    return words_for(parts_->scene.alt, first.boards[first.subject], style().language);
  return frames() > 1 ? describe(first, frame(frames() - 1)) : describe(first);
}

std::vector<Color> Plan::colors() const {
  std::vector<Color> all;
  for (const ThemeColor& slot : theme_colors()) all.push_back(style().theme.*slot.member);
  for (const Segment& segment : parts_->timeline.segments) {
    for (const Track& track : segment.tracks) {
      for (const Mark& mark : *track.marks) {
        if (mark.color && std::ranges::count(all, *mark.color) == 0) all.push_back(*mark.color);
      }
    }
  }
  return all;
}

}  // namespace lifereel
