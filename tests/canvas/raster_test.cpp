#include "lifereel/canvas/raster.hpp"

#include <fmt/core.h>

#include "lifereel/base/digest.hpp"
#include "lifereel/draw/paint.hpp"
#include "lifereel/life/random.hpp"
#include "lifereel/plan/facts.hpp"
#include "support/shot.hpp"

namespace lifereel {
namespace {

/// Also checks that the damage covers every pixel that changed.
void expect_partial_redraw_equals_full(const Shot& shot) {
  Raster running;
  Image copy(shot.plan().size());
  for (int64_t i = 0; i < shot.plan().frames(); ++i) {
    for (const PixelRect& rect : running.draw(paint(shot.plan().frame(i)))) {
      for (int y = rect.y; y < rect.bottom(); ++y)
        std::copy_n(running.image().row(y) + rect.x, rect.width, copy.row(y) + rect.x);
    }
    Raster fresh;
    fresh.draw(paint(shot.plan().frame(i)));
    ASSERT_TRUE(copy == fresh.image()) << "frame " << i;
  }
}

TEST(Raster, RedrawsInPartExactlyAsInFull) {
  expect_partial_redraw_equals_full(Shot::named("story", "out.mkv"));
}

TEST(Raster, RedrawsOnlyWhatChanged) {
  const Shot shot("patterns: [blinker]\nview: {center: [0, 0], cell: 8}\ntimeline: [{play: 1, speed: 15}]",
                  "out.mp4");
  Raster raster;
  raster.draw(paint(shot.plan().frame(0)));
  EXPECT_TRUE(raster.draw(paint(shot.plan().frame(1))).empty());
  double area = 0;
  for (const PixelRect& rect : raster.draw(paint(shot.plan().frame(2)))) area += rect.area();
  EXPECT_TRUE(area > 0 && area < 10'000);
}

TEST(Raster, GivesTheSamePixelsAtEveryVectorLevel) {
  std::set<uint64_t> hashes;
  for_each_vector_level([&] {
    Shot shot = Shot::named("story", "out.mkv");
    uint64_t hash = 0;
    for (int64_t i = 0; i < shot.plan().frames(); i += 4) hash = digest<uint32_t>(shot.image(i).pixels, hash);
    hashes.insert(hash);
  });
  EXPECT_EQ(hashes.size(), 1U);
}

std::string random_scene(SplitMix64& random) {
  const auto pick = [&](std::initializer_list<const char*> choices) {
    return *(choices.begin() + random.next() % choices.size());
  };
  const auto view = [&] {
    return std::string(pick({"fit", "follow", "{rect: [-3, 2, 21, 13]}", "{center: [4.5, 3], cell: 13.7}",
                             "{center: [0, 0], cell: 2.4}", "{center: [90, 0], cell: 0.4}", "{cell: 40}"}));
  };
  std::string show;
  for (const char* key : {"preview", "newborn", "counts", "trail", "axes", "objects", "grid"})
    show += fmt::format("{}: {}, ", key, pick({"true", "false", "false"}));
  std::string scene =
      fmt::format("patterns: [{{soup: [14, 12], seed: {}}}]\nfps: 4\nshow: {{{}neighbours: [[2, 2]]}}\n",
                  random.next(), show);
  scene += fmt::format("rule: '{}'\n", pick({"B3/S23", "B36/S23", "B2/S34H", "345/2/4", "B3/S23:T30,30",
                                             "B03/S23", "R2,C0,M1,S7..11,B7..9,NC"}));
  scene += fmt::format("size: {}\n", pick({"[200, 120]", "[131, 203]", "[16, 9]"}));
  scene += fmt::format("theme: {}\n", pick({"light", "dark", "{background: transparent}"}));
  scene += fmt::format("marks: [{}]\n", pick({"", "{ghost: 2}", "{arrow: [[0, 0], [1e15, 7e14]], label: far}",
                                              "{light_cone: [3, 3]}", "{distance: [[0, 0], [0, 0]]}"}));
  scene += "view: " + view() + '\n';
  return scene +
         "timeline: [{play: 8, speed: 4}, {rewind: 8, speed: 4}, {play: 30, over: 1s, view: " + view() +
         "}]\n";
}

TEST(RandomScenes, KeepTheInvariants) {
  SplitMix64 random(2);
  for (int round = 0; round < 60; ++round) {
    const std::string scene = random_scene(random);
    SCOPED_TRACE(scene);
    Shot video(scene, "out.mkv");
    expect_partial_redraw_equals_full(video);
    const auto frame = static_cast<int64_t>(random.next() % video.plan().frames());
    EXPECT_TRUE(Shot(scene + fmt::format("time: {}/4", frame)).image() == video.image(frame));
    const BoardFrame board = video.board(frame);
    int64_t total = 0;
    for (const int64_t count : whereabouts(*board.cells(), board.camera).counts) total += count;
    EXPECT_EQ(total, board.population());
    for (int64_t i = 0; i < 8; ++i)
      EXPECT_EQ(video.board(i).cells()->fingerprint(), video.board(16 - i).cells()->fingerprint());
  }
}

}  // namespace
}  // namespace lifereel
