"""Made-up files of any size, and the same shapes as a map for Tiled."""

import itertools
import math
import os
import random
import xml.etree.ElementTree as tree
from pathlib import Path

EXAMPLE = Path(os.environ["G_TEST_SRCDIR"], "data/examples/mill.scenario.xml")
LARGE, HUGE, COUNTERS = 5_000, 50_000, 500
METRES = 3000

# Terrain, share of the features, element, corners, and the least and most radius or length of a leg.
MIX = [
    ("building", 48, "area", 4, 5, 11),
    ("stone-building", 8, "area", 4, 6, 14),
    ("woods", 10, "area", 10, 15, 50),
    ("field", 8, "area", 4, 25, 70),
    ("orchard", 2, "area", 5, 15, 40),
    ("marsh", 1, "area", 9, 15, 40),
    ("water", 1, "area", 9, 8, 30),
    ("hill", 0.3, "area", 14, 60, 200),
    ("road", 5, "line", 6, 15, 45),
    ("track", 4, "line", 5, 15, 40),
    ("stream", 1, "line", 8, 15, 35),
    ("hedge", 8, "line", 3, 15, 45),
    ("wall", 3.7, "line", 3, 8, 25),
]


def shapes(count):
    """(terrain, element, points), strewn over the table."""
    dice = random.Random(count)
    for terrain, _, element, corners, least, most in dice.choices(
        MIX, [kind[1] for kind in MIX], k=count
    ):
        x, y = dice.uniform(0, METRES), dice.uniform(0, METRES)
        angle, size = dice.uniform(0, math.tau), dice.uniform(least, most)
        points = []
        for _ in range(corners):
            if element == "area":
                angle += math.tau / corners
                radius = size * (1 if corners == 4 else dice.uniform(0.75, 1.15))
                points.append((x + radius * math.cos(angle), y + radius * math.sin(angle)))
            else:
                angle += dice.uniform(-0.5, 0.5)
                x, y = x + size * math.cos(angle), y + size * math.sin(angle)
                points.append((x, y))
        yield terrain, element, [[min(max(v, 0), METRES) for v in point] for point in points]


def _listed(points):
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


def scenario(features, counters=COUNTERS):
    dice = random.Random(counters)
    lines = ['<scenario version="1" title="Benchmark" rules="suppression">']
    lines.append(f'<map width="{METRES}" height="{METRES}">')
    lines += [f'<{e} terrain="{t}" points="{_listed(p)}"/>' for t, e, p in shapes(features)]
    lines.append("</map>")
    for side in "red", "blue":
        lines.append(f'<side id="{side}" name="{side.title()}">')
        for n in range(counters // 2):
            kind = dice.choice(["rifle", "rifle", "rifle", "leader", "tank"])
            at = _listed([(dice.uniform(0, METRES), dice.uniform(0, METRES))])
            lines.append(f'<unit id="{side}-{n}" name="Unit {n}" type="{kind}" at="{at}"/>')
        lines.append("</side>")
    return "\n".join([*lines, "</scenario>\n"])


def game(steps, start=None, mover="us-1", firer="de-3", target="us-2", side="us"):
    """Turns, command rolls, moves and shots in equal numbers. The rules would not allow them all."""
    lines = ['<game version="1">', start or EXAMPLE.read_text().partition("?>\n")[2]]
    for turn in range(1, steps // 4 + 1):
        lines += [
            f'<turn number="{turn}" side="{side}"/>',
            f'<command side="{side}" dice="3" points="11"/>',
            f'<move counter="{mover}" path="{turn % 1500},700 500,690"/>',
            f'<fire by="{firer}" target="{target}" dice="2 2">',
            f'<condition unit="{target}" suppression="6" status="pinned"/></fire>',
        ]
    return "\n".join([*lines, "</game>\n"])


def layer_colour(name):
    return random.Random(name).randrange(1 << 24)


def tiled_map(scenario_text):
    """Each shape is an object in a layer for its terrain, and each counter a box. A pixel is 1 m."""
    root = tree.fromstring(scenario_text)
    layers = {}
    for shape in root.find("map"):
        if element := {"area": "polygon", "line": "polyline"}.get(shape.tag):
            points = [tuple(map(float, p.split(","))) for p in shape.get("points").split()]
            x0, y0 = points[0]
            relative = _listed((x - x0, y - y0) for x, y in points)
            text = f'x="{x0}" y="{y0}"><{element} points="{relative}"/></object>'
            layers.setdefault(shape.get("terrain"), []).append(text)
    for counter in root.iterfind("side//*[@at]"):
        x, y = counter.get("at").split(",")
        layers.setdefault("counters", []).append(f'x="{x}" y="{y}" width="20" height="20"/>')
    tiles = round(float(root.find("map").get("width")) / 10)
    lines = [
        f'<map version="1.8" orientation="orthogonal" width="{tiles}" height="{tiles}" '
        'tilewidth="10" tileheight="10">'
    ]
    numbers = itertools.count(1)
    for name, objects in layers.items():
        lines.append(f'<objectgroup name="{name}" color="#{layer_colour(name):06x}">')
        lines += [f'<object id="{next(numbers)}" {text}' for text in objects]
        lines.append("</objectgroup>")
    return "\n".join([*lines, "</map>\n"])
