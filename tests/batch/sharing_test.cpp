#include <fmt/core.h>

#include "lifereel/batch/scene_plans.hpp"
#include "support/support.hpp"

namespace lifereel {
namespace {

TEST(Sharing, AScenePicksUpTheSimulationOfAnEarlierOne) {
  Batch batch({.inline_scenes = {{{"a.yaml", "patterns: [acorn]\ngeneration: 900"}},
                                 {{"b.yaml", "patterns: [glider]"}},
                                 {{"c.yaml", "patterns: [acorn]\ngeneration: 901\ntheme: dark"}}}});
  std::vector<std::weak_ptr<Evolution>> used;
  for (Job& job : batch.jobs) {
    ScenePlans(job).use(all_outputs(job), [&](size_t, const Plan& plan) {
      used.push_back(plan.state(0).boards[0].epoch->evolution);
    });
  }
  ASSERT_EQ(used.size(), 3U);
  EXPECT_NE(used[0].lock(), used[1].lock());
  EXPECT_EQ(used[0].lock(), used[2].lock());
}

TEST(Sharing, ChangesNoOutput) {
  const Sandbox box;
  const std::string rule =
      "@RULE Same\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:permute\n0,1,0,0,0,2\n";
  const std::string own = "rule: Same\npatterns: [glider]\ngeneration: 3\nshow: {panel: true}";
  const std::vector<std::pair<std::string, std::string>> scenes{
      {"patterns: [acorn]\ntimeline: [{goto: settled}]\ntime: end\nshow: {panel: true}", ""},
      {"patterns: [acorn]\ngeneration: 100\nshow: {panel: true}", ""},
      {"patterns: [acorn]\ngeneration: 6000\nhorizon: 50\nshow: {panel: true}", ""},
      {"patterns: [acorn]\nfirst_generation: 7\ngeneration: 100000000\nshow: {panel: true}", ""},
      {"patterns: [acorn]\ngeneration: 20", ""},
      {own, rule + "@COLORS\n2 255 0 0"},
      {own, rule + "@COLORS\n2 0 0 255"},
      {own, rule + "@COLORS\n2 0 0 255\n@NAMES\n2 ash"}};
  for (size_t i = 0; i < scenes.size(); ++i) {
    box.write(fmt::format("s/{}/s.yaml", i),
              scenes[i].first + fmt::format("\noutputs: [{0}.png, {0}.json]", i));
    box.write(fmt::format("s/{}/Same.rule", i), scenes[i].second);
    box.output(fmt::format("lifereel render s/{} -d alone", i));
  }
  box.output("lifereel render s -j 1 -d together");
  EXPECT_EQ(box.run("diff -r -x .lifereel alone together").out, "");
}

}  // namespace
}  // namespace lifereel
