#pragma once

#include "lifereel/batch/jobs.hpp"

namespace lifereel {

/// The plans of a scene's outputs. All are made once before any is used, so that a mistake or a false
/// expectation stops the whole scene. Where there are too many to keep, the later ones are made again when
/// their turn comes.
class ScenePlans {
 public:
  /// If anything is wrong, the job's diagnostics say what, and there are no plans. The job must outlive this.
  explicit ScenePlans(Job& job);

  /// The units in which progress on those outputs is counted.
  int64_t frames_to_draw(const std::vector<size_t>& outputs) const;
  /// Runs `work` for those outputs on all cores, and adds what it throws to the job's diagnostics. Call it
  /// once.
  void use(const std::vector<size_t>& outputs, const std::function<void(size_t output, Plan& plan)>& work);

 private:
  std::unique_ptr<Plan> make(Output& output);

  Job& job_;
  Simulations simulations_;
  std::vector<std::unique_ptr<Plan>> plans_;  ///< Null for those that were not kept.
  std::vector<int64_t> frames_;
};

/// 0, 1 and so on, for each output.
std::vector<size_t> all_outputs(const Job& job);

}  // namespace lifereel
