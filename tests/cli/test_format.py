"""Files are saved as they were typed, in a form that the schemas accept."""

import os
import resource
import xml.etree.ElementTree as ET

import tap
from commands import GAME, ROOT, SCENARIO, CommandTest, edited, scenario_with

RULES = sorted((ROOT / "data/rules").glob("*.rules.xml"))
HOUSE_RULES = '<rules version="1" extends="suppression"><hidden fakes="1"/></rules>'

REMARKS = """<?xml version="1.0" encoding="UTF-8"?>
<?xml-model href="scenario.xsd"?>
<!-- before the root -->
<scenario version="1" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" \
xsi:noNamespaceSchemaLocation="../schemas/scenario.xsd" turns="10">
  <!-- first child: <b> & "c" -->
  <briefing><!-- in a text -->Go.</briefing>
  <map width="100" height="100">
    <!-- two
         lines -->
    <?bare?>
  </map>
  <side id="a">
    <fake id="f" at="1,2">
      <!-- in an empty element -->
    </fake>
  </side>
  <!--last child-->
</scenario>
<!-- after the root -->
"""


def canonical(text):
    return ET.canonicalize(text, with_comments=True, strip_text=True)


class RoundTrip(CommandTest):
    def test_the_example_scenario_keeps_its_bytes(self):
        self.assertEqual(self.formatted(SCENARIO), SCENARIO.read_text())

    def test_shipped_rules_keep_their_content(self):
        self.assertTrue(RULES)
        for path in RULES:
            self.assertEqual(canonical(self.formatted(path)), canonical(path.read_text()))

    def test_remarks_stay_where_they_were(self):
        self.assertEqual(self.formatted(self.write("a.xml", REMARKS)), REMARKS)
        self.xmllint("scenario", "a.xml")

    def test_a_saved_game_stands_alone_and_keeps_its_steps(self):
        self.cli("format", GAME, "-o", "a.xml")
        saved, typed = ET.parse(self.folder / "a.xml").getroot(), ET.parse(GAME).getroot()
        self.assertEqual([part.tag for part in saved[:2]], ["scenario", "rules"])
        self.assertEqual(
            [canonical(ET.tostring(step)) for step in saved[2:]],
            [canonical(ET.tostring(step)) for step in typed],
        )
        self.assertEqual(self.formatted("a.xml").encode(), self.read("a.xml"))
        for comment in ("An invented game", "The mill is the key"):
            self.assertIn(comment, self.read("a.xml").decode())

    def test_awkward_text_survives(self):
        text = "a &amp; b &amp;#38; &amp;amp; &lt;i&gt; &quot;é&quot; '水' 🙂&#9;&#10;&#13;]]&gt;"
        meant = "a & b &#38; &amp; <i> \"é\" '水' 🙂\t\n\r]]>"
        forces = f'<briefing>{text}</briefing><unit id="ü" type="rifle" name="{text}"/>'
        self.write("a.xml", scenario_with(forces))
        saved = ET.fromstring(self.formatted("a.xml"))
        self.assertEqual(saved.findtext("side/briefing"), meant)
        self.assertEqual(saved.find("side/unit").get("name"), meant)
        self.assertEqual(self.state("a.xml")["counters"][0]["name"], meant)

    def test_other_ways_to_spell_the_same_file(self):
        text = SCENARIO.read_text()
        variants = {
            "crlf": text.replace("\n", "\r\n").encode(),
            "bom": text.encode("utf-8-sig"),
            "utf-16": edited(text, ("UTF-8", "UTF-16")).encode("utf-16"),
            "latin-1": edited(text, ("UTF-8", "ISO-8859-1")).encode("latin-1"),
            "windows": edited(text, ("UTF-8", "windows-1252")).encode("cp1252"),
            "references": text.encode("ascii", "xmlcharrefreplace"),
            "cdata": edited(text, ("Hill 20", "<![CDATA[Hill]]> 20")),
            "quotes": text.replace('"', "'"),
            "numbers": edited(text, ('"860,720"', '" +860.00 , 0720. "'), ('"8"', '"08"')),
        }
        for name, content in variants.items():
            with self.subTest(name):
                self.assertEqual(self.formatted(self.write("a.xml", content)), text)

    def test_a_rules_path_follows_the_file_to_another_folder(self):
        self.write("rules/house.xml", HOUSE_RULES)
        self.write("a.xml", edited(scenario_with(), ('"1">', '"1" rules="rules/house.xml">')))
        (self.folder / "deep/down").mkdir(parents=True)
        self.cli("format", "a.xml", "-o", "deep/down/b.xml")
        self.assertIn(b'rules="../../rules/house.xml"', self.read("deep/down/b.xml"))
        self.cli("validate", "deep/down/b.xml")

    def test_a_side_s_copy_carries_house_rules(self):
        self.write("house.xml", HOUSE_RULES)
        self.write("a.xml", edited(scenario_with(), ('"1">', '"1" rules="house.xml">')))
        self.cli("format", "a.xml", "--side", "red", "-o", "b.xml")
        (self.folder / "house.xml").unlink()
        self.cli("validate", "b.xml")
        self.assertEqual(ET.fromstring(self.read("b.xml")).find("rules/hidden").get("fakes"), "1")


