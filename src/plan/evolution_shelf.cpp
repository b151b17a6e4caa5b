#include "lifereel/plan/evolution_shelf.hpp"

namespace lifereel {
namespace {

constexpr size_t kMostShelved = 16;
constexpr size_t kShelfBytes = 256 << 20;

}  // namespace

std::shared_ptr<Evolution> EvolutionShelf::take(uint64_t key) {
  const std::scoped_lock guard(mutex_);
  const auto found = std::ranges::find(entries_, key, &Entry::key);
  if (found == entries_.end()) return nullptr;
  auto evolution = std::move(found->evolution);
  bytes_ -= found->bytes;
  entries_.erase(found);
  return evolution;
}

void EvolutionShelf::put(uint64_t key, std::shared_ptr<Evolution> evolution) {
  evolution->join(nullptr);
  const size_t bytes = evolution->navigator().bytes_in_all();
  if (bytes > kShelfBytes) return;
  const std::scoped_lock guard(mutex_);
  entries_.push_front({key, std::move(evolution), bytes});
  for (bytes_ += bytes; entries_.size() > kMostShelved || bytes_ > kShelfBytes; entries_.pop_back())
    bytes_ -= entries_.back().bytes;
}

}  // namespace lifereel
