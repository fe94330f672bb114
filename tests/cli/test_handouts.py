"""The files for browsers, blogs and online tables, and the text that a set-up page gives back."""

import base64
import html
import io
import json
import re
import struct
import xml.etree.ElementTree as ET
import zipfile

import tap
from commands import GAME, SCENARIO, edited, scenario_with
from test_deploy import BOTH, CAUSEWAY
from test_secrets import MILL, STEPS, SecretTest, other_american_secrets, other_german_secrets

HOSTILE = "<html><script>alert(1)</script> *a* [b](c) $d$ ;/,|\\"
PLACES = "put us-lt 1250,700; put us-1 1160,640; hip 1 1150,500 us-gun; hip 2 1210,690 us-at; fake 1150,400"


def png_size(data):
    return struct.unpack(">II", data[16:24])


def split(text, separator):
    """As VASSAL reads a list."""
    return [part.replace("\\" + separator, separator) for part in re.split(rf"(?<!\\){re.escape(separator)}", text)]


def traits_of(slot):
    """Each trait's fields and its state, by its name."""
    kinds, states = split(slot.text, "/")[2:]
    traits = {}
    while True:
        (kind, *kinds), (state, *states) = split(kinds, "\t"), split(states, "\t")
        traits[kind.split(";")[0]] = split(kind, ";")[1:], state
        if not kinds:
            return traits
        (kinds,), (states,) = kinds, states


class Endings(SecretTest):
    def test_an_ending_that_a_command_does_not_write_is_refused(self):
        for command, file, name, hint, *flags in [
            ("report", GAME, "out.docx", ".pdf, .html, .md, .gif"),
            ("sheets", SCENARIO, "out.png", ".pdf, .html"),
            ("export", SCENARIO, "out.xlsx", ".csv, .vmod, .dd2vtt"),
            ("table", GAME, "out.pdf", ".csv"),
            ("render", GAME, "out.gif", ".png"),
            ("format", SCENARIO, "out.pdf", ".xml"),
            ("play", SCENARIO, "out.json", ".xml", "--seed", 1),
        ]:
            self.assertIn(hint, self.cli(command, file, "-o", name, *flags, status=2).stderr)
            self.assertFalse((self.folder / name).exists())

    def test_any_letter_case_will_do_and_so_will_no_ending(self):
        for name in "STEPS.CSV", "steps", "draft 1.2", ".steps":
            self.cli("table", GAME, "-o", name)
            self.assertIn(b"step,turn,", self.read(name))
        self.cli("format", self.write("mill.txt", MILL), "-o", "mill.txt")


class Pictures(SecretTest):
    def test_a_crop_has_the_size_and_the_ground_that_were_asked_for(self):
        self.write("s.xml", scenario_with(terrain='<area terrain="water" points="0,0 700,0 700,700 0,700"/>'))
        colours = []
        for crop in "100,100,254,127", "900,900,254,127":
            self.cli("render", "s.xml", "--crop", crop, "--dpi", 20, "--hide", "grid,scale", "-o", "out.png")
            self.assertEqual(png_size(self.read("out.png")), (200, 100))
            colours.append(self.tool("convert", "out.png", "-scale", "1x1", "-depth", "8", "rgb:-").stdout)
        self.assertGreater(colours[0][2], colours[0][0])
        self.assertLess(colours[1][2], colours[1][0])
        self.cli("render", "s.xml", "--crop", "2000,0,10,10", "-o", "out.png", status=2)

    def test_hidden_counters_leave_the_picture_of_an_empty_table(self):
        self.write("a.xml", scenario_with('<unit id="a" type="rifle" at="700,700"/>'))
        self.write("b.xml", scenario_with())
        self.assert_same(["a.xml", "b.xml"], "render", "out.jpg", "--width", 300, "--hide", "counters")
        self.assertTrue(self.read("out.jpg").startswith(b"\xff\xd8\xff"))
        self.assertNotEqual(*[self.output(f, "render", "out.jpg", "--width", 300) for f in ("a.xml", "b.xml")])