class Schemas(CommandTest):
    def test_the_committed_schemas_are_current(self):
        for kind in ("scenario", "rules", "game"):
            self.assertEqual(
                self.cli("schema", kind).stdout.decode(), (ROOT / f"schemas/{kind}.xsd").read_text()
            )

    def test_xmllint_accepts_typed_and_saved_files(self):
        for kind, path in [("scenario", SCENARIO), ("game", GAME), *(("rules", r) for r in RULES)]:
            self.xmllint(kind, path)
            self.xmllint(kind, self.write("saved.xml", self.formatted(path)))

    def test_xmllint_accepts_a_side_s_copy(self):
        for kind, path in (("scenario", SCENARIO), ("game", GAME)):
            for side in ("us", "de"):
                self.xmllint(kind, self.write("copy.xml", self.formatted(path, "--side", side)))

    def test_xmllint_and_the_reader_refuse_the_same_scenarios(self):
        faults = [
            ('<scenario version="1"', '<scenario version="3"'),
            ('<scenario version="1"', "<scenario"),
            ('turns="8"', 'turns="0"'),
            ('turns="8"', 'turns="8.0"'),
            ('width="1500"', 'width="NaN"'),
            ('width="1500"', 'width="1e3"'),
            ('width="1500"', 'width="-5"'),
            ('at="300,740"', 'at="300"'),
            ('at="300,740"', 'at="300,5,740,5"'),
            ('at="300,740"', 'at="INF,740"'),
            ('"785,756 815,757"', '"785,756 815"'),
            ('"785,756 815,757"', '""'),
            ('id="us-1"', 'id="us 1"'),
            ('id="us-1"', 'id=""'),
            ('id="us-1"', 'id="us-1" colour="red"'),
            (' number="3"', ""),
            ("</map>", "<river/></map>"),
            ("</map>", "stray text</map>"),
            ("</map>", '</map><map width="1" height="1"/>'),
            ("Hill 20", "<b>Hill</b>"),
            ('at="300,1150"/>', 'at="300,1150"><unit id="x" type="rifle"/></fake>'),
        ]
        for fault in faults:
            with self.subTest(fault):
                self.write("a.xml", edited(SCENARIO.read_text(), fault))
                self.xmllint("scenario", "a.xml", valid=False)
                self.cli("format", "a.xml", "-o", "-", status=1)

    def test_xmllint_and_the_reader_refuse_the_same_games_and_rules(self):
        self.write("mill.scenario.xml", SCENARIO.read_text())
        game = GAME.read_text()
        faults = [
            ("game", game, 'dice="2 2"', 'dice="2 101"'),
            ("game", game, 'dice="2 2"', 'dice="2,2"'),
            ("game", game, 'error-die="6"', 'error-die="0"'),
            ("game", game, 'scatter="60"', 'scatter="miss"'),
            ("game", game, 'status="routed"', 'status="broken"'),
            ("game", game, ' impact="880,760"', ""),
            ("game", game, "</game>", '<rules version="1"/></game>'),
            ("rules", HOUSE_RULES, 'fakes="1"', 'move-limit="8"'),
            ("rules", HOUSE_RULES, 'fakes="1"', 'fakes="-1"'),
            ("rules", HOUSE_RULES, "<hidden", "<hiden"),
        ]
        for kind, text, old, new in faults:
            with self.subTest(new):
                self.write("a.xml", edited(text, (old, new)))
                self.xmllint(kind, "a.xml", valid=False)
                self.cli("format", "a.xml", "-o", "-", status=1)

    def test_a_face_that_only_a_larger_die_has_is_an_error(self):
        """The schema cannot tell, since it depends on `faces`."""
        self.write("mill.scenario.xml", SCENARIO.read_text())
        self.write("a.xml", edited(GAME.read_text(), ('dice="2 2"', 'dice="2 7"')))
        self.assertIn("A D6 cannot show 7", self.cli("validate", "a.xml", status=1).stderr)


class Saving(CommandTest):
    def test_a_failed_save_leaves_the_old_file_whole(self):
        def fill_the_disk():
            resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

        self.write("a.xml", "old")
        done = self.cli("format", SCENARIO, "-o", "a.xml", status=3, preexec_fn=fill_the_disk)
        self.assertRegex(done.stderr, r"^a\.xml: error: ")
        self.assertEqual(self.read("a.xml"), b"old")
        self.assertEqual(os.listdir(self.folder), ["a.xml"])

    def test_bad_input_leaves_the_output_alone(self):
        self.write("a.xml", "old")
        self.cli("format", self.write("bad.xml", "<scenario"), "-o", "a.xml", status=1)
        self.assertEqual(self.read("a.xml"), b"old")

    def test_a_file_may_be_tidied_in_place(self):
        self.write("a.xml", SCENARIO.read_text().replace('"', "'"))
        self.cli("format", "a.xml", "-o", "a.xml")
        self.assertEqual(self.read("a.xml"), SCENARIO.read_bytes())

    def test_no_output_may_replace_the_umpire_s_files(self):
        self.write("mill.scenario.xml", SCENARIO.read_bytes())
        self.write("a.xml", GAME.read_bytes())
        self.cli("format", "a.xml", "--side", "us", "-o", "./a.xml", status=2)
        self.cli("format", "a.xml", "-o", "mill.scenario.xml", status=2)
        self.cli("sheets", "mill.scenario.xml", "-o", "mill.scenario.xml", status=2)
        self.assertEqual(self.read("a.xml"), GAME.read_bytes())
        self.assertEqual(self.read("mill.scenario.xml"), SCENARIO.read_bytes())


if __name__ == "__main__":
    tap.main()
