#include "lifereel/base/files.hpp"

#include <fmt/core.h>

#include <array>
#include <memory>

#include "lifereel/base/digest.hpp"
#include "lifereel/base/error.hpp"

namespace lifereel {
namespace {

constexpr std::size_t kPiece = 1 << 16;

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

File open_file(const fs::path& path) { return {std::fopen(path.c_str(), "rb"), &std::fclose}; }

std::error_code last_error() { return {errno, std::generic_category()}; }

}  // namespace

std::string read_file(const fs::path& path, std::int64_t most_bytes) {
  const auto unreadable = [&] {
    return Error(Failure::input, fmt::format("cannot read '{}': {}", path.string(), last_error().message()));
  };
  const auto require_within_limit = [&](std::uintmax_t size) {
    if (size <= static_cast<std::uintmax_t>(most_bytes)) return;
    throw Error(Failure::limit,
                fmt::format("'{}' is larger than the limit of {} MiB", path.string(), most_bytes >> 20));
  };
  const File file = path == "-" ? File(stdin, [](std::FILE*) { return 0; }) : open_file(path);
  if (!file) throw unreadable();
  std::string bytes;
  std::error_code sizeless;
  if (const auto size = fs::file_size(path, sizeless); !sizeless) {
    require_within_limit(size);
    bytes.reserve(size);
  }
  std::array<char, kPiece> piece;
  while (const auto got = std::fread(piece.data(), 1, piece.size(), file.get())) {
    require_within_limit(bytes.size() + got);
    bytes.append(piece.data(), got);
  }
  if (std::ferror(file.get()) != 0) throw unreadable();
  return bytes;
}

std::optional<std::uint64_t> digest_file(const fs::path& path) {
  std::error_code ignored;
  if (!fs::is_regular_file(path, ignored)) return std::nullopt;
  const File file = open_file(path);
  if (!file) return std::nullopt;
  std::uint64_t hash = 0;
  std::array<char, kPiece> piece;
  while (const auto got = std::fread(piece.data(), 1, piece.size(), file.get()))
    hash = digest({piece.data(), got}, hash);
  return std::ferror(file.get()) == 0 ? std::optional(hash) : std::nullopt;
}

std::uint64_t digest_as_file(std::string_view bytes) {
  std::uint64_t hash = 0;
  for (std::size_t at = 0; at < bytes.size(); at += kPiece) hash = digest(bytes.substr(at, kPiece), hash);
  return hash;
}

fs::path followed(const fs::path& path) {
  std::error_code ignored;
  return fs::is_symlink(path, ignored) ? fs::weakly_canonical(path, ignored) : path;
}

fs::path real_path(const fs::path& path) {
  const fs::path absolute = fs::absolute(path.empty() ? "." : path);
  std::error_code why;
  const fs::path real = fs::weakly_canonical(absolute, why);
  return why ? absolute.lexically_normal() : real;
}

bool is_within(const fs::path& folder, const fs::path& path) {
  const fs::path relative = path.lexically_relative(folder);
  return !relative.empty() && *relative.begin() != "..";
}

void require_inside(const fs::path& folder, const fs::path& path) {
  std::error_code why;
  const fs::path real = fs::weakly_canonical(fs::absolute(path), why);
  // Where the path cannot be resolved, it cannot be written either, and that is reported with its cause.
  if (why || is_within(real_path(folder), real)) return;
  throw Error(Failure::input,
              fmt::format("'{}' leads out of the folder '{}'", path.string(), folder.string()),
              "remove the link, or choose another folder");
}

}  // namespace lifereel
