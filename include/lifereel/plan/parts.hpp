#pragma once

#include "lifereel/life/descent.hpp"
#include "lifereel/plan/evolution.hpp"
#include "lifereel/scene/scene.hpp"

namespace lifereel {

struct Epoch;
class Simulations;

/// The parts of one board, numbered from 1.
struct Parts {
  std::vector<Part> list;
  std::optional<Rule> rule;  ///< The board's with its parts, if it can have cells in one.
  /// For each part that matches a pattern: its phases and orientations.
  std::vector<std::vector<Cells>> forms;
  std::vector<bool> selected;  ///< Whether each one's selection has found a cell.

  /// Throws an Error with a suggestion if there is none. Case does not matter.
  int number_of(const PartName& name) const;
  const Descent& descent() const { return *rule->descent; }
};

/// The cells of an epoch in their parts. They evolve under the rule with parts, and start again at each
/// selection.
struct Lineage {
  struct Stretch {
    int64_t first = 0;
    std::shared_ptr<Evolution> evolution;
  };
  std::vector<Stretch> stretches;  ///< In order; none if the board has no cell in a part.

  explicit operator bool() const { return !stretches.empty(); }
  SnapshotPtr at(int64_t step) const;
  /// Calls `visit(evolution, first, last)` for the stretches that some steps meet, each with its own numbers.
  void for_each(int64_t first, int64_t last,
                const std::function<void(Evolution&, int64_t, int64_t)>& visit) const;
};

/// Adds to each board's parts those that only pattern items name. Throws an Error for a part that nothing
/// starts.
void declare_parts(Scene& scene);
std::shared_ptr<Parts> resolve_parts(const Board& board, const Rule& rule, bool edits_add_parts,
                                     Simulations& simulations);
/// Makes the selections that fall in an epoch, whose lineage has just begun.
void make_selections(Epoch& epoch, Simulations& simulations);
/// Whether an edit of the timeline adds a pattern to a part.
bool edits_add_parts(const Scene& scene);

}  // namespace lifereel
