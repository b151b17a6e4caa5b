#include "lifereel/life/stepper.hpp"

#include "lifereel/life/lines.hpp"

#include <absl/container/flat_hash_map.h>

namespace lifereel {

Cells plain_step(const Cells& cells, const Rule& rule) {
  if (rule.ray_counts) return plain_step_along_lines(cells, rule);
  struct Tally {
    uint8_t state = 0;
    int neighbours = 0;
    unsigned arrangement = 0;
  };
  absl::flat_hash_map<Point, Tally> tallies;
  tallies.reserve(cells.size() * 6);
  const std::vector<Point> offsets = rule.neighbour_offsets();
  for (const Cell& cell : cells) {
    tallies[cell.at].state = cell.state;
    if (cell.state != 1) continue;
    for (const Point offset : offsets) {
      const auto seer = rule.border ? rule.border->resolve(cell.at - offset) : cell.at - offset;
      if (!seer) continue;
      Tally& tally = tallies[*seer];
      ++tally.neighbours;
      if (rule.has_table()) tally.arrangement |= table_bit(offset);
    }
  }

  Cells next;
  for (const auto& [at, tally] : tallies) {
    const bool alive = tally.state == 1;
    const bool lives = rule.has_table() ? rule.tables[0][tally.arrangement | (alive ? kCenterBit : 0)]
                                        : (alive ? rule.counts->front().survival
                                                 : rule.counts->front().birth)[tally.neighbours];
    if (const uint8_t state = rule.next_state(tally.state, lives)) next.push_back({at, state});
  }
  std::sort(next.begin(), next.end());
  return next;
}

Cells plain_steps(Cells cells, const Rule& rule, int64_t steps) {
  for (int64_t i = 0; i < steps; ++i) cells = plain_step(cells, rule.after(i));
  return cells;
}

}  // namespace lifereel
