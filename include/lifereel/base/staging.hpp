#pragma once

#include <cstdio>
#include <memory>
#include <mutex>
#include <vector>

#include "lifereel/base/file_lock.hpp"
#include "lifereel/base/files.hpp"

/// Every file that the program writes goes through a Staging.
namespace lifereel {

struct WrittenFile {
  fs::path path;
  std::uint64_t digest = 0;  ///< Of what this process wrote, whatever another has put there since.
};

/// Files written aside, in a hidden folder, that `commit` renames into place. Until then their targets are
/// untouched, and a Staging that is destroyed leaves nothing behind. A file in the folder is locked
/// meanwhile, so a later run can tell and remove one that a killed process left.
class Staging {
 public:
  /// For files in `folder`, which is created if need be.
  explicit Staging(const fs::path& folder);
  Staging(const Staging&) = delete;
  Staging& operator=(const Staging&) = delete;
  ~Staging();

  /// Where to write what is to become `target`, unless that is protected. Threads may share this.
  fs::path stage(const fs::path& target);
  /// Returns where the bytes are until the commit.
  fs::path write(const fs::path& target, std::string_view bytes);
  /// A file that is replaced keeps its permissions.
  std::vector<WrittenFile> commit();

  /// Removes what killed processes left in a folder. Making a Staging there does so too.
  static void sweep(const fs::path& folder);
  /// Removes every staged file, and blocks all further commits. For a process about to die of a signal.
  static void abandon_all();

 private:
  friend class FileWriter;

  fs::path hidden_;
  FileLock lock_;
  std::mutex mutex_;
  std::vector<fs::path> targets_;
};

/// A staged file, written in pieces, with every write checked.
class FileWriter {
 public:
  FileWriter(Staging& staging, const fs::path& target);
  /// A file with no name, for what `target` will hold but cannot take yet.
  static FileWriter scratch(Staging& staging, fs::path target);

  void append(std::string_view bytes);
  std::string read_back(std::int64_t offset, std::size_t size);
  void overwrite(std::int64_t offset, std::string_view bytes);
  void close();

 private:
  friend class Staging;
  FileWriter(std::FILE* file, fs::path target);
  void check(bool succeeded) const;

  fs::path target_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

/// Replaces the file in one step, or not at all. A device or a pipe is simply written to.
WrittenFile write_file(const fs::path& path, std::string_view bytes);

}  // namespace lifereel
