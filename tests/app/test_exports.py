"""An exported picture shows what the window shows, and the large map gets a file of its own."""

import os
import re

import tap
from desktop import EXAMPLES, WindowTest, run

MILL = EXAMPLES / "mill.scenario.xml"
TABLE = """<scenario version="1" title="The Mill"><map width="900" height="600">
<label at="450,300">Mill</label>{}</map>{}</scenario>"""
WOODS = '<area terrain="woods" points="50,50 300,50 300,300"/>'
FORCES = '<side id="red"><setup-zone points="0,0 900,0 900,500"/><fake id="f" at="450,300"/></side>'


class Exports(WindowTest):
    def export_picture(self, app, name, choose=None):
        path = self.folder / name
        app.keys("ctrl+shift+e")
        app.enter("Export Picture")
        if choose:
            choose()
        app.keys("alt+e")
        app.choose_file("Save the Picture", path, "The Mill")
        app.wait(path.exists, name)
        return path

    def render(self, file, *flags):
        run(os.environ["SANDTABLE_CLI"], "render", file, *flags, "-o", self.folder / "same.png")
        return (self.folder / "same.png").read_bytes()

    def test_what_is_switched_off_is_left_out(self):
        whole, bare = self.folder / "whole.scenario.xml", self.folder / "bare.scenario.xml"
        whole.write_text(TABLE.format(WOODS, FORCES))
        bare.write_text(TABLE.format("", ""))
        app = self.start("The Mill", whole)
        self.assertEqual(self.export_picture(app, "whole.png").read_bytes(), self.render(whole))
        app.click("Show, Hide and Lock")
        app.see("Lock: Woods")
        # The counters and the woods each have two switches, and the first has the keyboard.
        app.keys("space", "Tab", "Tab", "space", "Escape")
        self.assertEqual(self.export_picture(app, "a.png").read_bytes(), self.render(bare))

    def test_a_game_s_overlays_go_with_it(self):
        game = EXAMPLES / "mill.game.xml"
        app = self.start("The Mill", game)
        app.keys("End")
        step = self.export_picture(app, "a.png").read_bytes()
        self.assertEqual(step, self.render(game))
        app.keys("o", "o")
        whole_game = self.export_picture(app, "b.png")
        self.assertNotEqual(whole_game.read_bytes(), step)

    def test_a_picture_follows_the_zoom_and_the_dialog(self):
        app = self.start("The Mill", MILL)
        app.keys(*["ctrl+plus"] * 4)
        close = self.export_picture(app, "a.png")
        *_, width, height = app.box("Map")
        self.assertAlmostEqual(int(run("identify", "-format", "%h", close)), 1500 * height / width, delta=2)

        def choose():
            app.choose("Area", 1)
            app.keys("alt+p")
            app.type("10")
            app.keys("Tab")
            app.see("591 × 591 pixels")
            app.click("Counters", "check box")

        self.assertEqual(
            self.export_picture(app, "b.png", choose).read_bytes(),
            self.render(MILL, "--dpi", 10, "--hide", "counters"),
        )
        app.keys("ctrl+shift+c")
        app.see("Copied the picture")

    def test_the_large_map_is_a_second_file(self):
        app = self.start("The Mill", MILL)
        app.keys("ctrl+p")
        app.enter("Sheets for the Table")
        app.click("Table map", "check box")
        app.click("Map as one large page")
        app.keys("alt+e")
        pack, table = self.folder / "pack.pdf", self.folder / "table.pdf"
        app.choose_file("Export as PDF", pack, "Export the Large Map")
        app.choose_file("Export the Large Map", table, "The Mill")
        app.wait(table.exists, "the map")
        self.assertEqual(len(set(re.findall("size: (.*)", run("pdfinfo", "-l", 99, pack))[:-1])), 1)
        self.assertRegex(run("pdfinfo", table), r"Pages: +1\n(.*\n)*Page size: +4\d\d\d x")


if __name__ == "__main__":
    tap.main()
