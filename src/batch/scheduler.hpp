#pragma once

#include "lifereel/batch/render.hpp"

namespace lifereel {

/// Runs `work` for each job on all cores, then completes its result with the job's errors and frees the job.
std::vector<SceneResult> for_each_job(Batch& batch, const Observer& observer,
                                      const std::function<void(Job&, SceneResult&)>& work);

/// On all cores, one index at a time, since they differ in cost by orders of magnitude.
void in_parallel(size_t count, const std::function<void(size_t)>& work);

}  // namespace lifereel
