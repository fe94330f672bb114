"""The picture under the terrain, as `render` shows it."""

import base64

import tap
from commands import CommandTest, scenario_with


class Underlay(CommandTest):
    def scenario(self, data, shape=""):
        underlay = f'<underlay at="500,500" width="400" {shape} opacity="1" public="true">{data}</underlay>'
        return self.write("a.xml", scenario_with(terrain=underlay).replace('version="1"', 'version="2"'))

    def picture(self, name):
        self.tool("convert", "-size", "80x40", "xc:red", name)
        return base64.b64encode(self.read(name)).decode()

    def is_red(self, x, y):
        crop = f"a.png[1x1+{x}+{y}]"
        red, green, _ = self.tool("convert", crop, "-depth", "8", "rgb:-").stdout
        return red > 240 and green < 20

    def test_it_lies_where_the_file_says_for_every_reader(self):
        for name, flags in (("p.png", []), ("p.jpg", ["--side", "blue"])):
            self.cli("render", self.scenario(self.picture(name)), "-o", "a.png", *flags)
            inside = [self.is_red(*at) for at in ((505, 505), (895, 695), (905, 695), (895, 705))]
            self.assertEqual(inside, [True, True, False, False])

    def test_it_is_turned_stretched_and_slanted(self):
        # Its corners are 500,500, 500,900, 100,1300 and 100,900.
        file = self.scenario(self.picture("p.png"), 'angle="90" stretch="2" slant="45"')
        self.cli("render", file, "-o", "a.png")
        self.cli("render", file, "-o", "a.svg")
        for _ in "png", "svg":
            inside = [self.is_red(*at) for at in ((490, 530), (110, 1270), (110, 870), (490, 930), (510, 530))]
            self.assertEqual(inside, [True, True, False, False, False])
            self.tool("rsvg-convert", "-w", "1500", "a.svg", "-o", "a.png")

    def test_other_formats_and_damaged_data_are_left_out(self):
        for data in (self.picture("p.gif"), self.picture("p.png")[:40], "?"):
            self.cli("render", self.scenario(data), "-o", "a.png")
            self.assertFalse(self.is_red(550, 550))


if __name__ == "__main__":
    tap.main()
