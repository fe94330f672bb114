"""A map that keeps the program busy, and which of its threads do the work."""

import collections
import os
import random
import re
import time
from pathlib import Path

METRES, HEDGE = 3000, 60
Work = collections.namedtuple("Work", "main others")


def crowded(scenario, count):
    """The scenario, with that many hedges in place of its empty map."""
    dice = random.Random(count)
    starts = ([dice.randrange(METRES - HEDGE) for _ in "xy"] for _ in range(count))
    hedges = "".join(
        f'<line terrain="hedge" points="{x},{y} {x + HEDGE},{y} {x + HEDGE},{y + HEDGE}"/>\n'
        for x, y in starts
    )
    return re.sub("<map[^>]*/>", f'<map width="{METRES}" height="{METRES}">{hedges}</map>', scenario)


def _seconds(stat):
    fields = Path(stat).read_text().rsplit(")")[-1].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def work_during(app, begin):
    """Seconds of CPU time from `begin` until the program is all but idle."""
    pid = app.process.pid

    def total():
        return _seconds(f"/proc/{pid}/stat")

    def main():
        return _seconds(f"/proc/{pid}/task/{pid}/stat")

    def at_rest():
        before = total()
        time.sleep(1.5)
        return total() - before < 0.15

    total_before, main_before = total(), main()
    begin()
    app.wait(at_rest, "the program to rest")
    on_main = main() - main_before
    return Work(on_main, total() - total_before - on_main)
