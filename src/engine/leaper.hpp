#pragma once

#include <map>

#include "hashlife.hpp"
#include "lifereel/base/forecast.hpp"
#include "lifereel/life/tree.hpp"

namespace lifereel {

/// Reaches any step from one start with HashLife, within a budget of memory.
///
/// It goes by leaps of powers of two, each from a multiple of itself, and keeps an anchor where each lands.
/// Steps between anchors are reached from the one before. Every request thus meets the same nodes at the same
/// times, which is what lets the memo serve them all. When the memory fills up, the garbage is collected and
/// the leaps get shorter; through a stretch of chaos, tiles take over.
class Leaper {
 public:
  Leaper(const Snapshot& start, Rule rule, size_t budget_bytes);

  /// Whether, within `work_limit`, it reaches `step` or comes to need much less than `work_per_step`.
  bool outpaces(int64_t step, double work_per_step, int64_t work_limit);
  std::shared_ptr<const Tree> at(int64_t step);

  int64_t work() const { return life_->work(); }
  size_t bytes() { return life_->bytes_of_nodes(); }
  bool is_full() const { return life_->is_full(); }

 private:
  struct Leap {
    int64_t from = 0;
    int64_t steps = 0;
    bool anchors = false;  ///< Otherwise, it ends on the step that was asked for.
    std::optional<Root> landing;
    int64_t work = 0;
    size_t bytes = 0;

    double work_per_step() const { return real(work) / real(steps); }
  };

  Leap leap_towards(int64_t step, int64_t work_limit);
  void shorten(const Leap& failed);
  void make_room(const Leap& failed);
  void cross_chaos(const Leap& last, int64_t step);

  Rule rule_;
  size_t budget_;
  std::unique_ptr<HashLife> life_;
  std::map<int64_t, Root> anchors_;
  int64_t longest_;
  int64_t next_review_;  ///< The work at which tiles are next considered.
  int64_t work_on_tiles_ = 0;
  Forecast forecast_;  ///< Of the request at hand.
};

/// Refuses a journey that would last for hours, once HashLife has filled its memory on the way.
void require_work_within_limit(double work_left);

}  // namespace lifereel
