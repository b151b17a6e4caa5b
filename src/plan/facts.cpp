#include "lifereel/plan/facts.hpp"

#include "lifereel/life/arrange.hpp"

namespace lifereel {

Turnover turnover(const BoardState& state) {
  const SnapshotPtr now = state.cells();
  const SnapshotPtr next = state.cells(1);
  const int64_t survivors = count_alive_in_both(*now, *next);
  return {count_alive(*next) - survivors, count_alive(*now) - survivors, survivors};
}

}  // namespace lifereel
