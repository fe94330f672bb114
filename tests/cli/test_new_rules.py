"""Five rules that no shipped ruleset has get odds, a referee, a reference and playtests from their files alone."""

import json
import shutil

import tap
from commands import ROOT, CommandTest, edited

FOLDER = ROOT / "tests" / "cli" / "new-rules"
# A leader of quality 4 gives 8 points and a die.
GAME = """<game version="2" scenario="meadow.scenario.xml">
<command side="blue" dice="1" points="9"/><turn number="1" side="red"/><command side="red" dice="1" points="9"/>
{}</game>"""


class NewRules(CommandTest):
    def use(self, name, *changes):
        self.rules = shutil.copy(FOLDER / f"{name}.rules.xml", self.folder)
        scenario = (FOLDER / "meadow.scenario.xml").read_text()
        self.write("meadow.scenario.xml", edited(scenario, ("title=", f'rules="{name}.rules.xml" title='), *changes))

    def odds(self, procedure, show, given, *more):
        words = "odds", procedure, "--rules", self.rules, "--show", show, "--given", given, "--json", *more
        return json.loads(self.cli(*words).stdout)["outcomes"]

    def findings(self, steps, status):
        done = self.cli("audit", self.write("typed.game.xml", GAME.format(steps)), "--json", status=status)
        return " ".join(finding["message"] for finding in json.loads(done.stdout)["findings"])

    def assert_refereed(self, steps, mistake, finding):
        self.assertEqual(self.findings(steps, 0), "")
        self.assertIn(finding, self.findings(edited(steps, mistake), 1))

    def assert_printed(self, *sentences):
        self.cli("sheets", "meadow.scenario.xml", "--kind", "rules", "-o", "rules.pdf")
        text = " ".join(self.tool("pdftotext", "-raw", "rules.pdf", "-").stdout.decode().split())
        for sentence in sentences:
            self.assertIn(sentence, text)

    def assert_played(self, step):
        """The computer comes to use it, within the rules, and it changes what a playtest finds."""

        def played(seed):
            self.cli("play", "meadow.scenario.xml", "--seed", seed, "-o", "played.game.xml")
            return step in self.read("played.game.xml").decode().split("</scenario>")[1]

        self.assertTrue(any(played(seed) for seed in range(1, 20)))
        self.cli("audit", "played.game.xml")
        words = "playtest", "meadow.scenario.xml", "--games", 8, "--seed", 1, "--json"
        with_it, without = (json.loads(self.cli(*words, *more).stdout) for more in ([], ["--rules", "suppression"]))
        self.assertEqual(with_it["games"], 8)
        self.assertNotEqual(with_it["figures"], without["figures"])

    def test_fatigue(self):
        self.use("fatigue")
        # With a heavy load, a die of 4 to 6 is over a quality of 4.
        self.assertEqual(self.odds("exertion", "unit.fatigue", "unit.type=mortar"), {"0": "1/2", "2": "1/2"})
        self.assert_refereed(
            '<move counter="r1" path="260,300"/>'
            '<check name="exertion" unit="r1" dice="5"><track unit="r1" name="fatigue" value="2"/></check>',
            ("</check>", '</check><move counter="r1" path="260,290"/>'),
            "Able cannot do this. Its status forbids it: Winded.",
        )
        self.assert_printed(
            "Exertion. A unit takes it after it moves.",
            "Heavy load: +1 if the unit’s type is one of Machine-gun team, Mortar team.",
            "Add 2 to the unit’s Fatigue if “Stamina” fails.",
            "Fatigue. Each unit keeps this number. It starts at 0, and stays from 0 to 3.",
            "Winded. A unit has this status while the unit’s Fatigue is at least 2. It forbids: moving,",
        )
        self.assert_played('<check name="exertion"')

    def test_a_routed_unit_that_may_not_move_need_not_run(self):
        self.use("fatigue")
        steps = (
            '<action name="Ruling" side="red"><condition unit="r1" suppression="9" status="routed"/>'
            '<track unit="r1" name="fatigue" value="2"/></action>'
            '<rally unit="r1" dice="6"><condition unit="r1" suppression="7" status="routed"/></rally>'
        )
        self.assert_refereed(steps, ('value="2"', 'value="1"'), "must run before it may rally")

    def test_return_fire(self):
        self.use("return-fire")
        # Two dice, each of which hits a firer in cover on a 6 alone.
        self.assertEqual(self.odds("shoot-back", "hits", "cover=1"), {"0": "25/36", "1": "5/18", "2": "1/36"})
        self.assert_refereed(
            '<fire by="r1" target="b1" dice="6 6"/>'
            '<check name="shoot-back" unit="b1" dice="5 6">'
            '<condition unit="r1" suppression="6" status="pinned"/></check>',
            ('dice="5 6"', 'dice="5 4"'),
            "Able should be fresh with 3 suppression, not pinned with 6.",
        )
        self.assert_printed("Snap shots: Openly roll a D6 for each point of the unit’s own firepower.")
        self.assert_played('<check name="shoot-back"')

    def test_bogging(self):
        self.use("bogging")
        self.assertEqual(self.odds("bog", "unit.bogged", "unit.terrain=woods"), {"false": "1/2", "true": "1/2"})
        # Of the 216 rolls of three dice, the best two make 8 to 12 in 34 + 36 + 34 + 27 + 16.
        self.assertEqual(self.odds("dig-out", "unit.bogged", "unit.bogged")["false"], "49/72")
        self.assert_refereed(
            '<move counter="tank" path="300,500"/><check name="bog" unit="tank" dice="3"/>'
            '<move counter="r1" path="260,430"/>',
            ('<check name="bog" unit="tank" dice="3"/>', ""),
            "Hector should first take the check “Bog check”.",
        )
        self.assert_printed("Field Rough ground Woods Any other 2 2 3 0", "It applies only if the unit is “Bogged”.")
        self.assert_played('<order action="dig-out"')

    def test_dawn(self):
        self.use("dawn")
        # Firepower 2 eliminates on one roll in 36, and a third of early shots go wild.
        self.assertEqual(self.odds("fire", "status", "turn=3", "--firepower", 2)["eliminated"], "1/54")
        self.assertEqual(self.odds("fire", "status", "turn=4", "--firepower", 2)["eliminated"], "1/36")
        self.assert_refereed(
            '<move counter="r1" path="260,290"/><fire by="r1" target="b1" dice="5"/>',
            ("260,290", "260,330"),
            "It is too dark for Able to see Fox.",
        )
        self.assert_printed("It is allowed only if the range is at most “Light” × 10 cm.", "Add up the FP")
        self.assert_played('<roll name="Wild shooting"')

    def test_satchel_charges(self):
        self.use("satchel-charges", ("260,440", "260,270"))
        # Indoors, 2D6 must show 7 to eliminate and 4 to rout.
        wanted = {"fresh": "1/12", "routed": "1/3", "eliminated": "7/12"}
        self.assertEqual(self.odds("satchel", "status", "target.terrain=building"), wanted)
        self.assert_refereed(
            '<order action="satchel" by="r1" aim="260,210"><attack target="b1" dice="4 5"/>'
            '<condition unit="b1" status="eliminated"/><track unit="r1" name="charges" value="0"/></order>',
            ('dice="4 5"', 'dice="4 4"'),
            "Fox should be routed",
        )
        self.assert_printed("Each unit within 3 cm of the point is a target.", "Take 1 from the unit’s Charges.")
        self.assert_played('<order action="satchel"')


if __name__ == "__main__":
    tap.main()
