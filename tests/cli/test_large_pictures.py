"""The first release embedded a PNG of any size. Such files open, and what is made of them does too."""

import base64
import random
import xml.etree.ElementTree as ElementTree

import tap
from commands import CommandTest, scenario_with


class LargePictures(CommandTest):
    def noise(self):
        """A PNG of 11 MB, which is nearly 15 MB in base64."""
        self.write("noise.rgb", random.Random(1).randbytes(2200 * 1650 * 3))
        self.tool("convert", "-size", "2200x1650", "-depth", "8", "noise.rgb", "-quality", "0", "noise.png")
        return base64.encodebytes(self.read("noise.png")).decode()

    def test_a_game_with_ten_of_them_is_saved_whole_and_xmllint_reads_it(self):
        photo = self.noise()
        turns = "".join(f'<turn number="{n + 1}" side="red"><photo>{photo}</photo></turn>' for n in range(10))
        self.write("a.xml", f'<game version="1">{scenario_with()}{turns}</game>')
        self.assertGreater((self.folder / "a.xml").stat().st_size, 140e6)
        self.cli("format", "a.xml", "-o", "b.xml")
        self.cli("validate", "b.xml")
        self.tool("xmllint", "--noout", "b.xml")
        kept = [element.text == photo for element in ElementTree.parse(self.folder / "b.xml").iter("photo")]
        self.assertEqual(kept, [True] * 10)

    def test_librsvg_reads_a_map_that_is_traced_over_one(self):
        underlay = f'<underlay at="0,0" width="1000" opacity="1">{self.noise()}</underlay>'
        self.cli("render", self.write("a.xml", scenario_with(terrain=underlay)), "-o", "a.svg")
        self.assertIn(b"data:image/jpeg", self.read("a.svg"))
        self.tool("rsvg-convert", "--width", "50", "a.svg")


if __name__ == "__main__":
    tap.main()
