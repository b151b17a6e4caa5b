#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "lifereel/life/lattice.hpp"
#include "lifereel/life/states.hpp"
#include "lifereel/life/topology.hpp"
#include "lifereel/life/transition.hpp"

namespace lifereel {

class Descent;
struct RuleSequence;

/// How the transition changes from step to step. By default it does not.
struct Schedule {
  /// Under B0 without S8, the background flashes, and this is the transition of every second step.
  std::shared_ptr<const Transition> alternate;
  std::shared_ptr<const RuleSequence> sequence;
  bool fills_rows = false;  ///< An odd elementary rule: each step fills the row below row `turn`.
  int64_t turn = 0;         ///< The steps taken so far; for a rule that alternates, 1 before an odd step.

  bool is_fixed() const { return !sequence && !is_timed(); }
  /// Whether the cells mean something only at their own step, which files must therefore keep.
  bool is_timed() const { return alternate || fills_rows; }
};

/// A whole world, as it stands before one step. Its parts are shared, so it is cheap to copy.
struct Rule {
  std::string name;  ///< The canonical notation of the coming step, which Golly reads too.
  std::shared_ptr<const Transition> transition;
  States states = States::fading(2);
  const Lattice* lattice = &Lattice::squares();
  Topology topology;
  Schedule schedule;
  /// For a rule from a file: the text that defines it, so that it can travel with a pattern or a certificate.
  std::shared_ptr<const std::string> definition;
  std::shared_ptr<const Descent> descent;  ///< The logic of its transition, if it follows parts.

  static const Rule& life();

  const Neighbourhood& neighbourhood() const { return transition->neighbourhood(); }
  int range() const { return neighbourhood().range; }
  bool alternates() const { return schedule.alternate != nullptr; }
  /// Whether other steps have other names.
  bool changes() const { return schedule.sequence != nullptr; }
  /// Of the whole sequence, if there is one.
  const std::string& notation() const;
  /// By its number, its name in any language, or a word that only its name has. Throws an Error otherwise.
  uint8_t state_named(std::string_view text) const;
  /// The same rule, as it stands so many steps later.
  Rule after(int64_t steps) const;
  /// Equal for rules under which every pattern has the same future, whatever their names.
  uint64_t digest() const;

  friend bool operator==(const Rule& a, const Rule& b) {
    return a.name == b.name && a.digest() == b.digest();
  }
};

/// Looks for the rule file of a name. It throws an Error if that file is wrong.
using RuleFinder = std::function<std::optional<Rule>(const std::string& name)>;

/// Reads any supported notation, or a name: one that `find` knows, or else a built-in one. Throws an Error
/// that names the cause otherwise.
Rule parse_rule(std::string_view text, const RuleFinder& find = {});

struct NamedRule {
  std::string_view name;
  std::string_view notation;
  std::string_view character;
};

std::span<const NamedRule> named_rules();
/// Null unless it is the name of a built-in rule. Case, spaces and hyphens do not matter.
const NamedRule* find_named_rule(std::string_view name);
/// The common name, whatever the border; empty if it has none.
std::string_view common_name(const Rule& rule);

}  // namespace lifereel
