"""The map as PNG, SVG and PDF."""

import base64
import struct
import xml.etree.ElementTree as ET

import tap
from commands import GAME, SCENARIO, CommandTest, scenario_with


class Pictures(CommandTest):
    def table(self, width, height):
        text = f'<scenario version="1"><map width="{width}" height="{height}"/></scenario>'
        return self.write("a.xml", text)

    def png_size(self, file, *flags):
        self.cli("render", file, "-o", "a.png", *flags)
        self.assertEqual(self.read("a.png")[:4], b"\x89PNG")
        return struct.unpack(">II", self.read("a.png")[16:24])

    def test_each_format_has_the_map_s_proportions(self):
        table = self.table(1800, 1200)
        self.assertEqual(self.png_size(table, "--width", 600), (600, 400))
        self.cli("render", table, "-o", "a.SVG", "--width", 600)
        self.assertEqual(ET.fromstring(self.read("a.SVG")).get("viewBox"), "0 0 600 400")
        self.cli("render", table, "-o", "a.pdf", "--width", 600)
        self.assertIn(b"600 x 400 pts", self.tool("pdfinfo", "a.pdf").stdout)

    def test_no_counter_covers_the_credit(self):
        def letters(forces):
            text = scenario_with(forces).replace("<map ", '<map credit="Surveyed by the makers" ')
            self.cli("render", self.write("a.xml", text), "-o", "a.png")
            strip = ["-crop", "130x15+0+1483", "-colorspace", "gray", "-threshold", "40%"]
            done = self.tool("convert", "a.png", *strip, "-format", "%[fx:1-mean]", "info:")
            return float(done.stdout)

        bare = letters("")
        units = "".join(f'<unit id="u{x}" type="rifle" at="{x},1490"/>' for x in (20, 55, 90))
        self.assertGreater(bare, 0.01)
        self.assertAlmostEqual(letters(units), bare, delta=bare / 4)

    def test_a_tall_map_fits_the_limit_unless_told_otherwise(self):
        self.assertEqual(self.png_size(self.table(100, 10000)), (120, 12000))
        done = self.cli("render", "a.xml", "-o", "b.png", "--width", 121, status=3)
        self.assertIn("12000", done.stderr)

    def test_water_is_blue_where_it_lies(self):
        lake = '<area terrain="water" points="900,200 1400,200 1400,500 900,500"/>'
        self.write("a.xml", scenario_with(terrain=lake))
        self.cli("render", "a.xml", "-o", "a.png", "--width", 300)
        pixels = self.tool("convert", "a.png", "-depth", 8, "rgb:-").stdout
        for x, y, wet in ((230, 70, True), (70, 230, False), (70, 70, False), (230, 230, False)):
            red, _, blue = pixels[3 * (300 * y + x) :][:3]
            self.assertEqual(blue > red, wet)

    def test_a_counter_in_the_corner_is_shown_whole(self):
        def red_pixels(place):
            self.write("a.xml", scenario_with(f'<unit id="a" type="rifle" at="{place}"/>'))
            self.cli("render", "a.xml", "-o", "a.png", "--width", 600)
            pixels = self.tool("convert", "a.png", "-depth", 8, "rgb:-").stdout
            return sum(red > 2 * green for red, green in zip(pixels[::3], pixels[1::3]))

        whole = red_pixels("750,750")
        self.assertGreater(whole, 100)
        for corner in "0,0", "1500,1500":
            self.assertAlmostEqual(red_pixels(corner), whole, delta=whole / 10)

    def test_a_picture_with_secrets_says_whose_they_are(self):
        for call, reader in [
            ([SCENARIO], "the umpire"),
            ([SCENARIO, "--side", "de"], "Germans"),
            ([GAME, "--step", 11, "--side", "us"], "Americans"),
            ([GAME, "--turn", 2], "the umpire"),
        ]:
            self.cli("render", *call, "-o", "a.pdf")
            self.assertIn(f"Secret: for {reader} only", self.pdf_text("a.pdf"))

    def test_every_format_has_the_label_and_only_with_a_secret(self):
        def labelled(forces, name):
            self.cli("render", self.write("a.xml", scenario_with(forces)), "-o", name, "--width", 600)
            if name == "a.svg":
                self.tool("rsvg-convert", name, "-o", "a.png")
            top = self.tool("convert", "a.png", "-crop", "600x60+0+0", "-depth", 8, "rgb:-").stdout
            return top.count(bytes.fromhex("B3261E")) > 500

        for name in "a.png", "a.svg":
            self.assertTrue(labelled('<fake id="f" at="750,750"/>', name))
            self.assertTrue(labelled('<setup-zone points="0,700 900,700 900,900"/>', name))
            self.assertFalse(labelled('<unit id="u" type="rifle" at="750,750"/>', name))

    def test_a_tracing_picture_is_a_secret_unless_it_is_public(self):
        data = base64.b64encode(self.tool("convert", "-size", "8x8", "xc:blue", "png:-").stdout).decode()
        for attributes, secret in ("", True), ('public="true"', False), ('opacity="0"', False):
            underlay = f'<underlay at="0,0" width="900" {attributes}>{data}</underlay>'
            text = scenario_with(terrain=underlay).replace('version="1"', 'version="2"')
            self.cli("render", self.write("a.xml", text), "-o", "a.pdf")
            self.assertEqual("Secret: for the umpire only" in self.pdf_text("a.pdf"), secret, attributes)

    def test_a_shot_shows_its_range(self):
        self.cli("render", GAME, "--step", 11, "-o", "a.pdf")
        self.assertIn("400 m", self.pdf_text("a.pdf"))

    def test_the_same_input_gives_the_same_bytes(self):
        for command, name in [
            ("sheets", "a.pdf"),
            *(("render", f"a.{e}") for e in ("png", "svg", "pdf")),
        ]:
            outputs = set()
            for zone in ("UTC0", "JST-9"):
                self.cli(command, GAME, "-o", name, env={"SOURCE_DATE_EPOCH": "1", "TZ": zone})
                outputs.add(self.read(name))
            self.assertEqual(len(outputs), 1, name)


if __name__ == "__main__":
    tap.main()
