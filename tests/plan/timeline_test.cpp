#include <nlohmann/json.hpp>

#include "lifereel/plan/data.hpp"
#include "support/shot.hpp"

namespace lifereel {
namespace {

using Json = nlohmann::json;
using Numbers = std::vector<int64_t>;

Numbers generations(const std::string& timeline, const std::string& more = "fps: 4") {
  return Shot("patterns: [glider]\ntimeline: [" + timeline + "]\n" + more, "out.mp4").generations();
}

Json facts(const std::string& yaml) { return Json::parse(to_json(Shot(yaml, "out.json").plan())); }

TEST(Timeline, GivesTheGenerationReachedToTheNextStep) {
  EXPECT_EQ(generations("{play: 2, speed: 2}"), (Numbers{0, 0, 1, 1, 2, 2}));
  EXPECT_EQ(generations("{play: 2, speed: 2}, {hold: 250ms}"), (Numbers{0, 0, 1, 1, 2}));
  EXPECT_EQ(generations("{play: 40, over: 1}"), (Numbers{0, 10, 20, 30, 40}));
  EXPECT_EQ(generations("{goto: 9}, {rewind: {to: 6}, speed: 4}"), (Numbers{9, 8, 7, 6}));
  EXPECT_EQ(generations("{hold: 0.3}, {goto: 5}"), (Numbers{0, 0, 5, 5, 5, 5}));
  EXPECT_EQ(generations("{play: period, speed: 4}", "fps: 4\nloop: true"), (Numbers{0, 1, 2, 3}));
  EXPECT_EQ(generations("{play: {to: 12}, speed: 4}", "fps: 4\nfirst_generation: 10"), (Numbers{10, 11, 12}));
  EXPECT_EQ(generations("{hold: 0}"), Numbers{0});
  EXPECT_EQ(generations(""), Numbers{0});
}

TEST(Timeline, AddsTimesExactly) {
  std::string tenths;
  for (int i = 0; i < 30; ++i) tenths += "{hold: 0.1}, ";
  EXPECT_EQ(generations(tenths, "fps: 30").size(), 90U);
  EXPECT_EQ(generations("{hold: 1001ms}", "fps: 30000/1001").size(), 30U);
}

TEST(Timeline, RefusesWhatCannotBeShown) {
  for (const auto& [yaml, message] : std::vector<std::pair<const char*, const char*>>{
           {"timeline: [{rewind: 1}]", "before the start"},
           {"timeline: [{play: 5}, {edit: {set: [[9, 9]]}}, {goto: 4}]", "before the last edit"},
           {"timeline: [{goto: 5}, {play: {to: 2}}]", "use 'rewind'"},
           {"patterns: [gosper-glider-gun]\nhorizon: 100\ntimeline: [{goto: settled}]", "needs a proof"},
           {"patterns: [r-pentomino]\ntimeline: [{goto: settled}, {play: period}]", "never recurs"},
           {"timeline: [{hold: 1e9}]", "the limit is"},
           {"timeline: [{explain: [0, 0], board: 2}]", "no board 2"},
           {"patterns: [gosper-glider-gun]\nhorizon: 100\ncaption: '{settled_at}'", "needs a proof"}}) {
    EXPECT_THAT(scene_error(yaml, "out.mp4"), HasSubstr(message)) << yaml;
  }
  EXPECT_THAT(scene_error("timeline: [{hold: 1}]\ntime: 2"), HasSubstr("after the end"));
}

TEST(Timeline, StartsTheChartAndTheProofAgainAtAnEdit) {
  const std::string scene =
      "patterns: [block]\ntimeline: [{play: 10}, {edit: {clear: [[0, 0]], add: [{name: blinker, at: [9, "
      "9]}]}}, {play: 5}]\n";
  EXPECT_EQ(facts(scene + "time: 0.5")["chart"],
            Json::parse(R"({"from": 0, "to": 5, "peak": 4, "settled_at": 0})"));
  EXPECT_EQ(facts(scene + "time: 1")["chart"],
            Json::parse(R"({"from": 10, "to": 10, "peak": 6, "settled_at": null})"));
  EXPECT_EQ(facts(scene + "time: end")["chart"],
            Json::parse(R"({"from": 10, "to": 15, "peak": 7, "settled_at": 11})"));
}

TEST(Timeline, DrawsAnEditCellByCell) {
  const Shot shot("fps: 4\ntimeline: [{edit: {set: [[0, 0], [1, 0], [2, 0]]}, over: 1s}]", "out.mp4");
  Numbers populations;
  for (int64_t i = 0; i < shot.plan().frames(); ++i) populations.push_back(shot.board(i).population());
  EXPECT_EQ(populations, (Numbers{0, 1, 2, 3, 3, 3, 3, 3}));
}

TEST(Timeline, KeepsSettingsButNotCaptions) {
  const Shot shot(
      "patterns: [blinker]\ncaption: all\nfps: 1\ntimeline: [{hold: 1, show: {preview: true}, caption: "
      "'{births}+{deaths} <{{x}}>'}, {hold: 1, show: {axes: true}}]",
      "out.vtt");
  EXPECT_TRUE(shot.board(1).show->births && shot.board(1).show->axes && !shot.board(0).show->axes);
  EXPECT_EQ(
      to_subtitles(shot.plan()),
      "WEBVTT\n\n00:00:00.000 --> 00:00:01.000\n2+2 &lt;{x}&gt;\n\n00:00:01.000 --> 00:00:02.000\nall\n");
}

TEST(Timeline, RunsSeveralBoardsTogether) {
  const std::string boards =
      "fps: 1\nboards: [{patterns: [pulsar]}, {patterns: [glider]}, {patterns: [diehard], generation: 3}]\n";
  const Shot shot(boards + "timeline: [{play: period, speed: 1}]", "out.mp4");
  EXPECT_EQ(shot.plan().frames(), 13);
  EXPECT_EQ(shot.board(12, 1).generation(), 12);
  EXPECT_EQ(shot.board(12, 2).generation(), 3);
  EXPECT_EQ(
      facts("boards: [{patterns: [diehard]}, {patterns: [pi-heptomino]}]\ngeneration: settled")["generation"],
      173);
}

TEST(Explain, GivesTheRulesOwnReason) {
  const auto reason = [](const std::string& scene, const std::string& cell) {
    return Shot(scene + "\ntimeline: [{explain: " + cell + "}]\ntime: 5s").plan().caption(0);
  };
  const std::string tee = "patterns: [{cells: 'OOO OOO'}, {cells: O, at: [9, 9]}]";
  EXPECT_EQ(reason(tee, "[1, 2]"), "With exactly 3 live neighbours, this empty cell is born.");
  EXPECT_EQ(reason(tee, "[0, 0]"), "With 3 live neighbours, this cell survives.");
  EXPECT_EQ(reason(tee, "[1, 0]"), "With 5 live neighbours, this cell dies of overcrowding.");
  EXPECT_EQ(reason(tee, "[9, 9]"), "With no live neighbours, this cell dies of isolation.");
  EXPECT_EQ(reason(tee + "\nlanguage: fr", "[9, 8]"), "Avec 1 voisine vivante, cette case reste vide.");
  EXPECT_EQ(reason(tee + "\nrule: B3/S23V", "[1, 0]"), "With 3 live neighbours, this cell survives.");
  EXPECT_EQ(reason(tee + "\nrule: B3/S24", "[0, 0]"), "With 3 live neighbours, this cell dies.");
  EXPECT_EQ(reason(tee + "\nrule: B2-a/S12", "[3, 0]"),
            "With 2 live neighbours in this arrangement, this cell stays empty.");
}

TEST(Facts, AnnounceStabilisationOnlyFromItsGeneration) {
  EXPECT_EQ(facts("patterns: [r-pentomino]\ngeneration: 1102")["chart"]["settled_at"], nullptr);
  EXPECT_EQ(facts("patterns: [r-pentomino]\ngeneration: 1200\nhorizon: 1102")["chart"]["settled_at"],
            nullptr);
  const Json settled = facts("patterns: [r-pentomino]\ngeneration: 1103");
  EXPECT_EQ(settled["chart"], Json::parse(R"({"from": 0, "to": 1103, "peak": 319, "settled_at": 1103})"));
  EXPECT_EQ(settled["chevrons"], Json::parse(R"({"ne": 5, "se": 15, "nw": 10})"));
  EXPECT_EQ(settled["visible"], 86);
}

TEST(Facts, CountACellAsVisibleByItsCentre) {
  const Json edge = facts(
      "patterns: [{soup: [11, 11], density: 1, at: [-5, -5]}]\nsize: [100, 100]\nview: {center: [0, 0], "
      "cell: 10}\nshow: {neighbours: [[5, 5]]}");
  EXPECT_EQ(edge["visible"], 100);
  EXPECT_EQ(edge["chevrons"], Json::parse(R"({"e": 10, "s": 10, "se": 1})"));
  EXPECT_EQ(edge["neighbours"], Json::parse(R"([{"cell": [5, 5], "live": 3}])"));
  EXPECT_EQ(std::pair(edge["births"], edge["deaths"]), std::pair(Json(36), Json(117)));
}

TEST(Expect, PassesWhatIsTrue) {
  EXPECT_EQ(
      scene_error("patterns: [r-pentomino]\nexpect: [{settled_at: 1103, ships: 6}, {generation: 821, "
                  "population: 319}, {peak: 319, generation: 821}, {census: {block: 8, ruche: 4, pond: 0}}]"),
      "");
  EXPECT_EQ(
      scene_error(
          "patterns: [lwss]\nfirst_generation: 1\nexpect: [{period: 4, moves: [-2, 0], settled_at: 1}]"),
      "");
  EXPECT_EQ(scene_error("patterns: [gosper-glider-gun]\nhorizon: 300\nexpect: [{settled_at: null}]"), "");
}

TEST(Expect, FailsWithTheLineAndTheTrueValue) {
  for (const auto& [claim, message] : std::vector<std::pair<std::string, const char*>>{
           {"settled_at: 1102", "scene.yaml:3:18: error: expectation failed: settled_at is 1103, not 1102"},
           {"ships: 5", "is 6, not 5"},
           {"settled_at: null", "settle at generation 1103"},
           {"generation: 1, population: 5", "is 6, not 5"},
           {"peak: 18, generation: 8", "is 319, not 18"},
           {"peak: 319, generation: 820", "is 821, not 820"},
           {"census: {block: 7}", "blocks is 8, not 7"},
           {"period: 2", "does not recur"}}) {
    EXPECT_THAT(scene_error("patterns: [r-pentomino]\nexpect:\n  - {" + claim + "}"), HasSubstr(message));
  }
  EXPECT_THAT(scene_error("patterns: [glider]\nexpect: [{period: 4, moves: [1, 0]}]"),
              HasSubstr("moves [1, 1]"));
}

TEST(Edit, CanRestartFromAnEmptyGridAndTheFirstNumber) {
  const Shot shot(
      "patterns: [glider]\nfirst_generation: 5\nfps: 1\n"
      "timeline: [{play: 2, speed: 1}, {edit: {restart: true, add: [block]}}, {play: 1, speed: 1}]",
      "out.mp4");
  EXPECT_EQ(shot.generations(), (std::vector<int64_t>{5, 6, 5, 6}));
  EXPECT_EQ(shot.board(2).cells()->cells(), cells_of("2o$2o!"));
}

TEST(Timeline, HandsOnTheCaptionOfAStepThatTakesNoTime) {
  const Shot shot(
      "fps: 1\ntimeline: [{goto: 5, caption: Later}, {hold: 1}, {hold: 1}, {edit: {}, caption: Last}]",
      "a.mp4");
  EXPECT_THAT((std::vector{shot.plan().caption(0), shot.plan().caption(1), shot.plan().caption(2)}),
              testing::ElementsAre("Later", "", "Last"));
  EXPECT_THAT(scene_error("timeline: [{goto: 5, caption: A}, {hold: 1, caption: B}]", "a.mp4"),
              HasSubstr(":1:31: error: this caption would never be shown"));
  EXPECT_THAT(scene_error("loop: true\ntimeline: [{hold: 1}, {goto: 5, caption: A}]", "a.mp4"),
              HasSubstr("never be shown"));
}

TEST(Boards, KeepTheirOwnStepUnderB0) {
  const auto glider = [](int generation, int advance = 0) {
    return "{rle: \"#CXRLE Gen=" + std::to_string(generation) +
           "\\nx = 3, y = 3, rule = B03/S23\\nbo$2bo$3o!\", advance: " + std::to_string(advance) + '}';
  };
  const auto population = [](const std::string& yaml, int64_t frame) {
    return Shot(yaml + "\nfps: 1\ntimeline: [{play: 2, speed: 1}]", "a.mp4").board(frame).population();
  };
  EXPECT_EQ(population("patterns: [" + glider(1) + ']', 1), 1);
  EXPECT_EQ(population("boards: [{patterns: [" + glider(1) + "]}, {patterns: [" + glider(2) + "]}]", 1), 1);
  EXPECT_EQ(population("patterns: [" + glider(2, 1) + ']', 1),
            population("patterns: [" + glider(2) + ']', 2));
  EXPECT_THAT(scene_error("patterns: [" + glider(1) + ", " + glider(2) + ']'), HasSubstr("out of step"));
}

}  // namespace
}  // namespace lifereel
