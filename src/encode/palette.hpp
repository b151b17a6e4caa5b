#pragma once

#include <absl/container/flat_hash_map.h>

#include "lifereel/encode/clip.hpp"

namespace lifereel {

/// At most `most` opaque colours for a whole clip: its exact ones, then those that its frames need most.
std::vector<Color> choose_palette(const Clip& clip, size_t most);

/// Finds the nearest colour of a palette, and remembers it.
class PaletteMapper {
 public:
  explicit PaletteMapper(const std::vector<Color>& palette) : palette_(palette) {}

  /// For pixels less than half opaque. The palette's colours follow, from 1.
  static constexpr uint8_t kTransparent = 0;
  uint8_t operator()(uint32_t pixel) {
    if (pixel != last_pixel_) look_up(pixel);
    return last_index_;
  }

 private:
  void look_up(uint32_t pixel);

  const std::vector<Color>& palette_;
  absl::flat_hash_map<uint32_t, uint8_t> known_;
  uint32_t last_pixel_ = 0;
  uint8_t last_index_ = kTransparent;
};

}  // namespace lifereel
