#pragma once

#include <map>

#include "lifereel/base/files.hpp"

namespace lifereel {

/// Files that no part of the process may replace for as long as this exists.
class ProtectedFiles {
 public:
  ProtectedFiles();
  ProtectedFiles(const ProtectedFiles&) = delete;
  ProtectedFiles& operator=(const ProtectedFiles&) = delete;
  ~ProtectedFiles();

  /// A file that the command reads; `-` is standard input.
  void add_input(const fs::path& path);
  /// A file that the command has written already.
  void add_output(const fs::path& path);

  /// Whether any ProtectedFiles holds the file, by whatever path.
  static bool holds(const fs::path& file) { return find(file).has_value(); }
  /// Throws an Error if one does.
  static void require_replaceable(const fs::path& target);

 private:
  struct Entry {
    fs::path path;
    std::string_view use;
  };
  void add(const fs::path& path, std::string_view use);
  static std::optional<Entry> find(const fs::path& file);

  /// By file name, so that most targets are cleared without asking the system.
  std::multimap<std::string, Entry> entries_;
};

}  // namespace lifereel
