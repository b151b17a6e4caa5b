#pragma once

#include "lifereel/batch/render.hpp"

namespace lifereel {

/// Runs `work` for each job on all cores, then completes its result with the job's errors and frees the job.
std::vector<SceneResult> for_each_job(Batch& batch, const Observer& observer,
                                      const std::function<void(Job&, SceneResult&)>& work);

/// The units in which progress on those outputs is counted.
int64_t frames_to_draw(const Job& job, const std::vector<Plan>& plans, const std::vector<size_t>& indices);

/// Runs `work` for each index on all cores, and adds what it throws to the job's diagnostics.
void for_each_output(Job& job, const std::vector<size_t>& indices, const std::function<void(size_t)>& work);

}  // namespace lifereel
