"""Players set up: a copy goes out and comes back, or the computer sets up."""

import json
import math
import re
import xml.etree.ElementTree as ET

import tap
from commands import ROOT, edited, line_of
from test_secrets import SecretTest

CAUSEWAY = (ROOT / "docs/examples/causeway.scenario.xml").read_text()
PLACES = {
    "us-lt": "1250,700",
    "us-1": "1160,640",
    "us-h1": "1150,500",
    "us-h2": "1210,690",
    "us-f1": "1150,400",
    "us-f2": "1450,300",
}
WEST = '<setup-zone id="west" points="0,200 600,200 600,1000 0,1000"/>'
# Both sides set up. The Americans also lay wire and choose support, and the Germans hide what they like.
BOTH = edited(
    CAUSEWAY,
    (
        '<fake id="us-f1"',
        '<supply fakes="3" budget="10"/>'
        '<marker id="us-coil" type="wire" length="100" deploys="east-bank" support="offered" cost="4"/>'
        '<unit id="us-mg" type="machine-gun" deploys="east-bank" support="offered" cost="6"/>'
        '<unit id="us-guns" type="battery" support="offered" cost="7"/><fake id="us-f1"',
    ),
    ('<goal kind="exit"', WEST + '<supply hips="2" fakes="1"/><goal kind="exit"'),
    ('at="420,620"', 'deploys="west"'),
    ('at="500,600"', 'deploys="west"'),
    ('at="450,420"', 'deploys="west"'),
)


def placed(copy, **changes):
    for name, at in (PLACES | {name.replace("_", "-"): at for name, at in changes.items()}).items():
        if at:
            copy = edited(copy, (f' id="{name}"', f' id="{name}" at="{at}"'))
    return copy


def point(text):
    return tuple(float(part) for part in text.split(","))


class DeployTest(SecretTest):
    def take(self, copy, scenario=CAUSEWAY, status=0, flags=()):
        self.write("s.xml", scenario)
        self.write("back.xml", copy)
        (self.folder / "out.xml").unlink(missing_ok=True)
        done = self.cli("deploy", "s.xml", "--from", "back.xml", "-o", "out.xml", *flags, status=status)
        self.assertEqual((self.folder / "out.xml").exists(), status == 0)
        return done.stderr

    def copy(self, scenario=CAUSEWAY, side="us"):
        return self.formatted(self.write("source.xml", scenario), "--side", side)

    def result(self):
        return {node.get("id"): node for node in ET.parse(self.folder / "out.xml").iter()}

    def computer(self, seed, scenario=CAUSEWAY, *flags):
        source = self.write("source.xml", scenario)
        return self.cli("deploy", source, "--seed", seed, "-o", "-", *flags).stdout.decode()


class Causeway(DeployTest):
    def test_it_opens_prints_and_plays(self):
        self.write("c.xml", CAUSEWAY)
        self.assertEqual(self.cli("validate", "c.xml").stderr, "")
        self.xmllint("scenario", "c.xml")
        self.assertRegex(self.cli("state", "c.xml").stdout.decode(), "(?s)Still to set up: Americans.*Fake 2 ")
        self.assertEqual(self.state("c.xml")["counters"][0]["deploys"], "east-bank")
        self.cli("sheets", "c.xml", "--side", "us", "-o", "us.pdf")
        self.assertIn("Set up in east-bank", self.pdf_text("us.pdf"))
        self.assertNotRegex(self.pdf_text("us.pdf"), r"\bnan\b|-214748")
        self.cli("play", "c.xml", "--seed", 1, "-o", "g.xml")
        game = ET.parse(self.folder / "g.xml").getroot()
        self.assertEqual(json.loads(self.cli("audit", "g.xml", "--json").stdout)["findings"], [])
        self.assertEqual(game[-1].tag, "end")
        self.assertTrue(game.findall("fire"))
        self.assertEqual([step.get("at") for step in game.findall("enter")], ["0,600"])
        # The game starts from the set-up that its seed gives.
        expected = ET.fromstring(self.computer(1))
        for name in PLACES:
            path = f".//*[@id='{name}']"
            self.assertEqual(game.find(path).get("at"), expected.find(path).get("at"))

    def test_a_unit_that_a_step_adds_is_no_reinforcement_or_passenger(self):
        scenario = placed(CAUSEWAY[CAUSEWAY.index("<scenario") :])
        for attribute, words in ('arrives="2"', "cannot arrive later"), ('aboard="nobody"', "no unit with that id"):
            step = f'<action name="Help" side="de"><place><unit id="new" type="rifle" {attribute}/></place></action>'
            game = self.write("g.xml", f'<game version="2">{scenario}{step}</game>')
            self.assertIn(words, self.cli("validate", game, status=1).stderr)


