#pragma once

#include "lifereel/scene/scene.hpp"

/// What a picture costs, from the scene's text alone.
namespace lifereel {

double usual_pixels(const Scene& scene, const Format& format);
/// On one core, for a frame that differs from the one before.
double seconds_for_a_frame(const Scene& scene, const Format& format);

}  // namespace lifereel
