#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string_view>

/// How long things will take. Refusals rest on counted work, so they are the same on every machine; only the
/// time left that is shown to the user comes from a clock.
namespace lifereel {

/// About what one core does in a second. The unit is one tile stepped.
inline constexpr double kWorkPerSecond = 2e7;

/// Sets, for the whole process, the most that one simulation or one output may take. Call it before any work.
void allow_hours(double hours);
/// Throws an Error, that begins with `what`, if the work is more than that.
void require_affordable(double work, std::string_view what, std::string_view hint);

/// Watches one simulation go from step to step. One thread uses it at a time.
class Forecast {
 public:
  struct Outlook {
    double share = 0;  ///< Of the time, that has gone by.
    double seconds_left = 0;
  };
  /// HashLife may do all the rest at once, so its pace says something only once it has kept rising.
  enum class Kind { stepping, leaping };
  explicit Forecast(Kind kind = Kind::stepping) : kind_(kind), is_telling_(kind == Kind::stepping) {}

  /// For the longest of the simulations that are running now.
  static std::optional<Outlook> outlook();

  /// `work` is all that was spent to reach `step`. Throws an Error if `goal` is out of reach.
  void note(int64_t step, int64_t goal, int64_t work) {
    if (work >= next_review_) review({step, work, Clock::now()}, goal);
  }

 private:
  using Clock = std::chrono::steady_clock;
  struct Mark {
    int64_t step = 0;
    int64_t work = 0;
    Clock::time_point time;
  };

  void review(const Mark& now, int64_t goal);

  Kind kind_;
  bool is_telling_;
  int64_t next_review_ = 0;
  std::optional<Mark> first_;
  /// The pace is measured over laps of equal work. These are the starts of this one and of the one before.
  Mark lap_, last_lap_;
  std::optional<double> first_pace_, last_pace_;  ///< In work for each step.
};

}  // namespace lifereel
