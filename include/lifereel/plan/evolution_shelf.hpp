#pragma once

#include <list>

#include "lifereel/plan/evolution.hpp"

namespace lifereel {

/// Keeps the latest evolutions of scenes that are done, for other scenes that start from the same cells. A
/// scene takes one away while it uses it, so no scene waits for another, or fails because of it. Threads may
/// share it.
class EvolutionShelf {
 public:
  /// Null if it is not there.
  std::shared_ptr<Evolution> take(uint64_t key);
  void put(uint64_t key, std::shared_ptr<Evolution> evolution);

 private:
  struct Entry {
    uint64_t key;
    std::shared_ptr<Evolution> evolution;
    size_t bytes;
  };

  std::mutex mutex_;
  std::list<Entry> entries_;  ///< The latest first.
  size_t bytes_ = 0;
};

}  // namespace lifereel