class TakingIn(DeployTest):
    def refused(self, copy, words, scenario=CAUSEWAY, at=None):
        said = self.take(copy, scenario, status=1)
        self.assertIn(words, said)
        if at:
            self.assertIn(f"back.xml:{line_of(copy, at)}: error", said)

    def test_places_are_taken_and_nothing_else(self):
        self.assertEqual(self.take(placed(self.copy())), "")
        honest = self.read("out.xml")
        self.assertEqual(honest.decode(), self.formatted(self.write("typed.xml", placed(CAUSEWAY))))
        self.take(
            edited(
                placed(self.copy()),
                ('type="field-gun"', 'type="tank" quality="6"'),
                ('turns="8"', 'turns="2"'),
                ('terrain="orchard"', 'terrain="woods"'),
                ('<fake id="us-f1"', '<unit id="extra" type="tank" at="1200,300"/><fake id="us-f1"'),
            )
        )
        self.assertEqual(self.read("out.xml"), honest)

    def test_he_chooses_what_is_hidden_and_adds_fakes(self):
        able = '<unit id="us-1" name="Able" type="rifle" quality="5" deploys="east-bank"/>'
        gun = '<unit id="us-gun" name="57 mm gun" type="field-gun"/>'
        copy = edited(
            placed(self.copy(), us_1=None),
            (gun, '<unit id="us-1" type="rifle"/>'),
            (able, '<hip id="mine" number="7" at="1300,300">' + gun + '</hip><fake id="de-1" at="1500,900"/>'),
        )
        self.take(re.sub('<fake id="us-f2".*', "", copy))
        found = self.result()
        self.assertEqual([unit.get("name") for unit in found["us-h1"]], ["Able"])
        self.assertEqual((found["mine"].get("number"), found["mine"][0].get("id")), ("7", "us-gun"))
        self.assertNotIn("us-f2", found)
        self.assertEqual(found["de-1"].tag, "unit")
        self.assertEqual(found["us-fake-1"].get("at"), "1500,900")
        # The same copy can be sent again, mended.
        self.take(placed(self.copy()), self.read("out.xml").decode())
        self.assertEqual(self.result()["us-h1"][0].get("id"), "us-gun")

    def test_the_rules_of_setting_up(self):
        copy = self.copy()
        self.take(placed(copy, us_1="1100,200"))
        self.refused(placed(copy, us_1="1099.9,600"), "“Able” is outside its zone", at='id="us-1"')
        self.refused(placed(copy, us_h1="500,600"), "“57 mm gun” is outside its zone")
        self.refused(placed(copy, us_f2="500,600"), "“Fake 2” is outside its zone", at='id="us-f2"')
        widened = edited(placed(copy, us_1="500,600"), ("1100,200 1700,200", "0,0 1700,200"))
        self.refused(edited(widened, ("1100,1000", "0,1000")), "outside its zone")
        self.refused(edited(placed(copy), ('number="2"', 'number="1"')), "Two counters are “HIP 1”")
        self.refused(edited(placed(copy), ("1110,420", "1120,420")), "cannot be moved")
        fakes = [f'<fake id="x{n}" at="1200,300"/>' for n in range(9)]
        self.take(edited(placed(copy), ("<arrow", "".join(fakes[:8]) + "<arrow")))
        self.refused(edited(placed(copy), ("<arrow", "".join(fakes) + "<arrow")), "supply of fakes: a player has 10")
        empty = '<hip id="x" number="5" at="1200,300"/><arrow'
        self.refused(edited(placed(copy), ("<arrow", empty)), "“HIP 5” hides no unit")

    def test_a_copy_of_something_else(self):
        copy = placed(self.copy())
        self.refused(copy, "another scenario", edited(CAUSEWAY, ("The Causeway", "The Ford")))
        for change in ("1200,680 1420,680", "1200,690 1420,680"), ('"Able" type="rifle"', '"Able" type="tank"'):
            self.refused(copy, "another revision", edited(CAUSEWAY, change))
        self.refused(copy, "another revision", edited(CAUSEWAY, ('"suppression"', '"leader-roll"')))
        self.take(copy, edited(CAUSEWAY, ("Get across", "Cross")))
        self.write("house.rules.xml", '<rules version="1" name="house" extends="suppression"/>')
        house = edited(CAUSEWAY, ('"suppression"', '"house.rules.xml"'))
        self.take(placed(self.copy(house)), house)
        self.take(re.sub(' fingerprint="[^"]*"', "", copy))
        self.refused(placed(CAUSEWAY), "not a player’s copy")
        self.refused(self.copy(side="de"), "nothing for “Germans” to set up")
        self.refused(self.copy(), "Nothing is set up")
        self.refused(copy[:900], "back.xml:")

    def test_an_unfinished_copy_is_taken_only_if_asked(self):
        unfinished = placed(self.copy(), us_1=None, us_f2=None)
        self.assertRegex(self.take(unfinished, status=1), "(?s)(?=.*no place yet: Able, Fake 2).*--partial")
        self.assertIn("no place yet: Able, Fake 2", self.take(unfinished, flags=["--partial"]))
        finished = ET.fromstring(self.computer(1, self.read("out.xml").decode()))
        self.assertEqual(finished.find(".//*[@id='us-h1']").get("at"), PLACES["us-h1"])
        self.assertTrue(finished.find(".//*[@id='us-1']").get("at"))

    def test_support_within_the_budget(self):
        copy = placed(self.copy(BOTH), us_mg="1300,700")
        wire = ' id="us-coil" points="1120,700 1120,{}"'
        self.take(edited(copy, (' id="us-coil"', wire.format(800))), BOTH)
        chosen = {name: node.get("support") for name, node in self.result().items() if node.get("support")}
        self.assertEqual(chosen, {"us-coil": "chosen", "us-mg": "chosen", "us-guns": "declined"})
        self.refused(edited(copy, (' id="us-coil"', wire.format(801))), "size and shape", BOTH)
        greedy = re.sub('(id="us-guns".*)offered', r"\1chosen", copy)
        self.refused(greedy, "costs 13, and the budget is 10", BOTH)


