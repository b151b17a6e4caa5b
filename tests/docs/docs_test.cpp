// The manual's examples are run as they are written.
#include "lifereel/base/strings.hpp"
#include "lifereel/reader/reader.hpp"
#include "support/support.hpp"

namespace lifereel {
namespace {

std::vector<std::string> pages() {
  std::vector<std::string> texts{contents(source_path("README.md"))};
  for (const auto& entry : fs::directory_iterator(source_path("docs"))) {
    if (entry.path().extension() == ".md") texts.push_back(contents(entry.path()));
  }
  return texts;
}

std::vector<std::string> examples(const std::string& language) {
  const std::string fence = "```" + language + '\n';
  std::vector<std::string> blocks;
  for (const std::string& page : pages()) {
    for (auto at = page.find(fence); at != std::string::npos; at = page.find(fence, at)) {
      at += fence.size();
      blocks.push_back(page.substr(at, page.find("```", at) - at));
    }
  }
  EXPECT_FALSE(blocks.empty());
  return blocks;
}

TEST(Manual, ShowsTheScenesThatMadeItsPictures) {
  std::vector<std::string> scenes;
  for (const auto& entry : fs::directory_iterator(source_path("docs/scenes")))
    scenes.push_back(contents(entry.path()));
  EXPECT_THAT(examples("yaml"), testing::UnorderedElementsAreArray(scenes));
  const Sandbox box;
  box.output("lifereel render '" + source_path("docs/scenes").string() + "'");
  for (const std::string& name : box.list("output")) {
    if (name.ends_with(".png") || name.ends_with(".gif")) {
      EXPECT_TRUE(box.read("output/" + name) == contents(source_path("docs/pictures") / name))
          << name << " is stale; run scripts/pictures";
    }
  }
}

TEST(Manual, HasCommandsThatWork) {
  for (const std::string& commands : examples("console")) Sandbox().output("set -e\n" + commands);
  const Sandbox box;
  box.write("Makefile", examples("make").front());
  box.write("scenes/a.yaml", "patterns: [glider]");
  box.output("make output/a.png && make -q output/a.png");
}

TEST(Manual, QuotesTheReferenceAndTheExampleAsTheyAre) {
  EXPECT_EQ(contents(source_path("docs/keys.md")), scene_reference());
  EXPECT_EQ(examples("cpp").front(), contents(source_path("tests/package/example.cpp")));
}

}  // namespace
}  // namespace lifereel
