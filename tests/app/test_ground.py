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
        app.choose("Untagged", 3)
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

    def test_a_table_is_sized_and_each_value_gets_a_terrain(self):
        path, source = self.folder / "a.xml", self.folder / "plots.geojson"
        plots = [("oak", 500), ("peat", 700), ("oak", 900)]
        source.write_text(
            hamlet.geojson([hamlet.feature({"use": u}, "Polygon", [hamlet.box(x, 700, 90, 90)]) for u, x in plots])
        )
        app = self.start(DIALOG, source, **WITH_A_FILE_CHOOSER)
        for key, text in ("alt+s", "5"), ("alt+w", "6ft"), ("alt+d", "4ft"):
            app.keys(key)
            app.type(text + "\n")
        app.see("914 × 610")
        app.choose("Terrain by", 1)
        app.choose("oak", 3)
        app.see("Field: 2")
        app.choose("peat", 1)
        app.see("By your choice: 1")
        app.keys("alt+i")
        app.leave("plots")
        app.keys("ctrl+s")
        app.choose_file("Save", path, "plots")
        app.wait(path.exists, "the file")
        table = ET.parse(path).find("map")
        self.assertEqual([table.get(key) for key in ("width", "height", "metres-per-cm")], ["914.4", "609.6", "5"])
        self.assertEqual([area.get("terrain") for area in table], ["field", "field"])

    def test_heights_are_given_their_coordinate_system_and_join_the_open_map(self):
        path, source, same = (self.folder / name for name in ("a.xml", "slope.asc", "b.xml"))
        corner = f"xllcorner {hamlet.LONGITUDE - 0.02}\nyllcorner {hamlet.LATITUDE - 0.02}"
        source.write_text(f"ncols 2\nnrows 2\n{corner}\ncellsize 0.02\n40 70\n20 30\n")
        place = f'latitude="{hamlet.LATITUDE}" longitude="{hamlet.LONGITUDE}"'
        path.write_text(f'<scenario version="1" title="Flat"><map width="1500" height="900" {place}/></scenario>')
        run(os.environ["SANDTABLE_CLI"], "import", source, "--crs", "4326", "--into", path, "-o", same)
        app = self.start("Flat", path)
        app.open(source, "import")
        app.see("does not say its coordinate system")
        app.wait_for_typing("EPSG code")
        app.type("4326\n")
        app.enter(DIALOG)
        app.see("Heights: ")
        app.keys("alt+i")
        app.leave("Flat")
        app.keys("ctrl+s")
        app.wait(lambda: "<relief" in path.read_text(), "the heights to be saved")
        self.assertEqual(path.read_text(), same.read_text())
        app.keys("ctrl+z", "ctrl+s")
        app.wait(lambda: "<relief" not in path.read_text(), "the heights to go")


if __name__ == "__main__":
    tap.main()
