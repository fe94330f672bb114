"""What a side could work out about the other from things that look harmless."""

import base64
import re
import xml.etree.ElementTree as ET
from collections import Counter

import tap
from commands import ROOT, edited
from test_secrets import SecretTest

EXAMPLES = ROOT / "data/examples"
HOUSE_RULES = """<rules version="1" name="house" extends="suppression">
<unit-type id="king-tiger" name="King Tiger" like="tank"/>
<unit-type id="maus" name="Maus" like="tank"/>
<weapon-type id="flamer" name="Flamethrower" like="grenades"/></rules>"""


def scenario(red, attributes='sets-up="red"', ground=""):
    return (
        f'<scenario version="1" {attributes}><map width="1000" height="1000">{ground}</map>'
        '<side id="blue"><unit id="me" type="rifle" at="100,500"/></side>'
        f'<side id="red">{red}</side></scenario>'
    )


def game(setup, steps="", rules=""):
    return f'<game version="1">{setup}{rules}{steps}</game>'


def hip(units, at="800,800", number=1):
    return f'<hip id="h{number}" number="{number}" at="{at}">{units}</hip>'


class Tells(SecretTest):
    def write_all(self, *texts):
        return [self.write(f"{n}.xml", text) for n, text in enumerate(texts)]

    def assert_twins(self, texts, side="blue"):
        """Gives the side's copy, which like all its outputs must be the same for each text."""
        files, flags = self.write_all(*texts), ["--side", side]
        self.assert_same(files, "state", None, "--json", *flags)
        self.assert_same(files, "render", "out.png", "--width", 300, *flags)
        for kind in "setup", "rules":
            self.assert_same(files, "sheets", "out.pdf", "--kind", kind, *flags)
        if texts[0].startswith("<game"):
            self.assert_same(files, "report", "out.pdf", *flags)
            self.assert_same(files, "table", "out.csv", *flags)
        self.write("copy.xml", self.assert_same_copy(files, side))
        self.assertEqual(self.cli("validate", "copy.xml").stderr, "")
        return ET.parse(self.folder / "copy.xml").getroot()

    def reference(self, file, *flags):
        self.cli("sheets", file, "--kind", "rules", "-o", "a.pdf", *flags)
        return self.pdf_text("a.pdf")


class TracingPicture(Tells):
    def picture(self, attributes):
        self.tool("convert", "-size", "8x8", "xc:red", "p.png")
        data = base64.b64encode(self.read("p.png")).decode()
        return scenario("", ground=f'<underlay at="0,0" width="900" {attributes}>{data}</underlay>')

    def test_it_is_the_umpire_s(self):
        twins = [scenario(""), self.picture(""), self.picture('opacity="0" public="true"')]
        self.assert_twins(twins)
        self.assert_twins([game(text) for text in twins])

    def test_the_umpire_s_pack_keeps_it_off_the_public_map(self):
        files = self.write_all(scenario(""), self.picture(""))
        self.assert_same(files, "sheets", "out.pdf", "--kind", "map", "--poster")

    def test_the_designer_can_make_it_public(self):
        self.write("a.xml", self.picture('public="true"'))
        self.assertIn("<underlay", self.formatted("a.xml", "--side", "blue"))


