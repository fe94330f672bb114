"""Real ground through sandtable-cli, from files as each map program writes them."""

import gzip
import json
import math
import random

import tap
from commands import SCENARIO, edited
from hamlet import NAME, WAYS, WOOD
from hamlet import bounds, box, feature, features, geojson, osm
from maps import CENTRE, GroundTest, length, points, shapes, size


class Terrain(GroundTest):
    def test_every_kind_comes_in_clipped_joined_and_simplified(self):
        def outline(*rectangle):
            return sorted(set(box(*rectangle)))

        table = self.ground(osm())
        self.assertEqual((table.get("width"), table.get("height")), ("1500", "1500"))
        expected = [
            ("area", "building", "", "", outline(700, 700, 20, 10)),
            ("area", "stone-building", "", "", outline(800, 700, 30, 12)),
            ("area", "orchard", "", "", outline(900, 900, 100, 100)),
            ("area", "field", "", "", outline(1100, 200, 200, 200)),
            ("area", "field", "", "", outline(1400, 1300, 100, 100)),
            ("area", "marsh", "", "", outline(300, 1000, 100, 100)),
            ("area", "water", "", "", outline(500, 1200, 60, 60)),
            ("area", "woods", "", "", outline(100, 100, 400, 300)),
            ("hole", "", "", "", outline(200, 200, 100, 100)),
            ("line", "hedge", "", "", outline(1100, 200, 200, 200)),
            ("line", "stream", "3", "", [(610, 0), (610, 1500)]),
            ("line", "road", "10", "", [(0, 750), (1500, 750)]),
            ("line", "bridge", "12", "", [(600, 750), (620, 750)]),
            ("line", "road", "5", "", [(750, 500), (750, 750)]),
            ("line", "track", "3", "", [(950, 750), (950, 890)]),
            ("line", "railway", "", "", [(100, 1400), (1000, 1450)]),
            ("line", "wall", "", "", [(790, 690), (840, 690)]),
            ("label", "", "", NAME, []),
        ]
        self.assertEqual(shapes(table), sorted(expected))
        for line in "Field: 2", "Off the table: 1", "Too small to show: 1", "tunnel=yes: 1":
            self.assertIn(line, self.summary)
        self.assertNotIn(b"Mapper", self.read("out.xml"))
        self.xmllint("scenario", "out.xml")
        for command in "render", "sheets":
            self.cli(command, "out.xml", "-o", "out.pdf")
            self.assertIn("© OpenStreetMap contributors", self.pdf_text("out.pdf"))

    def test_fences_ruins_and_storeys(self):
        levels = {"3": "3", "2.5": "2", "2;4": "2", "1": None, "-2": None, "many": None, "nan": None, "1e99": "20"}
        ways = [({"building": "yes", "building:levels": n}, box(100 * i, 700, 20, 10)) for i, n in enumerate(levels, 1)]
        ruins = {"building": "ruins"}, {"historic": "ruins"}, {"building": "church", "ruins": "yes"}
        ways += [(tags | {"building:levels": "3"}, box(100 * i, 800, 20, 10)) for i, tags in enumerate(ruins, 1)]
        ways += [({"barrier": "fence", "landuse": "meadow", "building:levels": "2"}, box(100, 900, 200, 100))]
        table = self.ground(osm(ways, wood=False))
        houses = sorted(table.findall("area[@terrain='building']"), key=lambda house: min(points(house)))
        self.assertEqual([house.get("storeys") for house in houses], [*levels.values()])
        self.assertEqual([ruin.get("storeys") for ruin in table.findall("area[@terrain='ruin']")], [None] * 3)
        self.assertIsNone(table.find("area[@terrain='field']").get("storeys"))
        self.assertAlmostEqual(length(table.find("line[@terrain='fence']")), 600, delta=1)
        self.xmllint("scenario", "out.xml")

    def test_distances_match_the_published_lengths_of_a_degree(self):
        # WGS 84: metres in a degree of latitude and of longitude.
        for lat, lon, north, east in (0, 180, 110574, 111320), (60, 10, 111412, 55800), (-75, -70, 111618, 28902):
            west_end, east_end = (math.remainder(lon + step, 360) for step in (-0.1, 0.1))
            lines = {"road": [[lon, lat - 0.1], [lon, lat + 0.1]], "wall": [[west_end, lat], [east_end, lat]]}
            items = [
                {"type": "Feature", "properties": {"terrain": k}, "geometry": {"type": "LineString", "coordinates": c}}
                for k, c in lines.items()
            ]
            table = self.ground(geojson(items), "--size", 30000, "--angle", 33)
            for terrain, metres in ("road", north / 5), ("wall", east / 5):
                self.assertAlmostEqual(length(table.find(f"line[@terrain='{terrain}']")) / metres, 1, delta=1e-4)
            self.assertIsNone(table.get("credit"))

    def test_a_table_that_faces_east_has_east_at_its_top(self):
        table = self.ground(osm(), "--size", "1000x600", "--angle", 90, *CENTRE)
        # The track runs south from 200 m east of the middle.
        self.assertIn(("line", "track", "3", "", [(500, 100), (640, 100)]), shapes(table))
        self.assertEqual(table.get("angle"), "90")

    def test_an_edge_that_cuts_a_clearing_leaves_no_hole(self):
        wood = self.ground(osm(), "--size", "1000x1500", *CENTRE).find("area[@terrain='woods']")
        self.assertEqual(len(wood), 0)
        self.assertAlmostEqual(size(wood), 250 * 300 - 50 * 100, delta=60)

    def test_the_sea_lies_right_of_a_coast_that_is_whole(self):
        coast = {"natural": "coastline"}
        island = box(700, 100, 100, 100)[::-1]
        sea = self.ground(osm([(coast, [(1600, 400), (-100, 400)]), (coast, island)], wood=False))
        self.assertAlmostEqual(size(sea.find("area")), 1500 * 400, delta=200)
        self.assertAlmostEqual(size(sea.find("area/hole")), 100 * 100, delta=20)
        table = self.ground(osm([(coast, [(1600, 400), (700, 400)]), WAYS[0]], wood=False))
        self.assertEqual([e.get("terrain") for e in table], ["building"])

    def test_a_name_comes_once_and_leaves_its_church_in_sight(self):
        church = {"building": "church", "amenity": "place_of_worship", "name": "Saint Anne"}
        ways = [(church, box(800, 700, 30, 12)), (church, box(900, 700, 30, 12))]
        (at,) = (label.get("at") for label in self.ground(osm(ways, wood=False)).iter("label"))
        self.assertTrue(15 < abs(float(at.split(",")[1]) - 706) < 50, at)

    def test_a_table_of_ones_own(self):
        self.write("tags.csv", "tag;shape;terrain;size\nrailway=*;line;trench;2,5\nnatural=wood;area;jungle\n")
        table = self.ground(osm(), "--tags", "tags.csv")
        self.assertEqual([(e.get("terrain"), e.get("width")) for e in table], [("trench", "2.5")])
        self.assertIn("Terrain that the rules lack: 1", self.summary)
        self.write("tags.csv", "tag,shape,terrain\nrailway,line,trench\n")
        self.refused(osm(), "tags.csv:2: error: Write the tag as", "--tags", "tags.csv")

    def test_into_keeps_the_scenario_lines_up_and_adds_nothing_twice(self):
        self.ground(osm(), "--into", SCENARIO)
        once = self.read("out.xml")
        self.assertIn(b"The mill is the key", once)
        self.assertIn(b"OpenStreetMap", once)
        self.ground(osm(head=bounds(0, 0, 500, 500)), "--into", "out.xml")
        self.assertEqual(self.read("out.xml"), once)
        self.assertIn("already: 17", self.summary)
        self.refused(osm(), "place on Earth", "--into", "out.xml", *CENTRE, status=2)

    def test_wrong_flags(self):
        for flag, value in ("--centre", "91,0"), ("--centre", "nan,0"), ("--size", "0"), ("--angle", "x"):
            self.refused(osm(), flag, flag, value, status=2)
        self.refused(osm(), "“woods”", "--terrain", "wods", status=2)
        self.refused(osm(), "has ground around 49.2", "--centre", "-49.25,179.25")
        self.cli("import", "in.map", "-o", "in.map", status=2)


