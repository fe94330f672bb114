"""Grids and contours of a known hill, through `import`, measured with `sight`."""

import gzip
import json
import math
import struct
import sys
from array import array

import tap
from hamlet import LATITUDE, LONGITUDE, box, degrees, feature, geojson, osm
from maps import CENTRE, GroundTest, case
from workbooks import zipped

SPOTS = [(750, 750), (1000, 500), (40, 60), (1450, 1400), (755, 300), (300, 1200)]
CELL, SIDE = 0.0005, 60
WEST, SOUTH = LONGITUDE - CELL * SIDE / 2, LATITUDE - CELL * SIDE / 2
DEGREES = "--crs", "EPSG:4326"


def hill(latitude, longitude):
    """Lopsided, so that a grid that is turned or shifted differs."""
    north, east = (latitude - LATITUDE) * 111000, (longitude - LONGITUDE) * 73000
    return 200 + north / 50 + 60 * math.exp(-((east - 250) ** 2 + (north - 250) ** 2) / 400**2)


def cells(columns=range(SIDE)):
    return [[hill(SOUTH + (y + 0.5) * CELL, WEST + (x + 0.5) * CELL) for x in columns] for y in range(SIDE)[::-1]]


def header(first=0, columns=SIDE):
    corner = f"xllcorner {WEST + first * CELL}\nyllcorner {SOUTH}"
    return f"ncols {columns}\nnrows {SIDE}\n{corner}\ncellsize {CELL}\nNODATA_value -9999\n"


def asc(rows, first=0):
    return header(first, len(rows[0])) + "".join(" ".join(f"{h:.2f}" for h in row) + "\n" for row in rows)


def hgt():
    """It rises a metre with each cell to the east, and two with each to the south."""
    heights, slope = array("h"), array("h", range(3601))
    for row in range(1201):
        heights += slope[2 * row:2 * row + 1201]
    if sys.byteorder == "little":
        heights.byteswap()
    return heights.tobytes()


def circle(radius):
    ring = [(750 + radius * math.cos(i * math.pi / 32), 750 + radius * math.sin(i * math.pi / 32)) for i in range(64)]
    return ring + ring[:1]


class HeightsTest(GroundTest):
    def heights(self, spots=SPOTS):
        targets = [word for x, y in spots for word in ("--to", f"{x},{y}")]
        answer = json.loads(self.cli("sight", "out.xml", "--from", "1,1", *targets, "--json").stdout)
        return [line["ground"] for line in answer["lines"]]

    def assert_heights(self, expected, delta, spots=SPOTS):
        for spot, found, wanted in zip(spots, self.heights(spots), expected, strict=True):
            self.assertAlmostEqual(found, wanted, delta=delta, msg=spot)

    def assert_hill(self, delta=0.15):
        self.assert_heights([hill(*degrees(*spot)) for spot in SPOTS], delta)


