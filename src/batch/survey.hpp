#pragma once

#include "baseline.hpp"
#include "lifereel/batch/writer.hpp"

namespace lifereel {

/// The hashes of every frame of an output as it is now. It has no key frames yet.
Baseline survey(const Plan& plan, Format format, Meter& meter);

Image image_of(const Plan& plan, int64_t frame);

}  // namespace lifereel
