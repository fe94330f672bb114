"""Makes sheets, and reads them back with Poppler as text, word boxes and pixels."""

import re
import xml.etree.ElementTree as ET
from collections import namedtuple

from commands import CommandTest

XHTML = "{http://www.w3.org/1999/xhtml}"
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4), "a3": (297, 420)}
KINDS = ["setup", "map", "counters", "platoon", "rules", "log"]
MM = 25.4 / 72

# In millimetres from the top left corner.
Word = namedtuple("Word", "text x0 y0 x1 y1")
Page = namedtuple("Page", "width height words")


def runs(pixels, matches):
    """The (start, end) of each stretch of matching pixels."""
    flags = bytes(bool(matches(*pixel)) for pixel in pixels)
    return [found.span() for found in re.finditer(b"\x01+", flags)]


def is_dark(red, green, blue):
    return max(red, green, blue) < 128


class Picture:
    """Ten pixels to the millimetre, unless told otherwise."""

    def __init__(self, ppm):
        _, size, _, self.data = ppm.split(b"\n", 3)
        self.width, self.height = map(int, size.split())

    def _pixels(self, start, stop, step):
        return list(zip(*(self.data[start + i : stop : step] for i in range(3))))

    def row(self, y):
        return self._pixels(3 * self.width * y, 3 * self.width * (y + 1), 3)

    def column(self, x):
        return self._pixels(3 * x, len(self.data), 3 * self.width)

    def crop(self, x, y, size):
        starts = (3 * (self.width * row + x) for row in range(y, y + size))
        return b"".join(self.data[start : start + 3 * size] for start in starts)


class PrintTest(CommandTest):
    def sheets(self, file, *flags, paper="a4", env=None):
        """Writes a.pdf, and gives each page's text on one line."""
        self.cli("sheets", file, "-o", "a.pdf", "--paper", paper, *flags, env=env)
        pages = self.pdf_text("a.pdf", "-raw").split("\f")[:-1]
        return [" ".join(page.split()) for page in pages]

    def text(self, file, *flags, **options):
        return " ".join(self.sheets(file, *flags, **options))

    def pages(self):
        def measure(node, *names):
            return [float(node.get(name)) * MM for name in names]

        return [
            Page(
                *measure(page, "width", "height"),
                [Word(w.text, *measure(w, "xMin", "yMin", "xMax", "yMax")) for w in page],
            )
            for page in ET.fromstring(self.pdf_text("a.pdf", "-bbox")).iter(f"{XHTML}page")
        ]

    def picture(self, index, per_mm=10, box=()):
        """`box` is x, y, width and height in pixels."""
        crop = [word for pair in zip(("-x", "-y", "-W", "-H"), box) for word in pair]
        page = ["-f", index + 1, "-l", index + 1]
        return Picture(self.tool("pdftoppm", "-r", 25.4 * per_mm, *page, *crop, "a.pdf").stdout)

    def index_of(self, pages, text):
        return next(i for i, page in enumerate(pages) if text in page)