class Grids(HeightsTest):
    def test_each_format_gives_the_hill(self):
        rows = cells()
        floats = struct.pack(f"<{SIDE * SIDE}f", *sum(rows, []))
        points = "".join(
            f"{WEST + (x + 0.5) * CELL:.5f} {SOUTH + (SIDE - y - 0.5) * CELL:.5f} {h:.2f}\n"
            for y, row in enumerate(rows)
            for x, h in enumerate(row)
        )
        forms = {
            "ESRI ASCII": asc(rows),
            "from Windows": "\ufeff" + asc(rows).upper().replace("\n", "\r\n"),
            "gzip": gzip.compress(asc(rows).encode()),
            "ESRI float": zipped({"a.flt": floats, "a.hdr": header() + "byteorder LSBFIRST\n"}),
            "XYZ": points,
        }
        for name, content in forms.items():
            with self.subTest(name):
                self.ground(content, *DEGREES, *CENTRE)
                self.assert_hill()
                self.assertEqual(self.said.stderr, "")
        self.assertLess(len(self.read("out.xml")), 40000)

    def test_a_projected_geotiff_agrees_with_gdal_and_lines_up_in_either_order(self):
        self.write("hill.asc", asc(cells()))
        self.tool(*"gdalwarp -s_srs EPSG:4326 -t_srs EPSG:32630 -tr 10 10 -r cubic hill.asc utm.tif".split())
        places = "".join("{1} {0}\n".format(*degrees(*spot)) for spot in SPOTS)
        theirs = self.tool("gdallocationinfo", "-wgs84", "-valonly", "utm.tif", input=places.encode()).stdout
        self.ground(osm())
        self.ground(self.read("utm.tif"), "--into", "out.xml")
        self.assert_hill(0.3)
        # It gives the nearest cell, up to 7 m away on a slope of 1 in 7.
        self.assert_heights(map(float, theirs.split()), 1)
        first = self.formatted("out.xml").partition("<map")[2]
        self.ground(self.read("utm.tif"), *CENTRE)
        self.ground(osm(), "--into", "out.xml")
        self.assertEqual(sorted(self.formatted("out.xml").partition("<map")[2].split()), sorted(first.split()))
        self.ground(osm(), "utm.tif", "--angle", 90)
        self.assert_heights([hill(*degrees(1500 - y, x)) for x, y in SPOTS], 0.3)
        self.refused(self.read("utm.tif")[:20000], "(GeoTIFF) is damaged or cut off", *CENTRE)

    def test_an_srtm_tile_takes_its_place_from_its_name(self):
        tile = hgt()
        places = [degrees(*spot) for spot in SPOTS]
        expected = [1200 * (longitude + 1) + 2400 * (50 - latitude) for latitude, longitude in places]
        for name, content in ("n49w001 (1).hgt", tile), ("a.zip", zipped({"N49W001.hgt": tile})):
            self.ground(content, *CENTRE, name=name)
            self.assert_heights(expected, 0.06)
        self.refused(tile, "SRTM tile, which only its name", name="tile")
        self.refused(tile[:-2], "(SRTM) is damaged or cut off", name="N49W001.hgt")
        self.refused(tile, "no heights for this table. Its middle is at 49.5", "--centre", "3,3", name="N49W001.hgt")
        self.ground(tile, name="N49W001.hgt")
        self.assertIn("--centre", self.said.stderr)

    def test_tiles_join_at_once_or_one_after_the_other(self):
        west, east = asc(cells(range(30))), asc(cells(range(30, 60)), 30)
        self.ground(west, self.write("east.asc", east), *DEGREES, *CENTRE)
        self.assert_hill()
        self.assertEqual(self.said.stderr, "")
        self.ground(west, *DEGREES, *CENTRE)
        self.assertRegex(self.said.stderr, "No heights come in for 5[01]%.*filled in")
        self.ground(east, *DEGREES, "--into", "out.xml")
        # Without its neighbour, the last half of a cell is level.
        places = [degrees(*spot) for spot in SPOTS]
        edge = LONGITUDE + CELL / 2
        self.assert_heights([hill(y, x if x < LONGITUDE - CELL else max(x, edge)) for y, x in places], 0.15)

    def test_empty_cells_are_filled_and_reported(self):
        rows = cells()
        for row in rows[29:31]:
            row[29:31] = -9999, -32768
        self.ground(asc(rows), *DEGREES, *CENTRE)
        self.assertIn("No heights come in for 1%", self.said.stderr)
        self.assert_hill(1.5)

    def test_a_grid_needs_its_coordinate_system(self):
        self.refused(case("hill.asc"), "grid of heights (ESRI grid) that does not say its coordinate system")
        self.refused(case("hill.asc"), "--crs takes", "--crs", "utm", status=2)
        self.refused(asc(cells()).replace(f"{SOUTH}", "5000000"), "outside the file’s coordinate system", *DEGREES)
        spheroid = 'DATUM["D_WGS_1984",SPHEROID["WGS_1984",6378137,298.257223563]]'
        self.write("hill.prj", f'GEOGCS["GCS_WGS_1984",{spheroid},PRIMEM["Greenwich",0],UNIT["Degree",0.01745329252]]')
        self.ground(case("hill.asc"), name="hill.asc")
        self.assert_heights([140, 100], 0.05, [(750, 750), (20, 20)])

    def test_points_are_a_grid_whatever_ends_their_lines(self):
        self.write("hill.asc", asc(cells()))
        self.tool("gdal_translate", "-co", "ADD_HEADER_LINE=YES", "hill.asc", "hill.xyz")
        for ending in b"\n", b"\r\n", b"\r":
            self.ground(self.read("hill.xyz").replace(b"\n", ending), *DEGREES, *CENTRE)
            self.assert_heights([hill(*degrees(*spot)) for spot in SPOTS], 0.5)

    def test_shades_and_feet_are_not_taken_for_metres(self):
        self.write("hill.asc", asc(cells()))
        for words in "4326 -ot Byte hill.asc grey.tif", "4326 hill.asc a.gpkg", "4326+6360 hill.asc feet.tif":
            self.tool(*f"gdal_translate -a_srs EPSG:{words}".split())
        self.refused(self.read("grey.tif"), "256 shades of grey")
        self.refused(self.read("a.gpkg"), "save them as GeoTIFF")
        self.ground(self.read("feet.tif"), *CENTRE)
        self.assert_heights([0.3048 * hill(*degrees(*spot)) for spot in SPOTS], 0.15)

    def test_what_is_no_whole_grid_is_refused(self):
        def tiff(**changes):
            tags = {"width": (256, 1), "height": (257, 1), "bits": (258, 8), "packing": (259, 1), "colour": (262, 1)}
            tags |= {"start": (273, 8), "bands": (277, 1), "rows": (278, 99999), "bytes": (279, 3)}
            entries = (struct.pack("<HHII", tag, 4, 1, changes.get(key, n)) for key, (tag, n) in tags.items())
            return b"II*\0\x08\0\0\0" + struct.pack("<H", len(tags)) + b"".join(entries) + bytes(4)

        for content, words in [
            (tiff(), "plain TIFF picture"),
            (tiff(colour=2, bands=3), "picture in colour"),
            (tiff(width=50000, height=50000, packing=8), "grid of 50000 × 50000 passes the limit"),
            (tiff(width=9000, height=9000, packing=8, bits=32), "packed in one piece"),
            (asc(cells())[:9000], "(ESRI grid) is damaged or cut off"),
            (asc(cells())[:9000].replace("nrows 60", "nrows 600"), "(ESRI grid) is damaged or cut off"),
            (zipped({"a.flt": bytes(400), "a.hdr": header() + "byteorder LSBFIRST\n"}), "damaged or cut off"),
            (zipped({"a.bil": bytes(8)}), "lacks its .hdr"),
        ]:
            with self.subTest(words):
                self.refused(content, words, *DEGREES)


