// Features that are right alone must be right together.
#include <fmt/core.h>

#include "support/support.hpp"
#include "support/test_scene.hpp"

namespace lifereel {
namespace {

using testing::Not;

TEST(Combinations, AFilmsOwnWordsGetTheProofThatTheyNeed) {
  EXPECT_EQ(TestScene("alt: 'At {settled_at}'\npatterns: [blinker]\nchapters: [{name: One}]").plan().alt(),
            "At 0");
  EXPECT_EQ(TestScene("description: 'At {settled_at}'\npatterns: [blinker]\ntime: end\n"
                      "timeline: [{hold: 1s}, {edit: {set: [[9, 9]]}}, {hold: 1s}]")
                .plan()
                .description(),
            "At 1");
}

TEST(Combinations, TwoStrokesOnOneCellAreTwoPictures) {
  const TestScene scene(
      "patterns: [glider]\nfps: 1\ntimeline: [{edit: {clear: [[1, 0]], set: [[1, 0]]}, over: 3s}]",
      "out.gif");
  EXPECT_NE(scene.plan().look_of(1), scene.plan().look_of(2));
}

TEST(Combinations, InsetsAndBlankBoardsHeedTheirSettings) {
  const auto differ = [](const std::string& scene, const std::string& a, const std::string& b) {
    return TestScene(fmt::format(fmt::runtime(scene), a)).image().pixels !=
           TestScene(fmt::format(fmt::runtime(scene), b)).image().pixels;
  };
  const std::string inset = "patterns: [pulsar]\ninsets: [{{rect: [-2, -2, 17, 17], show: {{{}}}}}]";
  EXPECT_TRUE(differ(inset, "", "periods: true"));
  EXPECT_TRUE(differ(inset, "", "objects: true"));
  EXPECT_THAT(scene_error(fmt::format(fmt::runtime(inset), "fade: true")), HasSubstr("fade when"));
  const std::string blank = "patterns: [glider]\nblank: true\nsize: [640, 360]\nshow: {{panel: true, {}}}";
  EXPECT_TRUE(differ(blank, "", "grid: false"));
  EXPECT_TRUE(differ(blank, "", "chart: false"));
}

TEST(Combinations, APlayersPreviewSwitchReachesInsets) {
  const TestScene scene("patterns: [glider]\ninsets: [{rect: [0, 0, 3, 3]}]\ntimeline: [{play: 2}]",
                        "out.html");
  const auto& others = scene.plan().other_viewings();
  const auto switched = std::ranges::find_if(
      others, [](const Plan& plan) { return has_preview(*plan.state(0).boards[0].show); });
  ASSERT_NE(switched, others.end());
  EXPECT_TRUE(has_preview(switched->state(0).boards[0].insets->front().show));
}

TEST(Combinations, AClipsAltTextTellsOnlyOfTheClip) {
  const std::string alt =
      TestScene(
          "patterns: [glider]\nclip: [3s, 4s]\n"
          "timeline: [{play: 20, speed: 10, caption: Early}, {play: 30, speed: 10, caption: Late}]",
          "out.mp4")
          .plan()
          .alt();
  EXPECT_THAT(alt, HasSubstr("generation 30 to generation 39"));
  EXPECT_THAT(alt, Not(HasSubstr("Early")));
}

TEST(Combinations, ACurveKeepsToTheScenesHorizon) {
  EXPECT_THAT(scene_error("horizon: 5\nchart: [{patterns: [r-pentomino], label: '{settled_at}'}]"),
              HasSubstr("within 5 steps"));
}

TEST(Combinations, OfFlagsGiveClearErrorsAndDoNotEndAWatch) {
  const Sandbox box;
  EXPECT_EQ(box.run("lifereel run glider -o - --json").code, 2);
  EXPECT_THAT(box.run("lifereel -q rendr x").err, HasSubstr("unknown command 'rendr'"));
  box.write("s.yaml", "patterns: [glider]");
  const Outcome watch = box.run("timeout 2 lifereel render s.yaml --watch --only other.png");
  EXPECT_EQ(watch.code, 124);
}

TEST(Combinations, ACertificateWithAStateThatItsRuleLacksIsFalse) {
  const Sandbox box;
  box.write("c.json",
            R"({"format": "lifereel-certificate", "version": 1, "rule": "WireWorld", "first_generation": 0,
    "start": [[0, 0, 3]], "settled_at": 0, "objects": [{"period": 1, "moves": [0, 0], "cells": [[0, 0, 99]]}]})");
  EXPECT_THAT(box.run("lifereel verify c.json").err, HasSubstr("the certificate is false"));
}

TEST(Combinations, ATowerOfPowersHasAnAltText) {
  std::string tower = "x";
  for (int i = 0; i < 28; ++i) tower = fmt::format("x^{{{}}}", tower);
  EXPECT_THAT(
      TestScene("markdown: true\ntitle: '$" + tower.replace(tower.find("{x}"), 3, "2") + "$'").plan().alt(),
      HasSubstr("x^(x^(x^"));
}

}  // namespace
}  // namespace lifereel
