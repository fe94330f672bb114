"""Passengers, facing and a unit's particulars on the command line, and what of them stays secret."""

import xml.etree.ElementTree as ET

import tap
from commands import ROOT
from test_tells import Tells, game, hip, scenario

TRUCK = '<unit id="t" type="truck"/>'
OPEN_TRUCK = '<unit id="t" type="truck" at="800,800"/>'
SQUAD = '<unit id="a" name="Able" type="rifle" aboard="t"/>'
GUN = '<unit id="g" name="Gun" type="field-gun" aboard="t"/>'
SPOT = '<spot by="me" target="h1"><reveal counter="h1"/></spot>'
TOWER = '<area terrain="building" storeys="3" points="780,780 820,780 820,820 780,820"/>'


class Secrets(Tells):
    def units_seen(self, text):
        self.write("a.xml", text)
        self.write("copy.xml", self.formatted("a.xml", "--side", "blue"))
        self.assertEqual(self.cli("validate", "copy.xml").stderr, "")
        counters = self.state("copy.xml")["counters"]
        return {unit["type"]: unit for unit in counters if unit["side"] == "red" and "type" in unit}

    def test_a_concealed_carrier_s_passengers_are_secret(self):
        reds = [hip(TRUCK), hip(TRUCK) + SQUAD + GUN, hip(SQUAD + TRUCK)]
        self.assert_twins([scenario(red) for red in reds] + [scenario(hip('<unit id="t" type="tank"/>'))])
        steps = (
            '<move counter="h1" path="500,800"><reveal counter="h1" extent="type"/></move>'
            '<face unit="t" facing="{}"/><dismount carrier="t"/>'
            '<fire by="me" target="h1"><condition unit="{}" suppression="1"/></fire>'
        )
        harmed = zip(reds, (0, 90, 180), "taa")
        self.assert_twins([game(scenario(red), steps.format(*more)) for red, *more in harmed])

    def test_the_rules_in_a_game_do_not_tell_of_a_truck(self):
        reds = hip(TRUCK), hip('<unit id="t" type="rifle"/>'), hip(TRUCK) + SQUAD
        self.assert_twins([game(scenario(red, 'rules="morschauser"')) for red in reds])

    def test_a_reinforcement_s_passengers_are_secret(self):
        late = '<unit id="t" type="truck" arrives="2"/>'
        self.assert_twins([game(scenario(red)) for red in ("", late, late + SQUAD)])
        seen = self.units_seen(game(scenario(late + SQUAD), '<enter counter="t" at="990,5"/>'))
        self.assertEqual(seen["rifle"]["aboard"], seen["truck"]["id"])

    def test_they_come_into_sight_with_it_in_any_order(self):
        reds = [hip(TRUCK) + SQUAD + GUN, GUN + hip(SQUAD + TRUCK)]
        self.assert_twins([game(scenario(red), SPOT) for red in reds])
        seen = self.units_seen(game(scenario(reds[0]), SPOT + '<dismount carrier="t" unit="a"/>'))
        self.assertEqual(seen["field-gun"]["aboard"], seen["truck"]["id"])
        self.assertEqual((seen["rifle"].get("aboard"), seen["rifle"]["at"]), (None, [800, 800]))

    def test_which_of_two_trucks_is_loaded_does_not_follow_the_file(self):
        other = '<unit id="u" type="truck"/>'
        reds = [hip(TRUCK + other) + SQUAD, hip(other + TRUCK) + SQUAD]
        self.assert_twins([game(scenario(red), SPOT) for red in reds])

    def test_the_enemy_sees_them_get_out_of_a_wreck(self):
        harm = '<condition unit="t" status="eliminated"/><condition unit="a" status="pinned"/>'
        for red, reveal in (OPEN_TRUCK, ""), (hip(TRUCK), '<reveal counter="h1"/>'):
            shot = f'<fire by="me" target="t">{reveal}{harm}</fire>'
            squad = self.units_seen(game(scenario(red + SQUAD), shot))["rifle"]
            self.assertEqual((squad["status"], squad["at"], squad.get("aboard")), ("pinned", [800, 800], None))

    def test_cost_and_note_are_secret_and_figures_show_only_in_the_open(self):
        plain = '<unit id="k" type="tank" {}>{}</unit>'
        own = 'armament="88 mm" facing="90"', '<stats firepower="16"/>'
        self.assert_twins([scenario(plain.format(f'at="9,9" {more}', "")) for more in ("", 'cost="9" note="x"')])
        self.assert_twins([scenario(hip(plain.format(*more))) for more in (("", ""), own)])
        self.assertEqual(self.units_seen(game(scenario(hip(plain.format(*own))), SPOT))["tank"]["facing"], 90)
        self.assertIn('<stats firepower="16"/>', self.read("copy.xml").decode())

    def test_facing_and_storey_are_part_of_a_place(self):
        units = '<unit id="k" type="tank" at="9,9" {}/><fake id="f" at="800,800" {}/>'
        stances = ("", ""), ('facing="90"', 'storey="2"')
        self.assert_twins([scenario(units.format(*more), 'sets-up="blue"', TOWER) for more in stances])

    def test_a_fake_climbs_as_a_hip_does(self):
        reds = '<fake id="h1" at="800,800"/>', hip('<unit id="a" type="rifle"/>')
        climb = '<climb counter="h1" storey="3"/>'
        self.assert_twins([game(scenario(red, ground=TOWER), climb) for red in reds])
        self.assertEqual(self.units_seen(game(scenario(reds[1], ground=TOWER), climb + SPOT))["rifle"]["storey"], 3)


