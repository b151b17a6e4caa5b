#include "viewings.hpp"

namespace lifereel {
namespace {

/// A shape for phones, if the words would be too small to read on one. It is as wide as the picture, so that
/// a view of a fixed scale loses no cell.
std::optional<Size> upright_size(const Film& film) {
  constexpr int kWidestReadable = 800;
  constexpr int kWidest = 4096;
  for (const Film::Chapter& chapter : film.shown()) {
    for (const Segment& segment : chapter.shot->timeline.segments) {
      const Layout& layout = chapter.shot->layouts.during(segment);
      const auto [width, height] = layout.size;
      const bool has_words = !layout.bare || segment.tracks.front().card;
      if (has_words && width > std::max(height, kWidestReadable) && width * film.scene.scale.value <= kWidest)
        return Size{width, (width * 3 + 1) / 2};
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<Output> other_viewings(const Output& output, const Film& film) {
  if (!output.format.follows_reader) return {};
  std::vector<Output> all{output};
  const auto add_to_each = [&](const Patch<Scene>& change) {
    for (size_t i = 0, count = all.size(); i < count; ++i) change(all.emplace_back(all[i]).scene);
  };
  if (std::ranges::any_of(film.shown(), [](const Film::Chapter& chapter) {
        return chapter.shot->scene.theme.base->dark != nullptr;
      }))
    add_to_each([](Scene& scene) { scene.viewing.dark = true; });
  if (output.format.is_player()) {
    add_to_each([](Scene& scene) { scene.viewing.other_preview = true; });
    if (const auto size = upright_size(film))
      add_to_each([&](Scene& scene) {
        scene.viewing.upright = true;
        scene.size = {*size, output.where};
        scene.paper.reset();
      });
  }
  all.erase(all.begin());
  return all;
}

void switch_previews(Timeline& timeline) {
  for (Segment& segment : timeline.segments) {
    const bool had =
        std::ranges::any_of(segment.tracks, [](const Track& track) { return has_preview(*track.show); });
    for (Track& track : segment.tracks) {
      const auto switched = [&](Show show) {
        show.set(setting::kBirths, !had);
        show.set(setting::kDeaths, !had);
        return show;
      };
      track.show = std::make_shared<Show>(switched(*track.show));
      if (track.insets->empty()) continue;
      auto insets = std::make_shared<Insets>(*track.insets);
      for (ResolvedInset& inset : *insets) inset.show = switched(inset.show);
      track.insets = std::move(insets);
    }
  }
}

}  // namespace lifereel
