#pragma once

#include "lifereel/engine/engine.hpp"

namespace lifereel {

/// The engine for three dimensions. It adds up each layer's 3×3 blocks once, a bit for each cell in each
/// binary digit, and then adds three layers of those.
class SpaceEngine final : public Engine {
 public:
  SpaceEngine(const Grid& start, const Rule& rule);

  void step() override;
  int64_t population() const override { return grid_->population(); }
  SnapshotPtr snapshot() const override { return grid_; }
  int64_t work() const override { return work_; }

 private:
  Counts counts_;
  std::shared_ptr<const Grid> grid_;  ///< With its origin at 0, so that layers are whole tiles apart.
  int64_t work_ = 0;
};

}  // namespace lifereel
