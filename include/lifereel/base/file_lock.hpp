#pragma once

#include "lifereel/base/files.hpp"

namespace lifereel {

/// An exclusive lock on a regular file, which is created if need be. Unlike a lock on a folder, it holds
/// between the machines that share an NFS mount. The system frees it if the process dies.
class FileLock {
 public:
  FileLock() = default;
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock() { release(); }

  /// Waits for its turn. It fails only where the file cannot be made, or the file system has no locks.
  bool acquire(const fs::path& path);
  /// Also fails if another holds the lock.
  bool try_acquire(const fs::path& path);
  void release();

 private:
  bool lock(const fs::path& path, int operation);

  int file_ = -1;
};

}  // namespace lifereel