class Writers(GroundTest):
    def test_every_writer_gives_the_same_table(self):
        def packed(tags):
            return {"osm_id": "1", "building": None, "other_tags": ",".join(f'"{k}"=>"{v}"' for k, v in tags.items())}

        plain = osm()
        gone = '<way id="99" {}><nd ref="2"/><nd ref="9"/><tag k="highway" v="trunk"/></way></osm>'
        twice = features() + [feature(WAYS[0][0], "LineString", WAYS[0][1])]
        crs = {"type": "name", "properties": {"name": "urn:ogc:def:crs:OGC:1.3:CRS84"}}
        forms = {
            "gzip": gzip.compress(plain.encode()),
            "Windows": "\ufeff" + plain.replace("\n", "\r\n"),
            "UTF-16": plain.replace("UTF-8", "UTF-16").encode("utf-16"),
            "pasted": "\n\n" + plain,
            "out geom": osm(geom=True),
            "out skel": osm(nodes_last=True),
            "several bounds": osm(head=bounds(0, 0, 300, 300) + bounds(900, 900, 1500, 1500)),
            "JOSM": edited(
                osm(sign=-1), ("</osm>", gone.format('action="delete"').replace('f="', 'f="-'))
            ).replace('"', "'"),
            "history": edited(plain, ("</osm>", gone.format('visible="false"'))),
        }
        json_forms = {
            "overpass-turbo": geojson(features(), 2),
            "nested tags": geojson(features(lambda tags: {"tags": tags})),
            "QGIS": "\ufeff" + geojson(features(packed), crs=crs),
            "osmium": geojson(twice),
            "sequence": "".join(f"\x1e{json.dumps(f)}\n" for f in features()),
            "array": gzip.compress(json.dumps(features()).encode()),
        }
        expected = shapes(self.ground(plain))
        for name, content in (forms | json_forms).items():
            with self.subTest(name):
                table = self.ground(content, *(CENTRE if name in json_forms else ()))
                self.assertEqual(shapes(table), expected)
                self.assertIn("OpenStreetMap", table.get("credit"))

    def test_without_bounds_the_features_are_centred(self):
        table = self.ground(osm([WAYS[2]], head="", wood=False))
        self.assertEqual(shapes(table)[0][4], sorted(set(box(700, 700, 100, 100))))

    def test_an_empty_middle_moves_the_table(self):
        self.assertEqual(len(self.ground(osm([WAYS[0]], head=bounds(0, 0, 9000, 9000), wood=False))), 1)

    def test_absent_nodes(self):
        road = [(x, 750) for x in range(100, 600, 100)]
        ways = [({"highway": "primary"}, road), WAYS[0]]
        table = self.ground(osm(ways, absent=[road[2], WAYS[0][1][1]]))
        self.assertEqual([round(length(e)) for e in table.iter("line")], [100, 100])
        self.assertIsNone(table.find("area[@terrain='building']"))
        self.assertIn("Incomplete in the file: 1", self.summary)

    def test_incomplete_relations(self):
        without_hole = self.ground(edited(osm(), ('<way id="1">', '<way id="7">')))
        self.assertAlmostEqual(size(without_hole.find("area[@terrain='woods']")), 400 * 300, delta=50)
        self.assertIn("only partly in the file: 1", self.summary)
        half = self.ground(edited(osm(), ('<way id="2">', '<way id="7">')))
        self.assertIsNone(half.find("area[@terrain='woods']"))

    def test_the_user_names_untagged_terrain(self):
        bare = json.dumps(feature(None, "Polygon", [WOOD])["geometry"])
        self.refused(bare, "--terrain")
        self.assertEqual(self.ground(bare, "--terrain", "marsh")[0].get("terrain"), "marsh")


