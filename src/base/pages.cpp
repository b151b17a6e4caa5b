#include "lifereel/base/pages.hpp"

#include <sys/mman.h>

#include <new>

namespace lifereel {

void Pages::resize(std::size_t bytes) {
  void* moved = nullptr;
  if (bytes == 0) {
    if (size_ > 0) munmap(data_, size_);
  } else if (size_ == 0) {
    moved = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  } else {
    moved = mremap(data_, size_, bytes, MREMAP_MAYMOVE);
  }
  if (moved == MAP_FAILED) throw std::bad_alloc();
  // Tables are read at random, so small pages would cost a second miss at each lookup. Small ones ask too:
  // x264 asks for huge pages past the end of its own buffers, and mremap fails on memory of which only a part
  // has them.
  if (bytes > 0 && size_ == 0) madvise(moved, bytes, MADV_HUGEPAGE);
  data_ = moved;
  size_ = bytes;
}

}  // namespace lifereel
