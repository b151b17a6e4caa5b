#include "lifereel/life/lines.hpp"

#include <absl/container/flat_hash_map.h>
#include <fmt/core.h>

#include "count_lists.hpp"
#include "lifereel/base/error.hpp"
#include "lifereel/base/limits.hpp"
#include "lifereel/life/surroundings.hpp"

namespace lifereel {

Rule lines_rule(int64_t range, const std::vector<int64_t>& birth, const std::vector<int64_t>& survival) {
  if (range < 1 || range > limits::kRay)
    throw Error(Failure::input, fmt::format("the range must be from 1 to {}", limits::kRay));
  Rule rule{.neighbourhood = Neighbourhood::rays, .range = static_cast<int>(range)};
  rule.ray_counts = counts_from(birth, survival, range);
  rule.name = fmt::format("Lines{}/B{}/S{}", range, list_to_string(rule.ray_counts->birth),
                          list_to_string(rule.ray_counts->survival));
  for (unsigned i = 0; rule.has_table() && i < 512; ++i) {
    RayCounts counts;
    std::ranges::transform(kCompass, counts.begin(), [&](Point ray) { return (i & table_bit(ray)) != 0; });
    rule.tables[0][i] = rule.tables[1][i] = deciding_ray(counts, (i & kCenterBit) != 0, rule).has_value();
  }
  return rule;
}

RayCounts count_rays(const Snapshot& cells, Point cell, const Rule& rule) {
  const Field<uint8_t> states = states_as_seen(cells, cell_rect(cell).grown(rule.range), rule.border);
  RayCounts counts{};
  for (size_t ray = 0; ray < counts.size(); ++ray) {
    for (int distance = 1; distance <= rule.range; ++distance)
      counts[ray] += states[cell + kCompass[ray] * distance];
  }
  return counts;
}

std::optional<size_t> deciding_ray(const RayCounts& counts, bool alive, const Rule& rule) {
  for (size_t ray = 0; ray < counts.size(); ++ray) {
    if ((alive ? rule.ray_counts->survival : rule.ray_counts->birth)[counts[ray]]) return ray;
  }
  return std::nullopt;
}

Cells plain_step_along_lines(const Cells& cells, const Rule& rule) {
  absl::flat_hash_map<Point, std::pair<bool, RayCounts>> tallies;
  for (const Cell& cell : cells) {
    tallies[cell.at].first = true;
    for (size_t ray = 0; ray < kCompass.size(); ++ray) {
      for (int distance = 1; distance <= rule.range; ++distance) {
        const Point from = cell.at - kCompass[ray] * distance;
        if (const auto seer = rule.border ? rule.border->resolve(from) : from) ++tallies[*seer].second[ray];
      }
    }
  }
  Cells next;
  for (const auto& [at, tally] : tallies) {
    if (deciding_ray(tally.second, tally.first, rule)) next.push_back({at});
  }
  std::sort(next.begin(), next.end());
  return next;
}

}  // namespace lifereel
