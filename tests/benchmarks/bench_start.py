"""From starting the program until the example's map is on the screen, against Tiled."""

import mmap
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

import inputs
from processes import RUNS

WATER = 0xA9CBD8


class Watch:
    """Starts a program, and watches the X server's own frame buffer for a pixel of some colour."""

    def __init__(self, colour, command):
        self.pixel, self.command = colour.to_bytes(3, "little"), command
        with Path(os.environ["HOME"], "Xvfb_screen0").open("rb") as file:
            self.screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        self.within = 0, len(self.screen)

    def find(self):
        return self.screen.find(self.pixel, *self.within)

    def seconds(self):
        while self.find() >= 0:
            time.sleep(0.1)
        start = time.monotonic()
        with subprocess.Popen(self.command, stderr=subprocess.DEVNULL) as program:
            while (place := self.find()) < 0:
                assert program.poll() is None and time.monotonic() < start + 60, self.command
                time.sleep(0.002)
            seconds = time.monotonic() - start
            program.kill()
        # Searching the whole screen would take one of the cores from the program.
        self.within = place, place + len(self.pixel)
        return seconds


with tempfile.TemporaryDirectory() as folder:
    theirs = Path(folder, "mill.tmx")
    theirs.write_text(inputs.tiled_map(inputs.EXAMPLE.read_text()))
    watches = (
        Watch(WATER, [os.environ["SANDTABLE"], inputs.EXAMPLE]),
        Watch(inputs.layer_colour("counters"), ["tiled", theirs]),
    )
    # The first round is not counted: it finds the pixel, and fills the caches of fonts and files.
    rounds = [[watch.seconds() for watch in watches] for _ in range(1 + RUNS)]
    own, peer = map(statistics.median, zip(*rounds[1:]))
    print(f"Start to the first map: {own:.3f} s; Tiled {peer:.3f} s")
