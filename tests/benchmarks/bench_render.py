"""`render` against Tiled's tmxrasterizer, on the same shapes at the same size."""

import tempfile
from pathlib import Path

import inputs
from processes import CLI, costs

with tempfile.TemporaryDirectory() as name:
    ours, theirs, picture = (Path(name, file) for file in ("map.xml", "map.tmx", "map.png"))
    for title, features in ("large", inputs.LARGE), ("huge", inputs.HUGE):
        ours.write_text(inputs.scenario(features))
        theirs.write_text(inputs.tiled_map(ours.read_text()))
        own, peer = costs(
            [CLI, "render", ours, "--width", 1500, "-o", picture],
            ["tmxrasterizer", "--anti-aliasing", "--scale", 1500 / inputs.METRES, theirs, picture],
        )
        print(f"The {title} map: {own}; Tiled {peer}; {peer.seconds / own.seconds:.1f} times as fast")
