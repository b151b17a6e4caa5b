#pragma once

#include <algorithm>
#include <bit>
#include <new>
#include <span>
#include <vector>

#include "lifereel/base/geometry.hpp"
#include "lifereel/base/pages.hpp"

namespace lifereel {

/// A node among those of its level. 0 is the empty one.
using NodeId = uint32_t;

/// Numbers nodes so that equal ones get one number. A slot of the hash table is four bytes, a number and a
/// few bits of the hash, so a search seldom reads a node that it does not want.
template <class Node>
class NodeTable {
 public:
  NodeTable() { truncate(1); }

  /// References last until the next node is added.
  Node& operator[](NodeId id) const { return nodes_.as<Node>()[id]; }
  NodeId size() const { return size_; }
  size_t bytes() const { return size_ * sizeof(Node) + slots_.size(); }

  NodeId intern(const Node& node) { return node.empty() ? 0 : intern(node, node.hash()); }

  /// The same for many, much faster: a search is two cache misses, and those of a whole group overlap.
  void intern_all(std::span<const Node> nodes, std::vector<NodeId>& ids) {
    constexpr size_t kGroup = 48;
    std::array<size_t, kGroup> places;
    std::array<uint64_t, kGroup> hashes;
    ids.assign(nodes.size(), 0);
    for (size_t next = 0; next < nodes.size();) {
      // Which nodes are empty, and which slot matches, is as good as random, so neither is branched on.
      size_t count = 0;
      for (; next < nodes.size() && count < kGroup; ++next) {
        places[count] = next;
        count += nodes[next].empty() ? 0 : 1;
      }
      for (size_t i = 0; i < count; ++i)
        __builtin_prefetch(slots() + ((hashes[i] = nodes[places[i]].hash()) >> shift_));
      for (size_t i = 0; i < count; ++i)
        __builtin_prefetch(&(*this)[ids[places[i]] = likely_match(hashes[i])]);
      for (size_t i = 0; i < count; ++i) {
        NodeId& id = ids[places[i]];
        if (!((*this)[id] == nodes[places[i]])) id = intern(nodes[places[i]], hashes[i]);
      }
    }
  }

  /// Forgets the nodes from `count` on. The others may have been rewritten.
  void truncate(NodeId count) {
    size_ = count;
    nodes_.resize(std::max<size_t>(count, 4096) * sizeof(Node));
    index(std::bit_ceil(std::max<size_t>(size_t{2} * count, 1024)));
  }

 private:
  static constexpr uint32_t kMostNodes = 1 << 26;
  static uint32_t tag_of(uint64_t hash) { return static_cast<uint32_t>(hash) * kMostNodes; }
  uint32_t* slots() const { return slots_.as<uint32_t>(); }

  NodeId likely_match(uint64_t hash) const {
    const auto untagged = [&](size_t probe) {
      return (slots()[((hash >> shift_) + probe) & mask_] ^ tag_of(hash)) - 1;
    };
    const uint32_t id = std::min(std::min(untagged(0), untagged(1)), untagged(2)) + 1;
    return id < size_ ? id : 0;
  }

  /// The slot that holds the node, or else the empty one where it belongs.
  size_t place_of(const Node& node, uint64_t hash) const {
    for (size_t at = hash >> shift_;; at = (at + 1) & mask_) {
      const uint32_t id = slots()[at] ^ tag_of(hash);
      if (slots()[at] == 0 || (id < kMostNodes && (*this)[id] == node)) return at;
    }
  }

  NodeId intern(const Node& node, uint64_t hash) {
    const size_t at = place_of(node, hash);
    if (slots()[at] != 0) return slots()[at] % kMostNodes;
    if (size_ == kMostNodes) throw std::bad_alloc();
    if ((size_ + 1) * sizeof(Node) > nodes_.size()) nodes_.resize(2 * nodes_.size());
    (*this)[size_] = node;
    slots()[at] = size_ | tag_of(hash);
    if (++size_ > mask_ / 8 * 5) index(2 * (mask_ + 1));
    return size_ - 1;
  }

  void index(size_t slot_count) {
    constexpr NodeId kAhead = 16;
    slots_.resize(slot_count * sizeof(uint32_t));
    std::fill_n(slots(), slot_count, 0);
    mask_ = slot_count - 1;
    shift_ = std::countl_zero(mask_);
    for (NodeId id = 1; id < size_; ++id) {
      if (id + kAhead < size_) __builtin_prefetch(slots() + ((*this)[id + kAhead].hash() >> shift_));
      const uint64_t hash = (*this)[id].hash();
      size_t at = hash >> shift_;
      while (slots()[at] != 0) at = (at + 1) & mask_;
      slots()[at] = id | tag_of(hash);
    }
  }

  Pages nodes_;
  Pages slots_;
  NodeId size_ = 1;
  size_t mask_ = 0;
  int shift_ = 0;
};

}  // namespace lifereel
