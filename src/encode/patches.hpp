#pragma once

#include <string>

#include "lifereel/encode/clip.hpp"

namespace lifereel {

/// How a frame differs from the one before.
struct Change {
  const Image& image;
  const Image* before;  ///< Null for the first frame.
  Damage damage;        ///< Where the two may differ.
  PixelRect bounds;     ///< Around where they do.
};

/// A compressed rectangle of pixels that replaces what was there.
struct FramePatch {
  PixelRect rect;
  std::string bytes;
};

/// What the animated image formats have in common: each frame is a patch, compressed on its own, and a
/// duration.
struct PatchFormat {
  int64_t ticks_per_second;
  int64_t most_ticks;
  std::function<FramePatch(const Change&)> compress;            ///< Called from many threads.
  std::function<void(const FramePatch&, int64_t ticks)> write;  ///< Called in order.
};

/// Durations are rounded so that their errors do not add up.
void write_patches(const Clip& clip, const PatchFormat& format);

}  // namespace lifereel