class Computer(DeployTest):
    # The building, the hedge and the sunken lane with the 10 m that they cover, and the orchard.
    COVER = [(1140, 620, 1205, 670), (1138, 288, 1162, 572), (1285, 200, 1355, 615), (1200, 680, 1420, 900)]

    def test_it_sets_up_sensibly_and_differently(self):
        setups = []
        for seed in range(12):
            root = ET.fromstring(self.computer(seed))
            setups.append({name: point(root.find(f".//*[@id='{name}']").get("at")) for name in PLACES})
            self.assertIn(root.find(".//*[@id='us-gun']").get("facing"), ("255", "270", "285"))
        self.assertEqual(self.computer(3), self.computer(3))
        self.assertEqual(len({tuple(setup.values()) for setup in setups}), 12)
        for setup in setups:
            self.assertTrue(all(1100 <= x <= 1700 and 200 <= y <= 1000 for x, y in setup.values()))
            led = [name for name in ("us-1", "us-h1", "us-h2") if math.dist(setup[name], setup["us-lt"]) <= 100]
            self.assertTrue(led, setup)
            self.assertTrue(all(math.dist(a, b) > 20 for a in setup.values() for b in setup.values() if a is not b))

        def covered(*names):
            places = [setup[name] for setup in setups for name in names]
            return sum(any(a <= x <= c and b <= y <= d for a, b, c, d in self.COVER) for x, y in places) / len(places)

        # Such ground is a fifth of the zone.
        self.assertGreater(covered("us-h1", "us-h2"), 0.8)
        self.assertGreater(covered("us-f1", "us-f2"), 0.8)
        self.assertGreater(len({tuple(round(part / 50) for part in setup["us-h1"]) for setup in setups}), 3)

    def test_it_uses_a_supply_and_a_budget(self):
        choices = set()
        for seed in range(6):
            text = self.computer(seed, BOTH)
            self.assertEqual(self.cli("validate", self.write("out.xml", text)).stderr, "")
            us, de = ET.fromstring(text).findall("side")
            self.assertEqual([len(side.findall(tag)) for side in (us, de) for tag in ("hip", "fake")], [2, 3, 2, 1])
            choices.add(frozenset(node.get("id") for node in us.findall(".//*[@support='chosen']")))
        self.assertEqual(choices, {frozenset({"us-coil", "us-mg"}), frozenset({"us-guns"})})

    def test_it_mans_a_bunker_and_digs_in(self):
        works = '<marker id="box" type="bunker" at="1130,610"/><marker id="hole" type="foxhole" deploys="east-bank"/>'
        for seed in range(3):
            root = ET.fromstring(self.computer(seed, edited(CAUSEWAY, ('<arrow text="F', works + '<arrow text="F'))))
            places = {root.find(f".//*[@id='{name}']").get("at") for name in PLACES}
            self.assertLessEqual({"1130,610", root.find(".//*[@id='hole']").get("at")}, places)

    def test_one_side_and_afresh(self):
        first = self.computer(1, BOTH, "--side", "us")
        self.assertIsNone(ET.fromstring(first).find(".//*[@id='de-lt']").get("at"))
        self.assertEqual(self.computer(2, first, "--side", "us"), first)
        self.assertNotEqual(self.computer(2, first, "--side", "us", "--afresh"), first)
        self.cli("deploy", "source.xml", "-o", "-", status=2)

    def test_a_playtest_sets_up_for_each_game(self):
        self.write("both.xml", BOTH)
        runs = [self.cli("playtest", "both.xml", "--games", 4, "--seed", 1, "--json", "--jobs", n) for n in (1, 2)]
        self.assertEqual(runs[0].stdout, runs[1].stdout)


