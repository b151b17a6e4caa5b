#include "lifereel/base/file_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <utility>

namespace lifereel {

bool FileLock::acquire(const fs::path& path) { return lock(path, LOCK_EX); }

bool FileLock::try_acquire(const fs::path& path) { return lock(path, LOCK_EX | LOCK_NB); }

void FileLock::release() {
  if (file_ >= 0) close(std::exchange(file_, -1));
}

bool FileLock::lock(const fs::path& path, int operation) {
  release();
  // NFS grants an exclusive lock only on a file that is open for writing.
  file_ = open(path.c_str(), O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);
  return file_ >= 0 && flock(file_, operation) == 0;
}

}  // namespace lifereel
