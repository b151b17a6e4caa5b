#pragma once

#include "lifereel/batch/check.hpp"

namespace lifereel {

/// The manifests that no scene needs any more, among those of the scenes that were checked and of scenes that
/// have gone from a folder that was. `used` holds the manifests of the outputs that were checked.
std::vector<fs::path> find_obsolete(const CheckOptions& options, const std::vector<SceneResult>& checked,
                                    const std::set<fs::path>& used);

/// A manifest, and only the pictures that it names.
void remove_baseline(const fs::path& manifest);

}  // namespace lifereel
