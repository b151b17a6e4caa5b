#pragma once

#include "lifereel/frame/frame.hpp"
#include "lifereel/plan/epoch.hpp"
#include "lifereel/plan/insets.hpp"
#include "lifereel/plan/mark_list.hpp"

namespace lifereel {

struct ResolvedCurve;

/// What a board holds at one moment.
struct BoardState {
  std::shared_ptr<Epoch> epoch;
  int64_t step = 0;
  int64_t chart_end = 0;     ///< The step up to which the chart's axes leave room.
  bool accelerated = false;  ///< Whether the epoch has had a step that gathers speed.
  /// For the texts of a whole filmstrip, which reaches further than `step`.
  std::optional<int64_t> peak_until;
  std::array<int64_t, 2> step_ends{};  ///< Where the timeline's present step starts and ends.
  const Show* show = nullptr;
  const MarkList* marks = nullptr;
  const Insets* insets = nullptr;
  std::shared_ptr<const Rule> rule_in_force;  ///< Only where it differs from step to step.
  std::optional<Explanation> explanation;
  std::optional<Point> pen;  ///< The cell that an edit has just drawn.

  int direction = 0;  ///< 1 while playing, -1 while rewinding.
  double into_generation = 0;
  double generation_seconds = 0;

  template <class T>
  const T& shows(const Setting<T>& setting) const {
    return (*show)[setting];
  }
  History& history() const { return epoch->history(); }
  /// That of the coming step.
  const Rule& rule() const { return rule_in_force ? *rule_in_force : history().rule(); }
  int64_t generation() const { return epoch->first_generation + step; }
  int64_t population() const { return epoch->navigator().population(step); }
  SnapshotPtr cells(int64_t steps_later = 0) const { return epoch->navigator().at(step + steps_later); }
  /// Without the marks of a History or Super rule.
  SnapshotPtr counted(int64_t steps_later = 0) const { return rule().states.counted(cells(steps_later)); }
  SnapshotPtr live(int64_t steps_later = 0) const { return rule().states.live(cells(steps_later)); }
  /// With the background of an elementary rule too, as far as an area goes.
  SnapshotPtr seen(const Rect& area, int64_t steps_later = 0) const;
  /// In the states of the rule with parts; null if the board has no cell in one.
  SnapshotPtr in_parts(int64_t steps_later = 0) const {
    return epoch->lineage ? epoch->lineage.at(step + steps_later) : nullptr;
  }
  /// The cells of a part, in state 1.
  SnapshotPtr part(int number) const;
  /// Null before the proved generation, so that no picture announces it early.
  const Settlement* settlement() const {
    return epoch->settlement && epoch->settlement->proof.settled_at <= step ? epoch->settlement.get()
                                                                            : nullptr;
  }
  /// Likewise.
  const Production* production() const {
    return epoch->production && epoch->production->proof.from <= step ? epoch->production.get() : nullptr;
  }
  std::vector<const Mark*> marks_shown() const { return marks->shown_at(generation()); }
  /// The cells that an inset shows; none while its part has no cell.
  std::optional<Area> source_of(const Inset& inset) const;
  /// The mark as it is now, still without its words.
  ShownMark show_mark(const Mark& mark) const;
};

/// The error for a generation that comes before an epoch's start.
Error before_start(const Epoch& epoch, int64_t generation, const Location& where);

/// A board's state, with how it is seen and what is written beside it.
struct BoardInView : BoardState {
  Camera camera;
  const BoardStyle* style = nullptr;
  const std::vector<ResolvedCurve>* curves = nullptr;  ///< If the board is a chart.
  bool is_blank = false;
  std::optional<Card> card;
  std::optional<Card> fullest_card;
  std::string title;
  std::string caption;
  // As in BoardFrame and Panel.
  bool settles = false;
  double fade = 0;
  std::optional<Glide> glide;
};

/// One moment of a plan. Unlike a Frame, its boards can be asked about any generation.
struct FrameState : Composition {
  std::vector<BoardInView> boards;
};

}  // namespace lifereel
