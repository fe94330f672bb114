"""Made-up scenarios to play, which the first release can read too."""

import math
import random
import subprocess

import hamlet
import inputs

COMPANY = ["leader", "rifle", "rifle", "rifle", "machine-gun", "rifle", "tank", "field-gun", "observer", "mortar"]


def _forces(units, metres, depth):
    """Three objectives across the middle, and two sides within `depth` of their edges."""
    dice = random.Random(units)
    lines = [
        f'<objective id="o{n}" name="Objective {n}" at="{metres * n / 4},{metres / 2}" radius="60" value="2"/>'
        for n in (1, 2, 3)
    ]
    for side, edge, inwards in ("red", 0, 1), ("blue", metres, -1):
        lines.append(f'<side id="{side}" name="{side.title()}">')
        for n in range(units // 2):
            at = f"{dice.uniform(0.1, 0.9) * metres:.1f},{edge + inwards * dice.uniform(10, depth):.1f}"
            lines.append(f'<unit id="{side}-{n}" type="{COMPANY[n % len(COMPANY)]}" at="{at}"/>')
        lines.append("</side>")
    return "\n".join([*lines, "</scenario>\n"])


def _streets():
    """Crooked streets, with some 500 houses along them and gardens behind."""
    dice = random.Random(1)
    ways = []
    for line in range(350, 1200, 160):
        for turned in False, True:
            street = [(along, line + 25 * math.sin(along / 170 + line)) for along in range(250, 1251, 20)]
            shapes = [({"highway": "residential"}, street)]
            for x, y in street:
                for offset in -22, 9:
                    if dice.random() < 0.42:
                        shapes.append(({"building": "yes"}, hamlet.box(x, y + offset, dice.uniform(8, 18), 12)))
                if dice.random() < 0.1:
                    shapes.append(({"barrier": "hedge"}, [(x, y + 25), (x + 5, y + 60), (x + 40, y + 65)]))
                elif dice.random() < 0.03:
                    shapes.append(({"landuse": "orchard"}, hamlet.box(x, y + 35, 50, 40)))
            ways += [(tags, [p[::-1] if turned else p for p in points]) for tags, points in shapes]
    return ways


def town(cli, folder):
    """A town that `cli` has imported from OpenStreetMap XML, with 30 units."""
    source, scenario = folder / "town.osm", folder / "town.scenario.xml"
    source.write_text(hamlet.osm(_streets(), wood=False))
    subprocess.run([cli, "import", source, "--size", "1000", "-o", scenario], check=True, capture_output=True)
    scenario.write_text(scenario.read_text().replace("</scenario>", _forces(30, 1000, 200)))
    return scenario


def army(units, folder):
    """Infantry, tanks and guns on a 3 km table."""
    scenario = folder / f"army-{units}.scenario.xml"
    ground = inputs.scenario(1000, 0).partition("<side")[0]
    scenario.write_text(ground + _forces(units, inputs.METRES, 1300))
    return scenario
