#pragma once

#include "film.hpp"

namespace lifereel {

/// Throws an Error if drawing and encoding the film's frames would take hours. It goes by the timelines
/// alone, so that nothing has to be simulated first.
void require_affordable(const Film& film, const std::vector<Script>& scripts);

}  // namespace lifereel
