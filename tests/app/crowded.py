"""A map that keeps the program busy."""

import random
import re

METRES, HEDGE = 3000, 60


def crowded(scenario, count):
    """The scenario, with that many hedges in place of its empty map."""
    dice = random.Random(count)
    starts = ([dice.randrange(METRES - HEDGE) for _ in "xy"] for _ in range(count))
    hedges = "".join(
        f'<line terrain="hedge" points="{x},{y} {x + HEDGE},{y} {x + HEDGE},{y + HEDGE}"/>\n'
        for x, y in starts
    )
    return re.sub("<map[^>]*/>", f'<map width="{METRES}" height="{METRES}">{hedges}</map>', scenario)
