#pragma once

#include "lifereel/scene/scene.hpp"

namespace lifereel {

/// The marks in force on a board. It finds those of one generation without going through the others, since a
/// generated scene may have several for each frame.
class MarkList {
 public:
  explicit MarkList(std::vector<Mark> marks);

  const std::vector<Mark>& all() const { return marks_; }
  /// In the order of the list.
  std::vector<const Mark*> shown_at(int64_t generation) const;

 private:
  std::vector<Mark> marks_;
  /// The first generation and the index of each mark, sorted, by the number of bits in its duration. A mark
  /// with n such bits can be shown only if it started less than 2^n generations ago.
  std::map<int, std::vector<std::pair<int64_t, size_t>>> by_duration_;
};

}  // namespace lifereel
