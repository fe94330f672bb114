"""Times whole processes. Rivals take turns, so that a busy moment slows them alike."""

import os
import resource
import statistics
import subprocess
import time
from collections import namedtuple

CLI = os.environ["SANDTABLE_CLI"]
RUNS = 9


class Cost(namedtuple("Cost", "seconds cpu_seconds megabytes")):

    def __str__(self):
        return f"{self.seconds:.3f} s ({self.cpu_seconds:.3f} s of CPU), {self.megabytes:.0f} MB"


def _cpu_of_children():
    """`time` gives only hundredths of a second."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _cost(command):
    start, used = time.monotonic(), _cpu_of_children()
    # A forked child starts with its parent's peak memory, so a small program does the forking.
    done = subprocess.run(
        ["/usr/bin/time", "--format=%M", *map(str, command)],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        env={**os.environ, "QT_QPA_PLATFORM": "offscreen"},
        text=True,
    )
    seconds = time.monotonic() - start
    assert done.returncode == 0, f"{command}: {done.stderr}"
    return seconds, _cpu_of_children() - used, float(done.stderr.splitlines()[-1]) / 1024


def costs(*commands):
    """The median cost of each command."""
    rounds = [[_cost(command) for command in commands] for _ in range(RUNS)]
    return [Cost(*map(statistics.median, zip(*runs))) for runs in zip(*rounds)]
