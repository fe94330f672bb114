"""Real ground through the window's preview."""

import json
import os
import shutil
import xml.etree.ElementTree as ET

import hamlet
import tap
from desktop import EXAMPLES, WindowTest, run

DIALOG = "Import Ground"

# GTK 4.8's own chooser leaks whenever it lists a folder. test_freeing.py looks for the importer's.
WITH_A_FILE_CHOOSER = {"LSAN_OPTIONS": "detect_leaks=0"}


class Ground(WindowTest):
    def test_the_frame_is_dragged_turned_and_imported(self):
        source, saved = self.folder / "hamlet.osm", self.folder / "saved.xml"
        source.write_text(hamlet.osm())
        app = self.start(DIALOG, source, **WITH_A_FILE_CHOOSER)

        def centre():
            return tuple(map(float, app.text("Centre").split(",")))

        app.see("Field: 2")
        app.see("Off the table: 1")
        app.keys("shift+Right", "shift+Up")
        app.wait(lambda: centre()[0] > hamlet.LATITUDE + 1e-4, "the frame to move by key")
        for found, expected in zip(centre(), hamlet.degrees(850, 650)):
            self.assertAlmostEqual(found, expected, delta=3e-6)
        app.keys("shift+Left", "shift+Down")

        x, y, width, height = app.box("Table Frame on the Map")
        # The ground on show is a tenth wider than the table's diagonal.
        metre = (min(width, height) - 32) / (1500 * 2**0.5 * 1.1)
        x, y, half = x + width / 2, y + height / 2, 750 * metre
        app.drag_through((x + half, y - half), (x + half, y), (x + half, y + half))
        app.wait(lambda: abs(int(app.text("Bearing")) - 90) <= 2, "the frame to turn by a corner")
        app.keys("shift+Next")
        app.wait(lambda: abs(int(app.text("Bearing")) - 105) <= 2, "the frame to turn by key")
        app.drag_through((x, y), (x + 20, y), (x + 700 * metre, y))
        app.wait(lambda: abs(centre()[1] - hamlet.degrees(1450, 750)[1]) < 2e-4, "the frame to move")
        app.see("Building: 2")
        placed, angle = centre(), app.text("Bearing")

        app.keys("alt+i")
        app.leave("Saint-Côme")
        app.keys("ctrl+s")
        app.choose_file("Save", saved, "Saint-Côme")
        app.wait(saved.exists, "the file")
        table = ET.parse(saved).find("map")
        self.assertEqual(table.get("angle"), angle)
        self.assertAlmostEqual(float(table.get("longitude")), placed[1], delta=1e-6)
        self.assertEqual(len(table.findall("area[@terrain='building']")), 2)
        app.quit()

    def test_untagged_ground_joins_a_scenario_as_one_step(self):
        path, source = self.folder / "mill.xml", self.folder / "bare.geojson"
        shutil.copy(EXAMPLES / "mill.scenario.xml", path)
        source.write_text(json.dumps(hamlet.feature({}, "Polygon", [hamlet.WOOD])))
        app = self.start("The Mill", path, **WITH_A_FILE_CHOOSER)

        def fields():
            return path.read_text().count('terrain="field"')

        app.keys("ctrl+i")
        app.choose_file("Import a Map", source, DIALOG)
        app.see("Say which terrain")
        app.choose("Add to", 1)
        app.choose("Untagged", 2)
        app.see("Field: 1")
        app.keys("alt+i")
        app.leave("The Mill")
        app.keys("ctrl+s")
        app.wait(lambda: fields() == 4, "the new field")
        app.keys("ctrl+z", "ctrl+s")
        app.wait(lambda: fields() == 3, "the field to go")
        self.assertNotIn("latitude", path.read_text())
        app.quit()

    def test_ground_fits_a_map_whose_size_and_bearing_are_not_whole(self):
        path, source, same = (self.folder / name for name in ("a.xml", "hamlet.osm", "b.xml"))
        source.write_text(hamlet.osm())
        place = f'angle="12.4" latitude="{hamlet.LATITUDE}" longitude="{hamlet.LONGITUDE}"'
        table = f'<map width="1500.4" height="1500.4" {place}/>'
        path.write_text(f'<scenario version="1" title="Askew">{table}</scenario>')
        run(os.environ["SANDTABLE_CLI"], "import", source, "--into", path, "-o", same)
        app = self.start("Askew", path)
        app.open(source, "import")
        app.enter(DIALOG)
        app.choose("Add to", 1)
        app.wait_for_text("Bearing", "12")
        app.keys("alt+i")
        app.leave("Askew")
        app.keys("ctrl+s")
        app.wait(lambda: "<area" in path.read_text(), "the ground to be saved")
        self.assertEqual(path.read_text(), same.read_text())


if __name__ == "__main__":
    tap.main()
