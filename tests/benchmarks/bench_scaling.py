"""How time and memory grow with ten times the features, steps or units."""

import tempfile
from pathlib import Path

import inputs
from processes import CLI, costs

with tempfile.TemporaryDirectory() as name:
    picture, saved = Path(name, "out.png"), Path(name, "out.xml")
    commands = [["state", "--json"], ["format", "-o", saved], ["render", "-o", picture]]
    for what, few, make in [
        ("features", inputs.LARGE, inputs.scenario),
        ("steps", 10_000, inputs.game),
        ("units", 1_000, lambda units: inputs.scenario(100, units)),
    ]:
        files = [Path(name, f"{what}-{count}.xml") for count in (few, 10 * few)]
        for file, count in zip(files, (few, 10 * few)):
            file.write_text(make(count))
        for command in commands:
            small, large = costs(*([CLI, *command, file] for file in files))
            print(
                f"{few:,} to {10 * few:,} {what}, {command[0]}:",
                f"{large.seconds / small.seconds:.1f} times the time,",
                f"{large.megabytes / small.megabytes:.1f} times the memory",
            )
