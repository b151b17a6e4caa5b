#pragma once

#include "lifereel/frame/mark_kind.hpp"

namespace lifereel {

/// In the order of the manual.
const std::vector<MarkKind>& mark_kinds();

}  // namespace lifereel
