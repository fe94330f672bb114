"""What the tests of imported maps and heights share."""

import math
import xml.etree.ElementTree as ET

from commands import ROOT, CommandTest
from hamlet import LATITUDE, LONGITUDE

CENTRE = ("--centre", f"{LATITUDE},{LONGITUDE}")


def case(name):
    return (ROOT / "tests/import/maps" / name).read_bytes()


def points(element):
    return [tuple(map(float, pair.split(","))) for pair in element.get("points").split()]


def size(element):
    p = points(element)
    return abs(sum(a[0] * b[1] - a[1] * b[0] for a, b in zip(p, p[1:] + p[:1]))) / 2


def length(element):
    p = points(element)
    return sum(map(math.dist, p, p[1:]))


def shapes(table):
    """Each in whole metres, wherever it starts."""

    def corners(e):
        return sorted({(round(x), round(y)) for x, y in points(e)}) if e.get("points") else []

    return sorted(
        (e.tag, e.get("terrain", ""), e.get("width", ""), (e.text or "").strip(), corners(e))
        for e in table.iter()
        if e is not table
    )


class GroundTest(CommandTest):
    def ground(self, content, *flags, name="in.map"):
        self.said = self.cli("import", self.write(name, content), "-o", "out.xml", *flags)
        self.summary = self.said.stdout.decode()
        self.cli("validate", "out.xml")
        return ET.fromstring(self.read("out.xml")).find("map")

    def refused(self, content, words, *flags, status=1, name="in.map"):
        done = self.cli("import", self.write(name, content), "-o", "no.xml", *flags, status=status)
        self.assertIn(words, done.stderr)
        self.assertFalse((self.folder / "no.xml").exists())
