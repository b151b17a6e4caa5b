#include "lifereel/life/tree.hpp"

#include <absl/container/flat_hash_map.h>
#include <fmt/core.h>

#include "fingerprint.hpp"
#include "lifereel/base/error.hpp"
#include "lifereel/base/limits.hpp"

namespace lifereel {
namespace {

/// Calls `visit(y, bits)` for the rows of a leaf that have cells inside `part`.
template <class Visit>
void for_each_row(const Leaf& leaf, const Rect& part, Visit visit) {
  const auto mask = static_cast<uint32_t>(columns_between(part.x, part.right()));
  for (int64_t y = part.y; y < part.bottom(); ++y) {
    if (const uint32_t bits = leaf.rows[y] & mask) visit(y, bits);
  }
}

/// Bytewise sums, since the baseline instruction set has no population count.
int64_t population_of(const Leaf& leaf) {
  uint32_t total = 0;
  for (uint32_t row : leaf.rows) {
    row -= row >> 1 & 0x55555555;
    row = (row & 0x33333333) + (row >> 2 & 0x33333333);
    row = (row + (row >> 4)) & 0x0f0f0f0f;
    total += (row + (row >> 8)) & 0x00ff00ff;
  }
  return (total & 0xffff) + (total >> 16);
}

}  // namespace

Tree::Tree(const Forest& forest, Root root) {
  root = forest.trimmed(root);
  if (root.level > kTopLevel) refuse_coordinates();
  levels_.resize(root.level + 1);
  std::vector<NodeId> ids{0, root.id};
  absl::flat_hash_map<NodeId, NodeId> numbers;
  for (int level = root.level; level > kLeafLevel; --level) {
    std::vector<NodeId> below{0};
    numbers = {{0, 0}};
    numbers.reserve(2 * ids.size());
    levels_[level].children.reserve(ids.size());
    for (const NodeId id : ids) {
      for (NodeId& child : levels_[level].children.emplace_back(forest.children(level, id))) {
        if (child == 0) continue;
        const auto [entry, added] = numbers.try_emplace(child, static_cast<NodeId>(below.size()));
        if (added) below.push_back(child);
        child = entry->second;
      }
    }
    ids = std::move(below);
  }
  leaves_.reserve(ids.size());
  for (const NodeId id : ids) leaves_.push_back(forest.leaves()[id]);
  add_up();
  if (population() == 0) return;
  bounds_ = Rect::between(edge(&Point::x, false), edge(&Point::y, false), edge(&Point::x, true) + 1,
                          edge(&Point::y, true) + 1);
  require_within_coordinates(bounds_);
}

void Tree::add_up() {
  std::vector<double> occupied(leaves_.size(), 1);
  occupied[0] = 0;
  for (const Leaf& leaf : leaves_) levels_[kLeafLevel].populations.push_back(population_of(leaf));
  for (size_t level = kLeafLevel + 1; level < levels_.size(); ++level) {
    std::vector<double> above;
    for (const auto& [nw, ne, sw, se] : levels_[level].children) {
      const auto& below = levels_[level - 1].populations;
      above.push_back(occupied[nw] + occupied[ne] + occupied[sw] + occupied[se]);
      // Four populations within the limit cannot overflow.
      if (levels_[level].populations.emplace_back(below[nw] + below[ne] + below[sw] + below[se]) >
          limits::kPopulation)
        throw Error(Failure::limit, "the population passes the limit of 10^18 cells");
    }
    occupied = std::move(above);
  }
  occupied_leaves_ = occupied.back();
}

/// The first or last occupied coordinate along an axis. Only the distinct nodes on that edge are followed.
int64_t Tree::edge(int64_t Point::*axis, bool far) const {
  std::vector<NodeId> nodes{root().id};
  int64_t start = root().corner.*axis;
  for (int level = root().level; level > kLeafLevel; --level) {
    std::array<std::vector<NodeId>, 2> halves;
    for (const NodeId id : nodes) {
      for (int i = 0; i < 4; ++i) {
        if (const NodeId part = levels_[level].children[id][i]) halves[quadrant(i).*axis].push_back(part);
      }
    }
    const bool second = far ? !halves[1].empty() : halves[0].empty();
    start += second ? int64_t{1} << (level - 1) : 0;
    nodes = std::move(halves[second ? 1 : 0]);
    std::sort(nodes.begin(), nodes.end());
    nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
  }
  uint32_t occupied = 0;
  for (const NodeId id : nodes) {
    for (int y = 0; y < kLeafSide; ++y)
      occupied |= axis == &Point::x ? leaves_[id].rows[y] : uint32_t{leaves_[id].rows[y] != 0} << y;
  }
  return start + (far ? kLeafSide - 1 - std::countl_zero(occupied) : std::countr_zero(occupied));
}

Tree::Square Tree::root() const {
  const int level = static_cast<int>(levels_.size()) - 1;
  const int64_t half = int64_t{1} << (level - 1);
  return {level, 1, {-half, -half}};
}

Tree::Square Tree::child(const Square& parent, int index) const {
  return {parent.level - 1, levels_[parent.level].children[parent.id][index],
          parent.corner + quadrant(index) * (int64_t{1} << (parent.level - 1))};
}

/// Visits the occupied squares of `level` that meet the area. The root is never one, since it is not aligned.
template <class Visit>
void Tree::descend(const Square& square, const Rect& area, int level, const Visit& visit) const {
  for (int i = 0; i < 4; ++i) {
    const Square part = child(square, i);
    if (part.id == 0 || !part.area().overlaps(area)) continue;
    if (part.level <= level) {
      visit(part);
    } else {
      descend(part, area, level, visit);
    }
  }
}

int64_t Tree::count(const Rect& area) const {
  // An edge cuts all the nodes of a level alike, so each distinct one is counted once for it.
  absl::flat_hash_map<std::tuple<int, NodeId, Point, Point>, int64_t> known;
  const auto inside = [&](const auto& self, const Square& square) -> int64_t {
    const Rect part = (square.area() & area) + -square.corner;
    if (square.id == 0 || part.empty()) return 0;
    if (area.contains(square.area())) return levels_[square.level].populations[square.id];
    const std::tuple key{square.level, square.id, part.corner(), Point{part.width, part.height}};
    if (const auto found = known.find(key); found != known.end()) return found->second;
    int64_t total = 0;
    if (square.level == kLeafLevel) {
      for_each_row(leaves_[square.id], part, [&](int64_t, uint32_t bits) { total += std::popcount(bits); });
    } else {
      for (int i = 0; i < 4; ++i) total += self(self, child(square, i));
    }
    return known[key] = total;
  };
  if (!area.overlaps(bounds_)) return 0;
  return area.contains(bounds_) ? population() : inside(inside, root());
}

Field<uint8_t> Tree::states(const Rect& area) const {
  Field<uint8_t> field(area);
  descend(root(), area, kLeafLevel, [&](const Square& leaf) {
    const Rect part = (leaf.area() & area) + -leaf.corner;
    for_each_row(leaves_[leaf.id], part, [&](int64_t y, uint32_t bits) {
      spread_bits(bits >> part.x, &field[leaf.corner + Point{part.x, y}], part.width);
    });
  });
  return field;
}

Field<float> Tree::density(const Rect& blocks, int level) const {
  Field<float> field(blocks);
  const Rect area = cells_of_blocks(blocks, level);
  const auto add = [&](Point cell, int64_t count) {
    field[{cell.x >> level, cell.y >> level}] += static_cast<float>(count);
  };
  descend(root(), area, std::max(level, kLeafLevel), [&](const Square& square) {
    if (level >= kLeafLevel) return add(square.corner, levels_[square.level].populations[square.id]);
    for_each_row(leaves_[square.id], (square.area() & area) + -square.corner, [&](int64_t y, uint32_t bits) {
      for (; bits != 0; bits &= bits - 1) add(square.corner + Point{std::countr_zero(bits), y}, 1);
    });
  });
  return field;
}

/// `band` holds occupied squares of one level, side by side.
void Tree::visit_band(const std::vector<Square>& band, const Rect& area,
                      const std::function<void(const Run&)>& visit) const {
  if (band.empty()) return;
  if (band.front().level > kLeafLevel) {
    for (const int first : {0, 2}) {
      std::vector<Square> half;
      for (const Square& square : band) {
        for (const Square& part : {child(square, first), child(square, first + 1)}) {
          if (part.id != 0 && part.area().overlaps(area)) half.push_back(part);
        }
      }
      visit_band(half, area, visit);
    }
    return;
  }
  const Rect rows = band.front().area() & area;
  for (int64_t y = rows.y; y < rows.bottom(); ++y) {
    for (const auto& [level, id, corner] : band) {
      uint64_t bits = leaves_[id].rows[y - corner.y];
      if (bits == 0) continue;
      for (bits &= columns_between(area.x - corner.x, area.right() - corner.x); bits != 0;) {
        const int x = std::countr_zero(bits);
        const int length = std::countr_one(bits >> x);
        visit({{corner.x + x, y}, length});
        bits &= ~columns_between(0, x + length);
      }
    }
  }
}

void Tree::for_each_run(const Rect& area, const std::function<void(const Run&)>& visit) const {
  if (occupied_leaves_ > limits::kVisitedLeaves && count(area) > limits::kVisitedLeaves) {
    throw Error(Failure::limit, fmt::format("this would go through {} cells one by one", count(area)),
                "a pattern so large can be drawn and counted, but not listed");
  }
  visit_band({root()}, area, visit);
}

uint64_t Tree::fingerprint() const {
  using namespace fingerprint;
  if (population() == 0) return 0;
  std::vector<uint64_t> sums;
  sums.reserve(leaves_.size());
  for (const Leaf& leaf : leaves_) sums.push_back(of_rows(leaf.rows));
  for (size_t level = kLeafLevel + 1; level < levels_.size(); ++level) {
    std::array<__uint128_t, 4> factors;
    for (int i = 0; i < 4; ++i) factors[i] = factor_for(quadrant(i) * (int64_t{1} << (level - 1)));
    std::vector<uint64_t> above;
    above.reserve(levels_[level].children.size());
    for (const Quad& children : levels_[level].children) {
      __uint128_t sum = 0;
      for (size_t i = 0; i < 4; ++i) sum += factors[i] * sums[children[i]];
      above.push_back(static_cast<uint64_t>(sum % kPrime));
    }
    sums = std::move(above);
  }
  return times(sums.back(), factor_for(root().corner));
}

uint64_t Tree::hash_of_nodes() const {
  uint64_t hash = digest<Leaf>(leaves_);
  for (const Level& level : levels_) hash = digest<Quad>(level.children, hash);
  return hash;
}

int64_t Tree::nodes() const {
  int64_t total = 0;
  for (const Level& level : levels_) total += std::ssize(level.populations);
  return total;
}

size_t Tree::bytes() const {
  return sizeof(Tree) + leaves_.size() * sizeof(Leaf) + nodes() * (sizeof(Quad) + sizeof(int64_t));
}

Grid Tree::to_grid() const {
  require_room_for_tiles(tiles());
  GridBuilder builder;
  descend(root(), kEverywhere, kLeafLevel, [&](const Square& leaf) {
    const int64_t indent = leaf.corner.x & kLeafSide;
    for (int y = 0; y < kLeafSide; ++y)
      builder.set_bits(leaf.corner + Point{-indent, y}, uint64_t{leaves_[leaf.id].rows[y]} << indent);
  });
  return builder.finish();
}

Root Tree::copy_into(Forest& forest) const {
  forest.reach(root().level);
  std::vector<NodeId> ids;
  ids.reserve(leaves_.size());
  for (const Leaf& leaf : leaves_) ids.push_back(forest.intern(leaf));
  for (int level = kLeafLevel + 1; level <= root().level; ++level) {
    std::vector<NodeId> above;
    for (const auto& [nw, ne, sw, se] : levels_[level].children)
      above.push_back(forest.join(level, {ids[nw], ids[ne], ids[sw], ids[se]}));
    ids = std::move(above);
  }
  return {root().level, ids.back()};
}

}  // namespace lifereel
