"""The map's tools in the real window, judged by the file that they leave."""

import math
import re
import xml.etree.ElementTree as ET

import tap
from desktop import WindowTest, run

TABLE = """<scenario version="1" title="{title}">
  <map width="1500" height="1500">{features}</map>
</scenario>"""
WOODS = '<area terrain="woods" points="200,200 600,200 600,400 200,400"/>'
WOODS_ABOUT_MIDDLE = [(-200, -100), (200, -100), (200, 100), (-200, 100)]
FIELD = '<area terrain="field" points="200,900 500,900 500,1200 200,1200"/>'
ROAD = '<line terrain="road" points="700,700 1400,1400"/>'
INK = "#2E2A24"
# A pixel is about 2 m, and a click may be a pixel or two off.
SLIP = 7


def points(element, attribute="points"):
    return [tuple(map(float, point.split(","))) for point in element.get(attribute).split()]


class Map(WindowTest):
    def write(self, title, *features):
        path = self.folder / f"{title}.scenario.xml"
        path.write_text(TABLE.format(title=title, features="".join(features)))
        return path

    def open(self, *features):
        self.path = self.write("Table", *features)
        self.app = self.start("Table", self.path)
        return self.app, self.app.table()

    def saved(self):
        self.app.save()
        return ET.parse(self.path).find("map")

    def assert_shape(self, shape, expected, slip=SLIP):
        found = points(shape)
        self.assertEqual(len(found), len(expected), found)
        for point, wanted in zip(found, expected):
            self.assertLessEqual(math.dist(point, wanted), slip, found)

    def test_stamps_boxes_and_holes(self):
        app, at = self.open(WOODS, ROAD)
        app.click("Building")
        app.click_at(*at(1040, 960))
        app.click("Field")
        app.click("Box")
        app.drag_through(at(200, 1000), at(350, 900), at(500, 800))
        app.click_at(*at(600, 950))
        app.click("Hole")
        for corner in (300, 250), (500, 250), (400, 350):
            app.click_at(*at(*corner))
        app.keys("Return")
        table = self.saved()

        a, b, c, _ = points(table.find("area[@terrain='building']"))
        self.assertAlmostEqual(math.dist(a, b), 26, delta=0.05)
        self.assertAlmostEqual(math.dist(b, c), 18, delta=0.05)
        self.assertAlmostEqual(math.degrees(math.atan2(b[1] - a[1], b[0] - a[0])), 45, delta=0.1)
        self.assert_shape(
            table.find("area[@terrain='field']"), [(200, 1000), (500, 800), (600, 950), (300, 1150)]
        )
        self.assert_shape(table.find("area/hole"), [(300, 250), (500, 250), (400, 350)])

    def test_corners_are_added_dragged_deleted_and_snapped(self):
        app, at = self.open(WOODS, FIELD)
        app.click_at(*at(400, 300))
        app.drag_through(at(400, 200), at(400, 150), at(400, 100))
        app.drag_through(at(200, 400), at(200, 600), at(205, 895))
        app.click_at(*at(600, 400), times=2)
        woods = self.saved().find("area[@terrain='woods']")
        self.assert_shape(woods, [(200, 200), (400, 100), (600, 200), (200, 900)])
        self.assertEqual(points(woods)[3], (200, 900))

    def test_turning_scaling_and_the_rubber_band(self):
        app, at = self.open(WOODS, FIELD)
        app.click_at(*at(400, 300))
        app.keys(*["bracketright"] * 6)
        app.click("Scale to", "text")
        app.keys("ctrl+a")
        app.type("50")
        app.keys("Return")
        quarter_turned_and_halved = [(450, 200), (450, 400), (350, 400), (350, 200)]
        self.assert_shape(self.saved()[0], quarter_turned_and_halved, slip=0.05)

        app.drag_through(at(100, 50), at(400, 700), at(700, 1300))
        app.see("2 Things")
        app.click("Height", "text")
        app.type("1,5 cm")
        app.keys("Return")
        self.assertEqual([area.get("height") for area in self.saved()], ["15", "15"])

    def test_copying_between_documents_duplicating_and_restacking(self):
        self.path = self.write("Target", FIELD)
        self.app = app = self.start("Source", self.write("Source", WOODS))
        app.click_at(*app.table()(400, 300))
        app.keys("ctrl+c", "ctrl+o")
        app.choose_file("Open a Scenario", self.path, "Target")
        # The map moves while the tab bar slides in.
        app.click_at(*app.table()(1050, 960))
        x, y = map(float, re.search(r"· (\d+) / (\d+) m", app.see(" cm · ")).groups())
        app.keys("ctrl+v")
        app.see("• Target")
        app.keys("ctrl+d", "Page_Down")
        lowered, field, pasted = self.saved()
        self.assertEqual(field.get("terrain"), "field")
        self.assert_shape(pasted, [(x + dx, y + dy) for dx, dy in WOODS_ABOUT_MIDDLE], slip=1)
        self.assert_shape(lowered, [(x + 30, y + 30) for x, y in points(pasted)], slip=0.01)

    def test_locked_terrain_stays_and_the_grid_snaps(self):
        app, at = self.open(WOODS, FIELD)
        app.click("Show, Hide and Lock")
        app.see("Lock: Woods")
        # Counters, field and woods each have two switches, and the first has the keyboard.
        app.keys(*["Tab"] * 5, "space")
        app.keys("Escape")
        app.click("Snapping")
        app.see("Snap to Grid")
        app.pick(0)
        app.click_at(*at(900, 700))
        app.keys("ctrl+a")
        app.drag_through(at(300, 1000), at(400, 1000), at(533, 1047))
        woods, field = self.saved()
        self.assertEqual(points(woods)[0], (200, 200))
        self.assert_shape(field, [(433, 947), (733, 947), (733, 1247), (433, 1247)], slip=12)
        self.assertEqual([value % 10 for value in points(field)[0]], [0, 0])

    def test_size_scale_and_grid_change_without_loss(self):
        app, _ = self.open(WOODS)
        app.choose("Table", 3)
        app.wait_for_text("Table width", "72 in")
        app.choose("Measure in", 2)
        app.click("Scale", "text")
        app.keys("ctrl+a")
        app.type("2,5")
        app.keys("Return")
        app.see("it needs a table of 731.5 × 487.7")
        app.click("The Ground")
        table = self.saved()
        # 6 by 4 ft at 10 m to the centimetre.
        self.assertEqual(
            table.attrib,
            {"width": "1828.8", "height": "1219.2", "metres-per-cm": "2.5", "grid": "hexes"},
        )
        self.assertEqual(points(table[0]), points(ET.fromstring(WOODS)))

        app.click("Scale", "text")
        app.keys("ctrl+a")
        app.type("1:500")
        app.keys("Return")
        app.click("The Table")
        table = self.saved()
        self.assertEqual((table.get("width"), table.get("metres-per-cm")), ("3657.6", "5"))
        self.assertEqual(points(table[0]), [(2 * x, 2 * y) for x, y in points(ET.fromstring(WOODS))])

    def test_a_stack_fans_out_and_its_lower_counter_can_be_taken(self):
        self.path = self.write("Stack")
        fakes = "".join(f'<fake id="{name}" at="500,500"/>' for name in "abc")
        self.path.write_text(
            self.path.read_text().replace("</map>", f'</map><side id="s">{fakes}</side>')
        )
        self.app = app = self.start("Stack", self.path)
        at = app.table()
        x, y = at(500, 500)
        app.click_at(x - 20, y + 20)
        # Counters are 25 pixels wide, and fan out 30 apart.
        app.drag_through((x + 30, y), at(800, 800), at(1000, 1000))
        self.saved()
        a, b, c = (points(fake, "at")[0] for fake in ET.parse(self.path).iter("fake"))
        self.assertEqual([a, c], [(500, 500), (500, 500)])
        self.assertLessEqual(math.dist(b, (1000, 1000)), SLIP)

    def test_a_label_is_written_where_its_edits_leave_it(self):
        app, at = self.open('<label at="400,400" size="large">Hamlet</label>')

        def is_written(*place):
            x, y = map(round, at(*place))
            return bool(app.pixels(INK, (x - 20, y - 8, 40, 16)))

        app.wait(lambda: is_written(400, 400), "the label")
        app.drag_through(at(400, 400), at(600, 600), at(900, 900))
        app.wait(lambda: is_written(900, 900) and not is_written(400, 400), "the label to move")
        app.keys("Delete")
        app.wait(lambda: not is_written(900, 900), "the label to go")
        app.keys("ctrl+z")
        app.wait(lambda: is_written(900, 900), "the label to come back")

    def test_a_picture_is_scaled_from_two_points(self):
        app, at = self.open()
        picture = self.folder / "aerial.jpg"
        run("convert", "-size", "400x400", "gradient:red-blue", picture)
        app.click("Picture…")
        app.choose_file("Open a Picture", picture, "Table")
        app.click("Scale from Two Points")
        app.click_at(*at(500, 500))
        app.click_at(*at(1500, 500))
        app.wait_for_typing("How far apart are they on the ground?")
        app.type("500 m")
        app.keys("Return")
        app.see("Drag to move the picture")
        underlay = self.saved().find("underlay")
        self.assertAlmostEqual(float(underlay.get("width")), 750, delta=SLIP)
        self.assertLessEqual(math.dist(points(underlay, "at")[0], (250, 250)), SLIP)

    def test_a_picture_is_fitted_by_two_points(self):
        app, at = self.open()
        picture = self.folder / "aerial.png"
        run("convert", "-size", "400x200", "xc:red", picture)
        app.click("Picture…")
        app.choose_file("Open a Picture", picture, "Table")
        app.click("Fit to the Table")
        for point in (0, 0), (1000, 100), (1400, 100), (1000, 300):
            app.click_at(*at(max(point[0], 1), max(point[1], 1)))
        app.see("Escape finishes")
        app.keys("Escape")
        underlay = self.saved().find("underlay")
        self.assertAlmostEqual(float(underlay.get("angle")), 90, delta=2)
        self.assertAlmostEqual(float(underlay.get("width")), 750, delta=4 * SLIP)
        self.assertLessEqual(math.dist(points(underlay, "at")[0], (1000, 100)), SLIP)


tap.main()
