#pragma once

#include "lifereel/frame/camera.hpp"

namespace lifereel {

/// The pixels that nearer cubes have covered, a bit for each. In a soup they hide nearly all the others.
class Cover {
 public:
  explicit Cover(const Camera& camera);

  /// Whether any of a cube whose lowest corner falls there can be seen. It errs towards yes.
  bool shows(Vec corner) const;
  void add(Vec corner);

 private:
  /// The index of the bit under a stencil's top-left, if all of the stencil is on the map.
  std::optional<size_t> place_of(Vec corner) const;

  double fineness_;  ///< Bits across a pixel: a tiny cube fills no whole pixel.
  PixelRect viewport_;
  size_t stride_;  ///< In bytes.
  std::vector<uint8_t> bits_;
  PixelRect stencil_;
  Box corners_;  ///< Where a cube's corner leaves all of the stencil on the map.
  /// By row: the pixels that a cube may touch, and those that it surely fills. Large cubes are few, and get
  /// none.
  std::vector<uint64_t> touched_;
  std::vector<uint64_t> filled_;
};

}  // namespace lifereel
