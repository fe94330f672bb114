"""Shapes the ground in the real window, looks across it, and prints its layers."""

import json
import os

import tap
from desktop import WindowTest, run

FLAT = '<scenario version="1" title="Downs"><map width="1500" height="1500"/></scenario>'
KNOLL, HOLLOW = (750, 750), (300, 300)


class Relief(WindowTest):
    def heights(self, app, *points):
        app.save()
        flags = "--from", "0,0", "--to", ",".join(f"{x},{y}" for x, y in points), "--json"
        answer = json.loads(run(os.environ["SANDTABLE_CLI"], "sight", self.folder / "a.xml", *flags))
        return [round(line["ground"]) for line in answer["lines"]]

    def test_from_the_brush_to_the_layers(self):
        (self.folder / "a.xml").write_text(FLAT)
        app = self.start("Downs", self.folder / "a.xml")
        at = app.table()
        app.click("Raise")
        app.click_at(*at(*KNOLL))
        app.drag_through(at(1200, 300), at(1200, 600), at(1200, 300))
        app.click("Lower")
        app.click_at(*at(*HOLLOW))
        places = KNOLL, (750, 920), (1200, 450), HOLLOW
        self.assertEqual(self.heights(app, *places), [10, 0, 10, -10])
        app.keys("ctrl+z", "ctrl+z")
        self.assertEqual(self.heights(app, *places), [10, 0, 0, 0])
        app.click("Smooth")
        app.click_at(*at(*KNOLL))
        self.assertIn(self.heights(app, KNOLL)[0], range(5, 10))
        app.keys("ctrl+z", "alt+e")

        app.click("Sight")
        app.click_at(*at(400, 750))
        app.click_at(*at(1100, 750))
        self.assertIn("Rising ground", app.see("Sight is blocked"))
        self.assertTrue(app.pixels("#9c6b3c", app.box("The Line Seen from the Side"), fuzz=10))
        app.click_at(*at(*KNOLL))
        app.see("The ground is 10.0 m high.")

        app.keys("ctrl+p")
        app.enter("Sheets for the Table")
        before = app.find("Preview of page 1 of")
        app.click("Relief in layers")
        app.see("Board in mm")
        self.assertNotEqual(app.find("Preview of page 1 of"), before)
        app.keys("Escape")
        app.leave("Downs")
        app.click("Remove Relief")
        self.assertEqual(self.heights(app, KNOLL), [0])
        self.assertNotIn("<relief", (self.folder / "a.xml").read_text())


if __name__ == "__main__":
    tap.main()
