#pragma once

#include <absl/container/flat_hash_map.h>

#include "lifereel/life/forest.hpp"

#include "rule_circuit.hpp"

namespace lifereel {

/// Gosper's algorithm. The middle half of a square of side 2^n is decided for 2^(n-2) steps by the square
/// alone; each node remembers that future, which is put together from thirteen futures one level down. What
/// repeats in space or in time is thus computed once.
///
/// The cost is in cache misses, and two things avoid them. Leaves are large, 32 cells a side, because the
/// vector kernel steps them sooner than memory could deliver smaller nodes. And nodes are computed in
/// batches, a level at a time, so that hundreds of lookups are in flight together.
///
/// Any number of steps takes one descent: at each level, whole strides come from the nodes' futures, and the
/// remainder from a table that lasts as long as that remainder does.
class HashLife {
 public:
  HashLife(const Rule& rule, size_t budget_bytes);

  Forest& forest() { return forest_; }
  /// In the tile engine's units, and the same on every run.
  int64_t work() const { return work_; }
  bool is_full() const { return bytes() > budget_; }

  /// Nothing if the memory fills up or the work passes `work_limit`; what was learnt is kept. Under B0, the
  /// root must be an even number of steps from the rule's own start.
  std::optional<Root> advance(Root root, int64_t steps, int64_t work_limit);
  /// Frees what the roots do not need, and renumbers them.
  void collect(std::span<Root* const> roots);

 private:
  struct Interruption {};
  struct Level {
    int64_t remainder = 0;
    absl::flat_hash_map<NodeId, NodeId> after_remainder;
    // For the batch under way. The recursion only descends, so there is one at a time.
    std::vector<NodeId> batch, ids, nines;
    std::vector<Branch> quads;
  };

  size_t bytes() const;
  NodeId& memo(int level, NodeId id, int64_t steps);
  void evolve(int level, std::span<NodeId> ids, int64_t steps);
  void compute_batch(int level, int64_t steps);
  void step_batch_of_leaves(int64_t steps);
  void take_first_half(int level, int64_t steps);
  void take_second_half(int level, int64_t steps);

  void middles(int level, std::vector<Branch>& quads, std::vector<NodeId>& ids);
  void spend(int64_t work);

  Forest forest_;
  std::array<RuleCircuit, 2> circuits_;
  std::array<Level, kTopLevel + 3> levels_;
  std::vector<Leaf> stepped_;

  size_t budget_;
  int64_t work_ = 0;
  int64_t work_limit_ = 0;
  int64_t next_check_ = 0;
};

}  // namespace lifereel
