#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace lifereel {

namespace fs = std::filesystem;

/// The bytes of a file; `-` is standard input. A file larger than `most_bytes` is refused.
std::string read_file(const fs::path& path, std::int64_t most_bytes);

/// A hash of a regular file's bytes; nothing if it cannot be read.
std::optional<std::uint64_t> digest_file(const fs::path& path);

/// What `digest_file` gives for a file of these bytes.
std::uint64_t digest_as_file(std::string_view bytes);

/// What a link names, so that the file is replaced and not the link; any other path as it is.
fs::path followed(const fs::path& path);

/// Absolute, and with every link resolved as far as the path exists.
fs::path real_path(const fs::path& path);
/// Whether a path is the folder, or lies below it. Both must be real paths.
bool is_within(const fs::path& folder, const fs::path& path);
/// Refuses a path that leads out of `folder`, through links too.
void require_inside(const fs::path& folder, const fs::path& path);

}  // namespace lifereel
