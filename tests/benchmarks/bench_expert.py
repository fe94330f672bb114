"""The expert against bold, once from each side of each mirrored table.

Arguments: the number of the first table, and how many. The expert was tuned on those from 1,000 up.
"""

import os
import resource
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as ElementTree
from collections import defaultdict
from pathlib import Path

import mirrors
from processes import CLI


def play(folder, number, side):
    """The winner, who is None in a draw, and the seconds of CPU."""
    scenario, game = Path(folder, "mirror.scenario.xml"), Path(folder, "mirror.game.xml")
    scenario.write_text(mirrors.table(number))
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(
        [CLI, "play", scenario, "--seed", str(number), "--temper", f"{side}=expert", "-o", game],
        check=True,
        stdout=subprocess.DEVNULL,
    )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    winner = ElementTree.parse(game).find("end").get("winner")
    os.remove(game)
    return winner, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


first, count = map(int, sys.argv[1:] or (500, 120))
results = defaultdict(list)
with tempfile.TemporaryDirectory() as folder:
    for number in range(first, first + count):
        for side in "west", "east":
            winner, seconds = play(folder, number, side)
            for group in "all", f"as {side}", f"under {mirrors.rules_of(number)}":
                results[group].append((winner == side, winner is None, seconds))
for group, games in sorted(results.items()):
    wins, draws, seconds = zip(*games)
    print(
        f"{group}: won {sum(wins)} and drew {sum(draws)} of {len(games)},",
        f"{sum(seconds) / len(games):.1f} s of CPU a game, at most {max(seconds):.1f} s",
    )
