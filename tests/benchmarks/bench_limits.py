"""How soon each limit refuses, in 1 GB of memory, and how long the files within the limits take."""

import os
import tempfile
from pathlib import Path

from extremes import EXCESSES, EXTREMES
from processes import CLI, costs


def measure(name, command, script):
    words = command.format("in.xml").split()
    (cost,) = costs(["sh", "-c", "ulimit -v 1048576; " + script, "sh", CLI, *words])
    print(f"{name}, {words[0]}: {cost}", flush=True)


with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    for name, (make, command, _) in EXCESSES.items():
        Path("in.xml").write_text(make())
        measure("past the limit of " + name, command, '! "$@"')
    for name, (make, *commands) in EXTREMES.items():
        Path("in.xml").write_text(make())
        for command in commands:
            measure(name, command, '"$@"; [ $? -le 1 ]')
