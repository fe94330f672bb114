"""Dead ground against gdal_viewshed on the same grid, and playtests on relief against the flat."""

import subprocess
import sys
import tempfile
from pathlib import Path

import inputs
import relief
from processes import CLI, costs

GAMES = 500


def dead_ground(folder):
    ours, text, theirs, seen = (folder / name for name in ("a.xml", "a.asc", "a.tif", "seen.tif"))
    for points in 151, 301, 1001:
        spacing = inputs.METRES // (points - 1)
        heights = relief.grid(points, points, spacing)
        ours.write_text(relief.bare_scenario(heights, spacing))
        text.write_text(relief.esri_grid(heights, spacing))
        subprocess.run(["gdal_translate", "-q", text, theirs], check=True)
        own, peer = costs(
            [CLI, "sight", ours, "--from", "1200,1260", "--cells", points, "--json"],
            relief.viewshed_command(theirs, seen, 1200, 1260),
        )
        print(
            f"Dead ground, {points} × {points}: {own}; gdal_viewshed {peer}; "
            f"{peer.cpu_seconds / own.cpu_seconds:.1f} times as fast in CPU time",
            flush=True,
        )


def playtests(folder):
    hilly = folder / "hilly.xml"
    hilly.write_text(relief.added(inputs.EXAMPLE.read_text(), relief.grid(151, 151, 10), 10))
    flags = "--games", GAMES, "--seed", 1, "--jobs", 1, "--json"
    flat, own = costs(*([CLI, "playtest", file, *flags] for file in (inputs.EXAMPLE, hilly)))
    print(
        f"{GAMES} games of the mill on relief: {own}; on the flat {flat}; "
        f"{flat.cpu_seconds / own.cpu_seconds:.2f} times as fast in CPU time"
    )


for job in dead_ground, playtests:
    if {job.__name__} >= set(sys.argv[1:]):
        with tempfile.TemporaryDirectory() as scratch:
            job(Path(scratch))
