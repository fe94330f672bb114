"""Each problem gets its file, its line, the id concerned and what to do."""

import os

import tap
from commands import GAME, SCENARIO, CommandTest, edited, line_of, scenario_with

MILL = SCENARIO.read_text()


def hips(count, extra=""):
    return "\n".join(
        f'<hip id="h{n}" number="{n}" at="9,9" {extra}><unit id="u{n}" type="rifle"/></hip>'
        for n in range(1, count + 1)
    )


def fakes(count, prefix="f", extra=""):
    return "\n".join(f'<fake id="{prefix}{n}" at="9,9" {extra}/>' for n in range(1, count + 1))


class ProblemTest(CommandTest):
    def assert_problems(self, text, *expected, opens):
        """Each expected problem is some text on its line, then words of its message."""
        self.write("a.xml", text)
        done = self.cli("validate", "a.xml", status=1)
        lines = done.stderr.splitlines()
        self.assertEqual(done.stdout, b"")
        self.assertEqual(len(lines), len(expected), done.stderr)
        for line, (place, *words) in zip(lines, expected):
            self.assertRegex(line, rf"^a\.xml:{line_of(text, place)}: error: ")
            for word in words:
                self.assertIn(word, line)
        self.cli("format", "a.xml", "-o", "-", status=0 if opens else 1)


class DoesNotOpen(ProblemTest):
    def refused(self, old, new, *words):
        self.assert_problems(edited(MILL, (old, new)), (new, *words), opens=False)

    def test_mismatched_tag(self):
        self.refused("</map>", "</mop>", "well-formed", "Close")

    def test_bare_ampersand(self):
        self.refused("Hill 20", "Hill & dale", "&amp;")

    def test_curly_quotes(self):
        self.refused('"Alpha"', "“Alpha”", "curly")

    def test_unknown_element(self):
        self.refused('<fake id="us-f1"', '<faek id="us-f1"', "us-f1", "Did you mean “fake”?")

    def test_unknown_attribute(self):
        self.refused('rating="1"', 'ratnig="1"', "us-lt", "Did you mean “rating”?")

    def test_missing_attribute(self):
        self.refused('"de-h4" number="4"', '"de-h4"', "de-h4", "number", "Add")

    def test_bad_value(self):
        self.refused('at="320,700"', 'at="320;700"', "us-1", "x,y")

    def test_undeclared_prefix(self):
        self.refused('turns="8"', 'xsi:noNamespaceSchemaLocation="a.xsd"', "xmlns:xsi")

    def test_namespace(self):
        self.refused('turns="8"', 'xmlns="urn:x"', "Remove xmlns")

    def test_newer_version_is_the_only_complaint(self):
        text = '<scenario version="3" weather="rain">\n<tunnel/>\n</scenario>'
        self.assert_problems(text, ("<scenario", "version 3", "Update"), opens=False)

    def test_another_kind_of_xml(self):
        self.assert_problems("<svg><g/></svg>", ("<svg", "not a Sandtable file"), opens=False)

    def test_empty_file(self):
        self.assert_problems("", ("", "empty"), opens=False)

    def test_doctype(self):
        text = '<!DOCTYPE scenario [<!ENTITY a "b">]>\n' + scenario_with()
        self.assert_problems(text, ("<!DOCTYPE", "DOCTYPE", "Remove"), opens=False)

    def test_undeclared_latin_1(self):
        self.write("a.xml", MILL.encode("latin-1"))
        stderr = self.cli("validate", "a.xml", status=1).stderr
        self.assertRegex(stderr, rf"^a\.xml:{line_of(MILL, 'é')}: error: .*Save the file as UTF-8")

    def test_all_at_once(self):
        text = edited(
            MILL,
            ('<objective id="mill"', "<goal"),
            ('"320,700"', '"x"'),
            ('rating="2"', 'rate="2"'),
        )
        self.assert_problems(text, ("<goal",), ('"x"', "us-1"), ("rate=", "de-lt"), opens=False)

    def test_a_tag_is_placed_on_its_first_line(self):
        text = scenario_with(terrain='\n<area\npoints="' + "1,1\n" * 9000 + '"/>')
        self.assert_problems(text, ("<area", "terrain"), opens=False)

    def test_too_many_counters(self):
        units = "\n".join(f'<unit id="u{n}" type="rifle"/>' for n in range(10001))
        self.assert_problems(scenario_with(units), ('"u10000"', "limit"), opens=False)

    def test_too_many_points(self):
        line = '<line terrain="road" points="{}"/>'
        self.cli("validate", self.write("a.xml", scenario_with("", line.format("1,1 " * 100000))))
        text = scenario_with("", line.format("1,1 " * 100001))
        self.assert_problems(text, ("<line", "100000 points"), opens=False)

    def test_too_deep(self):
        self.write("a.xml", scenario_with("<a>" * 100 + "</a>" * 100))
        self.assertIn("limit", self.cli("validate", "a.xml", status=1).stderr)

    def test_too_large(self):
        os.truncate(self.folder / self.write("a.xml", MILL), 129 << 20)
        self.assertIn("128 MB", self.cli("validate", "a.xml", status=1).stderr)


