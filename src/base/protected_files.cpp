#include "lifereel/base/protected_files.hpp"

#include <fmt/core.h>

#include <mutex>
#include <set>

#include "lifereel/base/error.hpp"

namespace lifereel {
namespace {

struct Protections {
  std::mutex mutex;
  std::set<const ProtectedFiles*> live;
};

Protections& protections() {
  static Protections instance;
  return instance;
}

}  // namespace

ProtectedFiles::ProtectedFiles() {
  const std::scoped_lock guard(protections().mutex);
  protections().live.insert(this);
}

ProtectedFiles::~ProtectedFiles() {
  const std::scoped_lock guard(protections().mutex);
  protections().live.erase(this);
}

void ProtectedFiles::add_input(const fs::path& path) { add(path == "-" ? "/dev/stdin" : path, "reads"); }

void ProtectedFiles::add_output(const fs::path& path) { add(path, "also writes"); }

void ProtectedFiles::add(const fs::path& path, std::string_view use) {
  const std::scoped_lock guard(protections().mutex);
  for (const fs::path& name : std::set{path, followed(path)}) entries_.insert({name.filename(), {name, use}});
}

std::optional<ProtectedFiles::Entry> ProtectedFiles::find(const fs::path& file) {
  const std::scoped_lock guard(protections().mutex);
  for (const ProtectedFiles* files : protections().live) {
    for (auto [entry, end] = files->entries_.equal_range(file.filename()); entry != end; ++entry) {
      const fs::path& path = entry->second.path;
      // The first test finds a file that is yet to come, and the second sees through two mounts of one
      // folder.
      std::error_code absent;
      if (real_path(path) == real_path(file) || fs::equivalent(path, file, absent)) return entry->second;
    }
  }
  return std::nullopt;
}

void ProtectedFiles::require_replaceable(const fs::path& target) {
  if (const auto entry = find(target)) {
    throw Error(
        Failure::input,
        fmt::format("this would overwrite '{}', which this command {}", entry->path.string(), entry->use),
        "give the output another name");
  }
}

}  // namespace lifereel
