#pragma once

#include <absl/container/flat_hash_map.h>

#include "lifereel/engine/engine.hpp"
#include "lifereel/life/forest.hpp"
#include "lifereel/life/leaf.hpp"

namespace lifereel {

/// The engine for rules of many states. Looking up each cell's transition is slow, but circuits and loops do
/// the same things again and again. So the plane is cut into leaves of 8×8 cells, equal leaves get one
/// number, and a cache tells what a leaf becomes in given surroundings.
///
/// The leaves are laid out as TileEngine's tiles are: the layer of the odd steps sits one cell further right
/// and down, a leaf's next cells depend on three others, and it sleeps while those are as they were two steps
/// ago.
class StateEngine final : public Engine {
 public:
  StateEngine(const Grid& start, Rule rule);

  void step() override;
  int64_t population() const override { return populations_[side_]; }
  SnapshotPtr snapshot() const override;
  /// From the first call on, the counts are kept up to date.
  StateCounts count_states() override;
  int64_t work() const override { return work_; }

 private:
  /// A leaf; then the parts of it that are read from beside it, from above or below it, and from its corner,
  /// each as a leaf with nothing else.
  using Parts = std::array<NodeId, 4>;

  struct alignas(64) Slot {
    std::array<Parts, 2> parts{};  ///< By layer.
    /// The slots that the step from each layer reads; 0 is always empty.
    std::array<std::array<uint32_t, 3>, 2> links{};
    uint32_t woken_for = 0;
    std::array<uint8_t, 2> populations{};
  };

  struct alignas(32) Memo {
    Parts seen{};
    Parts result{};
  };

  Point corner_of(uint32_t slot) const { return keys_[slot] * StateLeaf::kSide + Point{side_, side_}; }
  const StateLeaf& leaf_in(uint32_t slot) const { return leaves_[slots_[slot].parts[side_][0]]; }

  uint32_t slot_at(Point key);
  void wake(uint32_t slot);
  void recount(int side, NodeId before, NodeId after);
  void store(uint32_t slot, const Parts& parts);
  void edit(uint32_t slot, const StateLeaf& leaf);
  Parts parts_of(const StateLeaf& leaf);
  Memo& memo_for(const Parts& seen, int side);
  Parts compute(const Parts& seen);
  void step_slots(std::span<const uint32_t> slots);
  void copy_across_seams();
  void clip(std::span<const uint32_t> stepped);
  void tidy();

  Rule rule_;
  std::vector<Piece> seams_;
  StateMap counted_;

  int side_ = 0;  ///< The layer that holds the present.
  std::array<int64_t, 2> populations_{};
  std::vector<StateCounts> counts_;  ///< By layer, once they have been asked for.

  NodeTable<StateLeaf> leaves_;
  std::vector<uint8_t> leaf_populations_{0};
  std::array<std::vector<Parts>, 2> parts_;  ///< By layer and leaf, as far as they have been needed.
  std::array<std::vector<Memo>, 2> memos_;  ///< By the layer stepped to. A newer entry replaces an older one.
  size_t misses_ = 0;

  std::vector<Slot> slots_{1};
  std::vector<Point> keys_{1};
  absl::flat_hash_map<Point, uint32_t> slots_by_key_;
  size_t tidy_at_ = 0;

  std::vector<uint32_t> awake_;
  std::vector<uint32_t> stepped_;
  std::vector<uint32_t> edited_;  ///< Changed by hand, so to be stepped twice whatever the comparison says.
  uint32_t step_number_ = 1;
  int64_t work_ = 0;
};

}  // namespace lifereel
