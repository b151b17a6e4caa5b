#pragma once

#include "lifereel/life/rule.hpp"
#include "lifereel/life/tree.hpp"

namespace lifereel {

/// Gosper's algorithm. The middle half of a square of side 2^n is decided for 2^(n-2) steps by the square
/// alone; each node remembers that future, which is put together from thirteen futures one level down. What
/// repeats in space or in time is thus computed once.
///
/// The cost is in cache misses, and two things avoid them. Leaves are as large as can be stepped quickly. And
/// nodes are computed in batches, a level at a time, so that hundreds of lookups are in flight together.
///
/// Any number of steps takes one descent: at each level, whole strides come from the nodes' futures, and the
/// remainder from a table that lasts as long as that remainder does.
class HashLife {
 public:
  /// The rule must suit it.
  static std::unique_ptr<HashLife> make(const Rule& rule, size_t budget_bytes);
  virtual ~HashLife() = default;

  virtual Root plant(const Snapshot& cells) = 0;
  virtual std::shared_ptr<const Tree> tree_of(Root root) const = 0;

  /// In the tile engine's units, and the same on every run.
  virtual int64_t work() const = 0;
  virtual size_t bytes_of_nodes() const = 0;
  virtual bool is_full() const = 0;

  /// Nothing if the memory fills up or the work passes `work_limit`; what was learnt is kept. Under B0, the
  /// root must be an even number of steps from the rule's own start.
  virtual std::optional<Root> advance(Root root, int64_t steps, int64_t work_limit) = 0;
  /// Adds to `envelope` every cell that is in a chosen state after any of so many steps, from 1 on. It gives
  /// false if the memory fills up. All calls must choose the same states.
  virtual bool sweep(Root root, int64_t steps, const StateMap& chosen, Root& envelope) = 0;
  /// Frees what the roots do not need, and renumbers them.
  virtual void collect(std::span<Root* const> roots) = 0;
};

}  // namespace lifereel