class StillOpens(ProblemTest):
    def faulted(self, old, new, *words):
        self.assert_problems(edited(MILL, (old, new)), (new, *words), opens=True)

    def test_ten_hips_and_ten_fakes_are_fine(self):
        self.write("a.xml", scenario_with(hips(10) + fakes(10)))
        self.assertEqual(self.cli("validate", "a.xml").stderr, "")

    def test_eleventh_hip(self):
        self.assert_problems(scenario_with(hips(11)), ('"h11"', "h11", "10", "Remove"), opens=True)

    def test_eleventh_fake(self):
        self.assert_problems(scenario_with(fakes(11)), ('"f11"', "f11", "10", "Remove"), opens=True)

    def test_each_player_has_ten(self):
        forces = '<player id="ann"/><player id="bob"/>' + fakes(10) + fakes(11, "b", 'player="bob"')
        self.assert_problems(scenario_with(forces), ('"b11"', "b11", "bob"), opens=True)

    def test_number_used_twice(self):
        self.faulted('"de-h4" number="4"', '"de-h4" number="2"', "de-h4", "de-h2", "such as 4")

    def test_counter_off_the_map(self):
        self.faulted("1250,1100", "1500.01,1100", "de-f2", "Move it")

    def test_the_edge_is_on_the_map(self):
        self.write("a.xml", edited(MILL, ("1250,1100", "1500,0")))
        self.assertEqual(self.cli("validate", "a.xml").stderr, "")

    def test_id_used_twice(self):
        self.faulted(
            '"de-f3" at="1100', '"us-f1" at="1100', "us-f1", f"line {line_of(MILL, 'us-f1')}"
        )

    def test_unknown_type(self):
        self.faulted('"tank"', '"tnak"', "us-tank", "Did you mean “tank”?")

    def test_unknown_terrain(self):
        self.faulted('"marsh"', '"lava"', "lava")

    def test_unknown_side(self):
        self.faulted('first="us"', 'first="fr"', "fr")
        self.faulted('first="us"', 'sets-up="fr"', "fr")

    def test_the_enemy_s_formation(self):
        self.faulted('"de-platoon" at="1150', '"us-platoon" at="1150', "de-3", "us-platoon")

    def test_unknown_ruleset(self):
        self.faulted('"suppression"', '"supression"', "Did you mean “suppression”?")

    def test_missing_rules_file(self):
        self.faulted('"suppression"', '"house.xml"', "house.xml")

    def test_a_typed_view_attribute_does_not_make_a_copy(self):
        text = edited(MILL, ('turns="8"', 'view="us"'))
        self.assert_problems(text, ("Hold your fire", "secret", "--side"), opens=True)
        self.cli("format", "a.xml", "--side", "us", "-o", "-", status=1)

    def test_all_at_once(self):
        text = edited(
            MILL, ('"marsh"', '"lava"'), ("320,700", "-1,700"), ('"4" at="983', '"1" at="983')
        )
        self.assert_problems(text, ("lava",), ("-1,700", "us-1"), ("de-h4", "de-h4"), opens=True)

    def test_warnings_alone_pass(self):
        self.write("a.xml", scenario_with('<hip id="h" number="1" at="1,1"/>'))
        self.assertRegex(self.cli("validate", "a.xml").stderr, r"^a\.xml:4: warning: “HIP 1” of “red” hides no unit")


class Games(ProblemTest):
    def setUp(self):
        super().setUp()
        self.write("mill.scenario.xml", MILL)

    def test_broken_references(self):
        text = edited(GAME.read_text(), ('by="de-mg"', 'by="de-gm"'), ('"de-h1"', '"nobody"'))
        self.assert_problems(text, ("de-gm", "de-gm", "“de-mg”"), ("nobody", "nobody"), opens=True)

    def test_a_move_off_the_map(self):
        text = edited(GAME.read_text(), ("1120,960", "1120,1960"))
        self.assert_problems(text, ("1960", "de-f2", "off the map"), opens=True)

    def test_missing_scenario(self):
        text = edited(GAME.read_text(), ("mill.scenario", "gone"))
        self.assert_problems(text, ("gone", "gone.xml"), opens=False)

    def test_a_problem_in_the_scenario_names_that_file(self):
        self.write("mill.scenario.xml", edited(MILL, ('"marsh"', '"lava"')))
        stderr = self.cli("validate", self.write("a.xml", GAME.read_text()), status=1).stderr
        self.assertRegex(stderr, rf"^mill\.scenario\.xml:{line_of(MILL, 'marsh')}: error: ")

    def test_lines_past_65535(self):
        start = GAME.read_text().removesuffix("</game>\n") + '<pass side="us"/>\n' * 70000
        self.assert_problems(start + '<pass side="xx"/></game>', ("xx", "xx"), opens=True)
        self.assert_problems(start + "<parley/></game>", ("parley", "parley"), opens=False)
        self.assert_problems(start + "<end></game>", ("<end>", "well-formed"), opens=False)

    def test_a_cut_off_game_opens_with_a_warning_and_fails_validate(self):
        text = GAME.read_text()
        self.write("a.xml", text[: text.index("</melee>")])
        self.assertRegex(self.cli("validate", "a.xml", status=1).stderr, r"error: .*cut off")
        self.assertRegex(self.cli("state", "a.xml").stderr, r"^a\.xml:\d+: warning: .*cut off")
        self.assertEqual(self.state("a.xml")["steps"], 38)

    def test_rules_that_extend_each_other(self):
        self.write("a.xml", '<rules version="1" extends="b.xml"/>')
        self.write("b.xml", '<rules version="1" extends="a.xml"/>')
        self.assertRegex(self.cli("validate", "a.xml", status=1).stderr, r"^b\.xml:1: .*circle")


if __name__ == "__main__":
    tap.main()
