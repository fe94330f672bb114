"""Poses the window for the manual's pictures, in the folder given: all, or those named after it."""

import os
import shutil
import sys
import tempfile
from pathlib import Path

import village
from desktop import CANVAS_MARGIN, EXAMPLES, STEADY_SETTINGS, Sandtable, run

INSIDE_THE_BORDER = 5, 5, 1350, 850
ALPHA = 320, 700


def take(name, example, pose):
    path = Path(sys.argv[1]) / name
    with tempfile.TemporaryDirectory() as folder:
        for file in EXAMPLES.glob(example.split(".")[0] + ".*"):
            shutil.copy(file, folder)
        app = Sandtable(Path(folder), Path(folder) / example, settings=STEADY_SETTINGS)
        try:
            app.enter("The Mill" if example.startswith("mill") else "Smoke on")
            box = pose(app, app.table()) or INSIDE_THE_BORDER
            if pose is not pose_recording:
                app.point_at(0, 0)
            app.tiles_painted()
            app.screenshot(path, box)
        finally:
            app.stop()
    run("convert", path, "-strip", "+dither", "-colors", 255, f"PNG8:{path}")


def pose_replay(app, at):
    app.keys(*["Right"] * 15)
    app.scroll_at(*at(640, 600), -3)


def pose_luck(app, at):
    app.keys("End")
    app.click("Luck", "page tab")


def pose_lab(app, at):
    app.keys("ctrl+l")
    app.click("Tables", "page tab")
    app.click("Roll 2, 4: E")
    app.keys("9", "Tab", "9", "Tab", "9", "Return", "9", "Return")
    app.choose("Outcome of the Attack", 2)
    app.find("Infantry is unkillable")


def pose_procedure(app, at):
    app.keys("ctrl+l")
    app.click("Procedures", "page tab")
    app.click("Long range")
    app.click("Long range: −1 if the range is over half of the greatest range.")
    app.find("The chance of each outcome")


def pose_editor(app, at):
    app.click_at(*at(1130, 450))


def pose_printing(app, at):
    app.keys("ctrl+p")
    app.enter("Sheets for the Table")
    app.find("Preview of page 1 of")
    return 5, 5, 890, 610


def pose_recording(app, at):
    app.keys("ctrl+g")
    app.enter("Play This Scenario")
    app.choose("Dice", 1)
    app.keys("alt+s")
    app.leave("The Mill")
    app.find("Command roll for")
    app.keys("alt+1", "ctrl+w")
    app.keys("F6", "5", "5")
    at = app.table()
    app.click_at(*at(*ALPHA))
    app.point_at(*at(590, 560))


def pose_own_rules(app, at):
    app.keys("End")
    app.click("Play", "page tab")
    app.keys(*["ctrl+z"] * 24)


def pose_importing(app, at):
    source = app.log.with_name("village.osm")
    source.write_text(village.osm())
    app.keys("ctrl+i")
    app.choose_file("Import a Map", source, "Import Ground")
    app.find("Orchard: 3")
    app.keys("shift+Next")
    width, height = app.windows()[-1].box[2:]
    return 5, 5, width - 10, height - 10


def pose_setting_up(app, at):
    copy = app.log.with_name("americans.scenario.xml")
    command = Path(os.environ["SANDTABLE"]).parents[1] / "cli/sandtable-cli"
    run(command, "format", EXAMPLES.parents[1] / "docs/examples/causeway.scenario.xml", "--side", "us", "-o", copy)
    app.keys("ctrl+w")
    app.open(copy)
    app.find("6 still to place")
    left, top, width, height = app.box("Map")
    scale = (width - 2 * CANVAS_MARGIN) / 1800
    for x, y in (1230, 720), (1165, 645), (1150, 470):
        app.click_at(round(left + width / 2 + (x - 900) * scale), round(top + height / 2 + (y - 600) * scale))


PICTURES = {
    "replay.png": ("mill.game.xml", pose_replay),
    "luck.png": ("mill.game.xml", pose_luck),
    "editor.png": ("mill.scenario.xml", pose_editor),
    "printing.png": ("mill.scenario.xml", pose_printing),
    "lab.png": ("mill.scenario.xml", pose_lab),
    "lab-procedure.png": ("mill.scenario.xml", pose_procedure),
    "recording.png": ("mill.scenario.xml", pose_recording),
    "own-rules.png": ("brook.game.xml", pose_own_rules),
    "importing.png": ("mill.scenario.xml", pose_importing),
    "setting-up.png": ("mill.scenario.xml", pose_setting_up),
}

for picture in sys.argv[2:] or PICTURES:
    take(picture, *PICTURES[picture])
