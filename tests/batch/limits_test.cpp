#include <fmt/core.h>

#include "lifereel/base/limits.hpp"
#include "support/support.hpp"

namespace lifereel {
namespace {

std::string repeated(std::string_view text, int64_t count) {
  std::string result;
  for (int64_t i = 0; i < count; ++i) result += text;
  return result;
}

std::string numbered(const std::string& pattern, int64_t count) {
  std::string result;
  for (int64_t i = 0; i < count; ++i) result += fmt::format(fmt::runtime(pattern), i);
  return result;
}

TEST(Limits, AreRefusedByNameBeforeAnythingIsWritten) {
  const Sandbox box;
  for (const auto& [scene, cause] : std::vector<std::pair<std::string, std::string>>{
           {repeated("# A comment\n", limits::kSceneBytes / 10), "8 MiB"},
           {"title: " + repeated("[", 40) + repeated("]", 40), "32 levels"},
           {"title: " + repeated("a", limits::kTextBytes + 1), "4000 bytes"},
           {"size: [20000, 10]", "16384 pixels"},
           {"timeline: [{hold: 1e9}]", "frames"},
           {"generations: {to: 1000}", "1000 boards"},
           {"boards: [" + repeated("{},", 1000) + "]\ntimeline: [" + repeated("{hold: 1},", 2001) + ']',
            "steps times boards"},
           {"timeline: [" + repeated("{hold: 1},", 1000) + "]\noutputs: [" + numbered("{}.png,", 2000) + ']',
            "outputs"},
           {"patterns: [" + repeated("block,", limits::kUnplacedPatterns + 1) + ']', "without 'at'"},
           {"patterns: [{soup: [1000000000, 1000000000]}]", "512 MiB"},
           {"patterns: [" + numbered("{{soup: [40000, 40000], seed: {0}, at: [{0}00000, 0]}},", 9) + ']',
            "512 MiB"},
           {"rule: 3D4/4\npatterns: [{soup: [9000, 9000, 9000]}]", "512 MiB"},
           {"rule: B3/S23:T9,9\ngeneration: 1000000000", "steps"},
           {"patterns: [glider]\nsize: [3840, 2160]\ntimeline: [{play: 900000, speed: 30}]", "making 900"},
           {"patterns: [max]\ngeneration: 100000000000", "population"}}) {
    box.write("s.yaml", scene);
    const Outcome outcome = box.run("lifereel render s.yaml");
    EXPECT_EQ(outcome.code, 4) << cause;
    EXPECT_THAT(outcome.err, HasSubstr(cause));
  }
  EXPECT_FALSE(box.has("output"));
}

TEST(Limits, LongWorkIsRefusedEarlyUnlessItIsAllowed) {
  const Sandbox box;
  const std::string chaos = "rule: B34/S34:T256,256\npatterns: [{soup: [256, 256]}]\nsize: [64, 64]\n";
  box.write("start.yaml", chaos + "outputs: [start.rle]");
  box.write("still.yaml", chaos + "generation: 30000");
  box.write("film.yaml", chaos + "timeline: [{play: 30000, over: 5s}]");
  box.write("frames.yaml", "patterns: [blinker]\nsize: [320, 180]\ntimeline: [{play: 100, speed: 30}]");
  box.output("lifereel render start.yaml -d .");
  for (const std::string command :
       {"render still.yaml", "render film.yaml", "validate film.yaml", "render frames.yaml",
        "run start.rle --generations 30000", "run start.rle --generations 30000 --populations a.csv"}) {
    const Outcome refused = box.run("lifereel " + command + " --max-hours 0.000002");
    EXPECT_EQ(refused.code, 4) << command;
    EXPECT_THAT(refused.err, HasSubstr("--max-hours")) << command;
    EXPECT_EQ(box.run("lifereel " + command + " --max-hours 0.001").code, 0) << command;
  }
  EXPECT_EQ(box.run("LIFEREEL_MAX_HOURS=0.000002 lifereel validate frames.yaml").code, 4);
  EXPECT_EQ(box.run("lifereel validate frames.yaml --max-hours 0").code, 2);
}

TEST(Limits, PausesAndPatternsThatSettleAreNotTakenForLongWork) {
  const Sandbox box;
  box.write("pause.yaml", "patterns: [blinker]\nsize: [3840, 2160]\ntimeline: [{play: 100}, {hold: 20000s}]");
  box.write("soup.yaml",
            "patterns: [{soup: [256, 256]}]\ngeneration: 1000000000000\nview: {rect: [0, 0, 9, 9]}");
  EXPECT_EQ(box.run("lifereel validate pause.yaml soup.yaml").err, "2 scenes: valid\n");
}

}  // namespace
}  // namespace lifereel
