#include "strobe.hpp"

#include "acceleration.hpp"

namespace lifereel {
namespace {

/// The steps from one frame to the next; 0 if they vary enough to show every phase within half a second.
int64_t stride_of(const Segment& segment, const Rational& fps, const Rational& elapsed, int64_t played) {
  const int64_t steps = std::abs(segment.steps);
  if (segment.growth > 0)
    return played -
           round_down(progress_of(steps, segment.growth, (elapsed - 1 / fps) / segment.duration).steps);
  const Rational exact = steps / (segment.duration * fps);
  const int64_t stride = round_down(exact + Rational(1, 2));
  const Rational frames = std::min<Rational>(segment.duration * fps - 1, fps / 2);
  return abs(exact - stride) * frames < 1 ? stride : 0;
}

}  // namespace

int64_t steps_to_show(const Segment& segment, const Track& track, const Rational& fps, const Rational& time,
                      int64_t played) {
  if (played < 2 || played == std::abs(segment.steps)) return played;
  const Rational elapsed = time - segment.start;
  const int64_t frame = round_down(elapsed * fps);
  const int64_t stride = frame > 0 ? stride_of(segment, fps, elapsed, played) : 0;
  if (stride < 2 || stride > played) return played;

  Navigator& navigator = track.epoch->navigator();
  const auto is_as_now = [&](int64_t earlier) {
    const int64_t direction = segment.steps > 0 ? 1 : -1;
    const int64_t then = track.step + (played - earlier) * direction;
    const int64_t now = track.step + played * direction;
    if (navigator.population(then) != navigator.population(now)) return false;
    const uint64_t before = navigator.at(then)->fingerprint();
    return before == navigator.at(now)->fingerprint();
  };
  return is_as_now(stride) && !is_as_now(1) ? played - floor_mod(played - frame, stride) : played;
}

}  // namespace lifereel
