"""A map that keeps the program busy, and how to wait for it."""

import os
import random
import re
import time
from pathlib import Path

METRES, HEDGE = 3000, 60


def crowded(scenario, count):
    """The scenario, with that many hedges in place of its empty map."""
    dice = random.Random(count)
    starts = ([dice.randrange(METRES - HEDGE) for _ in "xy"] for _ in range(count))
    hedges = "".join(
        f'<line terrain="hedge" points="{x},{y} {x + HEDGE},{y} {x + HEDGE},{y + HEDGE}"/>\n'
        for x, y in starts
    )
    return re.sub("<map[^>]*/>", f'<map width="{METRES}" height="{METRES}">{hedges}</map>', scenario)


def cpu_seconds(app, main_thread=False):
    pid = app.process.pid
    stat = Path(f"/proc/{pid}/task/{pid}/stat" if main_thread else f"/proc/{pid}/stat")
    fields = stat.read_text().rsplit(")")[-1].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def wait_until_idle(app):
    """On all its threads, and for longer than any pause that it waits out."""

    def at_rest():
        before = cpu_seconds(app)
        time.sleep(1.5)
        return cpu_seconds(app) - before < 0.15

    app.wait(at_rest, "the program to rest")
