#include "output_work.hpp"

#include <fmt/core.h>

#include "lifereel/base/forecast.hpp"
#include "lifereel/life/random.hpp"

namespace lifereel {
namespace {

constexpr double kCompactCost = 7;

/// Of the frames, those that differ from the one before; the others cost next to nothing.
double share_that_changes(const Plan& plan) {
  constexpr int kSamples = 200;
  SplitMix64 random(0);
  int changes = 0;
  for (int i = 0; i < kSamples; ++i) {
    // At uneven places, so as not to keep in time with a slow play.
    const int64_t frame =
        ((plan.frames() - 1) * i + static_cast<int64_t>(random.next() % (plan.frames() - 1))) / kSamples;
    if (plan.look_of(frame) != plan.look_of(frame + 1)) ++changes;
  }
  return real(changes) / kSamples;
}

}  // namespace

void require_affordable(const Plan& plan, const Output& output) {
  const auto [width, height] = plan.size();
  const bool is_compact = output.format.is_lossy && output.scene.quality == Quality::compact;
  const double most = real(plan.frames()) * width * height / 1e6 * output.format.milliseconds_per_megapixel /
                      1000 * kWorkPerSecond * (is_compact ? kCompactCost : 1);
  if (is_affordable(most) || plan.frames() < 2) return;
  require_affordable(most * share_that_changes(plan),
                     fmt::format("making {} frames of {}×{}", plan.frames(), width, height),
                     "make it shorter or smaller");
}

}  // namespace lifereel
