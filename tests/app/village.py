"""An invented village for the manual's picture of an import, as OpenStreetMap XML."""

import math
import random

import hamlet

MAIN_ROAD = [(-260, 900), (150, 850), (480, 790), (640, 770), (800, 735), (1080, 640), (1400, 600), (1760, 470)]
LANES = [
    [(800, 735), (770, 560), (820, 380), (790, 120), (860, -260)],
    [(800, 735), (850, 900), (1000, 1090), (1060, 1400), (1200, 1760)],
]
STREAM = [(380, -260), (470, 100), (420, 380), (540, 620), (560, 780), (500, 1000), (580, 1300), (470, 1760)]
WOODS = [(130, 300, 230), (1330, 1130, 200), (1230, 90, 150), (170, 1420, 130)]
ORCHARDS = [(660, 600, 60), (720, 930, 65), (960, 510, 55)]
PLOT = 170


def curve(points):
    """Cuts the corners until the line is smooth."""
    for _ in range(3):
        cut = [
            (ax + (bx - ax) * share, ay + (by - ay) * share)
            for (ax, ay), (bx, by) in zip(points, points[1:])
            for share in (0.25, 0.75)
        ]
        points = [points[0], *cut, points[-1]]
    return points


def blob(dice, x, y, radius, corners):
    reaches = [(2 * math.pi * i / corners, radius * dice.uniform(0.8, 1.15)) for i in range(corners)]
    ring = [(x + reach * math.cos(turn), y + reach * math.sin(turn)) for turn, reach in reaches]
    return ring + ring[:1]


def houses(dice, road):
    """On both sides of the road, thinning out from the crossroads."""
    last = road[0]
    for (ax, ay), (x, y) in zip(road, road[1:]):
        out = math.dist((x, y), LANES[0][0])
        if math.dist(last, (x, y)) < 24 or not 35 < out < dice.uniform(200, 420) or abs(x - 555) < 45:
            continue
        last, turn = (x, y), math.atan2(y - ay, x - ax)
        cos, sin = math.cos(turn), math.sin(turn)
        for side in -1, 1:
            plan = hamlet.box(-10, side * dice.uniform(20, 28) - 7, dice.uniform(16, 23), 14)
            yield [(x + u * cos - v * sin, y + u * sin + v * cos) for u, v in plan]


def fields(dice, lines):
    """A crooked patchwork, wherever nothing else is."""
    span = range(-2, 11)
    posts = {(i, j): (i * PLOT + dice.uniform(50, 120), j * PLOT + dice.uniform(50, 120)) for i in span for j in span}
    for i in span[:-1]:
        for j in span[:-1]:
            ring = [posts[i, j], posts[i + 1, j], posts[i + 1, j + 1], posts[i, j + 1], posts[i, j]]
            middle = [sum(values) / 4 for values in zip(*ring[:4])]
            clear = all(math.dist(middle, (x, y)) > radius + 60 for x, y, radius in WOODS + ORCHARDS)
            if clear and all(math.dist(middle, point) > 95 for line in lines for point in line):
                yield {"landuse": "farmland"}, ring
                if dice.random() < 0.5:
                    yield {"barrier": "hedge"}, ring[:3]


def osm():
    dice = random.Random(1)
    road, stream, lanes = curve(MAIN_ROAD), curve(STREAM), [*map(curve, LANES)]
    ways = [({"highway": "primary"}, road), ({"waterway": "stream"}, stream)]
    ways += [({"highway": "unclassified"}, lane) for lane in lanes]
    ways += [({"highway": "primary", "bridge": "yes"}, [(535, 783), (570, 779)])]
    ways += [({"natural": "wood"}, blob(dice, *wood, 14)) for wood in WOODS]
    ways += [({"landuse": "orchard"}, blob(dice, *orchard, 5)) for orchard in ORCHARDS]
    ways += [({"natural": "water"}, blob(dice, 515, 1010, 45, 10))]
    ways += [({"building": "church"}, hamlet.box(850, 640, 38, 16))]
    ways += [({"building": "yes"}, house) for line in (road, *lanes) for house in houses(dice, line)]
    ways += fields(dice, [road, stream, *lanes])
    name = '<node id="1" lat="{}" lon="{}"><tag k="place" v="village"/><tag k="name" v="Saint-Côme"/></node>'
    return hamlet.osm(ways, hamlet.bounds() + name.format(*hamlet.degrees(1080, 820)), wood=False)
