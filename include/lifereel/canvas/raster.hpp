#pragma once

#include "lifereel/base/image.hpp"
#include "lifereel/canvas/picture.hpp"

namespace lifereel {

/// Turns pictures into pixels. It compares each picture with the one before, and draws only where they
/// differ; the image is the same as if it had been drawn afresh.
class Raster {
 public:
  Raster();
  ~Raster();

  Damage draw(Picture picture);
  const Image& image() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace lifereel
