#pragma once

#include "lifereel/engine/navigator.hpp"
#include "lifereel/proof/census.hpp"
#include "lifereel/scene/pattern_store.hpp"

namespace lifereel {

struct Settlement {
  Proof proof;
  Census census;
};

/// The future of one start state, and what has been proved of it. The outputs of a scene share it.
class Evolution {
 public:
  Evolution(SnapshotPtr start, Rule rule) : navigator(std::move(start), std::move(rule)) {}

  /// Null if undecided.
  std::shared_ptr<const Settlement> settlement(const Effort& effort);

  Navigator navigator;

 private:
  std::map<Effort, std::shared_ptr<const Settlement>> settlements_;
};

/// Makes start states and their evolutions, each only once. One thread plans with it at a time.
class Simulations {
 public:
  explicit Simulations(std::shared_ptr<PatternStore> patterns) : patterns_(std::move(patterns)) {}

  PatternStore& patterns() { return *patterns_; }
  /// The items transformed and put together. `imposed` is the scene's own `rule`, if it has one.
  SnapshotPtr place(const std::vector<PatternItem>& items, const Rule& rule,
                    const std::optional<Rule>& imposed);
  std::shared_ptr<Evolution> evolve(const SnapshotPtr& start, const Rule& rule);

 private:
  std::shared_ptr<PatternStore> patterns_;
  std::map<uint64_t, std::shared_ptr<Evolution>> evolutions_;
};

/// A board's life from its start, or from an edit, on.
struct Epoch {
  std::shared_ptr<Evolution> evolution;
  int64_t first_generation = 0;
  int64_t horizon = kDefaultHorizon;
  std::shared_ptr<Epoch> previous;
  std::shared_ptr<const Settlement> settlement;  ///< If one was looked for and found.

  Navigator& navigator() const { return evolution->navigator; }
  History& history() const { return navigator().history(); }
  /// Looks as hard as `lifereel prove` does.
  const Settlement* search();
  /// Why a search found nothing, and what may help.
  std::pair<std::string, std::string> why_unproved() const;
  /// Throws an Error at `where` if `what` has no proof to rest on.
  const Settlement& require_proof(const Location& where, std::string_view what);
};

}  // namespace lifereel
