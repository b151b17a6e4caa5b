#include "lifereel/plan/board_state.hpp"

namespace lifereel {

SnapshotPtr BoardState::cells_at(int64_t generation, const Location& where) const {
  const Epoch* holder = epoch.get();
  while (holder->first_generation > generation && holder->previous != nullptr) holder = holder->previous;
  if (holder->first_generation > generation) throw before_start(*holder, generation, where);
  return blaming(where, [&] { return holder->evolution->keep(generation - holder->first_generation); });
}

ShownMark BoardState::show_mark(const Mark& mark) const {
  return {&mark, generation() - mark.generation.value_or(epoch->origin().first_generation),
          mark.kind->shows_generation ? cells_at(*mark.generation, mark.where) : nullptr};
}

}  // namespace lifereel
