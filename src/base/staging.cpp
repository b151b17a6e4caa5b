#include "lifereel/base/staging.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <set>

#include "lifereel/base/error.hpp"
#include "lifereel/base/protected_files.hpp"

namespace lifereel {
namespace {

constexpr std::string_view kHiddenPrefix = ".lifereel-staging-";
constexpr std::string_view kLockName = "lock";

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

/// Renames a folder that is to go, so that nobody can add files to it while it is being emptied.
fs::path set_aside(const fs::path& folder) {
  fs::path doomed = folder.string() + "-abandoned";
  std::error_code ignored;
  fs::rename(folder, doomed, ignored);
  return doomed;
}

void sweep_abandoned(const fs::path& folder) {
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(folder, ignored)) {
    if (!entry.path().filename().string().starts_with(kHiddenPrefix) || entry.is_symlink(ignored)) continue;
    FileLock lock;
    if (!lock.try_acquire(entry.path() / kLockName)) continue;
    const fs::path doomed = set_aside(entry.path());
    lock.release();
    remove_tree(doomed);
  }
}

bool is_special(const fs::path& path) {
  std::error_code ignored;
  return fs::is_other(fs::status(path, ignored));
}

void write_directly(const fs::path& path, std::string_view bytes) {
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "wb"), &std::fclose);
  if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
      std::fclose(file.release()) != 0) {
    throw cannot_write(path, last_error());
  }
}

void keep_permissions(const fs::path& target, const fs::path& staged) {
  std::error_code ignored;
  const fs::file_status old = fs::symlink_status(target, ignored);
  if (fs::is_regular_file(old)) fs::permissions(staged, old.permissions() & fs::perms::all, ignored);
}

}  // namespace

Staging::Staging(const fs::path& folder) {
  const fs::path parent = folder.empty() ? "." : folder;
  std::error_code why;
  fs::create_directories(parent, why);
  if (why) throw cannot_write(parent, why);
  sweep(parent);
  const std::scoped_lock guard(registry().mutex);
  // Another process may sweep the new folder away in the instant before it is locked.
  do {
    std::string name = (parent / kHiddenPrefix).string() + "XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw cannot_write(parent, last_error());
    hidden_ = name;
    lock_.acquire(hidden_ / kLockName);
  } while (!fs::exists(hidden_, why));
  registry().live.insert(hidden_);
}

Staging::~Staging() {
  const std::scoped_lock guard(registry().mutex);
  // NFS cannot remove a folder while a file in it is open.
  lock_.release();
  remove_tree(hidden_);
  registry().live.erase(hidden_);
}

fs::path Staging::stage(const fs::path& target) {
  ProtectedFiles::require_replaceable(target);
  if (is_special(target))
    throw Error(Failure::output, fmt::format("cannot write '{}': it is not a regular file", target.string()));
  const std::scoped_lock guard(mutex_);
  targets_.push_back(target);
  return hidden_ / std::to_string(targets_.size() - 1);
}

fs::path Staging::write(const fs::path& target, std::string_view bytes) {
  fs::path staged = stage(target);
  FileWriter file(std::fopen(staged.c_str(), "wb"), target);
  file.append(bytes);
  file.close();
  return staged;
}

std::vector<WrittenFile> Staging::commit() {
  std::vector<WrittenFile> files;
  for (const fs::path& target : targets_) {
    const fs::path staged = hidden_ / std::to_string(files.size());
    files.push_back({target, digest_file(staged).value_or(0)});
    keep_permissions(target, staged);
  }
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
  for (const auto& hidden : registry().live) remove_tree(set_aside(hidden));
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
