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

void ProtectedFiles::require_replaceable(const fs::path& target) {
  const std::scoped_lock guard(protections().mutex);
  for (const ProtectedFiles* files : protections().live) {
    for (auto [entry, end] = files->entries_.equal_range(target.filename()); entry != end; ++entry) {
      const auto& [path, use] = entry->second;
      // The second test sees through two mounts of one folder, and the first finds a file that is yet to
      // come.
      std::error_code absent;
      if (real_path(path) != real_path(target) && !fs::equivalent(path, target, absent)) continue;
      throw Error(Failure::input,
                  fmt::format("this would overwrite '{}', which this command {}", path.string(), use),
                  "give the output another name");
    }
  }
}

}  // namespace lifereel
