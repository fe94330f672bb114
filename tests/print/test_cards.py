"""The public card and the published one, and how every part is fitted to its pages."""

import re

import tap
from commands import ROOT, SCENARIO, edited, scenario_with
from printed import PrintTest

EXAMPLES = sorted((ROOT / "data/examples").glob("*.scenario.xml"))
FIELDS = ROOT / "tests/cli/version-2/card.scenario.xml"


def rifles(n, more=""):
    return "".join(f'<unit id="u{i}" name="n{i}x" type="rifle" at="{50 + i},50" {more}/>' for i in range(n))


class Cards(PrintTest):
    def fills(self):
        """How far down each page its words reach, without the footer."""
        return [max(w.y1 for w in page.words if w.y1 < page.height - 14) / page.height for page in self.pages()]

    def test_every_example_s_card_is_one_page_and_its_published_card_two_at_most(self):
        for path in EXAMPLES:
            # Letter is the shorter paper.
            self.assertEqual(len(self.sheets(path, "--kind", "card", paper="letter")), 1, path.name)
            pages = self.sheets(path, "--kind", "published", paper="letter")
            self.assertLessEqual(len(pages), 2, path.name)
            self.assertTrue(all("Holds both sides’ secrets" in page for page in pages))
            self.assertGreater(min(self.fills()), 0.33, path.name)

    def test_the_card_is_the_same_for_everyone_and_keeps_the_secrets(self):
        card = self.text(FIELDS, "--kind", "card")
        self.assertEqual(card, self.text(FIELDS, "--kind", "card", "--side", "blue"))
        for public in "By The club", "Version 1.2", "Hold the ford, whatever", "• Dig in.", "The ford in summer":
            self.assertIn(public, card)
        for secret in "The ford held", "one more turn", "deeper", "Watch this flank":
            self.assertNotIn(secret, card)
        self.assertEqual(len(self.tool("pdfimages", "-list", "a.pdf").stdout.splitlines()[2:]), 1)
        self.assertIn(b"Serif-Italic", self.tool("pdffonts", "a.pdf").stdout)

    def test_the_published_card_has_all_but_the_umpire_s_notes(self):
        text = self.text(FIELDS, "--kind", "published")
        for part in "The ford held.", "one more turn", "An invented action.", "Watch this flank", "Phase line":
            self.assertIn(part, text)
        self.assertNotIn("deeper", text)
        self.assertIn("deeper", self.text(FIELDS, "--kind", "briefings"))
        self.assertNotIn("deeper", self.text(FIELDS, "--kind", "briefings", "--side", "blue"))

    def test_a_side_is_refused_the_published_card(self):
        done = self.cli("sheets", SCENARIO, "--kind", "published", "--side", "us", "-o", "a.pdf", status=2)
        self.assertIn("the umpire’s", done.stderr)
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_units_that_are_alike_are_listed_together(self):
        late = '<unit id="t1" type="tank" arrives="4" edge="west"/><unit id="t2" type="tank" arrives="4" edge="west"/>'
        armed = '<hip id="h" number="2" at="250,150"><unit id="m" name="Mike" type="rifle"><weapon type="grenades"/>'
        self.write("a.xml", scenario_with(rifles(3) + late + armed + "</unit></hip>"))
        text = self.text("a.xml", "--kind", "published")
        self.assertIn("3 × Rifle squad, quality 4 n0x (A1), n1x (A1), n2x (A1)", text)
        self.assertIn("Rifle squad, quality 4, Grenades Mike (HIP 2, C2)", text)
        self.assertIn("2 × Tank, quality 4 Arrives on turn 4, west edge", text)
        self.assertRegex(text, r"3 4 \+2 5")
        self.assertNotIn("+2", self.text("a.xml", "--kind", "card"))

    def test_no_spill_leaves_a_page_nearly_empty(self):
        for n in 7, 8, 15:
            self.write("a.xml", scenario_with(rifles(n)))
            self.sheets("a.xml", "--kind", "platoon", "--side", "red")
            self.assertGreater(min(self.fills()), 0.33, n)
        for words in 900, 1500, 2100:
            self.write("a.xml", edited(SCENARIO.read_text(), ("before dusk", "more " * words)))
            self.sheets("a.xml", "--kind", "card")
            self.assertGreater(min(self.fills()), 0.33, words)

    def test_a_long_text_keeps_its_size_and_fills_its_last_page(self):
        heights = set()
        for words in range(11000, 12300, 260):
            self.write("a.xml", edited(SCENARIO.read_text(), ("before dusk", "more " * words)))
            self.sheets("a.xml", "--kind", "card")
            self.assertGreater(len(self.pages()), 8)
            self.assertGreater(min(self.fills()), 0.33, words)
            heights |= {round(word.y1 - word.y0, 1) for word in self.pages()[1].words if word.text == "more"}
        self.assertEqual(len(heights), 1)

    def test_blank_lines_do_not_earn_a_page(self):
        village = ROOT / "data/examples/village.scenario.xml"
        pages = self.sheets(village, "--kind", "briefings", "--side", "us", paper="letter")
        self.assertEqual(len(pages), 2)
        self.assertIn("HIP 20", pages[1])

    def test_names_keep_off_the_scale_bar(self):
        corner = '<map width="900" height="600"><label at="800,560">Copse</label></map>'
        self.write("a.xml", f'<scenario version="1">{corner}</scenario>')
        self.sheets("a.xml", "--kind", "card")
        words = self.pages()[0].words
        (name,) = (word for word in words if word.text == "Copse")
        self.assertLess(name.y1, min(word.y0 for word in words if word.text == "0"))

    def test_a_side_that_hides_nothing_gets_no_hip_lines_or_counters(self):
        for forces, hides in (rifles(1), False), (rifles(1) + '<fake id="f" at="9,9"/>', True):
            self.write("a.xml", scenario_with(forces))
            for kind in "briefings", "counters":
                self.assertEqual("HIP" in self.text("a.xml", "--kind", kind, "--side", "red"), hides)

    def test_the_terrain_list_has_only_what_goes_on_the_table(self):
        self.write(
            "a.xml",
            '<scenario version="1"><map width="1829" height="1219" grid="inches">'
            '<line terrain="road" points="-500,700 2500,700"/>'
            '<area terrain="open" points="0,0 300,0 300,300"/><area terrain="woods" points="9,9 14,9 14,14"/>'
            '<line terrain="hedge" points="-100,50 -100,-100 50,-100"/></map></scenario>',
        )
        text = self.text("a.xml", "--kind", "terrain")
        self.assertIn("Road A5–L5", text)
        self.assertRegex(text, r"(182\.9 cm|72 in) long")
        self.assertIsNone(re.search("Open ground|Woods|Hedge", text))

    def test_a_message_names_what_the_window_shows(self):
        hip = '<hip id="red-hip-1" number="3" at="5,5"/><fake id="decoy" at="9000,5"/>'
        said = self.cli("validate", self.write("a.xml", scenario_with(hip)), status=1).stderr
        self.assertIn("“HIP 3” of ", said)
        self.assertNotIn("red-hip-1", said)
        self.assertRegex(said, '“Fake 1” is off the map.*id “decoy”')

    def test_a_document_stores_its_terrain_once(self):
        def size(*flags):
            return len(self.cli("sheets", ROOT / "data/examples/village.scenario.xml", "-o", "-", *flags).stdout)

        # One map against four.
        self.assertLess(size("--kind", "card,briefings"), 2 * size("--kind", "card"))


if __name__ == "__main__":
    tap.main()