class BadFiles(GroundTest):
    def test_each_is_refused_with_its_cause(self):
        line = '{"type":"LineString","coordinates":[[1,2],\n[%s]]}'
        crs = {"properties": {"name": "my own"}}
        attributes = " ".join(f'a{i}=""' for i in range(100000))
        for content, words in [
            (line % "512000,5400000", "not longitude and latitude"),
            (geojson(features(), crs=crs), "by no EPSG code"),
            (line % "1e999,0", "not longitude and latitude"),
            (line % "NaN,0", "in.map:2: error: The JSON is damaged"),
            (line % '"1","2"', "not a pair of numbers"),
            ("[" * 100000, "levels of nesting"),
            (geojson(features())[:-300], "cut off"),
            (geojson([]), "nothing usable"),
            (geojson(features()).encode("utf-16"), "must be UTF-8"),
            ('{"elements":[]}', "nothing usable"),
            ('{"type":"Topology"}', "TopoJSON"),
            ('{"type":"Circle"}', "not GeoJSON"),
            ("<osm/>", "nothing usable"),
            (osm([({"power": "line"}, WOOD)], wood=False), "none of its features"),
            (osm(WAYS[:1], absent=WAYS[0][1], wood=False), "out geom"),
            ("<osm><remark>runtime error: timed out</remark></osm>", "timed out"),
            ('<!DOCTYPE osm [<!ENTITY a "b">]><osm>&a;</osm>', "DOCTYPE"),
            ('<osm>\n<node id="1" lat="NaN" lon="0"/></osm>', "in.map:2: error: “NaN”"),
            ('<osm><node id="1" lat="1e999" lon="0"/></osm>', "not a latitude"),
            (f'<osm><node id="{"9" * 30}" lat="1" lon="0"/></osm>', "whole number"),
            ("<osm>" + "<a>" * 100000, "levels of nesting"),
            (f"<osm><node {attributes}/></osm>", "limit of 256 kB"),
            (osm()[:-300], "cut off"),
            (osm().replace("</way>", "</wy>"), "damaged"),
            (gzip.compress(osm().encode())[:-40], "gzip"),
            (gzip.compress(b"<osm>" + b" " * 20000000), "times its size"),
        ]:
            with self.subTest(words):
                self.refused(content, words)

    def test_a_bow_tie_is_mended_and_a_scribble_left_out(self):
        dice = random.Random(1)
        scribble = [(dice.uniform(0, 1500), dice.uniform(0, 1500)) for _ in range(5000)]
        bow = [(100, 100), (300, 300), (300, 100), (100, 300), (100, 100)]
        ways = [({"natural": "wood"}, ring) for ring in (bow, scribble + scribble[:1])]
        self.assertEqual([round(size(e), -2) for e in self.ground(osm(ways, wood=False))], [10000, 10000])
        self.assertIn("Too tangled: 1", self.summary)

    def test_a_long_zigzag_comes_in(self):
        zigzag = [(10 + i / 20, 700 + i % 2 * 3) for i in range(20000)]
        ways = [({"barrier": "wall"}, zigzag), ({"natural": "wood"}, [*zigzag, (1010, 900), (10, 900), zigzag[0]])]
        table = self.ground(osm(ways, geom=True, wood=False))
        self.assertAlmostEqual(size(table.find("area")), 1000 * 198.5, delta=2000)
        self.assertGreater(len(points(table.find("line"))), 1000)


if __name__ == "__main__":
    tap.main()
