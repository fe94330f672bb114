"""What each kind of sheet says."""

import re

import tap
from commands import SCENARIO, edited, scenario_with
from printed import KINDS, PAPERS, PrintTest

RULESETS = {
    "suppression": (["Command points.", "Scatter die.", "Pinned:"], ["Leader roll."]),
    "leader-roll": (["Leader roll.", "Scatter die."], ["Command points."]),
    "hex-artillery": (["4 or less 1, 1, 1, 1, 2, 2", "−1 on the attack"], ["Scatter die."]),
    "command-dice": (["6 or more 1, 3, 5, 7", "3 or less 4, 6, 8, 10"], ["Command points."]),
    "morschauser": (["Rifle squad 22.9 cm 38.1 cm 5, 6 3 2"], ["Artillery", "Pinned:"]),
    "morschauser-original": (["Rifle squad 22.9 cm 38.1 cm 4, 6 4 2"], ["Effect table."]),
}


class Sheets(PrintTest):
    def mill(self, *changes):
        return self.write("a.xml", edited(SCENARIO.read_text(), *changes))

    def under(self, rules):
        return self.mill(('"suppression"', f'"{rules}"'))

    def assert_says(self, text, *parts):
        for part in parts:
            self.assertIn(part, text)

    def test_the_card(self):
        prose = "<special-rules>Fog until noon.</special-rules><map "
        file = self.mill(('turns="8"', 'turns="11" place="Orne" date="1944"'), ("<map ", prose))
        card = self.sheets(file, "--side", "de")[0]
        self.assert_says(card, "Orne, 1944", "before dusk", "Fog until noon", "150 × 150 cm")
        self.assert_says(card, "Sets up first: Germans", "Moves first: Americans", "9 10 11")
        self.assert_says(card, "“The mill” (I8) scores 9 points", "Alpha", "7 hidden counters")
        self.assertEqual(card, self.sheets(file)[0])
        card = self.sheets(self.mill(('first="us"', 'first="us" sets-up="us"')))[0]
        self.assertIn("Sets up first: Americans", card)
        card = self.sheets(self.mill(('rules="suppression"', 'rules="command-dice"')))[0]
        self.assertNotIn("Moves first", card)

    def test_the_card_has_a_roll_for_the_first_move_only_where_the_rules_do(self):
        card = self.sheets(self.mill((' first="us"', "")))[0]
        self.assert_says(card, "Moves first: Americans", "both sides at once")
        card = self.sheets(self.mill((' first="us"', ""), ('"suppression"', '"morschauser"')))[0]
        self.assertIn("Moves first: the higher roll", card)

    def test_the_roster_says_what_is_under_a_number_and_where(self):
        text = self.text(SCENARIO, "--side", "de")
        # 983,789 m at 10 m to the centimetre, in squares of 100 m.
        self.assertRegex(text, r"HIP 4 Panzerschreck\D+5 J8 98\.3 cm 78\.9 cm")
        self.assertEqual(text.count("Fake Nothing"), 3)
        self.assertIn("HIP 5 HIP 6 HIP 7 HIP 8 HIP 9 HIP 10", text)

    def test_the_roster_gives_facings_and_storeys(self):
        house = '<area terrain="building" storeys="3" points="90,90 110,90 110,110 90,110"/>'
        units = '<unit id="a" type="rifle" at="100,100" storey="3"/>'
        units += '<hip id="h" number="1" at="300,300"><unit id="b" type="field-gun" facing="225"/></hip>'
        roster = self.text(self.write("a.xml", scenario_with(units, house)), "--side", "red").partition("Roster")[2]
        self.assert_says(roster, "On storey 3", "Facing: South-west")

    def test_tape_measures_follow_the_scale(self):
        text = self.text(self.mill(('per-cm="10"', 'per-cm="5"')), "--side", "de")
        self.assertIn("196.6 cm 157.8 cm", text)

    def test_one_choice_puts_the_whole_pack_in_inches_or_in_centimetres(self):
        kinds = "--kind", "card,briefings,terrain,platoon,rules,log"
        self.assertNotRegex(self.text(SCENARIO, *kinds), r"[\d.]+ in\b(?! 6\)| \w*[a-z])|inches")
        # An inch is 10 yd, or 9.144 m.
        text = self.text(self.mill(('per-cm="10"', 'per-cm="3.6" grid="inches"')), *kinds)
        self.assertNotRegex(text, r"\bcm\b|centimetres")
        self.assert_says(text, "164 × 164 in", "1 in = 10 yd (1:360)", "107.5 in 86.3 in", "Move 8 in, range 15.7 in")

    def test_the_umpire_gets_the_key_and_the_terrain(self):
        own = " ".join(page for page in self.sheets(SCENARIO) if "the umpire only" in page)
        self.assert_says(own, "Sherman", "Panzerschreck", "105s", "No relief")
        # The mill is 845,708 to 877,732, and the wall runs 50 m and then 65 m.
        self.assert_says(own, "Stone building I8 3.2 × 2.4 cm 84.5–87.7 cm", "11.5 cm long")

    def test_a_platoon_s_record(self):
        file = self.mill(('"suppression"', '"command-dice"'), ('"Reserve"', '"Reserve" phases="2 9"'))
        (shared,) = self.sheets(file, "--kind", "platoon", "--side", "de")
        page, others = shared.split("Units in no platoon")
        self.assert_says(page, "2. Zug", "roll 3 command dice", "Activation 3: 2, 9")
        self.assertRegex(page, r"quality 4, Machine gun Move 20.3 cm, range 40 cm Activation 4: 3, 5, 7, 9")
        self.assert_says(page, "Pinned at 5, routed at 9", "Pinned at 6, routed at 11")
        for box in "Command die", "AP from die", "Active phases":
            self.assertEqual((page.count(box), others.count(box)), (5, 1))

    def test_the_reference_has_each_ruleset_s_mechanisms_on_two_pages(self):
        for rules, (present, absent) in RULESETS.items():
            for paper in PAPERS:
                pages = self.sheets(self.under(rules), "--kind", "rules", paper=paper)
                self.assertLessEqual(len(pages), 2)
            self.assert_says(" ".join(pages), *present)
            for part in absent:
                self.assertNotIn(part, " ".join(pages))

    def test_the_reference_has_the_effect_table_for_shells_under_fire_to_hit(self):
        rules = '<rules version="1" extends="suppression"><mechanisms fire="to-hit"/><to-hit hits-on="6"/></rules>'
        self.write("own.xml", rules)
        self.assert_says(self.text(self.under("own.xml"), "--kind", "rules"), "To hit.", "Effect table.")

    def test_the_reference_follows_the_rules_file(self):
        self.write(
            "own.xml",
            '<rules version="1" title="House" revision="7b" extends="suppression">'
            '<command-points per-quality="3"/><suppression rout-factor="5"/>'
            '<effect-table><row roll="7" cells="- - - - 2 4 7 13 77"/></effect-table>'
            '<unit-type id="lancer" name="Lancers" like="rifle" move="13in"/>'
            '<terrain id="woods" cost="2.25"/></rules>',
        )
        text = self.text(self.under("own.xml"), "--kind", "rules")
        self.assert_says(text, "Rules: House, revision 7b", "3 × Q + 1D6", "S over 5 × Q")
        self.assert_says(text, "7 13 77", "Lancers 33 cm 40 cm", "Woods × 2.25")

    def test_the_log_asks_for_what_the_rules_use(self):
        text = self.text(SCENARIO, "--kind", "log")
        self.assertIn("Step Who With Where, or at whom Dice, in order Result", text)
        self.assertIn("hit or bearing, error die", text)
        self.assertNotIn("Rally", self.text(self.under("morschauser"), "--kind", "log"))

    def test_the_log_has_an_initiative_only_where_the_referee_takes_one(self):
        for rules, rolled in (("morschauser", True), ("suppression", False), ("command-dice", False)):
            scenario = self.mill(('"suppression"', f'"{rules}"'), (' first="us"', ""))
            self.assertEqual("Initiative" in self.text(scenario, "--kind", "log"), rolled, rules)

    def test_every_page_has_its_paper_and_names_scenario_and_rules(self):
        for paper, size in PAPERS.items():
            pages = self.sheets(SCENARIO, "--kind", "all", paper=paper)
            for text, page in zip(pages, self.pages()):
                self.assert_says(text, "The Mill at Sainte-Hélène", "Suppression, revision 2")
                self.assertEqual((round(page.width, 1), round(page.height, 1)), size)

    def test_pages_are_vector_with_embedded_fonts(self):
        self.sheets(SCENARIO, "--kind", "all", paper="a3")
        self.assertEqual(self.tool("pdfimages", "-list", "a.pdf").stdout.splitlines()[2:], [])
        fonts = self.tool("pdffonts", "a.pdf").stdout.decode().splitlines()[2:]
        self.assertEqual({font.split()[-5] for font in fonts}, {"yes"})

    def test_every_page_with_the_map_credits_it(self):
        file = self.mill(("<map ", '<map credit="© Somebody’s survey" '))
        for flags in ["--kind", "map"], ["--kind", "map", "--poster"], []:
            for page in self.sheets(file, *flags, paper="a3"):
                if re.search(r"Tile |Table map|Hill 20", page):
                    self.assertIn("© Somebody’s survey", page)

    def test_saving_ink_halves_it_on_every_kind_that_has_colour(self):
        def ink(*flags):
            self.cli("sheets", SCENARIO, "--side", "de", "-o", "a.pdf", *flags)
            pixels = self.tool("pdftoppm", "-r", 30, "-l", 3, "a.pdf").stdout
            return 255 * len(pixels) - sum(pixels)

        for kind in KINDS[:3]:
            self.assertLess(ink("--kind", kind, "--save-ink"), ink("--kind", kind) * 0.6, kind)

    def test_the_title_is_in_the_metadata(self):
        for title in ("Plan (a\\ :-))", "Жуков (1"):
            self.sheets(self.mill(("The Mill at Sainte-Hélène", title), ("Americans", title)))
            done = self.tool("pdfinfo", "a.pdf")
            self.assertIn(title, done.stdout.decode())
            self.assertEqual(done.stderr, "")

    def test_melee_power_reads_as_each_version_of_the_rules_has_it(self):
        for rules, power, way in ("morschauser", 3, "more"), ("morschauser-original", 4, "less"):
            table = '<map width="9" height="9" grid="inches"/>'
            self.write("a.xml", f'<scenario version="1" rules="{rules}">{table}</scenario>')
            text = self.text("a.xml", "--kind", "rules")
            self.assertRegex(text, rf"Rifle squad 9\sin 15\sin [45], 6 {power} 2 ")
            self.assertIn(f"Its own Melee figure or {way} destroys", text)


if __name__ == "__main__":
    tap.main()
