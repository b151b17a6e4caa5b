#pragma once

#include <cstddef>
#include <cstdint>
#include <new>
#include <vector>

namespace lifereel {

/// Aligns within an ordinary block. glibc's own aligned blocks are too small to serve a request of the same
/// size once they are freed, so making and dropping many would grow the heap without end.
template <class T>
struct AlignedAllocator {
  using value_type = T;

  T* allocate(std::size_t count) {
    auto* block = static_cast<unsigned char*>(::operator new(count * sizeof(T) + alignof(T)));
    const std::size_t skipped = alignof(T) - reinterpret_cast<std::uintptr_t>(block) % alignof(T);
    block[skipped - 1] = static_cast<unsigned char>(skipped);
    return reinterpret_cast<T*>(block + skipped);
  }
  void deallocate(T* values, std::size_t /*count*/) {
    auto* start = reinterpret_cast<unsigned char*>(values);
    ::operator delete(start - start[-1]);
  }
  friend bool operator==(AlignedAllocator, AlignedAllocator) = default;
};

/// For types that are aligned to a cache line.
template <class T>
using AlignedVector = std::vector<T, AlignedAllocator<T>>;

}  // namespace lifereel
