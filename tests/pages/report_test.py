"""A maintainer's use of the report, with no terminal."""

from browser import LAPTOP, PHONE, PageTest


class ReportTest(PageTest):
    def setUp(self) -> None:
        super().setUp()
        for size, title in [("[400, 200]", "Old"), ("[800, 200]", "<i>New</i>")]:
            self.write("a.yaml", f"patterns: [glider]\nsize: {size}\ntitle: '{title}'\noutputs: [a.png, a.json]")
            if title == "Old":
                self.shell("lifereel check a.yaml --baseline b --update")
        self.shell("lifereel check a.yaml --baseline b --report r", code=1)

    def test_shows_pictures_of_two_sizes_at_one_scale(self) -> None:
        for screen in (PHONE, LAPTOP):
            self.open("r/index.html", screen)
            self.assert_fits(screen)
            for place in (".pictures", ".slider"):
                expected, actual = (picture.rect for picture in self.all(place + " img"))
                self.assertAlmostEqual(actual["width"], 2 * expected["width"], delta=2)
                self.assertAlmostEqual(actual["height"], expected["height"], delta=1)

    def test_says_what_changed_and_enlarges_it(self) -> None:
        self.open("r/index.html")
        self.assertIn("the title 'Old' became '<i>New</i>'", self.one("body").text)
        self.assertIn("<i>New</i>", self.one("table").text)
        self.one(".pictures button").click()
        self.assertEqual(self.one("dialog img").rect["width"], 800)
        self.one("dialog button[aria-pressed=false]").click()
        self.assertEqual(self.one("dialog img").rect["width"], 1600)

    def test_names_steps_chapters_insets_and_the_loss_of_dark_mode(self) -> None:
        scene = ("patterns: [glider]\nsize: [320, 180]\ntheme: {}\noutputs: [f.html]\n"
                 "chapters: [{{name: {}, insets: [{{rect: [0, 0, {}, 2]}}], timeline: [{{play: 1}}, {{hold: {}s}}]}}]")
        self.write("f.yaml", scene.format("auto", "Start", 2, 1))
        self.shell("lifereel check f.yaml --baseline b --update")
        self.write("f.yaml", scene.format("light", "Opening", 3, 2))
        self.shell("lifereel check f.yaml --baseline b --report r", code=1)
        self.open("r/index.html")
        for words in ["step 2 (hold for 1 s) became hold for 2 s", "the theme is absent, and was 'auto'",
                      "the list of chapters is 'Opening at", "the inset 1 ([0, 0] of 2×2) became ([0, 0] of 3×2)"]:
            self.assertIn(words, self.one("body").text)
