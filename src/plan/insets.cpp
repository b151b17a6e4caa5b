#include "lifereel/plan/insets.hpp"

#include "lifereel/frame/mark_kind.hpp"

namespace lifereel {

namespace {

std::optional<Box> room_beside(const Insets& insets, size_t index, const Slot& slot, double unit) {
  const int column = insets[index].column;
  if (column == 0) return std::nullopt;
  const double count = real(std::ranges::count(insets, column, &ResolvedInset::column));
  const double above =
      real(std::ranges::count(std::span(insets).first(index), column, &ResolvedInset::column));
  const Box all = to_box(slot.beside[column - 1]);
  const double gap = std::min(std::round(24 * unit), all.height / count / 4);
  const double pitch = (all.height + gap) / count;
  return Box{all.x, all.y + std::round(above * pitch), all.width, std::max(1.0, std::floor(pitch - gap))};
}

}  // namespace

Insets resolve_insets(const std::vector<Inset>& insets, const Show& show, const std::vector<Mark>& marks) {
  const std::array of_whole_boards{&setting::kPanel, &setting::kAxes, &setting::kRuleDiagram};
  Insets resolved;
  for (const Inset& inset : insets) {
    Show own = inset.parent ? resolved[*inset.parent].show : show;
    for (const auto* setting : of_whole_boards) own.set(*setting, false);
    own.set(setting::kChevrons, false);
    own.set(setting::kChart, {});
    if (inset.show) inset.show(own);
    if (own[setting::kChart].value_or(false) ||
        std::ranges::any_of(of_whole_boards, [&](const auto* setting) { return own[*setting]; }))
      throw Error(own.where, "an inset has no panel, chart, axes or diagram",
                  "move it to the board's 'show'");
    if (own[setting::kFade] != show[setting::kFade])
      throw Error(own.where, "an inset's cells fade when its board's do",
                  "move 'fade' to the board's 'show'");
    std::vector<Mark> all;
    for (const Mark& mark : inset.parent ? resolved[*inset.parent].marks.all() : marks) {
      if (mark.kind->depth <= Depth::on_cells) all.emplace_back(mark).label = {};
    }
    all.insert(all.end(), inset.marks.begin(), inset.marks.end());
    int column = inset.place == Inset::Place::beside ? 1 : 0;
    for (auto outer = inset.parent; outer && column == 1; outer = resolved[*outer].settings.parent)
      column += resolved[*outer].column;
    resolved.push_back({inset, std::move(own), MarkList(std::move(all)), column});
  }
  return resolved;
}

Camera aim_inset(const Insets& insets, size_t index, const Area& cells, const Camera& board, const Slot& slot,
                 double unit) {
  const Inset& inset = insets[index].settings;
  const std::optional<Box> beside = room_beside(insets, index, slot, unit);
  constexpr std::array<Vec, 6> kSides{{{0.5, 0.5}, {0, 0}, {1, 0}, {0, 1}, {1, 1}, {0.5, 0.5}}};
  const Box room = beside
                       ? *beside
                       : to_box(board.viewport)
                             .grown(-std::round(std::min(
                                 20 * unit, std::min(board.viewport.width, board.viewport.height) / 10.0)));
  const double side = inset.size * std::sqrt(room.width * room.height);
  const Vec most = beside ? Vec{room.width, room.height}
                          : Vec{std::min(room.width, side * 1.3), std::min(room.height, side)};
  Camera camera{
      .center = cells.middle(), .extent = board.tiling->extent_of(cells.size), .tiling = board.tiling};
  camera.scale = beside ? std::min(most.x / camera.extent.x, most.y / camera.extent.y)
                        : fitting_scale(camera.extent, most);
  const Vec size{std::max(1.0, std::round(camera.extent.x * camera.scale)),
                 std::max(1.0, std::round(camera.extent.y * camera.scale))};
  const Vec towards = kSides[static_cast<size_t>(inset.place)];
  camera.viewport = enclosing({room.x + std::floor((room.width - size.x) * towards.x),
                               room.y + std::floor((room.height - size.y) * towards.y), size.x, size.y});
  return camera;
}

}  // namespace lifereel
