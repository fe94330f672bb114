"""Frames and edits in the real window, at 1920×1080 with GTK's software renderer."""

import math
import re
import sys
import tempfile
from pathlib import Path

import inputs
import relief
from desktop import Sandtable, xdotool

MOTIONS = 150
# A large feature on top of the rest, to take hold of.
KEEP = '<area terrain="stone-building" points="1400,1400 1600,1400 1600,1600 1400,1600"/></map>'


def open_window(folder, text):
    (folder / "bench.xml").write_text(text)
    app = Sandtable(folder, folder / "bench.xml", debug="Stopwatch Sandtable")
    app.enter("Benchmark")
    xdotool("getwindowfocus", "windowmove", "%1", 0, 0, "windowsize", "%1", 1920, 1080)
    app.tiles_painted()
    return app


def measure(app, title, work, kinds=("drawing", "frame")):
    app.rest()
    start = len(app.log.read_text())
    work()
    app.rest()
    log = app.log.read_text()[start:]
    for kind in kinds:
        times = sorted(int(us) / 1000 for us in re.findall(rf"{kind} took (\d+) us", log))
        assert len(times) >= 20, f"{title}: only {len(times)} of {kind}"
        median, most = times[len(times) // 2], times[math.ceil(len(times) * 0.95) - 1]
        print(f"{title}, {kind}: median {median:.1f} ms, 95% within {most:.1f} ms", flush=True)


def hold_and_move(points, button=1):
    moves = [word for x, y in points for word in ("mousemove", round(x), round(y), "sleep", 0.02)]
    xdotool(*moves[:5], "mousedown", button, *moves[5:], "mouseup", button)


def circle(x, y, radius):
    turns = [2 * math.tau * n / MOTIONS for n in range(MOTIONS + 1)]
    return [(x + radius * math.sin(a), y + radius * (math.cos(a) - 1)) for a in turns]


def wheel(button, clicks):
    xdotool("click", "--repeat", clicks, "--delay", 60, button)


def nudge_and_undo():
    xdotool("key", "--delay", 120, *["Right", "ctrl+z"] * 20)


def clearest_of_keep(counters):
    """A counter lies over a feature, so a press too near one would take that instead."""
    spots = [(x, y) for x in range(1440, 1561, 20) for y in range(1440, 1561, 20)]
    return max(spots, key=lambda spot: min(math.dist(spot, counter) for counter in counters))


def edit(folder, name, scenario):
    text = scenario.replace("</map>", KEEP)
    app = open_window(folder, text)
    try:
        place = app.table(inputs.METRES)
        counters = [(float(x), float(y)) for x, y in re.findall(r'at="(.*?),(.*?)"', text)]
        counter, middle = place(*counters[-1]), place(*clearest_of_keep(counters))
        measure(app, f"{name}, dragging a counter", lambda: hold_and_move(circle(*counter, 60)))
        app.rest()
        app.find("Quality")
        measure(app, f"{name}, moving a counter or undoing it", nudge_and_undo, ["edit"])
        measure(app, f"{name}, dragging a feature", lambda: hold_and_move(circle(*middle, 60)))
        app.rest()
        app.find("Scale to")
        measure(app, f"{name}, moving a feature or undoing it", nudge_and_undo, ["edit"])
        app.keys("Escape")
        if "<relief" in text:
            app.click("Raise")
            measure(app, f"{name}, brushing", lambda: hold_and_move(circle(*middle, 120)))
            app.keys("Escape")
        measure(app, f"{name}, zooming", lambda: [wheel(way, 10) for way in (4, 5) * 3])
        wheel(4, 3)
        measure(app, f"{name}, panning", lambda: hold_and_move(circle(*middle, 250), 3))
    finally:
        app.stop()


def scrub(folder, name, start):
    app = open_window(folder, inputs.game(2000, start, "red-1", "blue-1", "red-2", "red"))
    try:
        x, y, width, height = app.box("Timeline")
        along = [(x + width * (0.1 + 0.8 * n / MOTIONS), y + height / 2) for n in range(MOTIONS)]
        measure(app, f"{name}, scrubbing", lambda: hold_and_move(along))
    finally:
        app.stop()


large = inputs.scenario(inputs.LARGE)
hilly = relief.added(large, relief.grid(151, 151, 20), 20)
for name, scenario in ("Large", large), ("Hilly", hilly), ("Huge", inputs.scenario(inputs.HUGE)):
    for job in edit, scrub:
        if {name, job.__name__} >= set(sys.argv[1:]):
            with tempfile.TemporaryDirectory() as scratch:
                job(Path(scratch), name, scenario)