class Blog(SecretTest):
    def test_each_turn_has_a_captioned_picture_beside_the_report(self):
        self.write("my blog/.keep", "")
        self.cli("report", GAME, "-o", "my blog/the mill.md")
        text = self.read("my blog/the mill.md").decode()
        turns = sorted({int(number) for number in re.findall(r'<turn number="(\d+)"', STEPS)})
        links = re.findall(r"!\[.+\]\((.+)\)", text)
        self.assertEqual(links, [f"the%20mill-turn-{turn}.png" for turn in [0, *turns]])
        for link in links:
            self.assertEqual(max(png_size(self.read("my blog/" + link.replace("%20", " ")))), 1200)
        self.assertIn("## Turn 2\n", text)
        self.assertNotIn(" begins", text)
        self.assertIn("The fake should draw the tank south.", text)

    def test_an_animation_has_the_turns_that_were_asked_for(self):
        def frames(*flags):
            self.cli("report", GAME, "-o", "out.gif", *flags)
            return self.tool("identify", "-ping", "-format", "%W\n", "out.gif").stdout.split()

        one, two = frames("--turns", "1"), frames("--turns", "2")
        self.assertEqual(set(one), {b"800"})
        self.assertGreater(len(one), 5)
        self.assertAlmostEqual(len(frames("--turns", "1-2")), len(one) + len(two), delta=1)
        for turns, name, cause in ("9", "a.gif", "no turn 9"), ("2-1", "a.gif", "2-5"), ("1", "a.pdf", ".gif"):
            self.assertIn(cause, self.cli("report", GAME, "--turns", turns, "-o", name, status=2).stderr)


class OnlineTables(SecretTest):
    def module(self, file, *flags):
        self.cli("export", file, "-o", "out.vmod", *flags)
        files = zipfile.ZipFile(io.BytesIO(self.read("out.vmod")))
        return files, ET.fromstring(files.read("buildFile.xml"))

    def test_counters_lie_in_their_places_and_only_their_side_sees_under_a_flag(self):
        files, module = self.module(SCENARIO)
        table = module.find("VASSAL.build.module.Map")
        centimetre = int(table.find("VASSAL.build.module.map.LOS_Thread").get("scale"))
        board = next(table.iter("VASSAL.build.module.map.boardPicker.Board")).get("image")
        self.assertEqual(png_size(files.read(f"images/{board}")), (150 * centimetre,) * 2)
        stacks = {
            tuple(round(int(stack.get(axis)) * 10 / centimetre) for axis in "xy"): traits_of(stack[0])
            for stack in table.iter("VASSAL.build.module.map.SetupStack")
        }
        for side in ET.fromstring(MILL).iter("side"):
            for counter in side.iterfind("*[@at]"):
                traits = stacks.pop(tuple(int(part) for part in counter.get("at").split(",")))
                self.assertEqual(traits["obs"][1], "null;" if counter.tag == "unit" else side.get("name") + ";")
                for picture in traits["piece"][0][2], traits["obs"][0][1]:
                    self.assertIn(f"images/{picture}", files.namelist())
        self.assertEqual(stacks, {})
        trays = {tray.get("side"): ET.tostring(tray) for tray in module.iter("VASSAL.build.module.PrivateMap")}
        self.assertIn(b"Panzerschreck", trays["Germans"])
        self.assertNotIn(b"Panzerschreck", ET.tostring(table) + trays["Americans"])
        self.assertIn(b"The mill", files.read("briefing.html"))
        self.assertNotIn(b"Hold your fire", files.read("briefing.html"))
        self.assertTrue(files.read("reference.pdf").startswith(b"%PDF"))
        # VASSAL gives a hidden palette no button.
        self.assertIsNone(module.find("VASSAL.build.module.PieceWindow").get("hidden"))

    def test_walls_stand_round_what_blocks_sight_on_a_grid_of_inches(self):
        terrain = (
            '<area terrain="woods" points="254,254 508,254 508,762"/>'
            '<area terrain="water" points="900,900 1200,900 1200,1200"/>'
        )
        self.cli("export", self.write("s.xml", scenario_with(terrain=terrain)), "-o", "out.dd2vtt")
        vtt = json.loads(self.read("out.dd2vtt"))
        self.assertEqual(
            [[(point["x"], point["y"]) for point in wall] for wall in vtt["line_of_sight"]],
            [[(10, 10), (20, 10), (20, 30), (10, 10)]],
        )
        self.assertEqual(vtt["resolution"]["map_size"], {"x": 60, "y": 60})
        self.assertEqual(png_size(base64.b64decode(vtt["image"])), (60 * vtt["resolution"]["pixels_per_grid"],) * 2)

    def test_names_stay_text(self):
        name = html.escape(HOSTILE)
        scenario = edited(MILL, ('name="Alpha"', f'name="{name}"'), ('name="Americans"', f'name="{name}"'))
        game = self.write_game("a", scenario, edited(STEPS, ("The fake should draw the tank south.", name)))
        _, module = self.module("a/mill.scenario.xml")
        names = [traits_of(slot)["piece"][0][3] for slot in module.iter("VASSAL.build.widget.PieceSlot")]
        self.assertIn(HOSTILE, [name.replace("\u2060", "") for name in names])
        self.assertFalse([name for name in names if name.startswith("<") or "$d$" in name])
        self.cli("report", game, "-o", "out.html")
        self.cli("sheets", "a/mill.scenario.xml", "--side", "us", "-o", "setup.html")
        self.cli("report", game, "-o", "out.md")
        for file in "out.html", "setup.html", "out.md":
            self.assertNotIn(b"<script>alert", self.read(file))
            self.assertIn("<script>alert(1)", html.unescape(self.read(file).decode()))
        self.assertIn(r"\*a\* \[b\](c)", self.read("out.md").decode())


