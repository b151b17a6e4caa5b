#pragma once

#include "lifereel/engine/navigator.hpp"
#include "lifereel/plan/artwork_library.hpp"
#include "lifereel/plan/evolution_shelf.hpp"
#include "lifereel/plan/parts.hpp"
#include "lifereel/plan/past.hpp"
#include "lifereel/plan/sound_library.hpp"
#include "lifereel/plan/tallies.hpp"
#include "lifereel/proof/census.hpp"
#include "lifereel/scene/pattern_store.hpp"

namespace lifereel {

/// Makes start states and their evolutions, each only once. One thread plans with it at a time.
class Simulations {
 public:
  Simulations(std::shared_ptr<PatternStore> patterns, std::shared_ptr<EvolutionShelf> shelf)
      : patterns_(std::move(patterns)),
        sounds_(patterns_->files()),
        images_(patterns_->files()),
        shelf_(std::move(shelf)) {}

  PatternStore& patterns() { return *patterns_; }
  SoundLibrary& sounds() { return sounds_; }
  ArtworkLibrary& images() { return images_; }
  /// So many evolutions will be in use for each frame.
  void expect_boards(size_t count) { pool_->expect_boards(count); }
  /// A board's items, transformed and put together; with `parts`, each in its own.
  SnapshotPtr place(const Board& board, const ResolvedRule& resolved, const Parts* parts = nullptr);
  std::shared_ptr<Evolution> evolve(const SnapshotPtr& start, const Rule& rule);
  /// Leaves to other scenes the evolutions that no plan holds any more.
  void shelve();

 private:
  std::shared_ptr<PatternStore> patterns_;
  SoundLibrary sounds_;
  ArtworkLibrary images_;
  std::shared_ptr<EvolutionShelf> shelf_;
  std::map<uint64_t, std::shared_ptr<Evolution>> evolutions_;
  std::shared_ptr<EvolutionPool> pool_ = std::make_shared<EvolutionPool>();
};

/// A board's life from its start, or from an edit, on.
struct Epoch {
  std::shared_ptr<Evolution> evolution;
  int64_t first_generation = 0;
  int64_t horizon = kDefaultHorizon;
  const Epoch* previous = nullptr;                 ///< The timeline owns it.
  std::shared_ptr<const Settlement> settlement;    ///< If one was looked for and found.
  std::shared_ptr<const Production> production;    ///< Likewise.
  std::map<int64_t, SnapshotPtr> cells_by_period;  ///< If they are shown.

  const Epoch* first = nullptr;  ///< Of those before it.

  int64_t edits = 0;           ///< Since then.
  bool is_half_drawn = false;  ///< It lasts for one frame of an edit, and no other follows from it.
  std::shared_ptr<Past> past = std::make_shared<Past>();  ///< All since the start share it.
  std::shared_ptr<Parts> parts = std::make_shared<Parts>();
  Lineage lineage;
  std::shared_ptr<Tallies> tallies = std::make_shared<Tallies>();

  using Evolve = std::function<std::shared_ptr<Evolution>(const SnapshotPtr& start, const Rule& rule)>;

  /// The epoch of the board's start, or of its last restart.
  const Epoch& origin() const { return first != nullptr ? *first : *this; }
  /// What an edit after so many steps leads to. The states of its strokes include their parts.
  Epoch edited(int64_t steps, std::span<const Cell> strokes, const Evolve& evolve) const;

  Navigator& navigator() const { return evolution->navigator(); }
  History& history() const { return navigator().history(); }
  /// The population at every step up to `last`.
  PopulationSeries series(int64_t last) const;
  /// Whether a proof gives those, without going through the steps.
  bool has_formula() const { return production && production->populations; }

  void search(const Effort& effort);
  /// With a small effort, for a picture too far on for the prover to follow.
  void look_for_source();
  /// Most sources show themselves in their first steps, which spares going through the many more that are
  /// `shown`.
  void glance_for_source(int64_t shown);
  /// Looks as hard as `lifereel prove` does.
  const Settlement* search();
  /// Why a search found nothing, and what may help.
  std::pair<std::string, std::string> why_unproved() const;
  /// Throws an Error at `where` if `what` has no proof to rest on.
  const Settlement& require_proof(const Location& where, std::string_view what);
  /// The same, where a source will do too; then it gives null.
  const Settlement* require_proof_or_source(const Location& where, std::string_view what);
};

}  // namespace lifereel
