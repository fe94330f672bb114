"""The designer's story in the real window: lay out, hide, save, reopen and print."""

import os
import re
import shutil
import xml.etree.ElementTree as ET

import tap
from desktop import EXAMPLES, WindowTest, run

SCHEMA = EXAMPLES.parent.parent / "schemas" / "scenario.xsd"
# A pixel is about 2 m, and a click may be a pixel or two off.
SLIP = 6


def points(element, attribute="points"):
    return [tuple(map(float, point.split(","))) for point in element.get(attribute).split()]


class Editor(WindowTest):
    def assert_near(self, found, expected):
        self.assertEqual(len(found), len(expected), found)
        for point, wanted in zip(found, expected):
            self.assertAlmostEqual(point[0], wanted[0], delta=SLIP)
            self.assertAlmostEqual(point[1], wanted[1], delta=SLIP)

    def save(self, app, path):
        app.save()
        return ET.parse(path).getroot()

    def open_mill(self):
        path = self.folder / "scenarios" / "mill.scenario.xml"
        path.parent.mkdir()
        shutil.copy(EXAMPLES / path.name, path)
        return self.start("The Mill", path), path

    def pointer(self, app, x, y):
        """What the status line says of the ground at that pixel, in metres and then in centimetres of table."""
        app.point_at(0, 0)
        app.lacks(" cm · ")
        app.point_at(x, y)
        table, ground = app.see(" cm · ").split(" · ")
        return [float(number) for number in re.findall(r"-?[\d.]+", f"{ground} {table}")]

    def draw_terrain(self, app, at):
        app.click("Woods")
        for corner in (900, 200), (1300, 200), (1300, 500), (900, 500):
            app.click_at(*at(*corner))
        app.keys("Return")
        app.click("Hill")
        app.drag_through(at(100, 200), at(400, 100), at(500, 350), at(200, 450))
        app.click("Road")
        app.click_at(*at(10, 750))
        app.click_at(*at(700, 800))
        app.click_at(*at(1490, 750), times=2)
        app.click("Stream")
        app.drag_through(at(700, 10), at(650, 700), at(750, 1490))
        app.click("Building")
        app.drag_through(at(900, 840), at(960, 880))
        app.drag_through(at(1000, 650), at(1060, 700))

    def add_side(self, app, name):
        app.click("Add Side")
        app.wait_for_typing("Name")
        app.type(name)
        app.see(name)

    def place_forces(self, app, at):
        app.click("Forces")
        app.see("Drag a corner to move it")  # The stamp is put down, and its building still selected.
        self.add_side(app, "Allies")
        app.click("Rifle squad")
        for place in (200, 900), (200, 1100), (200, 1300):
            app.click_at(*at(*place))
        app.click("HIP counters 10 of 10 left")
        app.click_at(*at(200, 1100))
        app.see("HIP counters 9 of 10 left")
        app.click("Select and Move")
        app.drag_through(at(200, 1300), at(200, 1200), at(200, 1100))
        app.click("Set-up Zone")
        app.drag_through(at(20, 20), at(400, 1480))

        self.add_side(app, "Axis")
        app.click("HIP counters 10 of 10 left")
        app.click_at(*at(1100, 350))
        app.see("hides no unit")
        app.click("Tank")
        app.click_at(*at(1100, 350))
        app.miss("hides no unit")
        app.click("Fakes 10 of 10 left")
        for i in range(10):
            app.click_at(*at(800 + 60 * i, 1200))
        app.see("Fakes 0 of 10 left")
        app.click_at(*at(1400, 1000), times=12)
        app.see("No fakes are left")
        app.miss("No fakes are left")  # One toast stands for all twelve.

    def export(self, app, index, name):
        path = self.folder / name
        app.keys("ctrl+e")
        app.enter("Sheets for the Table")
        app.keys("space")
        app.pick(index)
        app.keys("alt+e")
        app.choose_file("Export as PDF", path, "Crossroads")
        app.wait(path.exists, name)
        return run("pdftotext", "-layout", path, "-")

    def test_a_new_scenario_from_start_to_print(self):
        app = self.start("Sandtable")
        app.see("The Mill at Sainte-Hélène")
        app.see("Open a File")
        app.click("New Scenario", "push button")
        app.enter("New Scenario")
        app.type("Crossroads")
        app.keys("Return")
        app.leave("Crossroads")
        at = app.table()
        self.draw_terrain(app, at)
        self.place_forces(app, at)

        app.click("Select and Move")
        app.drag_through(at(200, 900), at(250, 920), at(300, 950))
        app.click_at(*at(800, 1200))
        app.keys("Delete")
        app.see("Fakes 1 of 10 left")
        app.click_at(*at(1030, 675))
        app.keys("Delete", "ctrl+z", "ctrl+z")
        app.see("Fakes 0 of 10 left")
        app.keys("ctrl+shift+z")
        app.see("Fakes 1 of 10 left")

        path = self.folder / "crossroads.scenario.xml"
        app.keys("ctrl+s")
        app.choose_file("Save the Scenario", path, "Crossroads")
        app.wait(path.exists, "the file")
        run("xmllint", "--noout", "--schema", SCHEMA, path)
        run(os.environ["SANDTABLE_CLI"], "validate", path)
        scenario = ET.parse(path).getroot()
        table = scenario.find("map")
        self.assertEqual(table.attrib, {"width": "1500", "height": "1500", "metres-per-cm": "10"})
        self.assertCountEqual(
            [shape.get("terrain") for shape in table],
            ["woods", "hill", "road", "stream", "building", "building"],
        )
        self.assert_near(
            points(table.find("area[@terrain='woods']")),
            [(900, 200), (1300, 200), (1300, 500), (900, 500)],
        )
        self.assert_near(
            points(table.find("line[@terrain='road']")), [(10, 750), (700, 800), (1490, 750)]
        )
        allies, axis = scenario.findall("side")
        self.assertEqual([allies.get("name"), axis.get("name")], ["Allies", "Axis"])
        self.assert_near(points(allies.find("unit"), "at"), [(300, 950)])
        self.assertEqual(
            [unit.get("name") for unit in allies.findall("hip[@number='1']/unit")],
            ["Rifle squad 2", "Rifle squad 3"],
        )
        self.assertEqual(len(points(allies.find("setup-zone"))), 4)
        self.assertEqual(axis.find("hip[@number='1']/unit").get("type"), "tank")
        self.assertEqual(len(axis.findall("fake")), 9)

        umpire = self.export(app, 0, "umpire.pdf")
        for_allies = self.export(app, 1, "allies.pdf")
        for_axis = self.export(app, 2, "axis.pdf")
        for sheet, squad, tank in (umpire, True, True), (for_allies, True, False), (for_axis, False, True):
            self.assertEqual("Rifle squad 2" in sheet, squad)
            self.assertEqual("Tank 1" in sheet, tank)

        app.keys("ctrl+w")
        app.enter("Sandtable")
        app.click("Crossroads", "list item")
        app.enter("Crossroads")
        app.click("Forces")
        app.see("Rifle squad 3")

    def test_pointer_pan_and_zoom(self):
        app, _ = self.open_mill()
        at = app.table()
        east, south, *table = self.pointer(app, *at(508, 1016))
        self.assert_near([(east, south)], [(508, 1016)])
        for shown, wanted in zip(table, (east / 10, south / 10), strict=True):
            self.assertAlmostEqual(shown, wanted, delta=0.11)

        # Three notches of the wheel enlarge by 1.25 ** 3 about the pointer.
        app.scroll_at(*at(508, 1016), -3)
        self.assert_near([self.pointer(app, *at(1008, 1016))[:2]], [(508 + 500 / 1.25**3, 1016)])
        app.drag_through(at(508, 1016), at(800, 900), button=3)
        self.assert_near([self.pointer(app, *at(800, 900))[:2]], [(508, 1016)])
        app.keys("ctrl+0")
        self.assert_near([self.pointer(app, *at(800, 900))[:2]], [(800, 900)])

    def test_moving_a_counter_changes_one_line_and_repaints_no_terrain(self):
        app, path = self.open_mill()
        at = app.table()
        before, tiles = path.read_text().splitlines(), app.tiles_painted()
        app.drag_through(at(1150, 762), at(1200, 850), at(1300, 900))
        scenario = self.save(app, path)
        self.assertEqual(app.tiles_painted(), tiles)
        self.assert_near(points(scenario.find(".//unit[@id='de-3']"), "at"), [(1300, 900)])
        changed = [old for old, new in zip(before, path.read_text().splitlines()) if old != new]
        self.assertEqual([line.split()[1] for line in changed], ['id="de-3"'])

        app.keys("ctrl+z")
        self.save(app, path)
        self.assertEqual(path.read_text().splitlines(), before)

    def test_the_corners_of_a_field_are_rounded_and_restored(self):
        app, path = self.open_mill()
        before = path.read_text()
        app.click_at(*app.table()(1250, 620))
        app.click("Round Corners")
        field = self.save(app, path).findall(".//area[@terrain='field']")[2]
        self.assertGreater(len(points(field)), 12)
        self.assertNotIn((1060, 560), points(field))

        app.keys("ctrl+z")
        self.save(app, path)
        self.assertEqual(path.read_text(), before)

    def test_a_counter_is_placed_and_nudged_by_keyboard(self):
        app, path = self.open_mill()
        app.keys("alt+f")
        app.click("Fakes 8 of 10 left")
        app.point_at(0, 0)
        # The keyboard's cursor starts in the middle of the map.
        app.keys("space", "Escape", "shift+Right", "shift+Right", "shift+Up")
        fake = self.save(app, path).findall("side[@id='us']/fake")[-1]
        self.assert_near(points(fake, "at"), [(770, 740)])

    def test_the_scenario_picks_its_ruleset(self):
        app, path = self.open_mill()
        app.choose("Rules", 4)
        self.assertEqual(self.save(app, path).get("rules"), "morschauser")

    def test_a_side_s_view_has_none_of_the_enemy_s_secrets(self):
        app, _ = self.open_mill()
        app.click("Forces")
        app.see("Sherman")
        app.choose("View", 2)
        app.miss("Sherman")
        app.miss("Undo")
        app.see("This is all that the side knows")

    def test_a_failed_open_lists_every_problem_and_leaves_the_document_alone(self):
        app, path = self.open_mill()
        at = app.table()
        app.drag_through(at(1150, 762), at(1200, 850), at(1300, 900))
        broken = self.folder / "broken.scenario.xml"
        broken.write_text(
            '<scenario version="1">\n<map width="wide" height="9"/>\n<sied id="a"/></scenario>'
        )
        app.keys("ctrl+o")
        app.choose_file("Open a Scenario", broken, "Could Not Open")
        app.see('line 2: <map>: width="wide" is not valid')
        self.assertIn("Did you mean “side”?", app.see("line 3"))
        app.keys("Escape")
        app.leave("The Mill")
        unit = self.save(app, path).find(".//unit[@id='de-3']")
        self.assert_near(points(unit, "at"), [(1300, 900)])

    def test_an_error_of_sense_opens_and_can_be_mended(self):
        path = self.folder / "twice.scenario.xml"
        text = (EXAMPLES / "mill.scenario.xml").read_text()
        path.write_text(text.replace('id="de-h2" number="2"', 'id="de-h2" number="1"'))
        app = self.start("The Mill", path)
        app.click(app.see("“de-h2” has the HIP number 1"))
        app.see("HIP Counter")
        app.click("Delete")
        app.miss("has the HIP number")
        self.assertIsNone(self.save(app, path).find(".//hip[@id='de-h2']"))

    def test_a_failed_save_says_why_and_closing_then_asks(self):
        app, path = self.open_mill()
        at = app.table()
        app.drag_through(at(1150, 762), at(1200, 850), at(1300, 900))
        shutil.rmtree(path.parent)
        app.keys("ctrl+s")
        app.enter("Could Not Save")
        app.see("No such file or directory")
        app.keys("Escape")
        app.leave("• The Mill")
        app.keys("ctrl+w")
        app.enter("Save Changes?")
        app.keys("alt+d")
        app.leave("Sandtable")


tap.main()
