// Two worlds take turns: one holds the even generations and one the odd. If a cell and its neighbours are as
// they were two generations ago, so is its next state, and the other world holds that already. So only the
// cells around a change are looked at.
#include "replay.hpp"

#include <absl/container/node_hash_map.h>

#include <bit>

#include "lifereel/base/forecast.hpp"
#include "lifereel/life/stepper.hpp"

namespace lifereel {
namespace {

constexpr int kShift = 4;
constexpr int64_t kSide = 1 << kShift;

/// A square of cells, in reading order, in both worlds.
struct Block {
  struct World {
    std::array<uint8_t, kSide * kSide> states{};
    std::array<uint32_t, kSide * kSide>
        tallies{};  ///< For each cell, the sum of the weights of its live neighbours.
    std::array<uint16_t, kSide> unsettled{};  ///< By row, a bit for each cell to look at.
    bool listed = false;                      ///< Whether it has any such cell.

    friend bool operator==(const World&, const World&) = default;
  };
  Point corner;
  std::array<World, 2> worlds;
};

class Replay {
 public:
  explicit Replay(const Rule& rule)
      : rule_(rule), table_(rule.transition->table()), counts_(rule.transition->counts()) {
    for (const Point offset : rule.neighbourhood().offsets())
      weights_.emplace_back(offset, table_ != nullptr ? static_cast<int>(table_bit(offset))
                                                      : rule.neighbourhood().weight(offset));
  }

  void run(const Cells& start, int64_t first, const std::function<bool(const Cells&)>& visit) {
    for (const Cell& cell : start) {
      Block& block = block_of(cell.at);
      change(block, 0, cell.at - block.corner, cell.state);
      // The start follows from no earlier generation, so its cells are looked at in both worlds.
      touch(block, 1, cell.at - block.corner, 0);
    }
    constexpr int64_t kWorkPerBlock = 30;
    Forecast forecast;
    for (int64_t step = 0, work = 0; step < first || visit(cells_of(step % 2)); ++step) {
      forecast.note(step, first, work += 1 + kWorkPerBlock * std::ssize(listed_[step % 2]));
      for (Block* block : std::exchange(listed_[step % 2], {})) advance(*block, step % 2);
      if (blocks_.size() >= tidy_at_) tidy();
    }
  }

 private:
  static size_t index_of(Point inside) { return inside.y * kSide + inside.x; }

  [[gnu::always_inline]] Block& block_of(Point cell) {
    const Point corner{cell.x & -kSide, cell.y & -kSide};
    Block*& recent = recent_[(cell.y >> kShift & 63) * 64 + (cell.x >> kShift & 63)];
    if (recent == nullptr || recent->corner != corner) (recent = &blocks_[corner])->corner = corner;
    return *recent;
  }

  void advance(Block& block, size_t side) {
    Block::World& now = block.worlds[side];
    now.listed = false;
    for (int64_t y = 0; y < kSide; ++y) {
      for (unsigned bits = std::exchange(now.unsettled[y], 0); bits != 0; bits &= bits - 1) {
        const Point inside{std::countr_zero(bits), y};
        const uint8_t state = next_state(now.states[index_of(inside)], now.tallies[index_of(inside)]);
        if (state != block.worlds[1 - side].states[index_of(inside)]) change(block, 1 - side, inside, state);
      }
    }
  }

  uint8_t next_state(uint8_t state, uint32_t tally) const {
    const bool lives = table_ != nullptr ? (*table_)[tally + kCenterBit * unsigned{state == 1}]
                                         : counts_->gives_life(state == 1, static_cast<int32_t>(tally));
    return rule_.states.size() == 2 ? uint8_t{lives} : rule_.states.after(state, lives);
  }

  [[gnu::always_inline]] void touch(Block& block, size_t side, Point inside, int weight) {
    Block::World& world = block.worlds[side];
    world.tallies[index_of(inside)] += weight;
    world.unsettled[inside.y] |= static_cast<uint16_t>(1U << inside.x);
    if (!std::exchange(world.listed, true)) listed_[side].push_back(&block);
  }

  void change(Block& block, size_t side, Point inside, uint8_t state) {
    const int growth =
        int{state == 1} - int{std::exchange(block.worlds[side].states[index_of(inside)], state) == 1};
    touch(block, side, inside, 0);
    if (growth == 0) return;
    const Rect around = cell_rect(inside).grown(rule_.range());
    const bool near_border = !rule_.topology.area().contains(around + block.corner);
    if (!near_border && Rect{0, 0, kSide, kSide}.contains(around)) {
      for (const auto& [offset, weight] : weights_) touch(block, side, inside - offset, growth * weight);
      return;
    }
    for (const auto& [offset, weight] : weights_) {
      const Point beside = block.corner + inside - offset;
      const auto seer = near_border ? rule_.topology.resolve(beside) : beside;
      if (!seer) continue;
      Block& other = block_of(*seer);
      touch(other, side, *seer - other.corner, growth * weight);
    }
  }

  /// Frees the blocks that ships have left behind.
  void tidy() {
    absl::erase_if(blocks_, [](const auto& entry) { return entry.second.worlds == Block{}.worlds; });
    recent_.fill(nullptr);
    tidy_at_ = blocks_.size() * 3 / 2 + 1000;
  }

  Cells cells_of(size_t side) const {
    Cells cells;
    for (const auto& [corner, block] : blocks_) {
      for (int64_t i = 0; i < kSide * kSide; ++i) {
        if (const uint8_t state = block.worlds[side].states[i])
          cells.push_back({corner + Point{i % kSide, i / kSide}, state});
      }
    }
    std::sort(cells.begin(), cells.end());
    return cells;
  }

  const Rule& rule_;
  const BlockTable* table_;
  const Counts* counts_;
  std::vector<std::pair<Point, int>> weights_;
  absl::node_hash_map<Point, Block> blocks_;
  std::array<Block*, size_t{64} * 64> recent_{};
  std::array<std::vector<Block*>, 2> listed_;
  size_t tidy_at_ = 1000;
};

}  // namespace

void replay_each(const Cells& start, const Rule& rule, int64_t first,
                 const std::function<bool(const Cells&)>& visit) {
  // A tally holds a count or a block of bits, and a twisted seam does not lead back the way it came.
  const bool has_tallies =
      rule.transition->table() != nullptr ||
      (rule.transition->counts() != nullptr && rule.transition->counts()->state_weights.empty());
  if (has_tallies && !rule.topology.is_twisted()) return Replay(rule).run(start, first, visit);
  for (Cells cells = plain_steps(start, rule, first); visit(cells);) cells = plain_step(cells, rule);
}

Cells replay(const Cells& start, const Rule& rule, int64_t steps) {
  Cells reached;
  replay_each(start, rule, steps, [&](const Cells& cells) {
    reached = cells;
    return false;
  });
  return reached;
}

}  // namespace lifereel
