"""The set-up sheet, read back with Poppler."""

import re
import xml.etree.ElementTree as ET

import tap
from commands import SCENARIO, CommandTest, edited, scenario_with

XHTML = "{http://www.w3.org/1999/xhtml}"
AMERICAN = ["Charlie", "Forward Observer", "Sherman", "Baker Battery", "105s"]
GERMAN = ["Gruppe Müller", "MG-Trupp", "Panzerschreck", "No relief"]


class Sheets(CommandTest):
    def sheet(self, file, *flags):
        self.cli("sheets", file, "-o", "a.pdf", *flags)
        return " ".join(self.pdf_text("a.pdf", "-layout").split())

    def pages(self):
        return list(ET.fromstring(self.pdf_text("a.pdf", "-bbox")).iter(f"{XHTML}page"))

    def assert_within_margins(self):
        for page in self.pages():
            for word in page:
                self.assertGreater(min(float(word.get("xMin")), float(word.get("yMin"))), 18)
                self.assertLess(float(word.get("xMax")), float(page.get("width")) - 18, word.text)
                self.assertLess(float(word.get("yMax")), float(page.get("height")) - 18, word.text)

    def test_each_reader_gets_what_is_theirs(self):
        for flags, own, other in [
            (["--side", "us"], AMERICAN, GERMAN),
            (["--side", "de"], GERMAN, AMERICAN),
            ([], AMERICAN + GERMAN, []),
        ]:
            text = self.sheet(SCENARIO, *flags)
            for word in ["The Mill at Sainte-Hélène", "July 1944", "150 × 150 cm", *own]:
                self.assertIn(word, text)
            for word in other:
                self.assertNotIn(word, text)

    def test_the_roster_says_what_is_under_a_number_and_where(self):
        text = self.sheet(SCENARIO, "--side", "de")
        # 983,789 m at 10 m to the centimetre, in squares of 100 m.
        self.assertRegex(
            text, r"HIP 4 Panzerschreck\D+5 J8 98\.3 cm 78\.9 cm (4 )?38\.7 in 31\.1 in"
        )
        self.assertEqual(text.count("Fake Nothing"), 3)

    def test_tape_measures_follow_the_scale(self):
        self.write("a.xml", edited(SCENARIO.read_text(), ('per-cm="10"', 'per-cm="5"')))
        self.assertIn("196.6 cm 157.8 cm", self.sheet("a.xml", "--side", "de"))

    def test_paper_sizes(self):
        for paper, size in {"a4": (210, 297), "letter": (215.9, 279.4), "a3": (297, 420)}.items():
            self.sheet(SCENARIO, "--paper", paper)
            self.assert_within_margins()
            for page in self.pages():
                for side, millimetres in zip(("width", "height"), size):
                    self.assertAlmostEqual(float(page.get(side)), millimetres * 72 / 25.4, delta=1)

    def test_long_texts_lose_no_word(self):
        words = [f"w{n}x" for n in range(3000)]
        units = "".join(f'<unit id="u{n}" name="n{n}x" type="rifle"/>' for n in range(150))
        forces = f'<briefing>{" ".join(words)} {"Z" * 400}</briefing>'
        forces += f'<hip id="h" number="1" at="5,5">{units}</hip>'
        text = self.sheet(self.write("a.xml", scenario_with(forces)), "--side", "red")
        self.assertEqual(re.findall(r"w\d+x", text), words)
        self.assertEqual(text.count("Z"), 400)
        self.assertLessEqual({f"n{n}x" for n in range(150)}, set(re.findall(r"n\d+x", text)))
        self.assert_within_margins()

    def test_awkward_texts_print_as_typed(self):
        typed, meant = "&lt;b&gt; R&amp;D %s (a\\ Жуков", "<b> R&D %s (a\\ Жуков"
        changes = [(old, typed) for old in ("The Mill at Sainte-Hélène", "Sherman", "105s")]
        self.write("a.xml", edited(SCENARIO.read_text(), *changes))
        self.assertGreaterEqual(self.sheet("a.xml", "--side", "us").count(meant), 3)

    def test_the_title_is_in_the_metadata(self):
        for title in ("Plan (a\\ :-))", "Жуков (1"):
            self.write("a.xml", edited(SCENARIO.read_text(), ("The Mill at Sainte-Hélène", title)))
            self.sheet("a.xml")
            done = self.tool("pdfinfo", "a.pdf")
            self.assertIn(title, done.stdout.decode())
            self.assertEqual(done.stderr, "")

    def test_bare_tables_of_any_shape(self):
        for width, height in ((1, 1), (100000, 100000), (3000, 100), (100, 3000)):
            text = f'<scenario version="1"><map width="{width}" height="{height}"/></scenario>'
            self.assertIn(
                f"{width / 10:g} × {height / 10:g} cm", self.sheet(self.write("a.xml", text))
            )


if __name__ == "__main__":
    tap.main()
