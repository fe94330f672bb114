"""Relief on the command line: its file format, `sight`, pictures and the sheet of layers."""

import json
import math
import re

import relief
import tap
from commands import CommandTest, edited, scenario_with

# A ridge 20 m high that runs north and south, half-way across a table of 400 × 300 m.
RIDGE = relief.grid(41, 31, 10, lambda x, y: 120 - abs(x - 200) / 10)
SMALL = '''<scenario version="2"><map width="20" height="10">
<relief columns="3" rows="2" spacing="10">
w+BUA
KAD
</relief></map></scenario>'''


class FileTest(CommandTest):
    def test_the_manuals_example(self):
        self.write("a.xml", SMALL)
        corners = [word for at in ("10,0", "20,0", "0,10", "20,10", "5,5") for word in ("--to", at)]
        answer = json.loads(self.cli("sight", "a.xml", "--from", "0,0", *corners, "--json").stdout)
        self.assertEqual(answer["ground"], 10)
        self.assertEqual(
            [line["ground"] for line in answer["lines"]][:4], [10.1, 10.1, 10.05, 10.14]
        )
        self.assertAlmostEqual(answer["lines"][4]["ground"], 10.075, delta=0.006)

    def test_damage_is_reported_with_its_place(self):
        for wrong, words in [
            ("KA", "end early, in row 2 at column 3"),
            ("K*D", "damaged in row 2 at column 2"),
            ("K////OD", "damaged in row 2 at column 2"),
            ("KADA", "more than 3 × 2 heights"),
        ]:
            self.write("a.xml", edited(SMALL, ("KAD", wrong)))
            self.assertRegex(self.cli("validate", "a.xml", status=1).stderr, f"a.xml:2:.*{words}")

    def test_a_sides_copy_keeps_the_heights(self):
        element = relief.element(RIDGE, 10)
        self.write("a.xml", relief.added(scenario_with(), RIDGE, 10))
        self.cli("format", "a.xml", "--side", "red", "-o", "copy.xml")
        self.xmllint("scenario", "copy.xml")
        self.assertIn("".join(element.split()), "".join(self.read("copy.xml").decode().split()))


class SightTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("ridge.xml", relief.bare_scenario(RIDGE, 10))

    def test_lines(self):
        call = "sight", "ridge.xml", "--from", "0,100", "--to", "200,100", "--to", "400,100"
        self.assertEqual(
            json.loads(self.cli(*call, "--json").stdout),
            {
                "ground": 100,
                "lines": [
                    {"to": [200, 100], "ground": 120, "clear": True},
                    {
                        "to": [400, 100],
                        "ground": 100,
                        "clear": False,
                        "stops": [30, 100],
                        "terrain": None,
                    },
                ],
            },
        )
        self.assertIn(b"Sight is blocked after 30 m: Rising ground.", self.cli(*call).stdout)

    def test_the_whole_table(self):
        # From 2 m above a slope of 1 in 10, a man shows until he is 2 m below the line past the
        # crest, which rises by 9 in 100: for 2 / 0.19 = 10.5 m.
        said = self.cli("sight", "ridge.xml", "--from", "0,150", "--cells", "40", "--json")
        self.assertEqual(json.loads(said.stdout)["seen"], ["1" * 21 + "0" * 19] * 30)

    def test_open_smoke_stops_a_line_after_2_cm(self):
        smoke = '<marker id="{}" type="smoke" at="{}" radius="50" {}/>'.format
        self.write(
            "smoke.xml",
            '<scenario version="2"><map width="600" height="200" metres-per-cm="10"/>'
            + smoke("far", "450,50", "")
            + smoke("near", "250,50", "")
            + f'<side id="a">{smoke("secret", "50,150", "hidden=" + repr("true"))}</side></scenario>',
        )
        call = "sight", "smoke.xml", "--from", "50,50", "--to", "600,50", "--to", "210,50", "--to", "50,200"
        answer = json.loads(self.cli(*call, "--cells", 6, "--json").stdout)
        self.assertEqual([line["clear"] for line in answer["lines"]], [False, True, True])
        self.assertEqual((answer["lines"][0]["stops"], answer["lines"][0]["terrain"]), ([220, 50], "smoke"))
        # The lines to 450,150 and 550,150 pass 48.5 and 39.2 m from the near centre: chords of 24 and 62 m.
        self.assertEqual(answer["seen"], ["110000", "111100"])
        self.assertIn(b"Sight is blocked after 170 m: Smoke.", self.cli(*call).stdout)

    def test_wrong_points(self):
        for points, words in [
            (["--from", "10"], "--from takes X,Y"),
            (["--from", "1,2,3,4"], "--from takes X,Y"),
            (["--from", "1,2", "--to", ""], "--to takes X,Y"),
            (["--from", "1,2", "--to", "401,5"], "401,5 is off the table, which is 400 × 300 m"),
        ]:
            self.assertIn(words, self.cli("sight", "ridge.xml", *points, status=2).stderr)

    def agreement(self, heights, spacing, x, y, pit=0):
        """The share of the points. For GDAL the eye stands in a pit, on stilts as high as that."""
        self.write("hills.xml", relief.bare_scenario(heights, spacing))
        dug = [list(row) for row in heights]
        dug[y // spacing][x // spacing] -= pit
        self.write("hills.asc", relief.esri_grid(dug, spacing))
        self.tool(*relief.viewshed_command("hills.asc", "seen.bil", x, y, pit), "-f", "EHdr")
        theirs = [cell > 0 for cell in self.read("seen.bil")]
        columns, rows = range(len(heights[0])), range(len(heights))
        targets = ",".join(f"{i * spacing},{j * spacing}" for j in rows for i in columns)
        said = self.cli("sight", "hills.xml", "--from", f"{x},{y}", "--to", targets, "--json")
        ours = [line["clear"] for line in json.loads(said.stdout)["lines"]]
        self.assertEqual(len(theirs), len(ours))
        self.assertTrue(0.1 < sum(theirs) / len(theirs) < 0.9)
        return sum(a == b for a, b in zip(ours, theirs)) / len(ours)

    def test_it_agrees_with_gdal_viewshed(self):
        for eye in (450, 90), (900, 600):
            self.assertGreater(self.agreement(relief.grid(61, 41, 30), 30, *eye), 0.95)

    def test_it_agrees_from_a_steep_slope(self):
        """GDAL 3.6 hides too much there, unless the eye's own cell is lower than its neighbours."""
        steep = relief.grid(61, 41, 30, lambda x, y: 3 * relief.rolling(x, y))
        self.assertGreater(self.agreement(steep, 30, 450, 300, pit=100), 0.95)


class PlayTest(CommandTest):
    """A squad must reach an objective beyond a steep hill."""

    FLAT = """<scenario version="1" turns="8" first="red"><map width="1000" height="600"></map>
<objective id="goal" at="700,300" radius="30" value="3"/>
<side id="red"><unit id="squad" type="rifle" quality="5" at="100,300"/></side>
<side id="blue"><unit id="late" type="rifle" arrives="8" edge="east"/></side></scenario>"""
    HILL = relief.grid(51, 31, 20, lambda x, y: max(60 - math.dist((x, y), (400, 300)) / 2, 0))

    def play(self, scenario):
        """How near the squad comes to the top of the hill. It must reach the objective."""
        self.cli("play", self.write("a.xml", scenario), "--seed", "1", "-o", "game.xml")
        self.cli("audit", "game.xml")
        paths = re.findall(r'<move counter="squad" path="(.*?)"', self.read("game.xml").decode())
        stops = [(100, 300), *(tuple(map(float, at.split(","))) for at in " ".join(paths).split())]
        self.assertLessEqual(min(math.dist(at, (700, 300)) for at in stops), 30)
        return min(
            math.dist((a[0] + (b[0] - a[0]) * n / 20, a[1] + (b[1] - a[1]) * n / 20), (400, 300))
            for a, b in zip(stops, stops[1:])
            for n in range(20)
        )

    def test_the_computer_goes_round(self):
        self.assertGreater(self.play(relief.added(self.FLAT, self.HILL, 20)), 100)

    def test_the_referee_faults_a_move_that_ignores_the_climb(self):
        self.assertLess(self.play(self.FLAT), 60)
        game = self.read("game.xml").decode().replace('version="1"', 'version="2"')
        hilly = re.sub(r"(<map .*?)/>", rf"\1>{relief.element(self.HILL, 20)}</map>", game)
        self.assertIn(b"move", self.cli("audit", self.write("game.xml", hilly), status=1).stdout)


class PaperTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("ridge.xml", relief.bare_scenario(RIDGE, 10))

    def test_a_picture_has_shading_and_labelled_contours(self):
        for flags, is_shown in ([], True), (["--hide", "relief"], False):
            self.cli("render", "ridge.xml", "-o", "a.svg", *flags)
            self.cli("render", "ridge.xml", "-o", "a.pdf", *flags)
            self.assertEqual(b"<image" in self.read("a.svg"), is_shown)
            self.assertEqual({"105", "110", "115"} <= set(self.pdf_text("a.pdf").split()), is_shown)

    def test_the_layers(self):
        self.cli("sheets", "ridge.xml", "--kind", "relief", "--thickness", "10mm", "-o", "a.pdf")
        text = " ".join(self.pdf_text("a.pdf", "-layout").split())
        # They are cut at 105 m and 115 m, where the ridge is 300 m and 100 m wide.
        self.assertIn("2 layers of 10 mm", text)
        self.assertRegex(text, "1 110 m 1 30 × 30 cm 2 120 m 1 10 × 30 cm")
        self.assertIn("Tile 2-3", text)

    def test_layers_that_cannot_be_made(self):
        self.write("flat.xml", scenario_with())
        for file, flags, status, words in [
            ("ridge.xml", ["--kind", "relief", "--thickness", "0.1mm"], 3, "200 layers"),
            ("ridge.xml", ["--kind", "relief", "--thickness", "10cm"], 3, "thinner"),
            ("ridge.xml", ["--kind", "relief", "--thickness", "0"], 2, "--thickness"),
            ("ridge.xml", ["--thickness", "5mm"], 2, "--kind relief"),
            ("flat.xml", ["--kind", "relief"], 1, "no relief"),
        ]:
            said = self.cli("sheets", file, *flags, "-o", "a.pdf", status=status)
            self.assertIn(words, said.stderr)


tap.main()
