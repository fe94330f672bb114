"""True scale and duplex alignment, measured in pixels of 0.1 mm."""

import base64

import tap
from commands import SCENARIO, edited
from printed import PAPERS, PrintTest, is_dark, runs

TOLERANCE = 2
PDFTOPDF = "/usr/lib/cups/filter/pdftopdf"
# It cannot reach the edges of the paper, so CUPS shrinks what it fits to the page.
OFFICE_PRINTER = """*PPD-Adobe: "4.3"
*OpenUI *PageSize: PickOne
*DefaultPageSize: A4
*PageSize A4: ""
*CloseUI: *PageSize
*ImageableArea A4: "12 12 583 830"
*PaperDimension A4: "595 842"
"""


def is_red(red, green, blue):
    return red > 170 and green < 110 and blue < 110


def is_blue(red, green, blue):
    return blue > red + 25


def is_purple(red, green, blue):
    return green < 150 and blue > red > green + 10


def is_inked(*colour):
    return min(colour) < 250


def middle(run):
    return sum(run) / 2


def extent(found):
    return found[0][0], found[-1][1]


class Scale(PrintTest):
    def assert_near(self, measured, expected):
        self.assertAlmostEqual(measured, expected, delta=TOLERANCE)

    def table(self, underlay_at, per_cm=10):
        """In table millimetres: ponds 100 apart, a ring 100 across and a picture 100 square."""

        def metres(*numbers):
            return ",".join(f"{number * per_cm / 10:g}" for number in numbers)

        def pond(x, y):
            corners = (x, y), (x + 20, y), (x + 20, y + 20), (x, y + 20)
            return f'<area terrain="water" points="{" ".join(metres(*c) for c in corners)}"/>'

        self.tool("convert", "-size", "64x64", "xc:red", "red.png")
        picture = base64.b64encode(self.read("red.png")).decode()
        return self.write(
            "a.xml",
            f'<scenario version="1"><map width="{metres(400)}" height="{metres(400)}" '
            f'metres-per-cm="{per_cm}"><underlay at="{metres(*underlay_at)}" width="{metres(100)}" '
            f'opacity="1" public="true">{picture}</underlay>{pond(3, 3)}{pond(103, 3)}{pond(3, 103)}</map>'
            f'<objective id="o" at="{metres(95, 155)}" radius="{metres(50)}" value="1"/></scenario>',
        )

    def crop_marks(self, picture):
        """The x of the two upright marks, and the y of the two level ones."""
        level = [round(middle(run)) for run in runs(picture.column(115), is_inked)]
        return [round(middle(run)) for run in runs(picture.row(level[0] - 18), is_inked)], level

    def assert_true_scale(self, picture):
        (left, _), (top, _) = self.crop_marks(picture)
        for line, origin in (picture.row(top + 125), left), (picture.column(left + 125), top):
            ponds = [run for run in runs(line, is_blue) if run[1] - run[0] > 20]
            self.assert_near(ponds[-1][1] - [p for p in ponds if p[0] < origin + 500][-1][1], 1000)
        for line, start in (
            (picture.row(top + 555), left + 350),
            (picture.column(left + 385), top + 280),
        ):
            first, last = extent(runs(line, is_red))
            self.assert_near(first, start)
            self.assert_near(last - first, 1000)
        ring = runs(picture.row(top + 1555), is_purple)
        self.assert_near(middle(ring[-1]) - middle(ring[0]), 1000)
        # The lettered grid is the darkest thing on an empty stretch of paper.
        paper = picture.row(top + 2175)[left + 500 : left + 1500]
        self.assert_near(min(range(1000), key=paper.__getitem__), 500)

    def test_cups_leaves_the_counters_true_when_the_map_is_one_large_page(self):
        pages = self.sheets(SCENARIO, "--kind", "all", "--poster")
        self.assertEqual({(round(p.width), round(p.height)) for p in self.pages()}, {PAPERS["a4"]})
        self.write("office.ppd", OFFICE_PRINTER)
        job = PDFTOPDF, 1, "user", "title", 1, "media=A4", "a.pdf"
        self.write("a.pdf", self.tool(*job, env={"PPD": "office.ppd"}).stdout)
        cut_outs = [i for i, page in enumerate(pages) if "must measure 100 mm" in page]
        self.assertGreater(len(cut_outs), 2)
        for index in cut_outs:
            foot = self.picture(index, box=(0, 2650, 2100, 200))
            bars = [run for y in range(foot.height) for run in runs(foot.row(y), is_dark)]
            self.assert_near(max(end - start for start, end in bars), 1000)
        self.cli("sheets", SCENARIO, "--kind", "map", "--poster", "--paper", "a4", "-o", "map.pdf")
        self.assertEqual(self.read("a-map.pdf"), self.read("map.pdf"))
        self.cli("sheets", SCENARIO, "--kind", "all", "--poster", "-o", "-", status=2)

    def test_every_layer_of_a_tile_on_every_paper_and_at_any_scale(self):
        for paper, per_cm in ("a4", 10), ("letter", 4), ("a3", 25):
            pages = self.sheets(self.table((35, 28), per_cm), "--kind", "map", paper=paper)
            self.assert_true_scale(self.picture(self.index_of(pages, "Tile 1-1")))

    def test_the_map_as_one_page(self):
        pages = self.sheets(self.table((35, 28)), "--kind", "map", "--poster")
        self.assertEqual(len(pages), 1)
        picture = self.picture(0)
        self.assert_true_scale(picture)
        for first, last in self.crop_marks(picture):
            self.assert_near(last - first, 4000)

    def test_tiles_join_at_their_crop_marks_and_overlap_by_a_centimetre(self):
        pages = self.sheets(self.table((120, 28)), "--kind", "map")
        west, east = (self.picture(self.index_of(pages, f"Tile 1-{n}")) for n in (1, 2))
        (_, seam), (top, _) = self.crop_marks(west)
        (cut, _), _ = self.crop_marks(east)
        starts, ends = extent(runs(west.row(top + 555), is_red))
        self.assert_near(ends - seam, 100)
        self.assert_near(seam - starts + extent(runs(east.row(top + 555), is_red))[1] - cut, 1000)

    def test_the_tiles_cover_the_table(self):
        for paper in PAPERS:
            text = self.text(SCENARIO, "--kind", "map", paper=paper)
            squares = {f"{column}{row}" for column in "ABCDEFGHIJKLMNO" for row in range(1, 16)}
            self.assertLessEqual(squares, set(text.split()))

    def test_each_page_to_cut_out_has_a_check_bar(self):
        for paper, (_, height) in PAPERS.items():
            pages = self.sheets(self.table((0, 0)), "--kind", "all", paper=paper)
            for part in "Status markers", "Templates ·", "Tile 1-1", "Tile 2-2":
                index = self.index_of(pages, part)
                self.assertIn("Print at 100%", pages[index])
                foot = self.picture(index, box=(0, round(height * 10) - 200, 1200, 60))
                bars = [b - a for y in range(60) for a, b in runs(foot.row(y), is_dark)]
                self.assert_near(max(bars), 1000)

    def test_the_template_and_the_stick_follow_the_rules(self):
        own = '<rules version="1" extends="suppression"><hidden move-limit="5in"/>'
        own += '<scatter-die area-length="90m" area-width="4cm"/></rules>'
        self.write("own.xml", own)
        for rules, size, stick in ("suppression", (1200, 1200), 2032), ("own.xml", (900, 400), 1270):
            self.write("a.xml", edited(SCENARIO.read_text(), ('"suppression"', f'"{rules}"')))
            pages = self.sheets("a.xml", "--kind", "counters", "--side", "us", paper="letter")
            picture = self.picture(self.index_of(pages, "Templates ·"))
            # The cross-hairs are red, and reach the outline.
            top, bottom = next(r for r in runs(picture.column(748), is_inked) if r[1] - r[0] > 100)
            left, right = runs(picture.row((top + bottom) // 2), is_inked)[0]
            self.assertAlmostEqual(right - left, size[0], delta=2 * TOLERANCE)
            self.assertAlmostEqual(bottom - top, size[1], delta=2 * TOLERANCE)
            ends = runs(picture.column(1890)[170:2550], is_dark)
            self.assert_near(middle(ends[-1]) - middle(ends[0]), stick)


class Counters(PrintTest):
    def fronts(self, picture):
        """The centre of each American flag, in reading order."""

        def is_navy(red, green, blue):
            return blue > red + 50 and green < 100

        def is_ground(red, green, blue):
            return is_blue(red, green, blue) and not is_navy(red, green, blue)

        found = []
        left = next(
            spans[0][0] for y in range(400, 900, 10) if (spans := runs(picture.row(y), is_ground))
        )
        for top, bottom in runs(picture.column(left + 5), is_inked):
            y = (top + bottom) // 2
            if bottom - top > 190:
                cuts = [round(middle(run)) for run in runs(picture.row(top - 8), is_inked)]
                found.append([((a + b) // 2, y) for a, b in zip(cuts, cuts[1:])])
        return found

    def test_backs_lie_behind_their_fronts(self):
        for paper, (width, _) in PAPERS.items():
            pages = self.sheets(SCENARIO, "--kind", "counters", "--side", "us", "--duplex", paper=paper)
            self.assertIn("Sherman", pages[0])
            front, back = self.picture(0), self.picture(1)
            strips = self.fronts(front)
            for strip in strips:
                y = strip[0][1] + 95
                left, right = extent(runs(back.row(y), is_inked))
                expected = extent(runs(front.row(y), is_inked))
                self.assertAlmostEqual(width * 10 - right, expected[0], delta=TOLERANCE)
                self.assertAlmostEqual(width * 10 - left, expected[1], delta=TOLERANCE)
                upright = runs(back.column(right - 5), is_inked)
                self.assertTrue(any(abs(middle(r) - strip[0][1]) <= TOLERANCE for r in upright))
            words = self.pages()[1].words

            def behind(x, y):
                return " ".join(
                    w.text
                    for w in words
                    if abs(width - (w.x0 + w.x1) / 2 - x / 10) < 10
                    and abs((w.y0 + w.y1) / 2 - y / 10) < 10
                )

            self.assertIn("Leader", behind(*strips[0][0]))
            self.assertIn("Tank", behind(*strips[0][-1]))
            hidden = [behind(*centre) for strip in strips[1:] for centre in strip]
            self.assertEqual(hidden, [str(n) for n in range(1, 11)] + ["Fake"] * 10)

    def test_real_and_fake_fronts_are_the_same(self):
        self.sheets(SCENARIO, "--kind", "counters", "--side", "us", "--duplex")
        picture = self.picture(0)
        centres = [centre for strip in self.fronts(picture)[1:] for centre in strip]
        fronts = [picture.crop(x - 96, y - 96, 192) for x, y in centres]
        self.assertEqual(len(fronts), 20)
        self.assertGreater(len(set(fronts[0])), 20)
        for front in fronts:
            # A quarter of the range is what smoothing can make of the same edge.
            self.assertLessEqual(max(abs(a - b) for a, b in zip(front, fronts[0])), 64)

    def test_folded_backs_hang_under_their_fronts(self):
        self.sheets(SCENARIO, "--kind", "counters", "--side", "us")
        words = {word.text: word for word in self.pages()[0].words}
        front, back = words["Sherman"], words["Tank"]
        self.assertAlmostEqual(front.x0 + front.x1, back.x0 + back.x1, delta=0.4)
        # Both are near the counter's top, so they are nearly two counters apart.
        self.assertTrue(30 < back.y0 - front.y0 < 36)


if __name__ == "__main__":
    tap.main()
