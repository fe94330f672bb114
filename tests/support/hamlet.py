"""An invented hamlet, in metres, and the ways in which map programs would write it."""

import json
import math
from xml.sax.saxutils import quoteattr

LATITUDE, LONGITUDE = 49.25, -0.75


def degrees(x, y):
    """Latitude and longitude of a point of the 1,500 m table, by the ellipsoid's two radii."""
    a, e2 = 6378137, 0.00669437999014
    w = 1 - e2 * math.sin(math.radians(LATITUDE)) ** 2
    latitude = LATITUDE + math.degrees((750 - y) / (a * (1 - e2) / w**1.5))
    parallel = a / math.sqrt(w) * math.cos(math.radians(latitude))
    return round(latitude, 7), round(LONGITUDE + math.degrees((x - 750) / parallel), 7)


def box(x, y, width, depth):
    return [(x, y), (x + width, y), (x + width, y + depth), (x, y + depth), (x, y)]


NAME = "Saint-Côme & Sons"
WOOD, CLEARING = box(100, 100, 400, 300), box(200, 200, 100, 100)
WAYS = [
    ({"building": "yes"}, box(700, 700, 20, 10)),
    ({"building": "church"}, box(800, 700, 30, 12)),
    ({"landuse": "orchard"}, box(900, 900, 100, 100)),
    ({"landuse": "farmland", "barrier": "hedge"}, box(1100, 200, 200, 200)),
    ({"landuse": "meadow"}, box(1400, 1300, 300, 100)),
    ({"natural": "wetland"}, box(300, 1000, 100, 100)),
    ({"natural": "water"}, box(500, 1200, 60, 60)),
    ({"waterway": "stream"}, [(610, -50), (610, 1600)]),
    ({"highway": "primary"}, [(-100, 750), (300, 750.2), (600, 750)]),
    ({"highway": "primary", "bridge": "yes"}, [(600, 750), (620, 750)]),
    ({"highway": "primary"}, [(1700, 750), (620, 750)]),
    ({"highway": "residential"}, [(750, 750), (750, 500)]),
    ({"highway": "track"}, [(950, 750), (950, 890)]),
    ({"railway": "rail"}, [(100, 1400), (1000, 1450)]),
    ({"barrier": "wall"}, [(790, 690), (840, 690)]),
    ({"highway": "service", "tunnel": "yes"}, [(50, 600), (90, 600)]),
    ({"building": "shed"}, box(740, 700, 1, 1)),
    ({"building": "yes"}, box(2000, 700, 20, 10)),
]


def bounds(left=0, top=0, right=1500, bottom=1500):
    (south, _), (north, _) = degrees(750, bottom), degrees(750, top)
    (_, west), (_, east) = degrees(left, 750), degrees(right, 750)
    return f'<bounds minlat="{south}" minlon="{west}" maxlat="{north}" maxlon="{east}"/>'


def osm(ways=WAYS, head=None, geom=False, sign=1, nodes_last=False, absent=(), wood=True):
    """`geom` writes as Overpass's "out geom" does. `absent` points are left out."""
    ids, lines = {}, []

    def tags(pairs):
        return "".join(f"<tag k={quoteattr(k)} v={quoteattr(v)}/>" for k, v in pairs.items())

    def place(point):
        return 'lat="{}" lon="{}"'.format(*degrees(*point))

    def corners(points):
        if geom:
            return "".join(f"<nd {place(p)}/>" for p in points)
        return "".join(f'<nd ref="{sign * ids.setdefault(p, len(ids) + 2)}"/>' for p in points)

    for i, (pairs, points) in enumerate(ways):
        lines.append(f'<way id="{sign * (i + 10)}" user="Mapper">{corners(points)}{tags(pairs)}</way>')
    members = ""
    parts = [("inner", CLEARING), ("outer", WOOD[:3]), ("outer", WOOD[:1:-1])] if wood else []
    for i, (role, points) in enumerate(parts, 1):
        inside = corners(points) if geom else ""
        members += f'<member type="way" ref="{sign * i}" role="{role}">{inside}</member>'
        lines += [] if geom else [f'<way id="{sign * i}">{corners(points)}</way>']
    nodes = [f'<node id="{sign * i}" {place(p)}/>' for p, i in ids.items() if p not in absent]
    if wood:
        lines.append(f'<relation id="1">{members}{tags({"type": "multipolygon", "natural": "wood"})}</relation>')
        nodes.append(f'<node id="{sign}" {place((750, 600))}>{tags({"place": "village", "name": NAME})}</node>')
    body = lines + nodes if nodes_last else nodes + lines
    head = bounds() if head is None else head
    return "\n".join(['<?xml version="1.0" encoding="UTF-8"?>', '<osm version="0.6">', head, *body, "</osm>\n"])


def feature(properties, kind, points):
    def positions(nested):
        return list(degrees(*nested))[::-1] if isinstance(nested, tuple) else [*map(positions, nested)]

    geometry = {"type": kind, "coordinates": positions(points)}
    return {"type": "Feature", "properties": properties, "geometry": geometry}


def features(properties=dict):
    found = [
        feature(properties(pairs), *(("Polygon", [p]) if p[0] == p[-1] else ("LineString", p)))
        for pairs, p in WAYS
    ]
    found.append(feature(properties({"natural": "wood"}), "MultiPolygon", [[WOOD, CLEARING]]))
    found.append(feature(properties({"place": "village", "name": NAME}), "Point", (750, 600)))
    return found


def geojson(items, indent=None, **members):
    return json.dumps({"type": "FeatureCollection", **members, "features": items}, indent=indent)
