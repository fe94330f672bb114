"""Frames and changes in the real window, in a game of 100,000 steps, which the program in the argument writes."""

import re
import sys
import tempfile
from pathlib import Path

from desktop import Sandtable, run, xdotool


def measure(app, title, *commands):
    app.rest()
    start = len(app.log.read_text())
    xdotool(*commands)
    app.rest()
    frames = re.findall(r"frame took (\d+) us", app.log.read_text()[start:])
    times = sorted(int(us) / 1000 for us in frames)
    assert len(times) >= 20, f"{title}: only {len(times)} frames"
    median, most = times[len(times) // 2], times[len(times) * 95 // 100]
    print(f"{title}, frame: median {median:.1f} ms, 95% within {most:.1f} ms", flush=True)


def measure_change(app, title, make):
    app.rest()
    start = len(app.log.read_text())
    make()
    took = app.wait(lambda: re.findall(r"change took (\d+) us", app.log.read_text()[start:]), title)
    print(f"{title}: the window waits {int(took[0]) / 1000:.0f} ms", flush=True)


def add_note(app):
    app.keys("ctrl+m")
    app.enter("Note on")
    app.keys("x", "ctrl+Return")
    app.leave("")


def sweep(points):
    moves = [word for x, y in points for word in ("mousemove", round(x), round(y), "sleep", 0.04)]
    return *moves[:5], "mousedown", 1, *moves[5:], "mouseup", 1


with tempfile.TemporaryDirectory() as scratch:
    game = Path(scratch) / "long.game.xml"
    run(sys.argv[1], game)
    game.write_text(game.read_text().replace("<game ", '<game entry="notes" ', 1))
    app = Sandtable(Path(scratch), game, debug="Stopwatch Sandtable")
    try:
        app.click("Steps", "page tab")
        app.keys("Home")
        app.find("Step 0 of 100000")
        app.tiles_painted()
        x, y, width, height = app.box("Steps", "list")
        wheel = "click", "--repeat", 150, "--delay", 30, 5
        measure(app, "The list, by wheel", "mousemove", x + 100, y + 50, *wheel)
        bar = [(x + width - 6, y + 16 + (height - 40) * n / 100) for n in range(100)]
        measure(app, "The list, from end to end by its scroll bar", *sweep(bar))
        x, y, width, height = app.box("Timeline")
        along = [(x + width * (0.15 + 0.8 * n / 100), y + height / 2) for n in range(100)]
        measure(app, "Jumps along the timeline", *sweep(along))
        app.click("Play", "page tab")
        measure_change(app, "Deleting a step", lambda: app.click("Delete Step"))
        measure_change(app, "A note", lambda: add_note(app))
    finally:
        app.stop()
