// The proved debris and ships, outlined and named.
#include "board_canvas.hpp"
#include "lifereel/plan/wording.hpp"

namespace lifereel {
namespace {

/// Past this many in view, only the first of each kind is named.
constexpr size_t kMostNamed = 60;

}  // namespace

void paint_objects(BoardCanvas& canvas) {
  const Settlement* settlement = canvas.board.settlement();
  if (!canvas.show.objects || settlement == nullptr) return;
  const auto& objects = settlement->proof.objects;
  const Rect in_view = canvas.camera.cells_in_view();
  const auto cells_of = [&](const Mover& object) {
    return object.is_ship() ? object.box_at(canvas.board.step) : object.motion->sweep + object.place;
  };
  std::vector<size_t> shown;
  for (size_t i = 0; i < objects.size(); ++i) {
    if (cells_of(objects[i]).overlaps(in_view)) shown.push_back(i);
  }
  // Debris goes first, so that a passing ship never moves its labels.
  std::stable_partition(shown.begin(), shown.end(), [&](size_t i) { return !objects[i].is_ship(); });

  const double margin = limited(canvas.camera.scale * 0.45, 2.0, 12 * canvas.unit + 2);
  const double width = limited(canvas.camera.scale * 0.2, 1.0, 2.5 * canvas.unit + 0.5);
  std::vector<bool> named(settlement->census.species.size());
  Path debris;
  for (const size_t i : shown) {
    const Mover& object = objects[i];
    const Path outline = canvas.outline(Area::of(cells_of(object)), margin, margin * 1.2);
    Box box = outline.bounds();
    const size_t kind = settlement->census.species_of[i];
    std::string name = name_of(settlement->census.species[kind], canvas.frame.style->language);
    if (object.is_ship()) {
      const Vec heading = unit_vector(Camera::project(
          {real(object.motion->shift.x), real(object.motion->shift.y)}, canvas.camera.hexagonal));
      const double to_edge = std::min(box.width / 2 / std::max(std::abs(heading.x), 1e-9),
                                      box.height / 2 / std::max(std::abs(heading.y), 1e-9));
      const Vec from = box.center() + heading * (to_edge + width);
      const double reach = limited(canvas.camera.scale * 1.5, 22 * canvas.unit, 40 * canvas.unit);
      const Path pointer = arrow(from, from + heading * reach, reach * 0.4);
      canvas.add(stroked(Path(outline).append(pointer), canvas.theme.proof, width));
      name += " · " + velocity_of(*object.motion).speed();
      box |= pointer.bounds();
    } else {
      debris.append(outline);
      if (shown.size() <= 10 * kMostNamed) canvas.taken.add(box);
    }
    if (shown.size() <= kMostNamed || !named[kind])
      canvas.labels.push_back({name, box, canvas.theme.proof, false, true});
    named[kind] = true;
  }
  canvas.add(stroked(std::move(debris), canvas.theme.proof, width));
}

}  // namespace lifereel
