"""A game under rules that Sandtable does not know, through each command."""

import csv
import io
import subprocess

import tap
from commands import ROOT, CommandTest, edited

FREE = (ROOT / "tests/cli/version-2/free.game.xml").read_text()
FIGURES = "Suppression|suppression|[Ff]irepower|quality 4|Command points|2147483648|\\bnan\\b"


class OwnRules(CommandTest):
    def setUp(self):
        super().setUp()
        self.game = self.write("free.game.xml", FREE)

    def pdf_text(self, name):
        done = subprocess.run(["pdftotext", "-", "-"], input=self.read(name), capture_output=True)
        return done.stdout.decode()

    def test_the_state_has_markers_tracks_and_arrivals(self):
        state = self.state(self.game, "--step", 4)
        smoke = {"id": "smoke-1", "type": "smoke", "side": "red", "at": [770, 390], "radius": 45}
        self.assertEqual(state["markers"], [smoke])
        state = self.state(self.game)
        units = {counter["id"]: counter for counter in state["counters"]}
        self.assertEqual(state["markers"], [])
        self.assertEqual((units["r1"]["status"], units["r1"]["tracks"]), ("exited", {"shock": 3}))
        self.assertEqual((units["b3"]["side"], units["b3"]["at"]), ("blue", [1180, 200]))

    def test_nothing_is_judged_or_played(self):
        self.assertIn(b"nothing is judged", self.cli("audit", self.game).stdout)
        for call in [
            ["play", self.game, "--seed", 1, "-o", "out.xml"],
            ["playtest", self.game, "--seed", 1, "--games", 1],
            ["odds", "fire", "--rules", "none", "--attacker", "rifle", "--defender", "rifle"],
        ]:
            self.assertIn("own rules", self.cli(*call, status=1).stderr)
        against = ["--games", 1, "--seed", 1, "--rules", "suppression", "--against", "none"]
        self.assertIn("own rules", self.cli("playtest", self.game, *against, status=3).stderr)

    def test_under_a_ruleset_an_action_is_a_ruling(self):
        start = FREE[: FREE.index("  <turn")].replace(' rules="none"', "")
        action = '<action name="A bomb"><condition unit="b1" status="eliminated"/></action></game>'
        done = self.cli("audit", self.write("ruled.game.xml", start + action))
        self.assertRegex(done.stdout.decode(), "step 1 is a ruling.*A bomb")

    def test_no_page_shows_another_ruleset(self):
        self.assertNotIn("<rules", self.formatted(self.game))
        for command, flags in [("sheets", []), ("sheets", ["--side", "red"]), ("report", [])]:
            self.cli(command, self.game, "-o", "out.pdf", *flags)
            self.assertNotRegex(self.pdf_text("out.pdf"), FIGURES)
        self.assertIn("Light mortar: Smoke round", " ".join(self.pdf_text("out.pdf").split()))

    def test_the_tables_have_the_dice_and_effects(self):
        self.cli("table", self.game, "-o", "steps.csv")
        rows = list(csv.DictReader(io.StringIO(self.read("steps.csv").decode("utf-8-sig"))))
        self.assertEqual(rows[2]["tracks"], "r1 shock=3")
        wanted = {"name": "Smoke round", "faces": "10", "placed": "smoke-1", "impact-x": "770"}
        self.assertEqual({key: rows[3][key] for key in wanted}, wanted)
        self.assertEqual(rows[7]["removed"], "smoke-1")

    def test_a_mistake_gets_its_line_and_cause(self):
        tracks = "".join(f'<track unit="r1" name="t{n}" value="1"/>' for n in range(33))
        for old, new, line, cause in [
            ('dice="7" faces="10"', 'dice="11" faces="10"', 26, "A D10 cannot show 11"),
            ('dice="7" faces="10"', 'dice="7"', 26, "A D6 cannot show 7"),
            ('dice="7" faces="10"', 'dice="7" faces="101"', 26, "100"),
            ('dice="7" faces="10"', 'dice="7 1 1" faces="10 4"', 26, "2 sizes"),
            ('dice="7"', f'dice="{"7 " * 201}"', 26, "limit of 200"),
            ('remove marker="smoke-1"', 'remove marker="smoke1"', 38, "no marker “smoke1”.*smoke-1"),
            ('remove marker="smoke-1"', "remove", 38, "either"),
            ('track unit="r1"', 'track unit="r9"', 24, "r9"),
            ('<track unit="r1" name="shock" value="3"/>', tracks, 24, "limit of 32 tracks"),
            ('id="b3"', 'id="b1"', 42, "used twice"),
            ('type="scout-car"', 'type="scoutcar"', 42, "scout-car"),
            ('"Support arrives" side="blue"', '"Support arrives"', 42, "whose unit"),
            (' at="770,390"', "", 28, "no place"),
            (' at="770,390"', ' at="7700,390"', 28, "off the map"),
        ]:
            with self.subTest(cause):
                done = self.cli("validate", self.write("bad.xml", edited(FREE, (old, new))), status=1)
                self.assertRegex(done.stderr, f"bad.xml:{line}: error: .*{cause}")


if __name__ == "__main__":
    tap.main()
