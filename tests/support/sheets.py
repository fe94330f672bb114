"""What the tests of army lists share."""

import csv
import io
import xml.etree.ElementTree as ET

from commands import ROOT, CommandTest

CLEAN = (ROOT / "data/examples/forces.csv").read_text()
ROWS = list(csv.reader(io.StringIO(CLEAN)))


def table(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def units(root):
    """Side, platoon, name, type, quality, rating, HIP number and place of each."""
    found = []
    for side in root.iter("side"):
        platoons = {group.get("id"): group.get("name") for group in side.iter("formation")}
        for holder in side:
            for unit in holder.iter("unit"):
                found.append(
                    (side.get("name"), platoons.get(unit.get("formation")), unit.get("name"))
                    + (unit.get("type"), int(unit.get("quality", 4)), int(unit.get("rating", 0)))
                    + (holder.get("number"), holder.get("at"))
                )
    return found


EXPECTED = [
    ("Americans", "3rd Platoon", "Lt. Ortíz", "leader", 5, 1, None, "212.5,1310"),
    ("Americans", "3rd Platoon", "Dog, 1st Squad", "rifle", 4, 0, None, "240,1325.25"),
    ("Americans", "3rd Platoon", "Easy", "rifle", 3, 0, None, "270,1340"),
    ("Americans", None, "Bazooka Team", "anti-tank", 4, 0, "7", "310.5,1290"),
    ("Germans", "2. Zug", "Fw. Köhler", "leader", 6, 2, None, "1180,260"),
    ("Germans", "2. Zug", "Gruppe Müller", "rifle", 5, 0, "8", "1120,310.75"),
    ("Germans", "2. Zug", "MG Weiß", "machine-gun", 5, 0, "8", "1120,310.75"),
    ("Germans", None, "Reserve", "rifle", 3, 0, None, None),
]


class SheetTest(CommandTest):
    def imported(self, content, *flags):
        self.cli("import", self.write("a.csv", content), "-o", "a.xml", *flags)
        self.cli("validate", "a.xml")
        return ET.parse(self.folder / "a.xml").getroot()

    def refused(self, content, line, words, *flags):
        done = self.cli("import", self.write("a.csv", content), "-o", "no.xml", *flags, status=1)
        self.assertRegex(done.stderr, rf"(?m)^a\.csv:{line}: error: .*{words}")
        self.assertFalse((self.folder / "no.xml").exists())
        return done.stderr
