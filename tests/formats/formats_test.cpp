#include <fmt/core.h>

#include "lifereel/base/strings.hpp"
#include "lifereel/engine/engine.hpp"
#include "lifereel/formats/apgcode.hpp"
#include "lifereel/formats/catalogue.hpp"
#include "lifereel/life/marked_rule.hpp"
#include "support/support.hpp"

namespace lifereel {
namespace {

Pattern intake(const std::string& name) { return read_pattern(source_path("tests/data/intake") / name); }

TEST(Patterns, AreReadAsPeopleWriteThem) {
  const auto rows = read_table("intake.tsv");
  ASSERT_EQ(rows.size(), 59U);
  for (const auto& row : rows) {
    SCOPED_TRACE(row[0]);
    if (row[1] == "error") {
      EXPECT_THAT(error_of([&] { intake(row[0]); }), HasSubstr(row[0]));
      continue;
    }
    // The table counts the live cells of a History or Super rule, as the plain rule reads them.
    const Rule rule = without_marks(intake(row[0]).rule.value_or(Rule::life()));
    const Pattern pattern = read_pattern(source_path("tests/data/intake") / row[0], rule);
    const Rect box = pattern.cells->bounds();
    EXPECT_EQ(rule.transition->digest(), parse_rule(row[2]).transition->digest());
    EXPECT_EQ(rule.states.size(), parse_rule(row[2]).states.size());
    EXPECT_EQ(fmt::format("{} {} {} {}", pattern.cells->population(), box.width, box.height,
                          advanced(*pattern.cells, rule, 20)->population()),
              join({row[3], row[4], row[5], row[6]}, " "));
  }
}

TEST(Patterns, ThatAreBadNameTheLineAndTheCause) {
  for (const auto& [file, message] : std::vector<std::pair<const char*, const char*>>{
           {"bad-rule-digit.rle", ":1:22: error: unsupported rule 'B39/S23': the digit 9"},
           {"bad-rule-unknown.rle", ":2:22: error: unsupported rule 'MyWires'"},
           {"bad-state.rle", ":2:6: error: 'C' is state 3, but B3/S23 has 2 states"},
           {"bad-cut-off.rle", "the file ends after the count 3"},
           {"bad-html.rle", "HTML page"},
           {"bad-zero-bytes.rle", "the file is empty"},
           {"bad-truncated.rle.gz", "gzip data is truncated"},
           {"bad-life106.lif", ":4:1: error: expected two integers, found \"2 one\""},
           {"bad-mc-reference.mc", "node 5 is not defined yet (1 so far)"}}) {
    EXPECT_THAT(error_of([&, name = file] { intake(name); }), HasSubstr(message));
  }
  for (const auto& [text, message] : std::vector<std::pair<const char*, const char*>>{
           {"x = 3, y = 3\nbo$2bo", "cut off"},
           {"x = 3, y = 3\n", "cut off"},
           {"x = 1, y = 1, rule = LifeHistory\nG!", "state 7"},
           {"#P\n*\n#I other:block 0 0", "#I includes"},
           {"x = 3, y = 1 3o!", "same line"},
           {"#C only a comment", "no cells"},
           {"x = 1, y = 1\n99999999999999999999o!", "limit"},
           {"x = 1, y = 1\n9999999999999o!", "MiB"},
           {"[M2]\n*$\n.*$\n4 1 0 0 0\n", "cut off"},
           {"Dear reader,", "known format"},
           {".O.\n.X.", "p:2:2: error: a picture has two symbols"},
           {"xs5_33", "holds 4 cells"}}) {
    EXPECT_THAT(error_of([&, bytes = text] { parse_pattern("p", bytes); }), HasSubstr(message)) << text;
  }
}

TEST(Patterns, KeepTheirPlaceAndGeneration) {
  EXPECT_EQ(intake("rle-cxrle.rle").cells->bounds(), (Rect{-40, 17, 3, 3}));
  EXPECT_EQ(intake("rle-cxrle.rle").generation, 100);
  EXPECT_EQ(intake("mc-two-state.mc").generation, 7);
  EXPECT_EQ(intake("rule-plane.rle").cells->bounds().corner(), (Point{-1, -1}));
  EXPECT_EQ(parse_pattern("p", "[M2]\n*$\n4 0 0 0 1\n").cells->cells(), (Cells{{{0, 1}}}));
}

TEST(Patterns, TakeAGivenRuleInPlaceOfOneThatIsNotSupported) {
  EXPECT_EQ(parse_pattern("p", "x = 3, y = 1, rule = MyWires\n3o!", Rule::life()).rule, Rule::life());
}

TEST(Rle, ReadsBackTheSame) {
  for (const char* name : {"B3/S23", "23/34/200", "B3/S23:T300,300"}) {
    const Rule rule = parse_rule(name);
    const SnapshotPtr cells = advanced(make_soup(90, 50, 0.4, 9), rule, 60);
    const std::string text = to_rle(*cells, rule, 5'000'000'000);
    const Pattern back = parse_pattern("p", text);
    EXPECT_TRUE(back.cells->cells() == cells->cells());
    EXPECT_EQ(back.rule, rule);
    EXPECT_EQ(back.generation, 5'000'000'000);
    for (const auto line : split(text, '\n')) EXPECT_LE(line.size(), 70U);
  }
  EXPECT_EQ(parse_pattern("p", to_rle(Grid(), Rule::life(), 0)).cells->population(), 0);
}

TEST(Apgcode, DescribesCellsInStripsOfFive) {
  EXPECT_EQ(decode_apgcode("xs4_33"), cells_of("2o$2o!"));
  EXPECT_EQ(decode_apgcode("xq4_153"), cells_of("3o$2bo$bo!"));
  const Cells sparse = cells_of("o2bo3bo50bo12$o!");
  EXPECT_EQ(decode_apgcode(encode_apgcode({sparse}, false, std::array{Orientation{}})), sparse);
}

TEST(Catalogue, FindsNamesInBothLanguagesAndSuggestsOthers) {
  EXPECT_GE(catalogue().size(), 100U);
  for (const char* name : {"glider", "Glider", "planeur", "glisseur"})
    EXPECT_EQ(require_in_catalogue(name).id, "glider");
  EXPECT_EQ(require_in_catalogue("pentomino R").id, "r-pentomino");
  EXPECT_EQ(require_in_catalogue("pentadecathlon").name("fr"), "pentadécathlon");
  EXPECT_THAT(error_of([] { require_in_catalogue("gldier"); }), HasSubstr("did you mean 'glider'?"));
  for (const CatalogueEntry& entry : catalogue()) {
    for (const char* language : {"en", "fr"})
      EXPECT_EQ(find_in_catalogue(entry.name(language)), &entry) << entry.id;
  }
}

TEST(MCell, LandsWhereGollyPutsIt) {
  SKIP_WITHOUT(kGolly);
  const Sandbox box;
  box.write("p.mcl", "#MCell 4.20\n#GAME Life\n#RULE 23/3\n#BOARD 13x12\n#WRAP 0\n#L 2$3.A$4.A$2.3A\n");
  // The glider crashes into the border at a time that depends on where it started.
  EXPECT_EQ(box.output("lifereel run p.mcl --generations 24 --populations - | tail -n +2 | cut -d, -f2"),
            box.output("bgolly -m 24 -i 1 p.mcl | sed -n 's/^[0-9]*: //p'"));
  EXPECT_EQ(read_pattern(box / "p.mcl").cells->bounds(), (Rect{1, 1, 3, 3}));
}

TEST(Patterns, KeepTheirRuleAndStatesOrAreRefused) {
  const Sandbox box;
  const auto read = [&](const std::string& text, const std::string& flags = "") {
    box.write("p.txt", text);
    const Outcome outcome = box.run("lifereel run p.txt -o - " + flags);
    return outcome.out + outcome.err;
  };
  for (const char* text : {"!Rule: B36/S23 (HighLife)\nOOO\n", "x = 3, y = 1, rules = B36/S23\n3o!",
                           R"({"pattern": {"rule": "B36/S23", "cells": ["OO.", ".OO"]}})"})
    EXPECT_THAT(read(text), HasSubstr("rule = B36/S23")) << text;
  EXPECT_THAT(read("x,y,state\n0,0,1\n1,0,2\n2,0,3\n3,0,3\n", "--rule WireWorld"), HasSubstr("AB2C!"));
  EXPECT_THAT(read("# I took this from J. Conway\n0 0\n5 0\n6 0\n7 0\n"), HasSubstr("x = 8, y = 1"));
  EXPECT_THAT(read(R"({"birth": [3, 12], "survival": [2], "cells": ["OO.", ".OO"]})"),
              HasSubstr("more than 8"));
  EXPECT_THAT(read(R"([{"x": 0, "y": 0, "z": 1}])"), HasSubstr("has a 'z'"));
  EXPECT_THAT(read("x = 2, y = 1, rule = /2/40\np\nAA!"), HasSubstr("two letters"));
}

}  // namespace
}  // namespace lifereel
