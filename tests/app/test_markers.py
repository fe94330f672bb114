"""Fortifications and smoke in the real window."""

import xml.etree.ElementTree as ET

import tap
from desktop import WindowTest

SCENARIO = """<scenario version="2" title="The Line" first="blue">
  <map width="1500" height="1500"/>
  <side id="blue" name="Blue">
    <unit id="b1" name="Tubes" type="mortar" at="300,300"/>
  </side>
  <side id="red" name="Red">{}
    <unit id="r1" name="Picket" type="rifle" at="1200,1200"/>
  </side>
</scenario>"""


class Markers(WindowTest):
    def test_they_are_laid_hidden_and_moved(self):
        path = self.folder / "line.scenario.xml"
        path.write_text(SCENARIO.format(""))
        app = self.start("The Line", path)
        at = app.table()
        app.scroll_at(*app.box("Woods")[:2], 20)
        app.click("Wire")
        app.drag_through(at(600, 200), at(700, 500))
        app.see("On foot, the way through it counts × 10.")
        app.click("Mines")
        app.drag_through(at(800, 600), at(1000, 700))
        app.click("Hidden", "check box")
        app.click_at(*at(500, 900))
        app.click("Smoke")
        app.click_at(*at(900, 1000))
        app.click("Select and Move")
        app.drag_through(at(900, 650), at(900, 750))
        app.save()
        root = ET.parse(path).getroot()
        wire, field, patch = root.findall("side[@id='blue']/marker")
        self.assertEqual((wire.get("hidden"), len(wire.get("points").split())), (None, 2))
        self.assertEqual([field.get("hidden"), patch.get("hidden")], ["true", "true"])
        self.assertAlmostEqual(float(field.get("points").split()[0].split(",")[1]), 700, delta=5)
        self.assertEqual(root.find("marker").get("type"), "smoke")

    def test_smoke_is_fired_and_hidden_wire_is_found(self):
        path = self.folder / "line.game.xml"
        wire = '<marker id="w" type="wire" hidden="true" points="200,400 400,400"/>'
        start = '<turn number="1" side="blue"/><command side="blue" points="9"/>'
        path.write_text(f'<game version="2" entry="rolled">{SCENARIO.format(wire)}{start}</game>')
        app = self.start("The Line", path)
        at = app.table()
        app.click_at(*at(300, 300))
        app.click("Fire Smoke")
        app.click_at(*at(850, 850))
        app.see("Tubes fires smoke at I9.")
        app.click_at(*at(300, 300))
        app.click_at(*at(300, 480))
        app.see("Tubes moves 9")
        found = ET.parse(path).find("move/place/marker")
        self.assertEqual((found.get("id"), found.get("hidden")), ("w", None))


if __name__ == "__main__":
    tap.main()
