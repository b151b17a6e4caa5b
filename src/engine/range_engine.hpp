#pragma once

#include "lifereel/engine/engine.hpp"
#include "range_kernel.hpp"

namespace lifereel {

/// The engine for Larger than Life and lines of sight. It cuts the plane into chunks, and steps each one that
/// is within range of an occupied tile. Running sums make a square neighbourhood cost the same at any range.
class RangeEngine final : public Engine {
 public:
  RangeEngine(const Grid& start, Rule rule);

  void step() override;
  int64_t population() const override { return grid_->population(); }
  SnapshotPtr snapshot() const override { return grid_; }
  int64_t work() const override { return work_; }

 private:
  std::vector<Rect> chunks_to_step() const;

  Rule rule_;
  /// For the coming step, and under B0 for the next. Lines of sight have none.
  std::vector<RangeRule> totals_;
  std::shared_ptr<const Grid> grid_;
  int64_t work_ = 0;
};

}  // namespace lifereel
