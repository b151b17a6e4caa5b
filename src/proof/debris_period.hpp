#pragma once

#include "lifereel/base/rational.hpp"
#include "lifereel/proof/mover.hpp"

namespace lifereel {

/// The least period of all that stays in place; 1 if nothing does.
mpz_class debris_period(const std::vector<Mover>& objects);

}  // namespace lifereel
