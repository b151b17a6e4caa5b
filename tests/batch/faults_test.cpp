// Bad days: whatever stops a run, what was there before stays whole, and the next run cleans up.
#include <fmt/core.h>
#include <unistd.h>

#include "support/support.hpp"

namespace lifereel {
namespace {

using testing::ElementsAre;

constexpr const char* kSoup = "patterns: [{soup: [300, 200], seed: 1}]\nsize: [600, 400]\n";
constexpr const char* kOtherSoup = " --set patterns.0.seed=2";
/// It stages many large key frames, so that there is time to stop it.
constexpr const char* kSlowUpdate =
    "lifereel check s.yaml --baseline baselines --update --set 'size=[4000, 3000]' --set patterns.0.seed=2";

class Faults : public testing::Test {
 protected:
  Faults() {
    box.write("s.yaml", std::string(kSoup) + "timeline: [{play: 1}, {play: 1}, {play: 1}]\noutputs: [a.mp4]");
    box.output("lifereel render s.yaml && lifereel check s.yaml --baseline baselines --update");
    before_ = state();
  }

  /// Every file and folder, with the hashes of their contents.
  std::string state() const {
    return box.output("find output baselines | sort && find output baselines -type f | sort | xargs sha1sum");
  }
  void expect_untouched() const { EXPECT_EQ(state(), before_); }

  int stop(const std::string& command, const char* folder, const char* signal) const {
    return box
        .run(fmt::format(
            "set -m; {} & until ls {}/.lifereel-staging-*/0 || ! kill -0 $!; do sleep 0.005; done; "
            "kill -{} $!; wait $!",
            command, folder, signal))
        .code;
  }

  Sandbox box;

 private:
  std::string before_;
};

TEST_F(Faults, SignalsLeaveTheOldOutput) {
  const std::string slow = "lifereel render s.yaml --set 'timeline=[{play: 20000, speed: 30}]'";
  EXPECT_EQ(stop(slow, "output", "INT"), 130);
  EXPECT_EQ(stop(slow, "output", "TERM"), 143);
  expect_untouched();
  EXPECT_EQ(stop(slow, "output", "KILL"), 137);
  EXPECT_EQ(box.list("output").size(), 3U);
  EXPECT_THAT(box.run("lifereel render s.yaml").err, HasSubstr("1 up to date"));
  expect_untouched();
}

TEST_F(Faults, SignalsLeaveTheOldBaseline) {
  EXPECT_EQ(stop(kSlowUpdate, "baselines", "INT"), 130);
  EXPECT_EQ(stop(kSlowUpdate, "baselines", "TERM"), 143);
  expect_untouched();
  EXPECT_EQ(stop(kSlowUpdate, "baselines", "KILL"), 137);
  box.output(
      "lifereel check s.yaml --baseline baselines && lifereel check s.yaml --baseline baselines --update");
  expect_untouched();
}

TEST_F(Faults, AFullDiskLeavesEveryFormatAndTheBaseline) {
  for (const std::string file :
       {"a.png", "a.svg", "a.pdf", "a.mp4", "a.webm", "a.mkv", "a.gif", "a.apng", "a.webp", "a.rle"}) {
    box.write("out/" + file, "old");
    const Outcome outcome = box.run("ulimit -f 2; lifereel render s.yaml -o out/" + file);
    EXPECT_EQ(outcome.code, 3) << file;
    EXPECT_THAT(outcome.err, HasSubstr("cannot write 'out/" + file));
    EXPECT_EQ(box.read("out/" + file), "old");
  }
  EXPECT_EQ(box.list("out").size(), 10U);
  EXPECT_EQ(
      box.run(std::string("ulimit -f 2; lifereel check s.yaml --baseline baselines --update") + kOtherSoup)
          .code,
      3);
  expect_untouched();
}

TEST_F(Faults, AnUnwritableFolderIsReported) {
  // Root obeys permissions only once it has given up the right not to.
  const std::string program = geteuid() == 0 ? "setpriv --bounding-set=-dac_override lifereel " : "lifereel ";
  box.output("chmod a-w output baselines");
  for (const char* command : {"render s.yaml", "check s.yaml --baseline baselines --update"}) {
    const Outcome outcome = box.run(program + command + kOtherSoup);
    EXPECT_EQ(outcome.code, 3);
    EXPECT_THAT(outcome.err, HasSubstr("Permission denied"));
  }
  box.output("chmod u+w output baselines");
  expect_untouched();
  EXPECT_EQ(box.run("lifereel render s.yaml -d s.yaml/below").code, 3);
}

TEST_F(Faults, AnUnreadableFolderIsNamedAndStopsNoOtherScene) {
  box.write("c/a.yaml", "size: [8, 8]");
  box.write("c/locked/b.yaml", "size: [8, 8]");
  const std::string program =
      geteuid() == 0 ? "setpriv --bounding-set=-dac_override,-dac_read_search lifereel " : "lifereel ";
  const Outcome outcome =
      box.run("chmod 0 c/locked; " + program + "render c; code=$?; chmod 700 c/locked; exit $code");
  EXPECT_EQ(outcome.code, 2);
  EXPECT_THAT(outcome.err,
              HasSubstr("c/locked: error: cannot look for scenes in this folder: Permission denied"));
  EXPECT_TRUE(box.has("output/a.png"));
}

TEST_F(Faults, AClosedPipeSpoilsNoFile) {
  const std::string closed = "exec 3> >(true); wait $!; lifereel ";
  EXPECT_EQ(box.run(closed + "render s.yaml --force --json >&3").code, 3);
  EXPECT_EQ(box.run(closed + "render s.yaml --force 2>&3").code, 0);
  EXPECT_EQ(box.run(closed + "check s.yaml --baseline baselines --update --json >&3").code, 3);
  expect_untouched();
}

TEST(Stranger, CannotWriteOutsideTheOutputFolder) {
  const Sandbox box;
  box.write("elsewhere/kept.png", "kept");
  box.output(
      "mkdir output && cd output && ln -s ../elsewhere away && ln -s ../elsewhere/kept.png link.png && "
      "ln -s ../elsewhere/new.png dangling.png && ln -s ../elsewhere/kept.png 00000.png");
  for (const std::string& name :
       std::vector<std::string>{"../elsewhere/a.png", "a/../../elsewhere/a.png", box / "elsewhere/a.png",
                                "away/a.png", "away/{frame}.png", "absent/../away/a.png",
                                "absent/../away/a.mp4", "link.png", "absent/../link.png"}) {
    box.write("s.yaml", "outputs: ['" + name + "']");
    EXPECT_EQ(box.run("lifereel render s.yaml").code, 2) << name;
  }
  box.write("s.yaml",
            "size: [32, 32]\noutputs: [dangling.png, '{frame}.png', 'file:elsewhere.mp4', 'pipe:1.mkv']");
  EXPECT_EQ(box.output("lifereel render s.yaml"), "");
  EXPECT_TRUE(box.has("output/file:elsewhere.mp4") && box.has("output/pipe:1.mkv"));
  EXPECT_THAT(box.list("elsewhere"), ElementsAre("kept.png"));
  EXPECT_EQ(box.read("elsewhere/kept.png"), "kept");
}

}  // namespace
}  // namespace lifereel
