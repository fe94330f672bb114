"""Transport, a unit's own figures, saved platoons and built-up ground in the real window."""

import xml.etree.ElementTree as ET

import tap
from record_window import RecordTest

SCENARIO = """<scenario version="2" title="Skirmish"><map width="600" height="600">
<line terrain="road" points="0,500 600,500"/>
<area terrain="building" points="280,380 320,380 320,410 280,410"/></map>
<side id="us" name="Americans"><formation id="p" name="Recce"/><formation id="q" name="Reserve"/>
<unit id="t" name="Truck" type="truck" formation="p" cost="10" at="100,100"/>
<unit id="able" name="Able" type="rifle" formation="p" cost="30" at="200,100"/></side></scenario>"""


class Particulars(RecordTest):
    def edit(self):
        self.path = self.folder / "a.scenario.xml"
        self.path.write_text(SCENARIO)
        app = self.open(self.path)
        self.find_table()
        return app

    def fill(self, field, text):
        self.app.click(field, "text")
        self.app.wait_for_typing(field)
        self.app.keys("ctrl+a")
        self.app.type(text + "\n")

    def saved(self, path):
        self.app.save()
        return ET.parse(self.path).getroot().find(path)

    def test_a_building_is_sized_and_enclosed_and_a_road_sunk(self):
        app = self.edit()
        app.click_at(*self.pixel(300, 395))
        self.fill("Size", "4 x 2 in")
        app.click("Enclose With")
        app.keys("Down", "Down", "Return")
        app.click_at(*self.pixel(100, 500))
        self.fill("Raised, or sunk (−)", "-2")
        ground = self.saved("map")
        self.assertEqual(ground.find("area").get("points"), "249.2,369.6 350.8,369.6 350.8,420.4 249.2,420.4")
        lines = [(line.get("terrain"), line.get("height")) for line in ground.iter("line")]
        self.assertEqual(lines, [("road", "-2"), ("fence", None)])

    def test_a_platoon_is_loaded_changed_saved_and_added_again(self):
        app = self.edit()
        app.click("Forces")
        self.find_table()
        app.click_at(*self.pixel(100, 100))
        app.keys("bracketright")
        app.click_at(*self.pixel(200, 100))
        app.choose("Place", 1)
        app.see("Aboard Truck, 30 points")
        x, _, *_ = app.box("Quality", "label")
        app.scroll_at(x + 5, 500, 30)
        self.fill("Firepower", "3")
        app.click("Recce", "list item")
        app.click("Save as Ready-made")
        app.click("Add Platoon or Player")
        app.keys("Down", "Down", "Return")
        app.keys("Down", "Return")
        app.find("80 points")
        app.choose("New units join", 2)
        app.click("Sniper")
        app.click_at(*self.pixel(400, 200))
        units = self.saved("side").findall("unit")
        self.assertEqual(units[0].get("facing"), "15")
        self.assertEqual((units[3].get("aboard"), units[3][0].attrib), (units[2].get("id"), {"firepower": "3"}))
        self.assertEqual(units[4].get("formation"), "q")

    def test_a_squad_mounts_and_is_set_down(self):
        truck = '<unit id="t" name="Truck" type="truck" at="100,300"/>'
        squad = '<unit id="able" name="Able" type="rifle" at="140,300"/>'
        app = self.open_game('entry="rolled"', '<turn number="1" side="us"/></game>', "morschauser", truck + squad)
        self.find_table()
        app.click_at(*self.pixel(140, 300))
        self.press("Mount Truck")
        app.click_at(*self.pixel(100, 300))
        self.press("Dismount Able")
        steps = ET.parse(self.game).getroot()[-2:]
        self.assertEqual([step.tag for step in steps], ["mount", "dismount"])


tap.main()
