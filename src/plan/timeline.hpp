#pragma once

#include "lifereel/plan/board_state.hpp"
#include "lifereel/plan/passage.hpp"
#include "lifereel/sound/soundtrack.hpp"

namespace lifereel {

/// A view, from the moment at which a board takes it.
struct ViewChange {
  View view;
  Rational start;
  Rational glide;
};

/// One board during one segment.
struct Track {
  std::shared_ptr<Epoch> epoch;
  int64_t step = 0;       ///< At the start of the segment.
  int64_t chart_end = 0;  ///< The furthest step that the epoch has reached by the segment's end.
  bool pinned = false;
  std::shared_ptr<const Show> show;
  std::shared_ptr<const MarkList> marks;
  std::shared_ptr<const Insets> insets;
  size_t view = 0;  ///< Among the board's changes of view.
  bool accelerated = false;
  std::shared_ptr<const Text> card;  ///< Null unless the board is one.

  template <class T>
  const T& shows(const Setting<T>& setting) const {
    return (*show)[setting];
  }
};

/// A half-open stretch of time in which only the generation, or the cells being drawn, can change.
struct Segment {
  Rational start;
  Rational duration;
  int64_t steps = 0;  ///< Negative for a rewind.
  double growth = 0;  ///< The natural logarithm of how many times faster it ends than it starts.
  std::vector<Track> tracks;
  Text caption;
  Rational ease;     ///< How long its look takes to replace that of the segment before.
  size_t board = 0;  ///< The one being explained or drawn on.
  std::optional<Explanation> explanation;
  std::vector<Cell> strokes;  ///< Of an edit, in order; state 0 clears.
};

/// A scene's steps with every name, default and relative time resolved. It has at least one segment.
struct Timeline {
  std::vector<Segment> segments;
  std::vector<Passage> steps;
  std::vector<Located<Soundtrack::Voice>> voices;
  std::vector<std::vector<ViewChange>> views;  ///< For each board.
  /// Also those that no segment shows, for later ones refer to them.
  std::vector<std::shared_ptr<const Epoch>> epochs;
  Rational fps;
  Rational duration;
  int64_t longest_whole_play = 0;  ///< Plays of up to so many steps show each one, between frames if need be.

  bool shows_every_step(const Segment& segment) const {
    return std::abs(segment.steps) <= longest_whole_play;
  }
  int64_t frames() const { return std::max<int64_t>(1, round_up(duration * fps)); }
  /// The frames of a segment: the first, and one past the last.
  std::pair<int64_t, int64_t> frames_of(const Segment& segment) const;
  /// The last one, from the end of the timeline on.
  const Segment& segment_at(const Rational& time) const;
  bool is_easing(const Segment& segment, const Rational& time) const {
    return &segment != segments.data() && time < segment.start + segment.ease;
  }
  BoardState state(const Segment& segment, size_t board, const Rational& time) const;
};

/// A board as the timeline finds it.
struct ResolvedBoard {
  Board settings;
  std::shared_ptr<Epoch> epoch;
};

Timeline compile_timeline(const Scene& scene, const std::vector<ResolvedBoard>& boards, const Rational& fps,
                          const std::string& language, Simulations& simulations);

/// The step of an epoch that a target names.
int64_t step_of(const Target& target, Epoch& epoch);

/// The index of a board that a scene numbers from 1.
size_t board_index(const Located<int64_t>& number, size_t boards);

}  // namespace lifereel