class Secrets(DeployTest):
    def assert_twins(self, side, *texts):
        files = [self.write(f"{n}/c.xml", text) for n, text in enumerate(texts)]
        self.assert_same(files, "state", None, "--json", "--side", side)
        self.assert_same(files, "render", "out.png", "--side", side, "--width", 300)
        return self.assert_same_copy(files, side)

    def test_nothing_shows_of_a_side_that_has_still_to_set_up(self):
        half = edited(CAUSEWAY, (' id="us-1"', ' id="us-1" at="1200,300"'))
        other = edited(
            CAUSEWAY,
            ('"Able" type="rifle"', '"Dog" type="tank"'),
            ("1100,200 1700,200", "1100,100 1700,200"),
            ('<fake id="us-f2" deploys="east-bank"/>', '<supply hips="5" budget="9"/>'),
            ("1110,420", "1120,420"),
        )
        self.assertNotIn("Able", self.assert_twins("de", CAUSEWAY, half, other))
        self.assert_same(["0/c.xml", "1/c.xml", "2/c.xml"], "sheets", "out.pdf", "--side", "de")
        games = [f'<game version="2">{text[text.index("<scenario"):]}</game>' for text in (CAUSEWAY, half)]
        self.assert_twins("de", *games)

    def test_nor_do_the_passengers_of_a_carrier_that_is_still_to_be_placed(self):
        loaded = edited(CAUSEWAY, ('at="340,600"', 'deploys="west"'), ('<goal kind="exit"', WEST + '<goal kind="exit"'))
        self.assert_twins("us", loaded, edited(loaded, ('"Gruppe Eins" type="rifle"', '"Pak" type="field-gun"')))

    def test_nothing_shows_of_a_side_that_sets_up_later(self):
        later = [self.computer(seed, BOTH, "--side", "de") for seed in (1, 2)]
        self.assertNotEqual(*later)
        self.assert_twins("us", BOTH, *later)

    def test_of_an_earlier_side_only_the_table_shows(self):
        swapped = placed(CAUSEWAY, us_h1=PLACES["us-f1"], us_f1=PLACES["us-h1"])
        offers = '<unit id="x" type="tank" deploys="east-bank" support="declined"/><supply budget="3"/><arrow text="F'
        copy = self.assert_twins("de", placed(CAUSEWAY), swapped, edited(swapped, ('<arrow text="F', offers)))
        self.assertEqual(copy.count("<flag"), 4)
        self.assertNotIn("deploys", copy)

    def test_how_reinforcements_enter(self):
        others = [edited(CAUSEWAY, ('enters="0,600"', way)) for way in ('enters="0,100 0,300"', 'arrival-roll="5"')]
        self.assert_twins("us", CAUSEWAY, *others)

    def test_the_computer_sets_up_from_its_own_view(self):
        def side(text, index):
            return ET.tostring(ET.fromstring(self.computer(5, text)).findall("side")[index])

        self.assertEqual(side(CAUSEWAY, 0), side(edited(CAUSEWAY, ('at="500,600"', 'at="1700,100"')), 0))
        ready = re.sub("<supply fakes.*<fake", "<fake", BOTH)
        swapped = placed(ready, us_h1=PLACES["us-f2"], us_f2=PLACES["us-h1"])
        self.assertEqual(side(placed(ready), 1), side(swapped, 1))
        north = {name.replace("-", "_"): f"1600,{210 + 30 * n}" for n, name in enumerate(PLACES)}
        self.assertNotEqual(side(placed(ready), 1), side(placed(ready, **north), 1))


if __name__ == "__main__":
    tap.main()
