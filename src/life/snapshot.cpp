#include "lifereel/life/snapshot.hpp"

#include <fmt/core.h>

#include "lifereel/base/digest.hpp"
#include "lifereel/base/error.hpp"
#include "lifereel/base/limits.hpp"

namespace lifereel {

Cells Snapshot::cells(const Rect& area) const {
  const int64_t total = count(area);
  if (total > limits::kListedCells) {
    throw Error(Failure::limit, fmt::format("this needs a list of {} cells, and the limit is {}", total,
                                            limits::kListedCells));
  }
  Cells result;
  result.reserve(total);
  for_each_run(area, [&](const Run& run) {
    for (int64_t i = 0; i < run.length; ++i) result.push_back({run.start + Point{i, 0}, run.state});
  });
  return result;
}

uint64_t Snapshot::fingerprint() const {
  constexpr size_t kBatch = 3 * size_t{1024};
  uint64_t hash = 0;
  std::vector<int64_t> batch;  // For each whole run: x, y, and its length above its state.
  for_each_run(kEverywhere, [&](const Run& run) {
    if (!batch.empty()) {
      int64_t* last = &batch[batch.size() - 3];
      if (run.start == Point{last[0] + (last[2] >> 8), last[1]} && run.state == (last[2] & 255)) {
        last[2] += run.length << 8;
        return;
      }
    }
    if (batch.size() == kBatch) {
      hash = digest<int64_t>(batch, hash);
      batch.clear();
    }
    batch.insert(batch.end(), {run.start.x, run.start.y, run.length << 8 | run.state});
  });
  return digest<int64_t>(batch, hash);
}

}  // namespace lifereel
