#pragma once

#include <map>

#include "lifereel/frame/frame.hpp"

namespace lifereel {

/// Hashes what decides a frame's picture, except its cells, its titles and captions, and the theme's colours.
/// The versions of the drawing libraries do not change it, so under a tolerance it tells a changed scene from
/// a changed library.
class FrameDigest {
 public:
  /// Of all the frames to come. Only the place of a colour among them counts.
  explicit FrameDigest(const std::vector<Color>& colors);
  uint64_t operator()(const Frame& frame) const;

 private:
  uint64_t of_board(const BoardFrame& board) const;
  uint64_t of_mark(const Mark& mark) const;

  std::map<uint32_t, size_t> color_numbers_;
};

}  // namespace lifereel
