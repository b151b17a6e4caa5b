#include "tile_engine.hpp"

#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <atomic>
#include <bit>

namespace lifereel {
namespace {

/// Fewer tiles than this are stepped sooner than another thread could be fetched.
constexpr size_t kTilesPerThread = 512;
constexpr size_t kFewestTilesToRelease = 256;
constexpr uint8_t kChangedEverywhere = kChanged | kChangedBeside | kChangedVertical | kChangedDiagonal;

constexpr std::array<std::pair<uint32_t TileLinks::*, Point>, 3> kLinks{
    {{&TileLinks::beside, {1, 0}}, {&TileLinks::vertical, {0, 1}}, {&TileLinks::diagonal, {1, 1}}}};

constexpr int64_t direction_from(int side) { return side == 0 ? 1 : -1; }

}  // namespace

TileEngine::TileEngine(const Grid& start, const Rule& rule)
    : circuits_{RuleCircuit(rule.tables[0], rule.states), RuleCircuit(rule.tables[1], rule.states)},
      border_(rule.border),
      planes_(1 + static_cast<int>(std::bit_width(static_cast<unsigned>(rule.states - 2)))),
      origin_(start.origin()) {
  keys_.emplace_back();
  grow();
  const int given_planes = std::min(planes_, static_cast<int>(start.planes().size()));
  for (const Grid::Tile& tile : start.tiles()) {
    const uint32_t slot = slot_at(tile.key);
    for (int p = 0; p < given_planes; ++p) {
      bits(slot, p) = start.planes()[p][tile.slot];
      for (int y = 0; p > 0 && y < kTileHeight; ++y) bits(slot).rows[y] &= ~bits(slot, p).rows[y];
    }
    layers_[0].populations[slot] = static_cast<uint16_t>(tile.population);
    edited(slot);
  }
  layers_[0].population = start.population();
}

uint64_t TileEngine::occupied(uint32_t slot, int row) const {
  uint64_t cells = 0;
  for (int p = 0; p < planes_; ++p) cells |= bits(slot, p).rows[row];
  return cells;
}

SnapshotPtr TileEngine::snapshot() const {
  const auto& populations = layers_[side_].populations;
  std::vector<Grid::Tile> tiles;
  Grid::Planes planes(planes_);
  const size_t count = populations.size() - std::ranges::count(populations, 0);
  tiles.reserve(count);
  for (auto& plane : planes) plane.reserve(count);
  for (uint32_t slot = 1; slot < keys_.size(); ++slot) {
    if (populations[slot] == 0) continue;
    tiles.push_back({keys_[slot], static_cast<uint32_t>(tiles.size()), populations[slot]});
    for (int p = 0; p < planes_; ++p) planes[p].push_back(bits(slot, p));
    for (int y = 0; planes_ > 1 && y < kTileHeight; ++y) planes[0].back().rows[y] = occupied(slot, y);
  }
  return std::make_shared<Grid>(origin(), std::move(tiles), std::move(planes));
}

void TileEngine::grow() {
  const size_t count = keys_.size();
  require_room_for_tiles(count * planes_);
  for (Layer& layer : layers_) {
    layer.bits.resize(count * planes_ + 2);
    layer.populations.resize(count);
    layer.links.resize(count);
  }
  woken_for_.resize(count);
  awake_.resize(count + 1);
}

uint32_t TileEngine::slot_at(Point key) {
  const auto [entry, added] = slots_.try_emplace(key, 0);
  if (!added) return entry->second;
  if (free_slots_.empty()) {
    free_slots_.push_back(static_cast<uint32_t>(keys_.size()));
    keys_.emplace_back();
    grow();
  }
  const uint32_t slot = entry->second = free_slots_.back();
  free_slots_.pop_back();
  keys_[slot] = key;
  relink(slot, slot);
  return slot;
}

/// Links a slot to the tiles around it, and makes their links back to it `seen_as`.
void TileEngine::relink(uint32_t slot, uint32_t seen_as) {
  for (int side = 0; side < 2; ++side) {
    for (const auto& [link, offset] : kLinks) {
      const auto other = slots_.find(keys_[slot] + offset * direction_from(side));
      layers_[side].links[slot].*link = other == slots_.end() ? 0 : other->second;
      if (other != slots_.end()) layers_[1 - side].links[other->second].*link = seen_as;
    }
  }
}

void TileEngine::release_empty_tiles() {
  std::vector<bool> in_use(keys_.size(), true);
  for (const uint32_t slot : free_slots_) in_use[slot] = false;
  for (uint32_t slot = 1; slot < keys_.size(); ++slot) {
    const bool empty = layers_[0].populations[slot] == 0 && layers_[1].populations[slot] == 0;
    if (!in_use[slot] || !empty || woken_for_[slot] == step_number_) continue;
    relink(slot, 0);
    slots_.erase(keys_[slot]);
    free_slots_.push_back(slot);
  }
  release_at_ = slots_.size() + slots_.size() / 2 + kFewestTilesToRelease;
}

void TileEngine::wake(uint32_t slot) {
  awake_[awake_count_] = slot;
  awake_count_ += woken_for_[slot] != step_number_ ? 1 : 0;
  woken_for_[slot] = step_number_;
}

/// Wakes, and if need be creates, the tiles whose coming step reads what changed in this one.
void TileEngine::wake_readers(uint32_t slot, uint8_t change) {
  wake(slot);
  for (const auto& [link, offset] : kLinks) {
    change >>= 1;
    if ((change & 1) == 0) continue;
    const uint32_t reader = layers_[1 - side_].links[slot].*link;
    wake(reader != 0 ? reader : slot_at(keys_[slot] - offset * direction_from(side_)));
  }
}

void TileEngine::edited(uint32_t slot) {
  wake_readers(slot, kChangedEverywhere);
  edited_.push_back(slot);
}

void TileEngine::run_kernel() {
  Layer& from = layers_[side_];
  Layer& to = layers_[1 - side_];
  const TileStep job{&circuits_[side_],    side_ == 0,         planes_,
                     from.bits.data() + 1, to.bits.data() + 1, from.links.data(),
                     to.populations.data()};
  const size_t count = stepped_.size();
  changes_.resize(count);
  if (count < 2 * kTilesPerThread) {
    to.population += step_tiles(job, stepped_, changes_.data());
    return;
  }
  std::atomic<int64_t> growth = 0;
  const auto step_part = [&](const tbb::blocked_range<size_t>& part) {
    growth +=
        step_tiles(job, std::span(stepped_).subspan(part.begin(), part.size()), &changes_[part.begin()]);
  };
  // Isolated, since the caller may hold a lock that some other waiting task wants.
  tbb::this_task_arena::isolate([&] {
    tbb::parallel_for(tbb::blocked_range<size_t>(0, count, kTilesPerThread), step_part,
                      tbb::static_partitioner());
  });
  to.population += growth;
}

void TileEngine::wake_after_step() {
  for (size_t i = 0; i < stepped_.size(); ++i) {
    if (changes_[i] != 0) wake_readers(stepped_[i], changes_[i]);
  }
  for (const uint32_t slot : edited_) wake(slot);
  edited_.clear();
}

void TileEngine::step() {
  if (border_ && border_->wraps) copy_across_torus(*border_);
  stepped_.assign(awake_.begin(), awake_.begin() + static_cast<ptrdiff_t>(awake_count_));
  work_ += std::ssize(stepped_) * planes_ + 1;
  run_kernel();
  side_ = 1 - side_;
  ++step_number_;
  awake_count_ = 0;
  wake_after_step();
  if (border_) clip_to(border_->area());
  if (slots_.size() > release_at_) release_empty_tiles();
}

}  // namespace lifereel
