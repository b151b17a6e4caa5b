#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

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

/// Refuses a path that leads out of `folder`, through links too.
void require_inside(const fs::path& folder, const fs::path& path);

struct WrittenFile {
  fs::path path;
  std::uint64_t digest = 0;  ///< Of what this process wrote, whatever another has put there since.
};

/// Files written aside, in a hidden folder, that `commit` renames into place. Until then their targets are
/// untouched, and a Staging that is destroyed leaves nothing behind. The folder is locked while in use, so a
/// later run can tell and remove one that a killed process left.
class Staging {
 public:
  /// For files in `folder`, which is created if need be.
  explicit Staging(const fs::path& folder);
  Staging(const Staging&) = delete;
  Staging& operator=(const Staging&) = delete;
  ~Staging();

  /// Where to write what is to become `target`. Threads may share this.
  fs::path stage(const fs::path& target);
  void write(const fs::path& target, std::string_view bytes);
  std::vector<WrittenFile> commit();

  /// Removes what killed processes left in a folder. Making a Staging there does so too.
  static void sweep(const fs::path& folder);
  /// Removes every staged file, and blocks all further commits. For a process about to die of a signal.
  static void abandon_all();

 private:
  friend class FileWriter;

  fs::path hidden_;
  int lock_ = -1;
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
  FileWriter(std::FILE* file, fs::path target);
  void check(bool succeeded) const;

  fs::path target_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

/// Replaces the file in one step, or not at all. A device or a pipe is simply written to.
WrittenFile write_file(const fs::path& path, std::string_view bytes);

}  // namespace lifereel