class SetUp(Tells):
    @staticmethod
    def twins(attributes):
        forces = '<unit id="r" type="tank" at="{}"/><unit id="s" type="rifle" at="{}"/>'
        return [
            scenario(forces.format("700,100", "900,100") + hip('<unit id="u" type="rifle"/>'), attributes),
            scenario('<fake id="f" at="5,5"/>' + forces.format("600,900", "500,200"), attributes),
        ]

    def places_of_red(self, text):
        counters = self.state(self.write("a.xml", text), "--side", "blue")["counters"]
        return [counter["at"] for counter in counters if counter["side"] == "red"]

    def test_who_sets_up_first_or_at_once_sees_no_enemy_place(self):
        for attributes in 'sets-up="blue"', 'first="red"', 'first="blue" sets-up="blue"', "":
            with self.subTest(attributes):
                self.assert_twins(self.twins(attributes))
                self.assertEqual(self.places_of_red(self.twins(attributes)[0]), [None] * 3)

    def test_who_sets_up_later_sees_them(self):
        for attributes in 'sets-up="red"', 'first="blue"':
            places = self.places_of_red(self.twins(attributes)[0])
            self.assertCountEqual(places, [[700, 100], [900, 100], [800, 800]])

    def test_in_a_game_all_have_set_up_but_its_sheets_are_for_setting_up(self):
        games = [game(text) for text in self.twins('sets-up="blue"')]
        self.assertNotIn(None, self.places_of_red(games[0]))
        self.assert_same(self.write_all(*games), "sheets", "out.pdf", "--side", "blue")

    def test_the_umpire_s_pack_gives_the_side_the_same_page(self):
        pages = []
        for file in self.write_all(*self.twins('sets-up="blue"')):
            self.cli("sheets", file, "-o", "a.pdf")
            texts = self.pdf_text("a.pdf").split("\f")
            page = next(n for n, text in enumerate(texts, 1) if "Set-up map" in text)
            self.assertIn("for blue only", texts[page - 1])
            pages.append(self.tool("pdftoppm", "-r", 50, "-f", page, "-l", page, "a.pdf").stdout)
        self.assertTrue(pages[0] and pages[0] == pages[1])

    def test_a_third_side_sees_those_before_it(self):
        green = '<side id="green"><unit id="g" type="rifle" at="9,9"/></side></scenario>'
        self.write("a.xml", edited(self.twins('sets-up="red"')[0], ("</scenario>", green)))
        for side, seen in ("red", {"red"}), ("green", {"red", "green"}), ("blue", {"red", "green", "blue"}):
            counters = self.state("a.xml", "--side", side)["counters"]
            self.assertEqual({counter["side"] for counter in counters if counter["at"]}, seen)


class Names(Tells):
    @staticmethod
    def forces(first, second, third):
        return scenario(
            f'<unit id="a" name="Tank {first}" type="tank" at="900,500"/>'
            f'<unit id="b" name="Tank {second}" type="tank" arrives="1"/>'
            + hip(f'<unit id="c" name="Tank {third}" type="tank"/>')
        )

    def test_the_enemy_reads_letters_in_the_order_that_he_saw_them(self):
        steps = '<spot by="me" target="h1"><reveal counter="h1"/></spot><enter counter="b" at="9,0"/>'
        twins = [self.forces(1, 2, 3), self.forces(3, 1, 2), self.forces(45, 7, 112)]
        self.assert_twins(twins)
        copy = self.assert_twins([game(text, steps) for text in twins])
        names = [unit.get("name") for unit in copy.iter("unit") if unit.get("name")]
        self.assertEqual(names, ["Tank A", "Tank B", "Tank C"])

    def test_its_own_side_reads_the_number_which_is_on_the_counter_s_back(self):
        self.write("a.xml", self.forces(3, 1, 2))
        self.assertIn('name="Tank 3"', self.formatted("a.xml", "--side", "red"))
        self.cli("sheets", "a.xml", "--side", "red", "--kind", "counters", "--duplex", "-o", "a.pdf")
        fronts, backs = self.pdf_text("a.pdf").split("\f")[:2]
        self.assertEqual(re.findall(r"Tank(?: \d)?", fronts), ["Tank"] * 3)
        self.assertCountEqual(re.findall(r"Tank \d", backs), ["Tank 1", "Tank 2", "Tank 3"])

    def test_other_names_stay(self):
        for name in "Pak 40", "MG 42", "3. Gruppe", "T-34", "Panzer IV":
            self.write("a.xml", scenario(f'<unit id="a" name="{name}" type="tank" at="9,9"/>'))
            self.assertIn(f'name="{name}"', self.formatted("a.xml", "--side", "blue"))


