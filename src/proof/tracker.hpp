#pragma once

#include "contact.hpp"
#include "lifereel/engine/engine.hpp"

namespace lifereel {

/// Evolves cells while keeping them in groups. Cells that touch share a group, a new cell joins that of its
/// parents, and groups that come to touch merge. Ancestry thus keeps a detached spark with its ship.
class Tracker {
 public:
  Tracker(Cells cells, const Rule& rule);

  /// Returns false if the allowance runs out first.
  bool advance(int64_t steps, Allowance& allowance);
  std::vector<Cells> groups();

 private:
  uint32_t root(uint32_t label);
  void merge_touching();

  int64_t range_;
  std::unique_ptr<Engine> engine_;
  Cells cells_;
  std::vector<uint32_t> labels_;   ///< One for each cell.
  std::vector<uint32_t> parents_;  ///< The union-find forest over labels.
};

}  // namespace lifereel
