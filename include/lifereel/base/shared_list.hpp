#pragma once

#include <memory>
#include <span>
#include <vector>

namespace lifereel {

/// A list that cannot be changed, and so costs nothing to copy.
template <class T>
class SharedList : public std::span<const T> {
 public:
  SharedList() = default;
  SharedList(std::vector<T> items) : items_(std::make_shared<const std::vector<T>>(std::move(items))) {
    std::span<const T>::operator=(*items_);
  }

 private:
  std::shared_ptr<const std::vector<T>> items_;
};

}  // namespace lifereel
