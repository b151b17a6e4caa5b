#include <fmt/core.h>
#include "lifereel/base/strings.hpp"
#include "support/support.hpp"

namespace lifereel {
namespace {

/// What `check` says when the `@` of a scene turns from one text to another.
std::string failure(const std::string& scene, const std::string& before, const std::string& after) {
  const Sandbox box;
  box.write("a.yaml", replace_all(scene, "@", before));
  box.output("lifereel check a.yaml --baseline b --update");
  box.write("a.yaml", replace_all(scene, "@", after));
  const Outcome outcome = box.run("lifereel check a.yaml --baseline b");
  EXPECT_EQ(outcome.code, 1);
  return outcome.err;
}

TEST(Explanations, NameACaptionThatChangedBetweenKeyFrames) {
  std::string scene = "patterns: [glider]\nsize: [320, 180]\noutputs: [a.gif]\ntimeline:\n";
  for (int step = 1; step <= 30; ++step)
    scene += fmt::format("  - {{hold: 0.2s, caption: {} {}.}}\n", step == 6 ? "@" : "Step", step);
  EXPECT_THAT(failure(scene, "Step", "Stop"),
              HasSubstr("the caption 'Step 6.' became 'Stop 6.', from frame 25"));
}

TEST(Explanations, NameWhatAnAuthorChanged) {
  const std::string scene = "patterns: [glider]\n@";
  for (const auto& [before, after, words] : std::vector<std::array<std::string, 3>>{
           {"generations: [0, 1, 2, 3, 4]", "generations: [0, 1, 2, 3]", "5 pictures became 4"},
           {"", "show: {trail: 3, grid: false}", "the setting 'grid' (off) is new"},
           {"", "rule: B36/S23\nshow: {panel: true}", "the rule B3/S23 became B36/S23"},
           {"marks: [{box: [0, 0, 3, 3], label: A}]", "marks: [{box: [0, 0, 3, 3], label: B}]",
            "(box [0, 0] of 3×3 'A') became (box [0, 0] of 3×3 'B')"},
           {"view: {rect: [0, 0, 8, 8]}", "view: {rect: [-1, 0, 8, 8]}", "became [-1, 0, 8, 8]"},
           {"", "theme: {cell: '#ff0000'}", "the theme's 'cell' #1f2a44 became #ff0000"},
           {"parts: {a: {box: [0, 0, 3, 3], label: Ship}}", "parts: {a: {box: [0, 0, 3, 3], label: Boat}}",
            "words that are new: 'Boat'"}})
    EXPECT_THAT(failure(scene, before, after), HasSubstr(words));
}

TEST(Explanations, QuoteOnlyTheLinesThatDiffer) {
  const std::string said = failure(
      "patterns: [blinker]\noutputs: [a.vtt]\ntimeline: [{hold: 1s, caption: One}, {hold: 1s, caption: @}, "
      "{hold: 1s, caption: Three}]",
      "Two", "Too");
  EXPECT_THAT(said, HasSubstr("differs\n  line 7 was: Two\n  line 7 is: Too\n"));
  EXPECT_THAT(said, Not(HasSubstr("line 10")));
}

}  // namespace

TEST(Explanations, DoNotDescribeFramesThatHaveOnlyMoved) {
  const Sandbox box;
  const auto film = [](const std::string& first, const std::string& seconds) {
    return "patterns: [blinker]\nsize: [160, 90]\noutputs: [f.gif]\ntimeline: [{hold: 1s, caption: " + first +
           "}, {hold: " + seconds + ", caption: Two}, {hold: 1s, caption: Three}, {hold: 1s}]";
  };
  box.write("f.yaml", film("One", "1s"));
  box.output("lifereel check f.yaml --baseline b --update");
  box.write("f.yaml", film("Won", "2s"));
  const std::string said = box.run("lifereel check f.yaml --baseline b").err;
  EXPECT_THAT(said, HasSubstr("step 2 (hold for 1 s) became hold for 2 s"));
  EXPECT_THAT(said, HasSubstr("'One' became 'Won'"));
  EXPECT_THAT(said, HasSubstr("first in frame 0 "));
  EXPECT_THAT(said, testing::Not(HasSubstr("Three")));
}

}  // namespace lifereel
