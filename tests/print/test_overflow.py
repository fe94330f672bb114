"""Awkward and large input flows on, with nothing cut off and nothing printed over anything else."""

import itertools
import re

import tap
from commands import SCENARIO, edited, scenario_with
from printed import PAPERS, PrintTest

LONG = "Third Composite Provisional Reconnaissance and Pioneer Detachment of the Northern Group"


class Overflow(PrintTest):
    def assert_tidy(self, texts):
        """Lettering on a map may touch, so pages with one are checked only against the margins."""
        for number, (page, text) in enumerate(zip(self.pages(), texts), 1):
            for word in page.words:
                self.assertGreater(min(word.x0, word.y0), 8, word)
                self.assertLess(word.x1, page.width - 8, word)
                self.assertLess(word.y1, page.height - 8, word)
            if re.search(r"Set-up map|Tile |Table map|Templates", text):
                continue
            words = sorted(page.words, key=lambda word: word.y0)
            for i, a in enumerate(words):
                for b in itertools.takewhile(lambda b: b.y0 < a.y1, words[i + 1 :]):
                    across = min(a.x1, b.x1) - max(a.x0, b.x0)
                    down = min(a.y1, b.y1) - b.y0
                    crossing = across > 0.3 and down > 0.4 * min(a.y1 - a.y0, b.y1 - b.y0)
                    self.assertFalse(crossing, f"page {number}: {a} and {b}")

    def test_the_example_on_every_paper(self):
        for paper in PAPERS:
            self.assert_tidy(self.sheets(SCENARIO, "--kind", "all", "--poster", paper=paper))

    def test_long_texts_lose_no_word(self):
        public, secret = ([f"{mark}{n}x" for n in range(2500)] for mark in "pw")
        text = scenario_with(f'<briefing>{" ".join(secret)} {"Z" * 400}</briefing>')
        self.write("a.xml", edited(text, ("<map", f'<briefing>{" ".join(public)}</briefing><map')))
        pages = self.sheets("a.xml", "--side", "red")
        self.assertEqual(re.findall(r"p\d+x", " ".join(pages)), public)
        self.assertEqual(re.findall(r"w\d+x", " ".join(pages)), secret)
        self.assertEqual(" ".join(pages).count("Z"), 400)
        self.assertGreaterEqual(sum(bool(re.search(r"w\d+x", page)) for page in pages), 3)
        self.assert_tidy(pages)

    def test_two_hundred_units_are_on_every_kind_of_sheet(self):
        def units(numbers, place):
            unit = '<unit id="u{0}" name="n{0}x" type="rifle" formation="f" {1}/>'
            return "".join(unit.format(n, place.format(n * 7)) for n in numbers)

        forces = '<formation id="f"/>' + units(range(80), 'at="{0},{0}"')
        forces += f'<hip id="h" number="1" at="5,5">{units(range(80, 200), "")}</hip>'
        self.write("a.xml", scenario_with(forces))
        for kind, *flags in ["setup"], ["platoon"], ["counters"], ["counters", "--duplex"]:
            pages = self.sheets("a.xml", "--side", "red", "--kind", kind, *flags, paper="letter")
            self.assertEqual(len(set(re.findall(r"n\d+x", " ".join(pages)))), 200)
            self.assert_tidy(pages)

    def test_long_names_are_printed_in_full(self):
        names = "The Mill at Sainte-Hélène", "Americans", "1st Platoon", "Alpha", "Sherman"
        changes = [(f'"{name}"', f'"{LONG} {n}"') for n, name in enumerate(names)]
        self.write("a.xml", edited(SCENARIO.read_text(), *changes))
        for kind, wanted in ("setup", "01234"), ("platoon", "01234"), ("counters", "0134"):
            pages = self.sheets("a.xml", "--side", "us", "--kind", kind)
            letters = "".join(pages).replace(" ", "").replace("‐", "").replace("-", "")
            for n in wanted:
                self.assertIn(LONG.replace(" ", "") + n, letters, kind)
            self.assertTrue(all(f"{LONG} 0" in page for page in pages))
            self.assert_tidy(pages)

    def test_any_script_and_markup_print_as_typed(self):
        for typed, meant in ("&lt;b&gt;&amp;%s(\\", "<b>&%s(\\"), ("Жуков", "Жуков"), ("戦車隊", "戦車隊"):
            changes = [(old, typed) for old in ("The Mill at Sainte-Hélène", "Sherman", "105s")]
            self.write("a.xml", edited(SCENARIO.read_text(), *changes))
            # Cairo 1.16 leaks as it embeds a CJK font. Elsewhere a leak in Cairo would be ours.
            self.write("cjk.supp", "leak:libfontconfig\nleak:libcairo.so\n")
            env = {"LSAN_OPTIONS": f"suppressions={self.folder}/cjk.supp"} if typed == "戦車隊" else None
            for kind, more in ("setup", 3), ("platoon", 1), ("counters", 1):
                pages = self.sheets("a.xml", "--side", "us", "--kind", kind, env=env)
                self.assertGreaterEqual("".join(pages).count(meant), len(pages) + more)

    def test_bare_tables_of_any_shape(self):
        for width, height in (1, 1), (100000, 100000), (3000, 100), (100, 3000):
            text = f'<scenario version="1"><map width="{width}" height="{height}"/></scenario>'
            self.write("a.xml", text)
            self.assertIn(f"{width / 10:g} × {height / 10:g} cm", self.text("a.xml"))
            if width < 100000:
                self.assert_tidy(self.sheets("a.xml", "--kind", "all"))
        self.assertIn("no sides", self.text("a.xml", "--kind", "platoon"))

    def test_tools_that_outgrow_the_page_come_in_pieces(self):
        own = '<rules version="1" extends="suppression"><hidden move-limit="40in"/>'
        self.write("own.xml", own + '<scatter-die area-length="30cm"/></rules>')
        self.write("a.xml", edited(SCENARIO.read_text(), ('"suppression"', '"own.xml"')))
        text = self.text("a.xml", "--kind", "counters", "--side", "us")
        # The second page has room to finish one stick and add another.
        self.assertEqual(re.findall(r"piece (\d) of 4", text), list("12341234"))
        self.assertEqual(re.findall(r"piece 1-(\d) of 1-2", text), list("12"))

    def test_a_limit_is_named_and_leaves_the_old_file(self):
        self.write("a.pdf", "old")
        self.write("a.xml", '<scenario version="1"><map width="20000" height="20000"/></scenario>')
        for flags, limit in ([], "2000"), (["--poster"], "508 cm"):
            done = self.cli("sheets", "a.xml", "--kind", "all", *flags, "-o", "a.pdf", status=3)
            self.assertIn(limit, done.stderr)
            self.assertEqual(self.read("a.pdf"), b"old")

    def test_on_the_table_map_an_objective_s_name_keeps_off_a_place_name(self):
        objective = '</map><objective id="a" name="Windmill" at="750,706" radius="40"/>'
        label = '<label at="750,750">Crossways</label>'
        scenario = self.write("a.xml", edited(scenario_with("", label), ("</map>", objective)))
        for flags in [], ["--poster"]:
            self.sheets(scenario, "--kind", "map", *flags)
            pages = [{word.text: word for word in page.words} for page in self.pages()]
            pairs = [(p["Windmill"], p["Crossways"]) for p in pages if {"Windmill", "Crossways"} <= set(p)]
            self.assertTrue(pairs)
            for a, b in pairs:
                self.assertTrue(a.x1 <= b.x0 or b.x1 <= a.x0 or a.y1 <= b.y0 or b.y1 <= a.y0, (a, b))

    def test_an_output_that_cannot_be_written_leaves_nothing(self):
        done = self.cli("sheets", SCENARIO, "-o", "missing/a.pdf", status=3)
        self.assertIn("missing/a.pdf: error:", done.stderr)
        self.assertEqual(list(self.folder.iterdir()), [])


if __name__ == "__main__":
    tap.main()
