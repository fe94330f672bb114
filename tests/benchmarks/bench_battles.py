"""Computer games for each second of CPU time, on one thread, beside another version.

SANDTABLE_OTHER may name a checkout of one, built in `_build`. Both then play its examples by turns, so that a
busy host slows them alike, and this one plays them under the other's rules files as well as its own.
Arguments pick the rows whose names start with them.
"""

import os
import re
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import battles
from processes import CLI

GAMES, RUNS = 1000, 3
FIRST_RULESETS = "leader-roll", "hex-artillery", "command-dice", "morschauser", "morschauser-original"

other = os.environ.get("SANDTABLE_OTHER")
other_cli = other and Path(other, "_build/src/cli/sandtable-cli")
examples = Path(other or os.environ["G_TEST_SRCDIR"], "data/examples")


def copy_other_rules(folder):
    """They extend each other by path, since a name would mean this version's rules."""
    for path in Path(other, "data/rules").glob("*.rules.xml"):
        (folder / path.name).write_text(re.sub(r'extends="([\w-]+)"', r'extends="\1.rules.xml"', path.read_text()))


def cpu_seconds(command):
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, process.args
    return usage.ru_utime + usage.ru_stime


def report(folder, name, scenario, rules, games=GAMES):
    if sys.argv[1:] and not name.startswith(tuple(sys.argv[1:])):
        return
    runs = {"this version": (CLI, rules)}
    if other:
        runs.update({"under the other's rules": (CLI, folder / f"{rules}.rules.xml"), "the other": (other_cli, rules)})
    options = f"--games {games} --seed 1 --jobs 1 --json".split()
    commands = [[cli, "playtest", scenario, "--rules", played, *options] for cli, played in runs.values()]
    rounds = [[cpu_seconds(command) for command in commands] for _ in range(RUNS)]
    figures = [
        f"{who} {games / seconds:.0f} a second" if games > 1 else f"{who} {seconds:.2f} s"
        for who, seconds in zip(runs, map(statistics.median, zip(*rounds)))
    ]
    print(f"{name}: {', '.join(figures)}", flush=True)


with tempfile.TemporaryDirectory() as scratch:
    folder = Path(scratch)
    if other:
        copy_other_rules(folder)
    for example, rules in ("mill", "suppression"), ("ridge", "suppression"), ("village", "command-dice"):
        report(folder, example, examples / f"{example}.scenario.xml", rules)
    report(folder, "town", battles.town(other_cli or CLI, folder), "suppression")
    for rules in FIRST_RULESETS:
        report(folder, f"rules {rules}", examples / "mill.scenario.xml", rules)
    for units in 400, 800:
        report(folder, f"army of {units}", battles.army(units, folder), "suppression", games=1)
