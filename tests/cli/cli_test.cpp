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
  box.output(
      "gun=/usr/share/golly/Patterns/Life/Guns/period-52-glider-gun.rle\n"
      "diff <(lifereel run $gun --generations 3000 --populations - | tail -n +2 | cut -d, -f2) <(bgolly -m "
      "3000 -i 1 $gun | sed -n 's/,//g; s/^[0-9]*: //p')");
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
  EXPECT_EQ(box.output("lifereel prove gosper-glider-gun --horizon 500"),
            "Undecided: no proof was found within 500 steps.\nObserved, not proved: it emits 1 glider every "
            "30 generations.\n");
}

TEST_F(Cli, MakesAnExplainerOfAnyPattern) {
  for (const auto& [pattern, closing] : std::vector<std::pair<std::string, const char*>>{
           {"acorn", "From generation 5,206 on"},
           {"diehard", "At generation 130, no cell is left"},
           {"block", "still life"},
           {"t-tetromino", "From generation 9 on"},
           {"pulsar", "every 3 generations"},
           {"xq4_153", "spaceship"},
           {"gosper-glider-gun", "generations, there are"},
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
  EXPECT_EQ(json("lifereel list themes").size(), 3U);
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
}

}  // namespace
}  // namespace lifereel
