#include "layout_hash.hpp"

#include <bit>

#include "lifereel/base/digest.hpp"

namespace lifereel {
namespace {

/// Rounded, since the last bits of a glide depend on the maths library.
uint64_t of_camera(const Camera& camera, uint64_t hash) {
  const Vec corner = camera.to_pixel({camera.center.cell});
  const PixelRect& room = camera.viewport;
  hash = digest_of(hash, camera.center.cell.x, camera.center.cell.y, std::llround(corner.x),
                   std::llround(corner.y), std::llround(std::log2(camera.scale) * 1000), room.width,
                   room.height, camera.steady);
  const auto& space = camera.space;
  if (!space) return hash;
  const Cuboid box = space->cut.value_or(space->cells());
  return digest<int64_t>(
      box.low, digest<int64_t>(box.high, digest_of(hash, space->slices, std::llround(space->turn * 100),
                                                   std::llround(space->tilt * 100))));
}

uint64_t of_annotations(const BoardFrame& board, uint64_t hash) {
  const Show& show = *board.show;
  hash = digest_of(hash, show.grid.has_value(), show.grid.value_or(false), show.chevrons, show.births,
                   show.deaths, show.previews_highlighted, show.newborn, show.counts, show.log_chart,
                   show.objects, show.trail, show.axes, std::llround(board.fade * 1000));
  if (board.chart) hash = digest_of(hash, board.chart->end, board.chart->log_time);
  for (const Generation& end : board.step_ends) hash = digest_of(hash, end.number);
  if (board.explanation)
    hash = digest_of(hash, board.explanation->cell.x, board.explanation->cell.y, board.explanation->stage);
  if (board.pen) hash = digest_of(hash, board.pen->x, board.pen->y);
  return digest(board.rule.name, digest<Point>(show.neighbours, hash));
}

}  // namespace

LayoutHash::LayoutHash(const Plan& plan) : of_fonts_(plan.style().typesetter.digest()) {
  for (size_t number = 0; const Color color : plan.colors())
    color_numbers_[std::bit_cast<uint32_t>(color)] = number++;
}

uint64_t LayoutHash::of_marks(const BoardFrame& board, uint64_t hash) const {
  const auto of_position = [&](const Position& p) {
    hash = digest_of(hash, p.cell.x, p.cell.y, p.offset.x, p.offset.y);
  };
  for (const ShownMark& shown : board.shown_marks) {
    const Mark& mark = *shown.mark;
    hash = digest_of(digest(mark.kind->key, hash), mark.generation.value_or(INT64_MIN), mark.box.size.x,
                     mark.box.size.y,
                     mark.color ? color_numbers_.at(std::bit_cast<uint32_t>(*mark.color)) : SIZE_MAX);
    of_position(mark.box.first);
    std::ranges::for_each(mark.points, of_position);
  }
  return hash;
}

uint64_t LayoutHash::operator()(const Frame& frame, const Picture& picture) const {
  uint64_t hash = of_fonts_;
  for (const BoardFrame& board : frame.boards)
    hash = of_marks(board, of_annotations(board, of_camera(board.camera, hash)));
  // The words are taken from the picture, so none can be missed, wherever they come from.
  for (const Item& item : picture.items) {
    if (const auto* label = std::get_if<Label>(&item.what)) hash = digest(label->text.paragraph->text, hash);
  }
  return hash;
}

}  // namespace lifereel
