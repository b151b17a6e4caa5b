#include "lifereel/life/grid.hpp"
#include "lifereel/life/random.hpp"

namespace lifereel {

Grid make_soup(int64_t width, int64_t height, double density, uint64_t seed) {
  const int64_t across = ceil_div(width, kTileWidth);
  const int64_t down = ceil_div(height, kTileHeight);
  require_room_for_tiles(real(across) * real(down));
  std::vector<Grid::Tile> tiles(across * down);
  Grid::Planes planes(1);
  planes[0].resize(tiles.size());
  SplitMix64 random(seed);
  for (int64_t y = 0; y < height; ++y) {
    for (int64_t column = 0; column < across; ++column) {
      const auto slot = static_cast<uint32_t>(y / kTileHeight * across + column);
      Grid::Tile& tile = tiles[slot];
      tile = {{column, y / kTileHeight}, slot, tile.population};
      uint64_t row = 0;
      for (int64_t x = 0; x < std::min<int64_t>(kTileWidth, width - column * kTileWidth); ++x) {
        const bool alive = random.fraction() < density;
        row |= uint64_t{alive} << x;
        tile.population += uint32_t{alive};
      }
      planes[0][slot].rows[y % kTileHeight] = row;
    }
  }
  return {{}, std::move(tiles), std::move(planes)};
}

}  // namespace lifereel
