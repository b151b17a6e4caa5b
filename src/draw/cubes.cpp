// A board in three dimensions, as cubes above a floor.
#include <fmt/core.h>

#include <bit>
#include <map>

#include "cover.hpp"
#include "cube_faces.hpp"
#include "figures.hpp"
#include "lifereel/base/limits.hpp"

namespace lifereel {
namespace {

/// 64 cells along x.
struct Word {
  uint64_t alive = 0;
  uint64_t next = 0;
  uint64_t before = 0;
};
/// By z, y, and x counted in words.
using Words = std::map<Voxel, Word>;

void gather(Words& words, const Snapshot& cells, uint64_t Word::* part, const std::optional<Cuboid>& cut) {
  auto recent = words.end();
  const auto add = [&](const Run& run) {
    const auto [x, y, z] = unpack_voxel(run.start);
    for (int64_t word = floor_div(x, kTileWidth); word * kTileWidth < x + run.length; ++word) {
      if (const Voxel key{z, y, word}; recent == words.end() || recent->first != key)
        recent = words.try_emplace(recent, key);
      recent->second.*part |= columns_between(x - word * kTileWidth, x + run.length - word * kTileWidth);
    }
  };
  if (!cut) return cells.for_each_run(kEverywhere, add);
  cells.for_each_run(cut->layer(cut->low[2]) | cut->layer(cut->high[2] - 1), [&](const Run& run) {
    if (cut->layer(unpack_voxel(run.start)[2]).contains(run.start)) add(run);
  });
}

class CubePainter {
 public:
  explicit CubePainter(BoardCanvas& canvas)
      : canvas_(canvas), camera_3d_(*canvas.camera.space), project_(canvas.camera), faces_(canvas, project_) {
    gather(words_, *canvas.cells, &Word::alive, camera_3d_.cut);
    if (births_ || deaths_) gather(words_, *canvas.board.next, &Word::next, camera_3d_.cut);
    if (newborn_) gather(words_, *canvas.board.previous, &Word::before, camera_3d_.cut);
  }

  void paint_floor() {
    const double margin = floor_margin(camera_3d_);
    const double y = camera_3d_.high[1] + margin;
    const Spot low{camera_3d_.low[0] - margin, y, camera_3d_.low[2] - margin};
    const Spot high{camera_3d_.high[0] + margin, y, camera_3d_.high[2] + margin};
    const Color ink = canvas_.theme.cell;
    canvas_.add(Shape{Path().polygon({project_(low), project_({high[0], y, low[2]}), project_(high),
                                      project_({low[0], y, high[2]})}),
                      mix(canvas_.paper(), ink, 0.045), mix(canvas_.paper(), ink, 0.2), canvas_.line});
    paint_shadow(y, low, high);
    if (!canvas_.show[setting::kGrid].value_or(true)) return;
    const int64_t pitch = round_step(22 * canvas_.unit / canvas_.camera.scale);
    Path lines;
    for (const size_t axis : {0, 2}) {
      for (int64_t at = (std::llround(std::floor(low[axis] / real(pitch))) + 1) * pitch;
           real(at) < high[axis]; at += pitch) {
        Spot from = low, to = high;
        from[axis] = to[axis] = real(at);
        lines.segment(project_(from), project_(to));
      }
    }
    canvas_.add(stroked(std::move(lines), ink.faded(0.11), canvas_.line));
  }

  /// Cells taken from near to far along every axis are never hidden by a later one. They are drawn in
  /// reverse.
  void paint_cubes() {
    std::vector<std::pair<Voxel, Word>> order(words_.begin(), words_.end());
    std::ranges::sort(order, std::greater<>(), [&](const auto& entry) {
      return Voxel{entry.first[0] * towards(2), entry.first[1] * towards(1), entry.first[2] * towards(0)};
    });
    for (size_t axis = 0; axis < 3; ++axis) {
      const auto [near, far] = std::minmax(
          {project_.depths[axis] * camera_3d_.low[axis], project_.depths[axis] * camera_3d_.high[axis]});
      nearest_ += near;
      depth_ += far - near;
    }
    Scatter scatter{faces_.drawings()};
    Cover cover(canvas_.camera);
    for (const auto& [key, word] : order) add_faces(scatter, cover, key, word);
    std::reverse(scatter.places.begin(), scatter.places.end());
    canvas_.add(std::move(scatter));
  }

