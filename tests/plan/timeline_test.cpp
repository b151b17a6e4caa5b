#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "lifereel/formats/catalogue.hpp"
#include "lifereel/life/arrange.hpp"
#include "lifereel/life/random.hpp"
#include "lifereel/life/stepper.hpp"
#include "lifereel/plan/data.hpp"
#include "lifereel/plan/series.hpp"
#include "support/test_scene.hpp"

namespace lifereel {
namespace {

using Json = nlohmann::json;
using Numbers = std::vector<int64_t>;

Numbers generations(const std::string& timeline, const std::string& more = "fps: 4") {
  return TestScene("patterns: [glider]\ntimeline: [" + timeline + "]\n" + more, "out.mp4").generations();
}

Json facts(const std::string& yaml) { return Json::parse(to_json(TestScene(yaml, "out.json").plan())); }

TEST(Timeline, GivesTheGenerationReachedToTheNextStep) {
  EXPECT_EQ(generations("{play: 2, speed: 2}"), (Numbers{0, 0, 1, 1, 2, 2}));
  EXPECT_EQ(generations("{play: 2, speed: 2}, {hold: 250ms}"), (Numbers{0, 0, 1, 1, 2}));
  EXPECT_EQ(TestScene("timeline: [{hold: '1:02:03.5'}]", "out.mp4").plan().duration(), Rational(7447, 2));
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
  const TestScene shot("fps: 4\ntimeline: [{edit: {set: [[0, 0], [1, 0], [2, 0]]}, over: 1s}]", "out.mp4");
  Numbers populations;
  for (int64_t i = 0; i < shot.plan().frames(); ++i) populations.push_back(shot.board(i).population());
  EXPECT_EQ(populations, (Numbers{0, 1, 2, 3, 3, 3, 3, 3}));
}

TEST(Timeline, KeepsSettingsButNotCaptions) {
  const TestScene shot(
      "patterns: [blinker]\ncaption: all\nfps: 1\ntimeline: [{hold: 1, show: {preview: true}, caption: "
      "'{births}+{deaths} <{{x}}>'}, {hold: 1, show: {axes: true}}]",
      "out.vtt");
  EXPECT_TRUE(shot.board(1).shows(setting::kBirths) && shot.board(1).shows(setting::kAxes) &&
              !shot.board(0).shows(setting::kAxes));
  EXPECT_EQ(
      to_subtitles(shot.plan()),
      "WEBVTT\n\n00:00:00.000 --> 00:00:01.000\n2+2 &lt;{x}&gt;\n\n00:00:01.000 --> 00:00:02.000\nall\n");
}

TEST(Timeline, RunsSeveralBoardsTogether) {
  const std::string boards =
      "fps: 1\nboards: [{patterns: [pulsar]}, {patterns: [glider]}, {patterns: [diehard], generation: 3}]\n";
  const TestScene shot(boards + "timeline: [{play: period, speed: 1}]", "out.mp4");
  EXPECT_EQ(shot.plan().frames(), 13);
  EXPECT_EQ(shot.board(12, 1).generation(), 12);
  EXPECT_EQ(shot.board(12, 2).generation(), 3);
  EXPECT_EQ(
      facts("boards: [{patterns: [diehard]}, {patterns: [pi-heptomino]}]\ngeneration: settled")["generation"],
      173);
}

TEST(Explain, GivesTheRulesOwnReason) {
  const auto reason = [](const std::string& scene, const std::string& cell) {
    return TestScene(scene + "\ntimeline: [{explain: " + cell + "}]\ntime: 5s").plan().caption(0);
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
  const TestScene shot(
      "patterns: [glider]\nfirst_generation: 5\nfps: 1\n"
      "timeline: [{play: 2, speed: 1}, {edit: {restart: true, add: [block]}}, {play: 1, speed: 1}]",
      "out.mp4");
  EXPECT_EQ(shot.generations(), (std::vector<int64_t>{5, 6, 5, 6}));
  EXPECT_EQ(shot.board(2).cells()->cells(), cells_of("2o$2o!"));
}

TEST(Timeline, HandsOnTheCaptionOfAStepThatTakesNoTime) {
  const TestScene shot(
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
    return TestScene(yaml + "\nfps: 1\ntimeline: [{play: 2, speed: 1}]", "a.mp4").board(frame).population();
  };
  EXPECT_EQ(population("patterns: [" + glider(1) + ']', 1), 1);
  EXPECT_EQ(population("boards: [{patterns: [" + glider(1) + "]}, {patterns: [" + glider(2) + "]}]", 1), 1);
  EXPECT_EQ(population("patterns: [" + glider(2, 1) + ']', 1),
            population("patterns: [" + glider(2) + ']', 2));
  EXPECT_THAT(scene_error("patterns: [" + glider(1) + ", " + glider(2) + ']'), HasSubstr("out of step"));
}

TEST(Timeline, NeverHidesThatAWholeBoardOscillates) {
  for (const auto& [pattern, period, step] : std::vector<std::tuple<std::string, size_t, std::string>>{
           {"blinker", 2, "{play: 60, speed: 60}"},
           {"pulsar", 3, "{play: 900, over: 10}"},
           {"blinker", 2, "{play: 201, over: 100/30}"},
           {"pentadecathlon", 15, "{goto: 9000}, {rewind: 9000, over: 1}"},
           {"beacon", 2, "{play: 1e9, over: 2, accelerate: true}"}}) {
    SCOPED_TRACE(step);
    const TestScene shot(fmt::format("patterns: [{}]\ntimeline: [{}]", pattern, step), "a.mp4");
    const Numbers shown = shot.generations();
    EXPECT_TRUE(std::ranges::is_sorted(shown) || std::ranges::is_sorted(shown, std::greater<>()));
    std::set<Cells> phases;
    for (int64_t frame = shot.plan().frames() - 16; frame < shot.plan().frames() - 1; ++frame) {
      const Cells cells = shot.board(frame).cells()->cells();
      EXPECT_EQ(cells, plain_steps(require_in_catalogue(pattern).pattern().cells->cells(), Rule::life(),
                                   shown[frame] % period));
      phases.insert(cells);
    }
    EXPECT_EQ(phases.size(), period);
  }
  // Where nothing is hidden, frames keep to the clock.
  for (const std::string pattern : {"block", "glider", "pulsar"})
    EXPECT_EQ(
        TestScene("patterns: [" + pattern + "]\ntimeline: [{play: 12, speed: 120}]", "a.mp4").generations(),
        (Numbers{0, 4, 8, 12}));
}

TEST(Timeline, TakesThousandsOfEditsAndForgetsNothingThatMatters) {
  std::string steps;
  Cells expected = require_in_catalogue("pulsar").pattern().cells->cells();
  const auto edit = [](int i) { return fmt::format("{{edit: {{set: [[{}, {}]]}}}},", i % 20, i % 17); };
  for (int i = 0; i < 300; ++i) {
    steps += edit(i) + "{play: 1, speed: 1},";
    expected = plain_step(with_strokes(Grid(expected), Cells{{{i % 20, i % 17}}})->cells(), Rule::life());
  }
  steps += "{hold: 1}, {edit: {restart: true}},";
  for (int i = 0; i < 20'000; ++i) steps += edit(i);
  const TestScene shot("patterns: [pulsar]\nfps: 1\nview: {rect: [0, 0, 9, 9]}\ntimeline: [" + steps + ']',
                       "a.mp4");
  for (int pass = 0; pass < 2; ++pass) {
    for (int frame = 0; frame < 300; ++frame)
      EXPECT_EQ(shot.board(frame).population(), shot.board(frame).cells()->population());
    EXPECT_EQ(shot.board(300).cells()->cells(), expected);
  }
  EXPECT_EQ(shot.board(301).population(), 20 * 17);
}

TEST(Chart, ThatIsSampledShowsAnOscillation) {
  const auto populations = [](const std::string& pattern) {
    std::set<int64_t> values;
    const TestScene shot("patterns: [" + pattern + "]\ngeneration: 1073741824\nshow: {chart: true}");
    for (const auto& [step, population] : samples_of(shot.board(), shot.board().step))
      values.insert(population);
    return values;
  };
  EXPECT_THAT(populations("beacon"), testing::ElementsAre(6, 8));
  EXPECT_THAT(populations("glider"), testing::ElementsAre(5));
  EXPECT_THAT(scene_error("patterns: [glider]\ngeneration: 1000000000\nshow: {chart: {sampled: false}}"),
              HasSubstr("scene.yaml:3:15: error: a chart of every generation"));
}

TEST(Filmstrip, GivesThePeakOfAllItsPictures) {
  const std::string scene = "patterns: [r-pentomino]\ntitle: 'peak {peak}'\ncaption: 'peak {peak}'\n";
  const std::string last = TestScene(scene + "generation: 50").plan().frame(0).caption;
  const TestScene strip(scene + "generations: [0, 10, 50]");
  EXPECT_NE(last, "peak 5");
  EXPECT_EQ(strip.plan().frame(0).caption, last);
  EXPECT_EQ(strip.plan().frame(0).title, last);
}

TEST(Marks, CountOnlyWhileTheyAreShown) {
  const std::string scene = "patterns: [blinker]\ngeneration: 500\n";
  EXPECT_TRUE(TestScene(scene + "marks: [{light_cone: [0, 0], during: [0, 5], label: Early}]").image() ==
              TestScene(scene).image());

  SplitMix64 random(1);
  std::vector<Mark> marks(200);
  for (Mark& mark : std::span(marks).subspan(5)) {
    mark.during.first = static_cast<int64_t>(random.next() % 100) - 50;
    mark.during.second = mark.during.first + static_cast<int64_t>(random.next() % (1U << random.next() % 7));
  }
  const MarkList list(marks);
  for (int64_t generation = -60; generation < 130; ++generation) {
    std::vector<const Mark*> shown;
    for (const Mark& mark : list.all()) {
      if (mark.during.first <= generation && generation <= mark.during.second) shown.push_back(&mark);
    }
    EXPECT_EQ(list.shown_at(generation), shown);
  }
}

TEST(AltText, IsTrueOfTheWholeOutput) {
  const auto alt = [](const std::string& yaml, const std::string& file) {
    return TestScene(yaml, file).plan().alt();
  };
  EXPECT_EQ(alt("title: Two\npatterns: [glider]\ntimeline: [{play: 8, caption: It flies}, {rewind: 4}, "
                "{edit: {restart: true, add: [block]}}, {hold: 1, caption: 'And this?'}]",
                "a.mp4"),
            "Two: an animation of Conway’s Life from generation 0 to generation 8, ending with 5 live cells; "
            "then back to generation 5, with 5 live cells; "
            "then a new start, up to generation 0, with 4 live cells. It flies. And this?");
  EXPECT_EQ(alt("boards: [{title: A, patterns: [block], generation: 0}, {patterns: [beacon], caption: "
                "'{population} cells'}]\ntimeline: [{play: 2}]",
                "a.gif"),
            "2 boards: A: Conway’s Life at generation 0, with 4 live cells; an animation of Conway’s Life "
            "from generation 0 to generation 2, ending with 6 live cells (6 cells).");
  const std::string brain = "rule: /2/3\npatterns: [{rle: 2A$2B!}]\n";
  EXPECT_EQ(alt(brain + "caption: A ship", "a.png"),
            "Brian's Brain at generation 0, with 2 live cells and 2 dying cells. A ship.");
  // A language file from before those phrases existed.
  const Sandbox box;
  box.output("lifereel list words | grep -v '^alt[.]' >old.txt");
  EXPECT_THAT(alt(brain + "language: " + (box / "old.txt").string() + "\ntimeline: [{play: 2}, {rewind: 2}]",
                  "a.gif"),
              testing::EndsWith("from generation 2 to generation 0, ending with 2 live cells."));
}

TEST(Panel, AnnouncesNoProofBeforeAnythingIsDrawn) {
  const TestScene scene("show: {panel: true}\ntimeline: [{hold: 1s}, {edit: {add: [block]}}, {hold: 1s}]",
                        "out.mp4");
  const auto verdict = testing::Contains(HasSubstr("Stabilisation proved"));
  EXPECT_THAT(scene.words(0), testing::Not(verdict));
  EXPECT_THAT(scene.words(scene.plan().frames() - 1), verdict);
}

}  // namespace
}  // namespace lifereel
