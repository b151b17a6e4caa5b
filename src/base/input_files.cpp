#include "lifereel/base/input_files.hpp"

#include "lifereel/base/digest.hpp"

namespace lifereel {

void InputFiles::add(const fs::path& path) {
  const std::scoped_lock guard(mutex_);
  digests_.try_emplace(path);
}

std::vector<fs::path> InputFiles::paths() const {
  const std::scoped_lock guard(mutex_);
  std::vector<fs::path> list;
  list.reserve(digests_.size());
  for (const auto& [path, digest] : digests_) list.push_back(path);
  return list;
}

InputFile InputFiles::load(const fs::path& path, std::int64_t most_bytes) {
  // Noted first, so that --watch waits for a file that is missing.
  auto& known = digests_[path];
  InputFile file{path, read_file(path, most_bytes)};
  file.digest = digest_as_file(file.bytes);
  if (!known) known = file.digest;
  repeatable_ = repeatable_ && known == file.digest;
  return file;
}

std::string InputFiles::read(const fs::path& path, std::int64_t most_bytes) {
  const std::scoped_lock guard(mutex_);
  return load(path, most_bytes).bytes;
}

std::shared_ptr<const InputFile> InputFiles::share(const fs::path& path, std::int64_t most_bytes) {
  const std::scoped_lock guard(mutex_);
  auto& file = shared_[path];
  if (!file) file = std::make_shared<InputFile>(load(path, most_bytes));
  return file;
}

std::optional<std::uint64_t> InputFiles::digest() {
  const std::scoped_lock guard(mutex_);
  std::uint64_t hash = 0;
  for (auto& [path, content] : digests_) {
    if (!content && path != "-") content = digest_file(path);
    if (!content || !repeatable_) return std::nullopt;
    hash = lifereel::digest(path.filename().string(), digest_of(hash, *content));
  }
  return hash;
}

}  // namespace lifereel