class Twins(SecretTest):
    def compare(self, changed, owner, enemy):
        games = [self.write_game("a", MILL, STEPS), self.write_game("b", *changed)]
        scenarios = ["a/mill.scenario.xml", "b/mill.scenario.xml"]
        side = ["--side", enemy]
        self.assert_same(games, "report", "out.html", *side)
        self.assert_same(games, "report", "out.gif", *side)
        self.assert_same(games, "export", "out.vmod", *side)
        self.assert_same(scenarios, "sheets", "out.html", *side)
        self.assert_same(scenarios, "export", "out.dd2vtt", *side)
        self.assertEqual(self.read("out.dd2vtt"), self.output(scenarios[0], "export", "out.dd2vtt")[0])
        blogs = []
        for game in games:
            self.cli("report", game, "-o", "out.md", *side)
            blogs.append({file.name: file.read_bytes() for file in self.folder.glob("out*") if file.suffix != ".vmod"})
        self.assertTrue(blogs[0] == blogs[1])
        self.assertNotEqual(*[self.output(file, "sheets", "out.html", "--side", owner) for file in scenarios])

    def test_american_secrets(self):
        self.compare(other_american_secrets(), "us", "de")

    def test_german_secrets(self):
        self.compare(other_german_secrets(), "de", "us")


class SetupText(SecretTest):
    def opening(self, scenario=CAUSEWAY):
        self.cli("sheets", self.write("s.xml", scenario), "--side", "us", "-o", "us.html")
        return re.search('data-opening="(.*?)"', self.read("us.html").decode())[1]

    def take(self, source, status=0):
        done = self.cli("deploy", "s.xml", "--from", source, "-o", "-", status=status)
        return done.stderr if status else done.stdout

    def test_it_is_taken_however_a_mail_has_treated_it(self):
        text = f"{self.opening()}; {PLACES}; end"
        clean = self.take(text)
        side = ET.fromstring(clean).find("side")
        self.assertEqual(side.find("unit[@id='us-lt']").get("at"), "1250,700")
        self.assertEqual(side.find("hip[@at='1210,690']/unit").get("id"), "us-at")
        self.assertEqual([fake.get("at") for fake in side.iter("fake")], ["1150,400"])
        quoted = "Hello; here it is:\r\n> " + text.replace(" ", "\r\n> ") + "\r\nRegards; me"
        for variant in text.encode(), quoted.encode(), text.encode("utf-16"), text.replace(" ", "\xa0").encode():
            self.assertEqual(self.take(self.write("back.txt", variant)), clean)

    def test_support_and_wire(self):
        text = f"{self.opening(BOTH)}; {PLACES}; put us-coil 1400,600 90; end"
        side = ET.fromstring(self.take(text)).find("side")
        self.assertEqual(side.find("*[@id='us-coil']").get("points"), "1400,550 1400,650")
        self.assertEqual([side.find(f"*[@id='{i}']").get("support") for i in ("us-coil", "us-mg")],
                         ["chosen", "declined"])
        self.assertIn("budget", self.take(text.replace("end", "take us-guns; end"), status=1))

    def test_faults_name_their_line_and_cause(self):
        text = f"{self.opening()};\n{PLACES};\nend"
        for old, new, cause in [
            ("1250,700", "100,100", "back.txt:2: error: .*zone"),
            ("1250,700", "east", "back.txt:2: error: “east”"),
            ("put us-1", "put de-tank", "back.txt:2: error: .*no “de-tank”"),
            ("put us-1", "place us-1", "back.txt:2: error: “place us-1"),
            (";\nend", "", "cut off"),
            (" us ", " de ", "another revision"),
        ]:
            self.assertRegex(self.take(self.write("back.txt", edited(text, (old, new))), status=1), cause)
        self.write("s.xml", edited(CAUSEWAY, ("Nothing crosses", "Little crosses")))
        self.assertIn("another revision", self.take(text, status=1))

    def test_the_page_needs_a_side_and_a_scenario(self):
        self.assertIn("--side", self.cli("sheets", SCENARIO, "-o", "a.html", status=2).stderr)
        self.assertIn("game", self.cli("sheets", GAME, "--side", "us", "-o", "a.html", status=1).stderr)


if __name__ == "__main__":
    tap.main()
