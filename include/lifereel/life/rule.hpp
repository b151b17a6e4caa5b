#pragma once

#include <array>
#include <bitset>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lifereel/life/cell.hpp"

namespace lifereel {

enum class Neighbourhood { moore, von_neumann, hexagonal, circular, rays, cubic };

struct RuleSequence;

/// Whether the centre of a 3×3 block is alive next, for each arrangement of its live cells.
using RuleTable = std::bitset<512>;

/// The bit of a RuleTable's index for a cell of the block: 256 for the north-west, down to 1 for the
/// south-east.
constexpr unsigned table_bit(Point offset) { return 1U << (4 - offset.y * 3 - offset.x); }
inline constexpr unsigned kCenterBit = table_bit({0, 0});

/// The index of the same block, turned or mirrored.
unsigned turned(unsigned index, Orientation orientation);

/// The numbers of live neighbours that give birth and survival, each indexed by that number.
struct Counts {
  std::vector<bool> birth;
  std::vector<bool> survival;
};

/// The edge of a finite world. A side of 0 is unbounded.
struct Border {
  int64_t width = 0;
  int64_t height = 0;
  bool wraps = false;

  Rect area() const;
  /// The cell that stands at `p`: itself, its image on a torus, or none beyond a dead border.
  std::optional<Point> resolve(Point p) const;
};

/// A rule of any family. Only state 1 counts as a neighbour, and only state 0 can be born.
struct Rule {
  std::string name;  ///< The canonical notation, which Golly reads too.
  Neighbourhood neighbourhood = Neighbourhood::moore;
  int range = 1;
  int states = 2;
  std::optional<Border> border;
  /// For range 1: the coming step, and the one after it. They differ only under B0, where the cells stored
  /// are those that differ from a background that flashes.
  std::array<RuleTable, 2> tables;
  /// For the coming step and the one after it, when only the number of live neighbours matters.
  std::optional<std::array<Counts, 2>> counts;
  std::optional<Counts> ray_counts;  ///< For lines of sight.
  /// If the rule changes from step to step: all else here is about the step `turn` of this sequence.
  std::shared_ptr<const RuleSequence> sequence;
  int64_t turn = 0;                  ///< For a rule that alternates, 1 before an odd step.
  bool births_from_nothing = false;  ///< Written with B0.
  bool marks_history = false;        ///< LifeHistory and the like: in files, odd states are alive.

  static const Rule& life();

  bool is_spatial() const { return neighbourhood == Neighbourhood::cubic; }
  /// Whether odd and even steps differ, as under B0 without S8.
  bool alternates() const { return tables[0] != tables[1]; }
  bool has_table() const { return range == 1 && !is_spatial(); }
  /// Of the whole sequence, if there is one.
  const std::string& notation() const;
  /// The same rule, as it stands so many steps later.
  Rule after(int64_t steps) const;
  /// How far the neighbourhood reaches to the left and to the right in the row `dy` below the cell.
  std::pair<int, int> row_reach(int dy) const;
  /// Without the cell itself.
  std::vector<Point> neighbour_offsets() const;
  /// The state after `state`, given whether the rule would have a live or empty cell be alive next.
  uint8_t next_state(uint8_t state, bool lives) const;

  friend bool operator==(const Rule& a, const Rule& b) { return a.name == b.name && a.tables == b.tables; }
};

/// Reads any supported notation or common name; throws an Error that names the cause otherwise.
Rule parse_rule(std::string_view text);

struct NamedRule {
  std::string_view name;
  std::string_view notation;
  std::string_view character;
};
std::span<const NamedRule> named_rules();
/// The common name, whatever the border; empty if it has none.
std::string_view common_name(const Rule& rule);

}  // namespace lifereel