 private:
  /// The way along an axis to the camera.
  int64_t towards(size_t axis) const { return project_.depths[axis] < 0 ? 1 : -1; }

  uint64_t alive_at(const Voxel& key) const {
    const auto found = words_.find(key);
    return found == words_.end() ? 0 : found->second.alive;
  }

  void place(Scatter& scatter, Vec at, uint16_t code) const {
    if (!canvas_.viewport.grown(2 * canvas_.camera.scale + 2).contains(at)) return;
    if (std::ssize(scatter.places) == limits::kFaces) {
      throw Error(Failure::limit, fmt::format("a picture is limited to {} faces of cubes", limits::kFaces),
                  "show a part of space, with 'view: {box: ...}'");
    }
    scatter.places.push_back({static_cast<float>(at.x), static_cast<float>(at.y), code});
  }

  void paint_shadow(double y, const Spot& low, const Spot& high) {
    std::map<Point, uint64_t> columns;
    for (const auto& [key, word] : words_) columns[{key[2], key[0]}] |= word.alive;
    Scatter scatter{{{faces_.shadow(mix(canvas_.paper(), canvas_.theme.cell, 0.17))}}};
    for (auto [key, bits] : columns) {
      for (; bits != 0; bits &= bits - 1) {
        const Spot at{real(key.x * kTileWidth + std::countr_zero(bits)), y, real(key.y)};
        if (at[0] >= low[0] && at[0] + 1 <= high[0] && at[2] >= low[2] && at[2] + 1 <= high[2])
          place(scatter, project_(at), 0);
      }
    }
    canvas_.add(std::move(scatter));
  }

  /// A face against a live neighbour is left out.
  void add_faces(Scatter& scatter, Cover& cover, const Voxel& key, const Word& word) const {
    const auto [z, y, column] = key;
    const bool rightwards = towards(0) > 0;
    const uint64_t beside = alive_at({z, y, column + towards(0)});
    const std::array covered{rightwards ? word.alive >> 1 | beside << 63 : word.alive << 1 | beside >> 63,
                             alive_at({z, y + towards(1), column}), alive_at({z + towards(2), y, column})};
    for (uint64_t bits = (word.alive | (births_ ? word.next : 0)) & ~(covered[0] & covered[1] & covered[2]);
         bits != 0;) {
      const int x = rightwards ? 63 - std::countl_zero(bits) : std::countr_zero(bits);
      const uint64_t bit = uint64_t{1} << x;
      bits ^= bit;
      const Spot at{real(column * kTileWidth + x), real(y), real(z)};
      const Vec corner = project_(at);
      if (!cover.shows(corner)) continue;
      if ((word.alive & bit) != 0) cover.add(corner);
      const auto look = (word.alive & bit) == 0                ? CubeFaces::kWillBeBorn
                        : deaths_ && (word.next & bit) == 0    ? CubeFaces::kWillDie
                        : newborn_ && (word.before & bit) == 0 ? CubeFaces::kNewborn
                                                               : CubeFaces::kAlive;
      const auto haze = static_cast<int>(
          std::clamp((project_.depth_of(at) - nearest_) / std::max(depth_, 16.0) * CubeFaces::kHazes, 0.0,
                     CubeFaces::kHazes - 1.0));
      for (const size_t axis : {1, 2, 0}) {
        if ((covered[axis] & bit) == 0) place(scatter, corner, CubeFaces::code(look, haze, axis));
      }
    }
  }

  BoardCanvas& canvas_;
  const Camera3D& camera_3d_;
  const bool births_ = canvas_.show[setting::kBirths];
  const bool deaths_ = canvas_.show[setting::kDeaths];
  const bool newborn_ = canvas_.show[setting::kNewborn];
  Projection project_;
  CubeFaces faces_;
  Words words_;
  double nearest_ = 0;
  double depth_ = 0;
};

}  // namespace

void paint_cubes(BoardCanvas& canvas) {
  CubePainter painter(canvas);
  painter.paint_floor();
  painter.paint_cubes();
}

}  // namespace lifereel
