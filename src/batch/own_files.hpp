#pragma once

#include "lifereel/base/files.hpp"

/// Pages and reports have everyday names such as `index.html`, which the user did not choose. Such a file is
/// replaced only if its first lines show that lifereel wrote it.
namespace lifereel {

/// Whether the file exists, and starts with or soon holds the signature.
bool has_signature(const fs::path& file, std::string_view signature);
/// Throws an Error if the file exists, and is not lifereel's.
void require_replaceable(const fs::path& file, bool is_ours);

}  // namespace lifereel
