#include "lifereel/plan/facts.hpp"

#include "lifereel/life/arrange.hpp"
#include "lifereel/life/sequence.hpp"

namespace lifereel {

Turnover turnover(const BoardState& state) {
  const SnapshotPtr now = state.cells();
  const SnapshotPtr next = state.cells(1);
  const int64_t survivors = count_alive_in_both(*now, *next);
  return {count_alive(*next) - survivors, count_alive(*now) - survivors, survivors};
}

int64_t cone_radius(const Mark& cone, const BoardState& state) {
  const int64_t steps = state.generation() - cone.generation.value_or(state.epoch->origin().first_generation);
  int range = state.rule().range;
  if (const auto& sequence = state.rule().sequence) {
    for (const Rule& rule : sequence->turns) range = std::max(range, rule.range);
  }
  return std::clamp<int64_t>(steps, -1, kEverywhere.right() / 4 / range) * range;
}

}  // namespace lifereel
