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


def seconds_until(colour, command):
    """Watches the X server's own frame buffer for a pixel of that colour."""
    pixel = colour.to_bytes(3, "little")
    with Path(os.environ["HOME"], "Xvfb_screen0").open("rb") as file:
        screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    while screen.find(pixel) >= 0:
        time.sleep(0.1)
    start = time.monotonic()
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as program:
        while screen.find(pixel) < 0:
            assert program.poll() is None and time.monotonic() < start + 60, command
            time.sleep(0.005)
        seconds = time.monotonic() - start
        program.kill()
    return seconds


with tempfile.TemporaryDirectory() as folder:
    theirs = Path(folder, "mill.tmx")
    theirs.write_text(inputs.tiled_map(inputs.EXAMPLE.read_text()))
    # The first round is not counted: it fills the caches of fonts and files.
    rounds = [
        (
            seconds_until(WATER, [os.environ["SANDTABLE"], inputs.EXAMPLE]),
            seconds_until(inputs.layer_colour("counters"), ["tiled", theirs]),
        )
        for _ in range(1 + RUNS)
    ]
    own, peer = map(statistics.median, zip(*rounds[1:]))
    print(f"Start to the first map: {own:.2f} s; Tiled {peer:.2f} s")
