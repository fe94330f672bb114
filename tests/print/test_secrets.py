"""No secret on the wrong page, or on the back of it."""

import re

import tap
from commands import SCENARIO, edited
from printed import KINDS, PAPERS, PrintTest

SECRETS = {
    "Americans": ["Charlie", "Observer:", "Sherman", "Baker", "105s", "1st Platoon"],
    "Germans": ["Müller", "MG-Trupp", "Panzerschreck", "Waldrand", "No relief", "2. Zug"],
}
TWO_PLAYERS = (
    (
        '<formation id="us-platoon" name="1st Platoon" command-dice="3"/>',
        '<player id="left" name="Left"/><player id="right" name="Right"/>'
        '<formation id="us-platoon" name="1st Platoon"/>'
        '<formation id="armour" name="Armour Section" player="right"/>',
    ),
    ('number="3" at="100,752"', 'number="3" player="right" at="100,752"'),
    ('type="tank"', 'type="tank" formation="armour"'),
)


def owner_of(page):
    found = re.search(r"Secret: for (.+?) only", page)
    return found and found[1]


class Secrets(PrintTest):
    def test_a_side_s_pack_has_its_own_secrets_and_no_others(self):
        for side, own, other in ("us", "Americans", "Germans"), ("de", "Germans", "Americans"):
            pages = self.sheets(SCENARIO, "--kind", "all", "--side", side, paper="a3")
            self.assertEqual({owner_of(page) for page in pages}, {own, None})
            for word in SECRETS[own]:
                self.assertIn(word, " ".join(pages))
            for word in SECRETS[other]:
                self.assertNotIn(word, " ".join(pages))

    def test_the_enemy_s_secrets_change_no_byte(self):
        changes = [
            ("Panzerschreck", "Another name"),
            ('type="anti-tank" quality="5"', 'type="tank" quality="3" '),
            ('number="4"', 'number="9"'),
            ("No relief", "Relief"),
            ("820,0 1500,0", "900,0 1500,0"),
            ('<fake id="de-f1" at="950,930"/>', '<hip id="x" number="7" at="950,930">'
             '<unit id="y" type="sniper"/></hip><unit id="z" type="battery" arrives="3"/>'),
        ]
        self.write("b.xml", edited(SCENARIO.read_text(), *changes))
        made = [
            self.cli("sheets", file, "--kind", "all", "--side", "us", "-o", "-").stdout
            for file in (SCENARIO, "b.xml")
        ]
        self.assertTrue(made[0].startswith(b"%PDF") and made[0] == made[1])

    def assert_kept_apart(self, pages):
        for page in pages:
            for side, words in SECRETS.items():
                if any(word in page for word in words):
                    self.assertIn(owner_of(page), (side, "the umpire"))
        for front, back in zip(pages[::2], pages[1::2]):
            if "This side is blank" not in back:
                self.assertEqual(owner_of(front), owner_of(back))

    def test_no_sheet_of_paper_has_two_readers(self):
        for paper in PAPERS:
            for flags in [], ["--duplex"]:
                pages = self.sheets(SCENARIO, "--kind", "all", "--poster", *flags, paper=paper)
                self.assert_kept_apart(pages)
                self.assertEqual(len({owner_of(page) for page in pages}), 4)
        for kind in set(KINDS) - {"map"}:
            self.assert_kept_apart(self.sheets(SCENARIO, "--kind", kind))

    def test_nor_when_a_briefing_runs_on(self):
        for words in 400, 1100:
            self.write("a.xml", edited(SCENARIO.read_text(), ("105s", "105s " + "more " * words)))
            self.assert_kept_apart(self.sheets("a.xml"))

    def test_in_duplex_a_tile_has_a_blank_back(self):
        pages = self.sheets(SCENARIO, "--kind", "map", "--duplex", paper="a3")
        self.assertTrue(all("Tile " in page for page in pages[2::2]))
        self.assertTrue(all("This side is blank" in page for page in pages[1::2]))

    def test_the_map_shows_no_counters_or_zones(self):
        bare = re.sub(r"<side .*</side>", "", SCENARIO.read_text(), flags=re.S)
        self.write("a.xml", edited(bare, (' first="us"', "")))
        made = [
            self.cli("sheets", file, "--kind", "map", "--paper", "a3", "-o", "-").stdout
            for file in (SCENARIO, "a.xml")
        ]
        self.assertTrue(made[0].startswith(b"%PDF") and made[0] == made[1])

    def test_a_side_s_copy_gives_that_side_s_sheets(self):
        self.cli("format", SCENARIO, "--side", "de", "-o", "copy.xml")
        self.assertEqual(self.sheets("copy.xml"), self.sheets(SCENARIO, "--side", "de"))

    def test_a_player_gets_his_platoons_and_numbers_of_his_own(self):
        self.write("a.xml", edited(SCENARIO.read_text(), *TWO_PLAYERS))
        numbers = {}
        for player, own, other in ("left", "Charlie", "Sherman"), ("right", "Sherman", "Charlie"):
            flags = ["--side", "us", "--player", player]
            for kind in "counters", "platoon", "setup":
                text = self.text("a.xml", "--kind", kind, *flags)
                self.assertIn(own, text)
                self.assertNotIn(other, text)
            numbers[player] = {int(number) for number in re.findall(r"HIP (\d+)", text)}
        self.assertEqual(numbers["left"], {1, 2, *range(4, 12)})
        self.assertEqual(numbers["right"], {3, *range(12, 21)})

    def test_a_player_is_looked_for_only_in_the_side(self):
        self.write("a.xml", edited(SCENARIO.read_text(), *TWO_PLAYERS))
        command = "sheets", "a.xml", "-o", "a.pdf", "--player"
        self.assertIn("needs --side", self.cli(*command, "left", status=2).stderr)
        self.assertIn("left, right", self.cli(*command, "x", "--side", "us", status=2).stderr)
        self.assertNotIn("right", self.cli(*command, "left", "--side", "de", status=2).stderr)


if __name__ == "__main__":
    tap.main()
