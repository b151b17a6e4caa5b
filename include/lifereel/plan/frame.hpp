#pragma once

#include "lifereel/plan/camera.hpp"
#include "lifereel/plan/epoch.hpp"
#include "lifereel/plan/layout.hpp"
#include "lifereel/plan/mark_list.hpp"
#include "lifereel/text/language.hpp"

namespace lifereel {

struct Explanation {
  enum class Stage { neighbourhood, count, fate };
  Point cell;
  Stage stage = Stage::neighbourhood;
  double progress = 0;  ///< Through all the stages, which take a quarter, a quarter and a half of the time.
};

/// What a board holds at one moment.
struct BoardState {
  std::shared_ptr<Epoch> epoch;
  int64_t step = 0;
  int64_t chart_end = 0;     ///< The step up to which the chart's axes leave room.
  bool accelerated = false;  ///< Whether the epoch has had a step that gathers speed.
  std::optional<int64_t>
      peak_until;  ///< For the texts of a whole filmstrip, which reaches further than `step`.
  std::array<int64_t, 2> step_ends{};  ///< Where the timeline's present step starts and ends.
  const Show* show = nullptr;
  const MarkList* marks = nullptr;
  std::shared_ptr<const Rule> rule_in_force;  ///< Only where it differs from step to step.
  std::optional<Explanation> explanation;
  std::optional<Point> pen;  ///< The cell that an edit has just drawn.

  int direction = 0;  ///< 1 while playing, -1 while rewinding.
  double into_generation = 0;
  double generation_seconds = 0;

  History& history() const { return epoch->history(); }
  /// That of the coming step.
  const Rule& rule() const { return rule_in_force ? *rule_in_force : history().rule(); }
  int64_t generation() const { return epoch->first_generation + step; }
  int64_t population() const { return epoch->navigator().population(step); }
  SnapshotPtr cells(int64_t steps_later = 0) const { return epoch->navigator().at(step + steps_later); }
  /// Null before the proved generation, so that no picture announces it early.
  const Settlement* settlement() const {
    return epoch->settlement && epoch->settlement->proof.settled_at <= step ? epoch->settlement.get()
                                                                            : nullptr;
  }
  std::vector<const Mark*> marks_shown() const { return marks->shown_at(generation()); }
  /// The cells of a generation, in the last epoch that has it. They are kept, for a ghost needs them in every
  /// frame.
  SnapshotPtr cells_at(int64_t generation, const Location& where) const;
};

/// The error for a generation that comes before an epoch's start.
Error before_start(const Epoch& epoch, int64_t generation, const Location& where);

struct ShownMark {
  const Mark* mark = nullptr;
  std::string caption;
  std::string label;
};

struct BoardFrame : BoardState {
  Camera camera;
  std::string title;
  std::string caption;
  std::vector<ShownMark> shown_marks;
  double fade = 0;  ///< How far the cells have turned into the next ones shown, from 0 to 1.
};

struct Style {
  Theme theme;
  Language language;
  Typesetter typesetter;
};

/// Everything in one picture. It refers to its Plan, which must outlive it.
struct Frame {
  const Style* style = nullptr;
  const Layout* layout = nullptr;
  std::vector<BoardFrame> boards;
  std::string title;
  std::string caption;
  size_t subject = 0;  ///< The board that data outputs describe.
  std::optional<size_t> panel;
  bool is_filmstrip = false;
};

}  // namespace lifereel
