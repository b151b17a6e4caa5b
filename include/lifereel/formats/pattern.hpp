#pragma once

#include <optional>
#include <string>

#include "lifereel/base/error.hpp"
#include "lifereel/base/files.hpp"
#include "lifereel/life/grid.hpp"
#include "lifereel/life/rule.hpp"

namespace lifereel {

/// What a pattern file says. Cells keep the file's coordinates.
struct Pattern {
  SnapshotPtr cells;
  std::optional<Rule> rule;
  std::optional<int64_t> generation;
  std::string name;
  /// Under B0, odd and even steps differ. This is the parity of the generation, unless that was renumbered.
  std::optional<bool> odd_step;
};

/// Reads any supported format, told by its content, gzipped or not. A rule given here replaces the file's,
/// which may then be one that is not supported.
Pattern parse_pattern(std::string name, std::string bytes, const std::optional<Rule>& rule = std::nullopt);
Pattern read_pattern(const fs::path& path, const std::optional<Rule>& rule = std::nullopt);

/// A picture in `.` and `O`, whose rows any white space separates.
SnapshotPtr parse_picture(std::string_view text);

/// For cells that were not made for the rule's bounded grid, and do not lie inside it.
SnapshotPtr centred_if_outside(const SnapshotPtr& cells, const Rule& rule);

/// Refuses cells outside the rule's border, or in states that it does not have.
void require_fit(const Snapshot& cells, const Rule& rule);

/// RLE, or RLE3 in space, with the position and the generation, as Golly writes and reads it. The rule
/// is that of the coming step.
std::string to_rle(const Snapshot& cells, const Rule& rule, int64_t generation);

}  // namespace lifereel
