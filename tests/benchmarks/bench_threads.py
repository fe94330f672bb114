"""Which threads do the window's long work, in CPU time."""

import os
import tempfile
from pathlib import Path

import inputs
from desktop import Sandtable


def cpu_seconds(app, main_thread=False):
    pid = app.process.pid
    stat = Path(f"/proc/{pid}/task/{pid}/stat" if main_thread else f"/proc/{pid}/stat")
    fields = stat.read_text().rsplit(")")[-1].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def measure(app, title, begin):
    app.rest()
    all_before, main_before = cpu_seconds(app), cpu_seconds(app, main_thread=True)
    begin()
    app.catch_up(1500, threads=True)  # The computer pauses between its steps.
    main = cpu_seconds(app, main_thread=True) - main_before
    others = cpu_seconds(app) - all_before - main
    print(f"{title}: {main:.2f} s on the main thread, {others:.2f} s on others", flush=True)


def source(app, name):
    measure(app, f"{name}, opening the source", lambda: app.keys("ctrl+u"))
    measure(app, f"{name}, typing in it", lambda: app.burst("ctrl+Down", "Return"))
    measure(app, f"{name}, typing and saving at once", lambda: app.burst("Return", "ctrl+s"))


def computer(app, name):
    app.find("End Turn")
    measure(app, f"{name}, the computer's turn", lambda: app.keys("n"))


def game_against_the_computer(scenario):
    setup = scenario[scenario.index("<scenario") :]
    opening = '<turn number="1" side="red"/><command side="red" dice="6" points="6"/>'
    return f'<game version="1" entry="rolled" computer="blue">{setup}{opening}</game>'


for name, features in ("Large", inputs.LARGE), ("Huge", inputs.HUGE):
    scenario = inputs.scenario(features)
    for job, text in (source, scenario), (computer, game_against_the_computer(scenario)):
        with tempfile.TemporaryDirectory() as scratch:
            path = Path(scratch, "crowded.xml")
            path.write_text(text)
            app = Sandtable(Path(scratch), path)
            try:
                app.tiles_painted()
                app.enter("")
                job(app, name)
            finally:
                app.stop()
