#include <sys/mman.h>
#include <cmath>
#include <numbers>

#include "lifereel/base/color.hpp"
#include "lifereel/base/error.hpp"
#include "lifereel/base/pages.hpp"
#include "lifereel/base/rational.hpp"
#include "lifereel/base/repeatable.hpp"
#include "lifereel/base/strings.hpp"
#include "support/support.hpp"

namespace lifereel {
namespace {

TEST(Rational, ReadsDecimalsExactly) {
  EXPECT_EQ(parse_rational("0.1"), Rational(1, 10));
  EXPECT_EQ(parse_rational("010"), Rational(10));
  EXPECT_EQ(parse_rational("-2.5e2"), Rational(-250));
  EXPECT_EQ(parse_rational("30000/1001"), Rational(30000, 1001));
  for (const char* bad : {"", ".", "nan", ".inf", "1,5", "1/0", "1e999", "0x10", "1_000"})
    EXPECT_FALSE(parse_rational(bad)) << bad;
}

TEST(Geometry, DividesTowardsMinusInfinity) {
  EXPECT_EQ(floor_div(-1, 4), -1);
  EXPECT_EQ(ceil_div(-5, 4), -1);
  EXPECT_EQ(floor_mod(-1, 4), 3);
}

TEST(Geometry, KeepsFractionsFarFromTheOrigin) {
  const Position far{{999'999'999'999'999'999, 0}};
  EXPECT_EQ((far + Vec{1.25, -0.5}) - far, (Vec{1.25, -0.5}));
}

TEST(Repeatable, AgreesWithTheCLibraryAndIsExactWhereItMatters) {
  for (int i = 1; i < 2000; ++i) {
    const double x = i * 0.37;
    EXPECT_NEAR(repeatable::log2(x), std::log2(x), 1e-12);
    EXPECT_NEAR(repeatable::exp2(x / 20 - 9) / std::exp2(x / 20 - 9), 1, 1e-12);
    EXPECT_NEAR(repeatable::sine(x - 300), std::sin((x - 300) * std::numbers::pi / 180), 1e-12);
  }
  EXPECT_EQ(repeatable::log2(1024), 10);
  EXPECT_EQ(repeatable::exp2(-3), 0.125);
  EXPECT_EQ(repeatable::cosine(270), 0);
}

TEST(Color, ReadsHexAndNames) {
  EXPECT_EQ(Color::parse("#F0a"), Color::rgb(0xff00aa));
  EXPECT_EQ(Color::parse("#ff800080")->pixel(), 0x80804000);
  EXPECT_EQ(Color::parse("Transparent")->alpha, 0);
  for (const char* bad : {"ff0000", "#ff00", "#gg0000", "#-f0000"}) EXPECT_FALSE(Color::parse(bad)) << bad;
}

TEST(Strings, SuggestsOnlyWhatIsClose) {
  EXPECT_EQ(closest("neighbors", {"newborn", "neighbours"}), "neighbours");
  EXPECT_EQ(closest("titel", {"title", "time"}), "title");
  EXPECT_FALSE(closest("banana", {"title", "time"}));
}

TEST(Strings, EscapesForXml) {
  EXPECT_EQ(escape_xml("<a b=\"&\">\x01\xff"), "&lt;a b=&quot;&amp;&quot;&gt; \xef\xbf\xbd");
}

TEST(Diagnostic, CountsColumnsInCharactersAndLinesOfAnyEnding) {
  const auto source = std::make_shared<Source>(Source{"f", "a\rb\r\néé x\n"});
  EXPECT_EQ((Diagnostic{Location::of_offset(source, source->text.find('x')), "bad", "fix it"}).to_string(),
            "f:3:4: error: bad\n    3 | éé x\n      |    ^\n  hint: fix it\n");
}

TEST(Staging, LeavesTheOldFileUntilItCommits) {
  const Sandbox box;
  box.write("a", "old");
  {
    Staging staging(box / ".");
    staging.write(box / "a", "new");
    EXPECT_EQ(box.read("a"), "old");
  }
  EXPECT_EQ(box.list(), std::vector<std::string>{"a"});
  Staging staging(box / ".");
  staging.write(box / "a", "new");
  const uint64_t written = staging.commit().front().digest;
  EXPECT_EQ(written, digest_file(box / "a"));
  EXPECT_EQ(box.read("a"), "new");
}

TEST(Pages, GrowAfterALibraryHasAdvisedTheSystemOnSomeOfThem) {
  constexpr size_t kBytes = 256 << 10;
  Pages pages;
  pages.resize(kBytes);
  std::fill_n(pages.as<char>(), kBytes, 'a');
  madvise(pages.as<char>(), kBytes / 2, MADV_HUGEPAGE);
  pages.resize(64 * kBytes);
  EXPECT_EQ(std::string_view(pages.as<char>() + kBytes - 1, 2), std::string_view("a\0", 2));
}

}  // namespace
}  // namespace lifereel
