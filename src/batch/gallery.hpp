#pragma once

#include "lifereel/batch/render.hpp"

namespace lifereel {

/// An HTML page, to be saved in `folder`, that shows every output with its alt text and a snippet to embed
/// it.
std::string gallery_page(const std::vector<SceneResult>& results, const fs::path& folder);

}  // namespace lifereel
