"""Poses the window for the manual's pictures, in the folder given."""

import sys
import tempfile
from pathlib import Path

from desktop import EXAMPLES, Sandtable, run, xdotool

INSIDE_THE_BORDER = 5, 5, 1350, 850


def take(name, example, pose):
    path = Path(sys.argv[1]) / name
    with tempfile.TemporaryDirectory() as folder:
        app = Sandtable(Path(folder), EXAMPLES / example)
        try:
            app.enter("The Mill")
            box = pose(app, app.table()) or INSIDE_THE_BORDER
            xdotool("mousemove", 0, 0)
            app.tiles_painted()
            app.screenshot(path, box)
        finally:
            app.stop()
    run("convert", path, "-strip", path)


def pose_replay(app, at):
    app.keys(*["Right"] * 15)
    xdotool("mousemove", *map(round, at(640, 600)), "click", "--repeat", 3, "--delay", 150, 4)


def pose_luck(app, at):
    app.keys("End")
    app.click("Luck", "page tab")


def pose_lab(app, at):
    app.keys("ctrl+l")
    app.click("Effects", "page tab")
    app.click("Roll 2, 4: E")
    app.keys("9", "Tab", "9", "Tab", "9", "Return", "9", "Return")
    app.choose("Outcome of the Attack", 2)
    app.see("Infantry is unkillable")


def pose_editor(app, at):
    app.click_at(*at(1130, 450))


def pose_printing(app, at):
    app.keys("ctrl+p")
    app.enter("Sheets for the Table")
    app.see("Preview of page 1 of")
    app.rest()
    return 5, 5, 890, 610


take("replay.png", "mill.game.xml", pose_replay)
take("luck.png", "mill.game.xml", pose_luck)
take("editor.png", "mill.scenario.xml", pose_editor)
take("printing.png", "mill.scenario.xml", pose_printing)
take("lab.png", "mill.scenario.xml", pose_lab)