class Files(Tells):
    def test_a_game_without_new_types_keeps_the_first_format(self):
        self.write("a.xml", game(scenario("", 'rules="morschauser"')))
        self.assertEqual(ET.fromstring(self.formatted("a.xml")).get("version"), "1")

    def test_a_spreadsheet_keeps_the_particulars(self):
        def units(path):
            found = ET.parse(path).getroot().iter("unit")
            return [(unit.attrib, [(part.tag, part.attrib) for part in unit]) for unit in found]

        sample = ROOT / "tests/cli/version-2/transport.scenario.xml"
        self.cli("export", sample, "-o", "a.csv")
        self.cli("import", "a.csv", "-o", "a.xml")
        self.assertEqual(units(self.folder / "a.xml"), units(sample))

    def test_a_spreadsheet_s_costs_are_read_as_typed(self):
        self.write("a.csv", "name;cost\nAble;25 pts\nBaker;1 200\nCharlie;30,00\n")
        self.cli("import", "a.csv", "-o", "a.xml")
        costs = [unit.get("cost") for unit in ET.parse(self.folder / "a.xml").getroot().iter("unit")]
        self.assertEqual(costs, ["25", "1200", "30"])

    def test_a_spreadsheet_names_a_carrier_and_weapons(self):
        self.write(
            "a.csv",
            "name,type,aboard,weapons,stats\nAble,rifle,Opel,MG (MG 42/59) + grenades,\n"
            "Opel,lorry,,,\nBaker,rifle,Ford,,speed=3\n",
        )
        warnings = self.cli("import", "a.csv", "-o", "a.xml").stderr
        able, opel, baker = ET.parse(self.folder / "a.xml").getroot().iter("unit")
        self.assertEqual(able.get("aboard"), opel.get("id"))
        self.assertEqual([weapon.get("name") for weapon in able], ["MG 42/59", None])
        self.assertEqual((baker.get("aboard"), len(baker)), (None, 0))
        self.assertRegex(warnings, "a.csv:4: .*“Ford”")
        self.assertRegex(warnings, "a.csv:4: .*speed=3")


if __name__ == "__main__":
    tap.main()
