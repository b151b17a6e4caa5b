#include "lifereel/plan/frame_cost.hpp"

#include "layouts.hpp"

namespace lifereel {

double usual_pixels(const Scene& scene, const Format& format) {
  // Of a picture that wraps its content.
  constexpr Size kUsualSize{800, 600};
  const auto [width, height] = scene.size            ? scene.size->value
                               : format.fills_screen ? kDefaultSize
                                                     : kUsualSize;
  return to_double(scene.scale.value * scene.scale.value) * width * height;
}

double seconds_for_a_frame(const Scene& scene, const Format& format) {
  constexpr double kCompactCost = 7;
  return usual_pixels(scene, format) / 1e9 * format.milliseconds_per_megapixel *
         (format.is_lossy && scene.quality == Quality::compact ? kCompactCost : 1);
}

}  // namespace lifereel
