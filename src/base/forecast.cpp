#include "lifereel/base/forecast.hpp"

#include <fmt/core.h>

#include <cmath>
#include <mutex>

#include "lifereel/base/error.hpp"
#include "lifereel/base/geometry.hpp"
#include "lifereel/base/limits.hpp"

namespace lifereel {
namespace {

using namespace std::chrono_literals;

constexpr double kWorkPerHour = 3600 * kWorkPerSecond;
constexpr int64_t kReviewsPerLap = 64;
/// A pace that falls to less than this share of itself in a lap may be that of a pattern about to settle.
constexpr double kSteady = 0.95;
constexpr double kRising = 2;
/// An outlook that is older than this is of a simulation that has stopped.
constexpr auto kStale = 1s;

double most_hours = limits::kHours;

struct Longest {
  std::mutex mutex;
  const Forecast* owner = nullptr;
  std::chrono::steady_clock::time_point time;
  Forecast::Outlook outlook;
} longest;

/// A second for each hour that is allowed, up to two.
int64_t work_of_a_lap() { return static_cast<int64_t>(std::min(2.0, most_hours) * kWorkPerSecond); }

std::string in_words(double hours) {
  if (hours < 96) return fmt::format("about {:.3g} h", hours);
  return hours < 24 * 1000 ? fmt::format("about {:.0f} days", hours / 24) : "years";
}

}  // namespace

void allow_hours(double hours) { most_hours = hours; }

void require_affordable(double work, std::string_view what, std::string_view hint) {
  const double hours = work / kWorkPerHour;
  if (hours <= most_hours) return;
  // The estimate may yet grow.
  const double enough = std::ceil(2 * hours);
  throw Error(
      Failure::limit,
      fmt::format("{} would take {} of one core, and the limit is {:g} h", what, in_words(hours), most_hours),
      fmt::format("{}, or allow it with --max-hours {:.0f}", hint, enough));
}

std::optional<Forecast::Outlook> Forecast::outlook() {
  const std::scoped_lock guard(longest.mutex);
  return longest.owner != nullptr && Clock::now() - longest.time < kStale ? std::optional(longest.outlook)
                                                                          : std::nullopt;
}

void Forecast::review(const Mark& now, int64_t goal) {
  next_review_ = now.work + work_of_a_lap() / kReviewsPerLap;
  if (!first_) first_ = lap_ = last_lap_ = now;
  if (now.step <= lap_.step || now.step >= goal) return;
  const double steps_left = real(goal - now.step);
  if (now.work - lap_.work >= work_of_a_lap()) {
    const double pace = real(now.work - lap_.work) / real(now.step - lap_.step);
    const bool is_steady = last_pace_ && pace >= kSteady * *last_pace_;
    last_pace_ = pace;
    if (!first_pace_) first_pace_ = pace;
    if (kind_ == Kind::leaping) is_telling_ = is_steady && pace >= kRising * *first_pace_;
    if (is_steady && is_telling_)
      require_affordable(pace * steps_left, "at its present pace, the simulation",
                         "ask for an earlier generation");
    last_lap_ = std::exchange(lap_, now);
  }
  if (!is_telling_) return;

  const auto seconds_since = [&](const Mark& mark) {
    return std::chrono::duration<double>(now.time - mark.time).count();
  };
  const double left = seconds_since(last_lap_) / real(now.step - last_lap_.step) * steps_left;
  const std::scoped_lock guard(longest.mutex);
  if (longest.owner != this && now.time - longest.time < kStale && left < longest.outlook.seconds_left)
    return;
  longest.owner = this;
  longest.time = now.time;
  longest.outlook = {seconds_since(*first_) / (seconds_since(*first_) + left), left};
}

}  // namespace lifereel
