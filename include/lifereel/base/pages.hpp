#pragma once

#include <cstddef>

namespace lifereel {

/// Zeroed memory straight from the system. Unlike a vector's, it grows without being copied, so a large table
/// is never held twice.
class Pages {
 public:
  Pages() = default;
  Pages(const Pages&) = delete;
  Pages& operator=(const Pages&) = delete;
  ~Pages() { resize(0); }

  /// Keeps the bytes that still fit, though they may move. Throws std::bad_alloc.
  void resize(std::size_t bytes);
  std::size_t size() const { return size_; }
  template <class T>
  T* as() const {
    return static_cast<T*>(data_);
  }

 private:
  void* data_ = nullptr;
  std::size_t size_ = 0;
};

}  // namespace lifereel