class Contours(HeightsTest):
    def test_lines_and_polygons_give_three_levels(self):
        for name, flags in ("contour-lines.geojson", ()), ("contour-polygons.geojson", ("--terrain", "hill")):
            table = self.ground(case(name), *flags)
            self.assertEqual([(e.tag, e.get("interval")) for e in table], [("relief", "25")])
            spots = [(750, y) for y in (150, 250, 350, 450, 550)]
            self.assert_heights([100, 112.5, 125, 137.5, 150], 0.2, spots)
            self.assertTrue(150 < self.heights()[0] < 153)

    def test_a_cone_is_the_same_however_its_contours_are_written(self):
        rings = {100 + 10 * i: circle(600 - 100 * i) for i in range(6)}
        raised = [feature({}, "LineString", ring) for ring in rings.values()]
        for line, level in zip(raised, rings):
            line["geometry"]["coordinates"] = [[*place, level] for place in line["geometry"]["coordinates"]]
        bands = [
            feature({"ELEV_MAX": h + 10, "ELEV_MIN": h}, "Polygon", [rings[k] for k in (h, h + 10) if k in rings])
            for h in rings
        ]
        forms = {
            "bands": geojson(bands[::2] + bands[1::2]),
            "3D": geojson(raised),
            "feet": geojson([feature({"elev_ft": h / 0.3048}, "LineString", ring) for h, ring in rings.items()]),
            "OSM": osm([({"contour": "elevation", "ele": str(h)}, ring) for h, ring in rings.items()], wood=False),
        }
        spots = [(750, 200), (1000, 1000), (620, 790), (300, 700)]
        for name, content in forms.items():
            with self.subTest(name):
                self.ground(content, *CENTRE)
                self.assert_heights([160 - math.dist(spot, (750, 750)) / 10 for spot in spots], 0.3, spots)

    def test_the_heights_of_houses_make_no_hills(self):
        houses = geojson([feature({"height": 5 + i}, "Polygon", [box(100 * i, 700, 20, 10)]) for i in range(1, 5)])
        self.refused(houses, "--terrain")
        self.assertEqual([e.tag for e in self.ground(houses, "--terrain", "building")], ["area"] * 4)


if __name__ == "__main__":
    tap.main()
