#include "lifereel/frame/camera.hpp"

#include "lifereel/base/digest.hpp"
#include "lifereel/base/repeatable.hpp"

namespace lifereel {
namespace {

/// The first whole coordinate at or after `cell + offset`, forgiving the rounding of a division.
int64_t first_from(int64_t cell, double offset) {
  constexpr double kFar = 0x1p60;
  return cell + static_cast<int64_t>(std::ceil(std::clamp(offset - 1e-9, -kFar, kFar)));
}

}  // namespace

Box Camera::box_of(const Position& cell) const {
  const Vec corner = to_pixel(cell) - pitch() * 0.5;
  const auto snap = [&](double edge) { return snaps() ? std::floor(edge + 0.5) : edge; };
  return Box::between(snap(corner.x), snap(corner.y), snap(corner.x + pitch().x), snap(corner.y + pitch().y));
}

std::pair<int64_t, int64_t> Camera::visible_rows() const {
  const double half = extent.y / tiling->row_height / 2;
  return {first_from(center.cell.y, center.offset.y - half),
          first_from(center.cell.y, center.offset.y + half)};
}

std::pair<int64_t, int64_t> Camera::visible_columns(int64_t row) const {
  const double middle = center.offset.x + (real(row - center.cell.y) - center.offset.y) * tiling->skew;
  return {first_from(center.cell.x, middle - extent.x / 2), first_from(center.cell.x, middle + extent.x / 2)};
}

Rect Camera::cells_in_view() const {
  const auto [top, bottom] = visible_rows();
  return Rect::between(visible_columns(top).first, top, visible_columns(bottom).second, bottom)
      .grown(tiling->overhang);
}

Rect Camera::cells_under(const Box& box) const {
  const auto cell_at = [&](Vec pixel) {
    return (center + ((pixel - to_box(viewport).center()) * (1 / scale) + Vec{0.5, 0.5})).cell;
  };
  return cell_rect(cell_at(box.corner())) | cell_rect(cell_at({box.right(), box.bottom()}));
}

std::vector<Camera> Camera::planes() const {
  std::vector<Camera> list;
  if (resolves_cells()) list.push_back(*this);
  for (const Slice& slice : space && space->slices ? slices_of(*this) : std::vector<Slice>()) {
    if (slice.camera.resolves_cells()) list.push_back(slice.camera);
  }
  return list;
}

// Rounded to what can be seen.
uint64_t Camera::digest() const {
  const Vec corner = to_pixel({center.cell});
  return digest_of(center.cell.x, center.cell.y, std::llround(corner.x), std::llround(corner.y),
                   std::llround(repeatable::log2(scale) * 1000), viewport.width, viewport.height, steady,
                   space ? space->digest() : 0);
}

Camera close_up(const Camera& camera, Point cell, int range, double progress) {
  constexpr double kMoving = 0.12;
  Camera near = camera;
  near.center = {cell};
  near.scale =
      std::max(1.0, std::floor(std::min(camera.viewport.width, camera.viewport.height) / (2.0 * range + 9)));
  near.extent = Vec{real(camera.viewport.width), real(camera.viewport.height)} * (1 / near.scale);
  near.steady = true;
  const bool readable =
      camera.scale >= std::min(12.0, near.scale) && to_box(camera.viewport).contains(camera.to_pixel({cell}));
  if (readable || camera.space) return camera;
  const double in = std::min(progress, 1 - progress) / kMoving;
  return in >= 1 ? near : glide(camera, near, in);
}

Camera glide(const Camera& from, const Camera& to, double progress) {
  if (to.space && (from.space->slices || to.space->slices)) return to;
  if (progress <= 0 || (from.center == to.center && from.scale == to.scale && from.viewport == to.viewport &&
                        from.space == to.space))
    return from;
  const double along = eased(progress);
  const auto between = [&](int a, int b) { return round_to_int(a + (b - a) * along); };
  Camera camera = to;
  camera.steady = false;
  camera.motion = std::min(1.0, 8 * std::min(progress, 1 - progress));
  camera.viewport =
      PixelRect::between(between(from.viewport.x, to.viewport.x), between(from.viewport.y, to.viewport.y),
                         between(from.viewport.right(), to.viewport.right()),
                         between(from.viewport.bottom(), to.viewport.bottom()));
  camera.scale = from.scale * repeatable::exp2(along * repeatable::log2(to.scale / from.scale));
  camera.extent = Vec{real(camera.viewport.width), real(camera.viewport.height)} * (1 / camera.scale);
  if (to.space) camera.space = between_cameras(*from.space, *to.space, along);
  const bool zooms = std::abs(to.scale / from.scale - 1) > 1e-6;
  const auto share = [&](const Camera& end, const Camera& other, double plain) {
    return zooms ? (1 / camera.scale - 1 / end.scale) / (1 / other.scale - 1 / end.scale) : plain;
  };
  // Measured from the nearer end, where the precision is needed.
  const double done = share(from, to, along);
  camera.center = done < 0.5 ? from.center + (to.center - from.center) * done
                             : to.center + (from.center - to.center) * share(to, from, 1 - along);
  return camera;
}

}  // namespace lifereel
