#pragma once

#include "lifereel/canvas/picture.hpp"
#include "lifereel/plan/plan.hpp"

namespace lifereel {

/// Hashes what decides a frame's picture, except its cells and the values of its colours. The versions of the
/// drawing libraries do not change it, so under a tolerance it tells a changed scene from a changed library.
class LayoutHash {
 public:
  explicit LayoutHash(const Plan& plan);

  uint64_t operator()(const Frame& frame, const Picture& picture) const;

 private:
  uint64_t of_marks(const BoardFrame& board, uint64_t hash) const;

  uint64_t of_fonts_;
  std::map<uint32_t, size_t> color_numbers_;
};

}  // namespace lifereel
