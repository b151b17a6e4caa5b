#pragma once

#include "baseline.hpp"
#include "lifereel/plan/plan.hpp"

namespace lifereel {

/// What the frames hold, as a baseline keeps it.
Contents contents_of(const Plan& plan, const std::vector<FrameHashes>& frames);

/// Each step's verb and length.
std::vector<std::string> steps_in(const Plan& plan);
struct StepChanges {
  std::vector<std::string> sentences;
  int64_t first_frame = INT64_MAX;  ///< Of the first step that changed.
};
StepChanges changed_steps(const std::vector<std::string>& stored, const Plan& plan);

/// Every text that a frame's picture draws.
std::set<std::string> words_in(const Plan& plan, int64_t frame);

/// Sentences such as "the caption 'Step 6.' became 'Stop 6.'", about some frames, in their order.
std::vector<std::string> changes_in(const Contents& stored, const Plan& plan,
                                    const std::vector<int64_t>& frames);

}  // namespace lifereel
