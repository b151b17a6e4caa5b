#include "lifereel/base/pages.hpp"

#include <sys/mman.h>

#include <new>

namespace lifereel {

void Pages::resize(std::size_t bytes) {
  constexpr std::size_t kHugePagesFrom = 4 << 20;
  void* moved = nullptr;
  if (bytes == 0) {
    if (size_ > 0) munmap(data_, size_);
  } else if (size_ == 0) {
    moved = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  } else {
    moved = mremap(data_, size_, bytes, MREMAP_MAYMOVE);
  }
  if (moved == MAP_FAILED) throw std::bad_alloc();
  // Tables are read at random, so small pages would cost a second miss at each lookup.
  if (bytes >= kHugePagesFrom) madvise(moved, bytes, MADV_HUGEPAGE);
  data_ = moved;
  size_ = bytes;
}

}  // namespace lifereel
