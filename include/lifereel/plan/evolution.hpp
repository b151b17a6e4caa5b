#pragma once

#include <atomic>

#include "lifereel/engine/navigator.hpp"
#include "lifereel/proof/census.hpp"

namespace lifereel {

struct Settlement {
  Proof proof;
  Census census;
};

/// What a source is proved to make.
struct Production {
  SourceProof proof;
  Census emits;                                 ///< In each period.
  Census objects;                               ///< Of the products, and then the earlier objects.
  Rect engine;                                  ///< All that it covers in one period.
  std::optional<PopulationSeries> populations;  ///< For ever; nothing if they take very long to recur.

  Production(SourceProof source, History& history);
};

/// What one search found, if anything.
struct Findings {
  std::shared_ptr<const Settlement> settlement;
  std::shared_ptr<const Production> production;
  int64_t searched = 0;
};

class EvolutionPool;

/// The future of one start state, and what has been proved of it. The outputs of a scene share it.
class Evolution : public std::enable_shared_from_this<Evolution> {
 public:
  Evolution(SnapshotPtr start, Rule rule) : navigator_(std::move(start), std::move(rule)) {}

  /// Leaves its scene for that of another pool, or for none.
  void join(std::shared_ptr<EvolutionPool> pool);
  /// Whether it holds what it has simulated.
  bool is_warm() const { return last_use_ != 0; }

  /// Threads may share these four.
  Navigator& navigator();
  /// As `navigator().at`, for cells that are needed again and again.
  SnapshotPtr keep(int64_t step);

  /// The number of cells in each of some states, at every step up to `last`.
  std::vector<PopulationSeries> series_of(const std::vector<uint8_t>& states, int64_t last);
  /// The same at one step. They are kept, for a chart needs them in every frame.
  StateCounts counts_at(int64_t step);
  /// Marks on dead cells never settle as the live cells do, so proofs are about those alone.
  History& history_to_prove();
  /// It is for the thread that plans.
  Findings search(const Effort& effort);

 private:
  friend class EvolutionPool;

  struct StateLog {
    std::unique_ptr<Engine> engine;
    int64_t step = 0;
    std::vector<PopulationLog> counts;
  };

  Navigator navigator_;
  std::shared_ptr<EvolutionPool> pool_;
  std::atomic<uint64_t> last_use_ = 0;  ///< 0 while it has nothing to forget.

  std::mutex mutex_;
  std::map<int64_t, SnapshotPtr> kept_;
  std::map<std::vector<uint8_t>, StateLog> state_logs_;
  std::map<int64_t, std::vector<int64_t>> counts_;
  std::unique_ptr<History> unmarked_;
  std::shared_ptr<const Settlement> settlement_;
  std::map<Effort, Findings> searches_;
};

/// A scene may have thousands of evolutions, one for each edit or still, of which few are needed at a time.
/// This makes those that have been idle longest forget what they simulated; asked again, they simulate again.
class EvolutionPool {
 public:
  void expect_boards(size_t count);
  void note_use(Evolution& evolution);
  /// Lets all their proofs hold one copy of a block or a blinker. It is for the thread that plans.
  void share_motions(std::vector<Mover>& objects);

 private:
  void forget_idle();

  std::atomic<uint64_t> clock_ = 0;
  std::mutex mutex_;
  std::vector<std::weak_ptr<Evolution>> evolutions_;
  std::map<uint64_t, std::vector<std::shared_ptr<const Motion>>> motions_;
  size_t boards_ = 1;
  size_t next_review_ = 0;  ///< The size of the list at which to look for idle ones.
};

}  // namespace lifereel
