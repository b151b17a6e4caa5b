#pragma once

#include "lifereel/plan/epoch.hpp"

namespace lifereel {

/// Gives a scene with one board the ready-made timeline: the start, a few steps with previews, then on until
/// it settles, repeats or has grown for a while, and a closing word on what it is.
void add_explainer(Scene& scene, Simulations& simulations);

}  // namespace lifereel