class HouseTypes(Tells):
    TIGER = hip('<unit id="t" type="king-tiger"><weapon type="flamer"/></unit>')

    def setUp(self):
        super().setUp()
        self.write("house.xml", HOUSE_RULES)
        self.write("plain.xml", '<rules version="1" name="house" extends="suppression"/>')

    def known_after(self, steps):
        self.write("a.xml", game(scenario(self.TIGER), steps, HOUSE_RULES))
        self.write("copy.xml", self.formatted("a.xml", "--side", "blue"))
        self.assertEqual(self.cli("validate", "copy.xml").stderr, "")
        known = set(re.findall("King Tiger|Maus|Flamethrower", self.read("copy.xml").decode()))
        listed = re.findall("King Tiger|Maus|Flamethrower", self.reference("a.xml", "--side", "blue"))
        self.assertEqual(set(listed), known)
        return known

    def test_a_side_knows_none_that_it_has_not_seen(self):
        tank = hip('<unit id="t" type="tank"/>')
        self.assert_twins(
            [
                scenario(self.TIGER, 'rules="house.xml"'),
                scenario(tank, 'rules="house.xml"'),
                scenario(tank, 'rules="plain.xml"'),
            ]
        )

    def test_it_learns_one_by_seeing_it(self):
        spot = '<spot by="me" target="h1"><reveal counter="h1" {}/></spot>'
        self.assertEqual(self.known_after(""), set())
        self.assertEqual(self.known_after(spot.format('extent="type"')), {"King Tiger"})
        self.assertEqual(self.known_after(spot.format("")), {"King Tiger", "Flamethrower"})

    def test_its_owner_and_the_umpire_have_it_on_a_secret_page(self):
        self.write("a.xml", scenario(self.TIGER, 'rules="house.xml"'))
        self.assertIn("King Tiger", self.reference("a.xml", "--side", "red"))
        self.assertNotIn("Maus", self.reference("a.xml", "--side", "red"))
        pages = self.reference("a.xml").split("\f")
        owners = [re.search("Secret: for (.*) only", page)[1] for page in pages if "King Tiger" in page]
        self.assertEqual(owners, ["red", "the umpire"])

    def test_every_type_of_the_shipped_rules_is_usual(self):
        self.write("a.xml", scenario("", 'rules="plain.xml"'))
        shipped = ET.parse(ROOT / "data/rules/suppression.rules.xml").getroot()
        listed = self.reference("a.xml", "--side", "blue")
        self.assertNotIn("House types", self.reference("a.xml"))
        for entry in shipped.findall("unit-type") + shipped.findall("weapon-type"):
            self.assertIn(entry.get("name"), listed)


class CommandDice(Tells):
    def play(self, seed):
        rules = "--rules", "command-dice"
        self.cli("play", EXAMPLES / "village.scenario.xml", *rules, "--seed", seed, "-o", "a.xml")
        return ET.parse(self.folder / "a.xml").getroot()

    def test_no_phase_in_which_a_flag_moves_proves_it_real(self):
        phases = {(step, kind): set() for step in ("move", "activate") for kind in ("hip", "fake")}
        for seed in range(4):
            played = self.play(seed)
            kinds = {node.get("id"): node.tag for node in played.find("scenario").iter()}
            for step in played:
                if step.tag == "phase":
                    phase = int(step.get("number"))
                elif step.get("counter"):
                    phases.get((step.tag, kinds[step.get("counter")]), set()).add(phase)
        self.assertTrue(phases["move", "fake"] - {3, 5, 7, 9})
        self.assertLessEqual(phases["move", "hip"], phases["activate", "fake"])

    def test_a_tie_takes_one_die_for_each_side(self):
        decided, phase = Counter(), 0
        for step in self.play(1):
            phase += step.tag == "phase"
            if step.tag == "tie-break":
                self.assertEqual(step.get("among"), "us de")
                decided[phase] += len(set(step.get("dice").split())) == 2
        self.assertEqual(set(decided.values()), {1})


if __name__ == "__main__":
    tap.main()
