"""Files of every format version open whole, in this release and in every later one.

The samples in version-1 are never edited. New vocabulary gets a sample in version-2, which is not
yet frozen.
"""

import hashlib
import xml.etree.ElementTree as ET

import tap
from commands import ROOT, CommandTest

FOLDER = ROOT / "tests/cli/version-1"
FROZEN = sorted(FOLDER.glob("*.xml"))
SAMPLES = sorted(FOLDER.parent.glob("version-*/*.xml"))
XS = "{http://www.w3.org/2001/XMLSchema}"
KINDS = ["scenario", "rules", "game"]


def parse(text):
    builder = ET.TreeBuilder(insert_comments=True)
    return ET.fromstring(text, ET.XMLParser(target=builder))


class Vocabulary:
    """Each child and attribute of each type of element, and each keyword."""

    def __init__(self):
        schema = ET.parse(ROOT / "schemas/game.xsd").getroot()
        self.members = {
            owner.get("name"): {
                (part.tag.removeprefix(XS), part.get("name")): part.get("type")
                for part in owner.iter()
                if part.tag in (XS + "element", XS + "attribute")
            }
            for owner in schema.findall(XS + "complexType")
        }
        self.unused = {(owner, *part) for owner, parts in self.members.items() for part in parts}
        for values in schema.findall(XS + "simpleType"):
            words = values.iter(XS + "enumeration")
            self.unused |= {(values.get("name"), "word", word.get("value")) for word in words}

    def use(self, element, owner):
        for name, value in element.items():
            values = self.members[owner].get(("attribute", name))
            self.unused -= {(owner, "attribute", name), *((values, "word", w) for w in value.split())}
        for child in element:
            self.unused.discard((owner, "element", child.tag))
            self.use(child, self.members[owner]["element", child.tag])


class Samples(CommandTest):
    def test_the_samples_are_as_they_were_frozen(self):
        sums = [f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}" for path in FROZEN]
        self.assertCountEqual(sums, (FOLDER / "SHA256SUMS").read_text().splitlines())

    def test_they_use_all_the_vocabulary(self):
        vocabulary = Vocabulary()
        for path in SAMPLES:
            root = ET.parse(path).getroot()
            vocabulary.use(root, root.tag + "-element")
        self.assertEqual(sorted(vocabulary.unused), [], "Add a sample that uses these.")

    def test_they_are_valid(self):
        self.assertEqual(self.cli("validate", *SAMPLES).stderr, "")
        for kind in KINDS:
            paths = [path for path in SAMPLES if path.name.endswith(f".{kind}.xml")]
            self.assertTrue(paths)
            for path in paths:
                self.xmllint(kind, path)

    def test_a_file_is_written_in_the_lowest_version_that_fits(self):
        for path in SAMPLES:
            version = path.parent.name.removeprefix("version-")
            self.assertEqual(parse(self.formatted(path)).get("version"), version, path.name)
        self.write("plain.xml", '<scenario version="2"><map width="9" height="9"/></scenario>')
        self.assertEqual(parse(self.formatted("plain.xml")).get("version"), "1")

    def test_saving_loses_nothing(self):
        for path in SAMPLES:
            with self.subTest(path.name):
                old, new = parse(path.read_text()), parse(self.formatted(path))
                scenario = old.attrib.pop("scenario", None)
                if scenario:
                    self.assertEqual(new.find("scenario/map").items(), self.map_of(scenario))
                    new[:] = new[list(new).index(new.find("rules")) + 1 :]
                self.assertEqual(self.words(new), self.words(old))

    @staticmethod
    def map_of(name):
        return ET.parse(FOLDER / name).find("map").items()

    @staticmethod
    def words(root):
        return [(part.tag, part.attrib, (part.text or "").strip(), len(part)) for part in root.iter()]

    def test_the_game_ends_as_it_did(self):
        state = self.state(FOLDER / "typed.game.xml")
        counters = {counter["id"]: counter for counter in state["counters"]}
        self.assertEqual((state["steps"], state["turn"]), (19, 1))
        self.assertEqual(counters["lair"]["at"], [240.5, 300])
        self.assertEqual(counters["from-west"]["at"], [5, 200])
        self.assertIsNone(counters["from-east"]["at"])
        self.assertEqual(counters["picket"]["status"], "eliminated")
        self.assertEqual((counters["crew"]["suppression"], counters["crew"]["status"]), (4, "pinned"))
        self.assertEqual(
            {id for id, counter in counters.items() if counter["kind"] == "fake"},
            {"f5", "f6", "f7", "f8"},
        )

    def test_the_side_s_copy_shows_what_that_side_knew(self):
        copy = self.state(FOLDER / "blue-copy.game.xml")
        flags = [counter for counter in copy["counters"] if counter["kind"] == "flag"]
        self.assertEqual([(f["at"], f["types"]) for f in flags], [([240.5, 300], ["observer"])])

    def test_the_rules_mean_what_they_did(self):
        question = ["odds", "melee", "--attacker", "horse", "--defender", "leader", "--json"]
        done = self.cli(*question, "--rules", FOLDER / "house.rules.xml")
        # Of 36 throws the horse alone succeeds in 4 × 4, the leader in 2 × 2, and both in 4 × 2.
        self.assertIn(b'"attacker": "4/7", "defender": "1/7", "neither": "2/7"', done.stdout)

    def test_they_can_be_drawn(self):
        for path in (path for path in SAMPLES if not path.name.endswith(".rules.xml")):
            self.cli("render", path, "--width", 100, "-o", "out.png")
            self.assertTrue(self.read("out.png").startswith(b"\x89PNG"))


if __name__ == "__main__":
    tap.main()
