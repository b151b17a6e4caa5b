#pragma once

#include "lifereel/life/forest.hpp"

namespace lifereel {

/// Moves and mixtures of whole quadtrees. Each does the work once for each distinct node.

/// Each coordinate of `by` is less than 2^61 in size.
Root shifted(Forest& forest, Root root, Point by);
/// About the root's centre.
Root turned(Forest& forest, Root root, Orientation orientation);

enum class Mixture { either, both, first_only };
Root mixed(Forest& forest, Root first, Root second, Mixture mixture);

}  // namespace lifereel
