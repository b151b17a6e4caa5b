#pragma once

#include "lifereel/life/forest.hpp"
#include "lifereel/life/grid.hpp"

namespace lifereel {

/// One generation of a two-state pattern, as a quadtree that holds each distinct square once. Its answers
/// take time in proportion to their size or to the tree's, however many cells that stands for.
class Tree final : public Snapshot {
 public:
  /// Copies what the root holds. It refuses a population or coordinates past the limits.
  Tree(const Forest& forest, Root root);

  int64_t population() const override { return levels_.back().populations.back(); }
  Rect bounds() const override { return bounds_; }
  int64_t count(const Rect& area) const override;
  Field<uint8_t> states(const Rect& area) const override;
  Field<float> density(const Rect& blocks, int level) const override;
  void for_each_run(const Rect& area, const std::function<void(const Run&)>& visit) const override;
  uint8_t highest_state() const override { return population() > 0 ? 1 : 0; }
  uint64_t fingerprint() const override;
  const Tree* as_tree() const override { return this; }
  size_t bytes() const override;

  /// Version 1 of the baselines keeps this for the largest trees.
  uint64_t hash_of_nodes() const;
  /// The distinct ones.
  int64_t nodes() const;
  /// About how many tiles the same cells would take.
  double tiles() const { return occupied_leaves_ / 2; }
  /// Stepping wakes the tiles around each one too.
  bool can_step_on_tiles() const { return fits_in_tiles(4 * tiles()); }
  Grid to_grid() const;
  Root copy_into(Forest& forest) const;

 private:
  struct Level {
    std::vector<Quad> children;
    std::vector<int64_t> populations;
  };
  /// A node, and where it stands.
  struct Square {
    int level;
    NodeId id;
    Point corner;

    Rect area() const { return {corner.x, corner.y, int64_t{1} << level, int64_t{1} << level}; }
  };

  Square root() const;
  Square child(const Square& parent, int index) const;
  template <class Visit>
  void descend(const Square& square, const Rect& area, int level, const Visit& visit) const;
  void add_up();
  int64_t edge(int64_t Point::*axis, bool far) const;
  void visit_band(const std::vector<Square>& band, const Rect& area,
                  const std::function<void(const Run&)>& visit) const;

  std::vector<Leaf> leaves_;
  std::vector<Level> levels_;  ///< In each, node 0 is empty. The root is the last node of the last.
  Rect bounds_;
  double occupied_leaves_ = 0;
};

}  // namespace lifereel
