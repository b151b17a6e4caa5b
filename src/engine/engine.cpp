#include "lifereel/engine/engine.hpp"

#include <fmt/core.h>

#include "lifereel/base/error.hpp"
#include "lifereel/base/limits.hpp"
#include "range_engine.hpp"
#include "tile_engine.hpp"

namespace lifereel {

std::unique_ptr<Engine> make_engine(const Snapshot& start, const Rule& rule) {
  const auto make = [&](const Grid& grid) -> std::unique_ptr<Engine> {
    if (rule.range > 1) return std::make_unique<RangeEngine>(grid, rule);
    return std::make_unique<TileEngine>(grid, rule);
  };
  if (const auto* grid = dynamic_cast<const Grid*>(&start)) return make(*grid);
  GridBuilder builder;
  builder.add(start);
  return make(builder.finish());
}

SnapshotPtr advanced(const Snapshot& start, const Rule& rule, int64_t steps) {
  require_reachable(steps);
  const auto engine = make_engine(start, rule);
  for (int64_t i = 0; i < steps; ++i) engine->step();
  return engine->snapshot();
}

void require_reachable(int64_t steps) {
  if (steps <= limits::kSteps) return;
  throw Error(Failure::limit, fmt::format("this needs {} steps, and the limit is {}", steps, limits::kSteps));
}

}  // namespace lifereel
