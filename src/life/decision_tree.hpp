#pragma once

#include <vector>

#include "lifereel/life/neighbourhood.hpp"
#include "lifereel/life/state_logic.hpp"

namespace lifereel {

/// A transition as a tree of decisions with its equal parts shared. A node has one branch for each state of
/// the cell that its level looks at, and the branches of the last level are the next states. Every table and
/// tree becomes one.
class DecisionTree final : public StateLogic {
 public:
  int states = 2;
  Neighbourhood neighbourhood;
  std::vector<Point> inputs;       ///< The cell that each level looks at, from the root down.
  std::vector<uint32_t> branches;  ///< A node is the index of its first branch.
  uint32_t root = 0;
  std::vector<Orientation> known_symmetries;

  void step(const uint8_t* cells, std::ptrdiff_t stride, int count, uint8_t* next) const override;
  bool is_symmetric_under(Orientation orientation) const override;
  uint64_t digest() const override;

  /// For each state, the least one that no neighbour can tell from it.
  std::vector<uint8_t> looks() const;
  /// Once the tree is whole: if there are few enough kinds of block, lists the next state of each, which is
  /// quicker.
  void tabulate();

 private:
  std::vector<uint8_t> flat_;  ///< By the cell's own state, and then its neighbours' kinds, as digits.
  std::array<uint8_t, 256> kinds_{};
  uint16_t kind_count_ = 0;

  void step_by_table(const uint8_t* cells, std::ptrdiff_t stride, int count, uint8_t* next) const;
};

}  // namespace lifereel
