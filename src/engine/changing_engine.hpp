#pragma once

#include "lifereel/engine/engine.hpp"

namespace lifereel {

/// For a rule with a sequence.
std::unique_ptr<Engine> make_changing_engine(const Grid& start, const Rule& rule);

}  // namespace lifereel
