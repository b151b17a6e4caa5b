#include "lifereel/base/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <array>
#include <set>

#include "lifereel/base/digest.hpp"
#include "lifereel/base/error.hpp"

namespace lifereel {
namespace {

constexpr std::size_t kPiece = 1 << 16;
constexpr std::string_view kHiddenPrefix = ".lifereel-staging-";

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

File open_file(const fs::path& path, const char* mode) {
  return {std::fopen(path.c_str(), mode), &std::fclose};
}

std::error_code last_error() { return {errno, std::generic_category()}; }

Error cannot_write(const fs::path& path, std::error_code why) {
  return {Failure::output, fmt::format("cannot write '{}': {}", path.string(), why.message())};
}

/// The staging folders of this process, which a signal must be able to find.
struct Registry {
  std::mutex mutex;
  std::set<fs::path> live;
  std::set<fs::path> swept;
};

Registry& registry() {
  static Registry instance;
  return instance;
}

void remove_tree(const fs::path& path) {
  std::error_code ignored;
  fs::remove_all(path, ignored);
}

int open_folder(const fs::path& path) {
  return open(path.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
}

void sweep_abandoned(const fs::path& folder) {
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(folder, ignored)) {
    if (!entry.path().filename().string().starts_with(kHiddenPrefix)) continue;
    const int lock = open_folder(entry.path());
    if (lock < 0) continue;
    if (flock(lock, LOCK_EX | LOCK_NB) == 0) remove_tree(entry.path());
    close(lock);
  }
}

bool is_special(const fs::path& path) {
  std::error_code ignored;
  return fs::is_other(fs::status(path, ignored));
}

void write_directly(const fs::path& path, std::string_view bytes) {
  File file = open_file(path, "wb");
  if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
      std::fclose(file.release()) != 0) {
    throw cannot_write(path, last_error());
  }
}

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
  const File file = path == "-" ? File(stdin, [](std::FILE*) { return 0; }) : open_file(path, "rb");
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
  const File file = open_file(path, "rb");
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

void require_inside(const fs::path& folder, const fs::path& path) {
  std::error_code why;
  const auto resolved = [&](const fs::path& given) { return fs::weakly_canonical(fs::absolute(given), why); };
  const fs::path relative = resolved(path).lexically_relative(resolved(folder / "."));
  // Where the path cannot be resolved, it cannot be written either, and that is reported with its cause.
  if (why || (!relative.empty() && *relative.begin() != "..")) return;
  throw Error(Failure::input,
              fmt::format("'{}' leads out of the folder '{}'", path.string(), folder.string()),
              "remove the link, or choose another folder");
}

Staging::Staging(const fs::path& folder) {
  const fs::path parent = folder.empty() ? "." : folder;
  std::error_code why;
  fs::create_directories(parent, why);
  if (why) throw cannot_write(parent, why);
  sweep(parent);
  const std::scoped_lock guard(registry().mutex);
  // Another process may sweep the new folder away in the instant before it is locked.
  do {
    if (lock_ >= 0) close(lock_);
    std::string name = (parent / kHiddenPrefix).string() + "XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw cannot_write(parent, last_error());
    hidden_ = name;
    lock_ = open_folder(hidden_);
    if (lock_ >= 0) flock(lock_, LOCK_EX);
  } while (!fs::exists(hidden_, why));
  registry().live.insert(hidden_);
}

Staging::~Staging() {
  const std::scoped_lock guard(registry().mutex);
  remove_tree(hidden_);
  registry().live.erase(hidden_);
  close(lock_);
}

fs::path Staging::stage(const fs::path& target) {
  if (is_special(target))
    throw Error(Failure::output, fmt::format("cannot write '{}': it is not a regular file", target.string()));
  const std::scoped_lock guard(mutex_);
  targets_.push_back(target);
  return hidden_ / std::to_string(targets_.size() - 1);
}

void Staging::write(const fs::path& target, std::string_view bytes) {
  FileWriter file(*this, target);
  file.append(bytes);
  file.close();
}

std::vector<WrittenFile> Staging::commit() {
  std::vector<WrittenFile> files;
  for (const fs::path& target : targets_)
    files.push_back({target, digest_file(hidden_ / std::to_string(files.size())).value_or(0)});
  const std::scoped_lock guard(registry().mutex);
  for (std::size_t i = 0; i < targets_.size(); ++i) {
    std::error_code why;
    fs::rename(hidden_ / std::to_string(i), targets_[i], why);
    if (why) throw cannot_write(targets_[i], why);
  }
  return files;
}

void Staging::sweep(const fs::path& folder) {
  const std::scoped_lock guard(registry().mutex);
  if (registry().swept.insert(folder).second) sweep_abandoned(folder);
}

void Staging::abandon_all() {
  registry().mutex.lock();
  for (const auto& hidden : registry().live) {
    // Renamed first, so that threads still at work cannot add files while it is being emptied.
    const fs::path doomed = hidden.string() + "-abandoned";
    std::error_code ignored;
    fs::rename(hidden, doomed, ignored);
    remove_tree(doomed);
  }
}

FileWriter::FileWriter(std::FILE* file, fs::path target)
    : target_(std::move(target)), file_(file, &std::fclose) {
  check(file != nullptr);
}

FileWriter::FileWriter(Staging& staging, const fs::path& target)
    : FileWriter(std::fopen(staging.stage(target).c_str(), "wb"), target) {}

FileWriter FileWriter::scratch(Staging& staging, fs::path target) {
  std::string name = staging.hidden_ / "scratch-XXXXXX";
  const int file = mkstemp(name.data());
  if (file >= 0) unlink(name.c_str());
  return {file < 0 ? nullptr : fdopen(file, "w+b"), std::move(target)};
}

std::string FileWriter::read_back(std::int64_t offset, std::size_t size) {
  std::string bytes(size, '\0');
  check(std::fflush(file_.get()) == 0 &&
        pread(fileno(file_.get()), bytes.data(), size, offset) == std::ssize(bytes));
  return bytes;
}

void FileWriter::append(std::string_view bytes) {
  check(std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) == bytes.size());
}

void FileWriter::overwrite(std::int64_t offset, std::string_view bytes) {
  check(std::fseek(file_.get(), offset, SEEK_SET) == 0);
  append(bytes);
  check(std::fseek(file_.get(), 0, SEEK_END) == 0);
}

void FileWriter::close() { check(std::fclose(file_.release()) == 0); }

void FileWriter::check(bool succeeded) const {
  if (!succeeded) throw cannot_write(target_, last_error());
}

WrittenFile write_file(const fs::path& path, std::string_view bytes) {
  if (is_special(path)) {
    write_directly(path, bytes);
    return {path};
  }
  const fs::path target = followed(path);
  Staging staging(target.parent_path());
  staging.write(target, bytes);
  return {path, staging.commit().front().digest};
}

}  // namespace lifereel
