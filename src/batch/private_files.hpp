#pragma once

#include "lifereel/batch/jobs.hpp"

namespace lifereel {

/// A scene may name any file, and its errors may end up in a public log. This takes the file's own text out
/// of each error that lies in one of the scene's `inputs`, unless that is in the working directory or was
/// named on the command line.
void hide_private_text(std::vector<Diagnostic>& errors, const std::vector<fs::path>& inputs,
                       const Selection& selection);

}  // namespace lifereel
