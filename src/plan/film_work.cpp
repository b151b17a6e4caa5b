#include "film_work.hpp"

#include <fmt/core.h>

#include "lifereel/base/forecast.hpp"
#include "lifereel/plan/frame_cost.hpp"

namespace lifereel {
namespace {

/// Of a segment's frames, the share that differ from the one before.
double share_that_changes(const Timeline& timeline, const Segment& segment) {
  const double frames = std::max(1.0, to_double(segment.duration * timeline.fps));
  double changes = real(std::abs(segment.steps)) + real(segment.strokes.size());
  for (size_t board = 0; board < segment.tracks.size(); ++board) {
    const auto& [view, start, glide] = timeline.views[board][segment.tracks[board].view];
    if (view.orbit != 0 || (view.kind == View::Kind::follow && segment.steps != 0)) return 1;
    changes += std::max(0.0, to_double((start + glide - segment.start) * timeline.fps));
  }
  return std::min(1.0, changes / frames);
}

}  // namespace

void require_affordable(const Film& film, const std::vector<Script>& scripts) {
  double frames = 0;
  for (size_t i = 0; i < scripts.size(); ++i) {
    const Timeline& timeline = scripts[i].timeline;
    for (const Segment& segment : timeline.segments) {
      const auto [first, end] = timeline.frames_of(segment);
      const int64_t offset = film.chapters[i].first;
      if (const int64_t shown = std::min(offset + end, film.end) - std::max(offset + first, film.first);
          shown > 0)
        frames +=
            real(shown) * std::max(share_that_changes(timeline, segment), film.format.share_for_a_pause);
    }
  }
  require_affordable(frames * seconds_for_a_frame(film.scene, film.format) * kWorkPerSecond,
                     fmt::format("making {} frames", film.end - film.first), "make it shorter or smaller");
}

}  // namespace lifereel
