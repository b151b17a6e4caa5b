#pragma once

#include "lifereel/plan/board_state.hpp"

namespace lifereel {

/// The counts of several runs, added up step by step. Threads may share it.
class Sums {
 public:
  PopulationSeries series(const std::vector<std::shared_ptr<Epoch>>& runs, Measure measure, int64_t last);

 private:
  std::mutex mutex_;
  std::optional<PopulationLog> log_;
  int64_t last_ = -1;
};

/// One curve of a board that is a chart.
struct ResolvedCurve {
  CurveChoice choice;
  Measure measure;
  /// The one whose steps it takes, and whose cells it counts unless it has runs of its own.
  size_t board = 0;
  std::vector<std::shared_ptr<Epoch>> runs;
  std::string name;  ///< Unless it has a label: what its start and its count are called.
  Color color;
  std::shared_ptr<Sums> sums = std::make_shared<Sums>();
};

/// Of a board that has curves. For data, every generation is worth more work.
Chart chart_of_curves(const FrameState& frame, size_t board, bool for_data = false);

}  // namespace lifereel
