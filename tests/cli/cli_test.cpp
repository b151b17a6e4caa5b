#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "support/support.hpp"

namespace lifereel {
namespace {

using Json = nlohmann::json;

class Cli : public testing::Test {
 protected:
  Json json(const std::string& command) const { return Json::parse(box.output(command + " --json")); }
  const Sandbox box;
};

TEST_F(Cli, RunsAPattern) {
  EXPECT_EQ(json("lifereel run glider --generations 8"),
            Json::parse(R"({"rule": "B3/S23", "generation": 8, "population": 5, "bounds": [2, 2, 3, 3]})"));
  EXPECT_EQ(json("lifereel run diehard --generations 130")["bounds"], nullptr);
  EXPECT_EQ(json("echo '2o!' | gzip | lifereel run - --rule /2 --generations 010")["generation"], 10);
  box.output(
      "lifereel run r-pentomino --generations 1 -o one.rle && lifereel run one.rle --generations 1 "
      "--populations p.csv");
  EXPECT_EQ(box.read("p.csv"), "generation,population\n1,6\n2,7\n");
}

TEST_F(Cli, GivesEveryPopulationAsBgollyDoes) {
  SKIP_WITHOUT(kGolly);
  const std::string gun = "/usr/share/golly/Patterns/Life/Guns/period-52-glider-gun.rle";
  const std::string ours =
      box.output("lifereel run " + gun + " --generations 3000 --populations - | tail -n +2 | cut -d, -f2");
  EXPECT_EQ(std::ranges::count(ours, '\n'), 3001);
  EXPECT_EQ(ours, box.output("bgolly -m 3000 -i 1 " + gun + " | sed -n 's/,//g; s/^[0-9]*: //p'"));
}

TEST_F(Cli, GivesAPatternOneMeaningInEveryCommand) {
  for (const std::string pattern :
       {"'bo$2bo$3o!'", "'.A$2.A$3A!'", "$'x = 3, y = 1, rule = B2/S\\n3o!'", "xq4_153", "planeur"})
    box.output(
        fmt::format("lifereel run {0} -o a.rle && lifereel render {0} -o b.rle && cmp a.rle b.rle", pattern));
  EXPECT_THAT(box.output("lifereel prove xq2_017ee_03c_28 --rule 3457/357/5"),
              HasSubstr("spaceship of period 2, at c/2"));
  EXPECT_EQ(box.run("lifereel run xq2_017ee_03c_28").code, 2);
}

TEST_F(Cli, WritesFilesThatCarryOnTheSameUnderB0) {
  SKIP_WITHOUT(kGolly);
  const Json later = json("lifereel run glider --rule B03/S23 --generations 3");
  box.write("s.yaml", "patterns: [glider]\nrule: B03/S23\nfirst_generation: 1\ngeneration: 2");
  for (const char* command :
       {"run glider --rule B03/S23 --set first_generation=1 --generations 1", "render s.yaml"}) {
    box.output(std::string("lifereel ") + command + " -o x.rle");
    const Json resumed = json("lifereel run x.rle --generations 2");
    EXPECT_EQ(Json({resumed["generation"], resumed["population"], resumed["bounds"]}),
              Json({4, later["population"], later["bounds"]}));
    EXPECT_EQ(box.output("bgolly -m 3 -i 1 x.rle | tail -n 1"), "3: " + later["population"].dump() + '\n');
  }
}

TEST_F(Cli, ObeysSettingsOverTheReadyMadeFilmOfAPattern) {
  const std::string render = "lifereel render blinker --set 'size=[160, 90]' --set fps=1 ";
  box.output(render + "-o a.mkv --set 'show={panel: false}' && " + render +
             "-o b.mkv --set show.panel=false && cmp a.mkv b.mkv");
  box.output(render + "-o c.mkv && ! cmp a.mkv c.mkv && " + render +
             "-o d.mkv --set show.preview=false && ! cmp c.mkv d.mkv");
  box.output(render + "-o a.vtt --set caption=Mine");
  EXPECT_THAT(box.read("a.vtt"), testing::MatchesRegex("WEBVTT\n\n[^\n]*\nMine\n"));
}

TEST_F(Cli, ProvesAndVerifies) {
  const Json proof = json("lifereel prove r-pentomino --certificate c.json");
  EXPECT_EQ(Json({proof["verdict"], proof["settled_at"], proof["population_at_settled"],
                  proof["debris_period"], proof["ships"], proof["kind"]}),
            Json({"settled", 1103, 116, 2, 6, "methuselah"}));
  EXPECT_EQ(proof["census"][0],
            Json::parse(R"({"name": "block", "apgcode": "xs4_33", "count": 8, "period": 1, "speed": null})"));
  EXPECT_THAT(box.output("lifereel verify c.json"), HasSubstr("settles at generation 1103"));
  EXPECT_EQ(box.run("sed -i s/1103/1101/ c.json && lifereel verify c.json").code, 1);
  EXPECT_EQ(box.run("truncate -s 200 c.json && lifereel verify c.json").code, 2);
  EXPECT_EQ(json("lifereel prove r-pentomino --horizon 1000"),
            Json::parse(R"({"verdict": "undecided", "horizon": 1000})"));
  EXPECT_THAT(box.output("lifereel prove lwss"),
              HasSubstr("It is a spaceship of period 4, at c/2 orthogonal."));
  EXPECT_THAT(box.output("lifereel prove gosper-glider-gun --certificate g.json"),
              HasSubstr("It is a gun, which makes 1 glider every 30 generations."));
  EXPECT_THAT(box.output("lifereel verify g.json"), HasSubstr("makes 1 object every 30 generations"));
  const Json gun = json("lifereel prove gosper-glider-gun --horizon 500");
  EXPECT_EQ(gun["verdict"], "undecided");
  EXPECT_EQ(gun["observed_emission"]["period"], 30);
  EXPECT_EQ(gun["source"], Json::parse(R"({"kind": "gun", "from": 0, "period": 30, "moves": [0, 0],
                                           "emits": [{"name": "glider", "apgcode": "xq4_153", "count": 1}]})"));
}

TEST_F(Cli, MakesAnExplainerOfAnyPattern) {
  for (const auto& [pattern, closing] : std::vector<std::pair<std::string, const char*>>{
           {"acorn", "From generation 5,206 on"},
           {"diehard", "At generation 130, no cell is left"},
           {"block", "still life"},
           {"t-tetromino", "From generation 9 on"},
           {"pulsar", "every 3 generations"},
           {"xq4_153", "spaceship"},
           {"gosper-glider-gun", "This is a gun, which makes 1 glider every 30 generations."},
           {"max", "generations, there are"},
           {"acorn --set language=fr", "génération 5\u202f206"}}) {
    EXPECT_THAT(box.output("lifereel render " + pattern +
                           " --set 'size=[160, 90]' -o a.mp4 -o a.vtt -o a.png && cat a.vtt"),
                HasSubstr(closing));
  }
}

TEST_F(Cli, ExitsWithTheCodeOfItsFailure) {
  for (const auto& [arguments, code, message] : std::vector<std::tuple<std::string, int, const char*>>{
           {"", 2, "no command"},
           {"rendr a", 2, "did you mean 'render'?"},
           {"render glider --forse", 2, "did you mean '--force'?"},
           {"run glider --generations -1", 2, "whole number"},
           {"run glider -j 0", 2, "whole number"},
           {"run absent.rle", 2, "cannot read"},
           {"render absent.rle", 2, "lifereel: error: cannot read"},
           {"render glider --theme dark", 2, "--set theme="},
           {"run glider --rule B9/S", 2, "digit 9"},
           {"render glider -o a.bmp", 2, "no output format"},
           {"render glider --shard 0/2", 2, "I/N"},
           {"render glider --set colour=red", 2, "unknown key"},
           {"run glider --generations 2e18", 4, "limit"},
           {"run glider --json >/dev/full", 3, "cannot write"},
           {"run glider --generations 99999 --populations - | true; exit ${PIPESTATUS[0]}", 3,
            "cannot write"}}) {
    const Outcome outcome = box.run("lifereel " + arguments);
    EXPECT_EQ(outcome.code, code) << arguments;
    EXPECT_THAT(outcome.err, HasSubstr(message));
  }
  EXPECT_TRUE(box.list().empty());
}

TEST_F(Cli, StartsASceneThatIsValidAndNeverOverwritesOne) {
  box.output("lifereel init && lifereel validate scene.yaml");
  EXPECT_EQ(box.run("lifereel init").code, 2);
  EXPECT_EQ(box.list(), std::vector<std::string>{"scene.yaml"});
}

TEST_F(Cli, ValidatesATimelineThatNoOutputShows) {
  box.write("s.yaml", "timeline: [{rewind: 2}]\noutputs: [a.png]");
  EXPECT_THAT(box.run("lifereel validate s.yaml").err, HasSubstr("before the start"));
}

TEST_F(Cli, ListsAndFilters) {
  EXPECT_EQ(json("lifereel list patterns kind=gun period=30").size(), 1U);
  EXPECT_THAT(box.output("lifereel list patterns ruche"), HasSubstr("beehive"));
  EXPECT_THAT(box.output("lifereel list rules"), HasSubstr("B36/S23"));
  EXPECT_EQ(json("lifereel list themes").size(), 5U);
  EXPECT_THAT(box.output("lifereel --version"), testing::StartsWith("lifereel 0."));
  EXPECT_THAT(box.output("lifereel render --help"), HasSubstr("--watch"));
}

TEST_F(Cli, UsesColourAndAProgressBarOnlyOnATerminal) {
  const auto on_terminal = [&](const std::string& command) {
    return box.run("TERM=xterm script -qc '" + command + "' /dev/null").out;
  };
  EXPECT_THAT(on_terminal("env -u NO_COLOR lifereel run nothing"), HasSubstr("\x1b[1;31m"));
  EXPECT_THAT(on_terminal("NO_COLOR=1 lifereel run nothing"), Not(HasSubstr("\x1b[1;31m")));
  const std::string slow =
      "timeout --foreground 1.5 lifereel run gosper-glider-gun --generations 9000000 --populations a.csv";
  EXPECT_THAT(on_terminal(slow), testing::ContainsRegex("[0-9]+:[0-9][0-9] left"));
  EXPECT_EQ(box.run(slow).err, "");
  box.write("far.yaml", "rule: B34/S34:T1024,1024\npatterns: [{soup: [1024, 1024]}]\ngeneration: 90000000");
  EXPECT_THAT(on_terminal("timeout --foreground 2 lifereel render far.yaml"),
              testing::ContainsRegex("simulating .*[0-9]:[0-9][0-9] left"));
}

}  // namespace
}  // namespace lifereel
