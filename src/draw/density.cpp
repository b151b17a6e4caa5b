// Below a pixel a cell, blocks of cells are shaded by how full they are.
#include "board_canvas.hpp"

namespace lifereel {
namespace {

/// Even one cell in a vast block gets this much ink, which keeps a lone glider visible.
constexpr float kLeastInk = 0.6F;

float generous_ink(float population, float area) {
  return population > 0 ? kLeastInk + (1 - kLeastInk) * std::sqrt(std::min(population / area * 1.6F, 1.0F))
                        : 0;
}

}  // namespace

std::pair<Field<uint8_t>, int> shade_by_density(const Snapshot& cells, const Camera& camera) {
  // Blocks are one to two pixels wide.
  const int level = std::clamp(static_cast<int>(std::ceil(-std::log2(camera.scale) - 1e-9)), 1, 58);
  const Rect view = camera.cells_in_view();
  const auto pair_of = [&](int64_t coordinate) { return coordinate >> (level + 1); };
  const Rect blocks = Rect::between(pair_of(view.x) * 2, pair_of(view.y) * 2, pair_of(view.right()) * 2 + 2,
                                    pair_of(view.bottom()) * 2 + 2);
  const Field<float> density = cells.density(blocks, level);
  // A gliding camera blends into the next level as it nears it, so the change does not show.
  const auto coarse =
      static_cast<float>(camera.motion * std::clamp((1.5 - std::ldexp(camera.scale, level)) * 2, 0.0, 1.0));
  // Likewise, near one pixel a cell it blends into the plain coverage with which whole cells are drawn.
  const auto plain =
      static_cast<float>(camera.motion * std::clamp(1 + std::log2(camera.scale) / 2, 0.0, 1.0));
  const auto ink = [plain](float population, float size) {
    return generous_ink(population, size) * (1 - plain) + population / size * plain;
  };
  const float area = std::ldexp(1.0F, 2 * level);
  Field<uint8_t> shades(blocks);
  const auto width = static_cast<size_t>(blocks.width);
  for (size_t row = 0; row < density.values.size(); row += 2 * width) {
    for (size_t first = row; first < row + width; first += 2) {
      const std::array four{first, first + 1, first + width, first + width + 1};
      float total = 0;
      for (const size_t i : four) total += density.values[i];
      if (total == 0) continue;
      const float shared = ink(total, 4 * area) * coarse;
      for (const size_t i : four)
        shades.values[i] = static_cast<uint8_t>(
            round_to_int((ink(density.values[i], area) * (1 - coarse) + shared) * (kShades - 1)));
    }
  }
  return {std::move(shades), level};
}

std::vector<Color> shade_palette(Color empty, Color full) {
  std::vector<Color> palette(kShades);
  for (int i = 0; i < kShades; ++i) palette[i] = mix(empty, full, real(i) / (kShades - 1));
  return palette;
}

}  // namespace lifereel
