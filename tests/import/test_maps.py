"""Maps in each format, and the small files that people really keep."""

import json
import os
import socket
import sqlite3
import struct
import xml.etree.ElementTree as ET
import zlib
from collections import Counter
from contextlib import closing

import tap
from hamlet import WOOD, box, degrees, feature, features, geojson, osm
from maps import CENTRE, GroundTest, case, points, shapes, size
from workbooks import zipped


def terrains(table):
    return Counter(e.get("terrain") for e in table if e.get("terrain"))


def overpass_json(xml):
    def place(e):
        return {key: float(e.get(key)) for key in ("lat", "lon") if e.get(key)}

    def element(e):
        found = {"type": e.get("type", e.tag), **place(e), "tags": {t.get("k"): t.get("v") for t in e.findall("tag")}}
        found |= {"ref": int(e.get("ref")), "role": e.get("role")} if e.tag == "member" else {"id": int(e.get("id"))}
        found["nodes"] = [int(n.get("ref")) for n in e.findall("nd") if n.get("ref")]
        found["geometry"] = [place(n) for n in e.findall("nd") if place(n)]
        return found | {"members": [element(m) for m in e.findall("member")]}

    return json.dumps({"version": 0.6, "elements": [element(e) for e in ET.fromstring(xml) if e.get("id")]})


def pbf(xml):
    """As wiki.openstreetmap.org/wiki/PBF_Format lays it out."""
    strings = {"": 0}

    def varint(n):
        return bytes([n]) if n < 128 else bytes([n & 127 | 128]) + varint(n >> 7)

    def signed(n):
        return n << 1 ^ n >> 63

    def field(number, value):
        if isinstance(value, int):
            return varint(number << 3) + varint(value)
        return varint(number << 3 | 2) + varint(len(value)) + value

    def packed(number, values):
        return field(number, b"".join(map(varint, values))) if values else b""

    def steps(number, elements):
        ids = [int(e.get("ref")) for e in elements]
        return packed(number, [signed(b - a) for a, b in zip([0] + ids, ids)])

    def words(number, elements, key):
        return packed(number, [strings.setdefault(e.get(key), len(strings)) for e in elements])

    def encoded(e):
        tags = words(2, e.findall("tag"), "k") + words(3, e.findall("tag"), "v")
        if e.tag == "node":
            lat, lon = (signed(round(float(e.get(key)) * 1e7)) for key in ("lat", "lon"))
            return field(1, field(1, signed(int(e.get("id")))) + tags + field(8, lat) + field(9, lon))
        head, members = field(1, int(e.get("id"))) + tags, e.findall("member")
        if e.tag == "way":
            return field(3, head + steps(8, e.findall("nd")))
        return field(4, head + words(8, members, "role") + steps(9, members) + packed(10, [1] * len(members)))

    def block(kind, data):
        blob = field(2, len(data)) + field(3, zlib.compress(data))
        header = field(1, kind) + field(3, len(blob))
        return struct.pack(">I", len(header)) + header + blob

    root = ET.fromstring(xml)
    groups = [sorted(root.findall(tag), key=lambda e: int(e.get("id"))) for tag in ("node", "way", "relation")]
    body = b"".join(field(2, b"".join(map(encoded, group))) for group in groups)
    table = field(1, b"".join(field(1, text.encode()) for text in strings))
    return block(b"OSMHeader", field(4, b"OsmSchema-V0.6")) + block(b"OSMData", table + body)


def kml(inside):
    return f'<?xml version="1.0"?>\n<kml xmlns="http://www.opengis.net/kml/2.2"><Document>{inside}</Document></kml>'


def placemark(name, ring, more=""):
    corners = " ".join("{1},{0},0".format(*degrees(*p)) for p in ring)
    outline = f"<outerBoundaryIs><LinearRing><coordinates>{corners}</coordinates></LinearRing></outerBoundaryIs>"
    return f"<Placemark><name>{name}</name>{more}<Polygon>{outline}</Polygon></Placemark>"


class Formats(GroundTest):
    def test_a_view_that_never_ends_is_refused(self):
        self.write("hamlet.geojson", geojson(features()))
        self.tool("ogr2ogr", "-nln", "ground", "a.gpkg", "hamlet.geojson")
        with closing(sqlite3.connect(self.folder / "a.gpkg")) as database:
            database.executescript("""
                CREATE VIEW endless AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)
                  SELECT i AS fid, geom FROM n, ground WHERE i < 0;
                INSERT INTO gpkg_contents (table_name, data_type, srs_id) VALUES ('endless', 'features', 4326);
                INSERT INTO gpkg_geometry_columns VALUES ('endless', 'geom', 'GEOMETRY', 4326, 0, 0);""")
        self.refused(self.read("a.gpkg"), "“endless” is a database view")

    def test_each_gives_the_table_that_openstreetmaps_xml_does(self):
        expected = shapes(self.ground(osm()))
        self.write("hamlet.geojson", geojson(features()))
        self.tool("ogr2ogr", "-t_srs", "EPSG:2154", "lambert.gpkg", "hamlet.geojson")
        self.tool("ogr2ogr", "lambert.geojson", "lambert.gpkg")
        forms = {
            "Overpass JSON": overpass_json(osm()),
            "Overpass JSON, out geom": overpass_json(osm(geom=True)),
            "PBF": pbf(osm()),
            "GeoPackage": self.read("lambert.gpkg"),
            "projected GeoJSON": self.read("lambert.geojson"),
        }
        for name, content in forms.items():
            with self.subTest(name):
                self.assertEqual(shapes(self.ground(content, *CENTRE)), expected)
        unnamed = json.loads(forms["projected GeoJSON"])
        del unnamed["crs"]
        self.refused(json.dumps(unnamed), "--crs")
        self.refused(json.dumps(unnamed), "EPSG:9999 is no known", "--crs", "EPSG:9999")
        self.assertEqual(shapes(self.ground(json.dumps(unnamed), "--crs", "epsg:2154", *CENTRE)), expected)
        self.refused(forms["PBF"][:-200], "(OpenStreetMap PBF) is damaged")
        self.refused(forms["GeoPackage"][:9000], "(GeoPackage) is damaged")

    def test_a_shapefile_comes_loose_or_zipped_and_names_a_part_that_it_lacks(self):
        self.write("in.geojson", geojson([feature({"art": "Gehölz"}, "Polygon", [WOOD])]))
        self.tool("ogr2ogr", "-t_srs", "EPSG:32630", "plots.shp", "in.geojson")
        parts = {f"data/plots.{e}": self.read(f"plots.{e}") for e in ("shp", "shx", "dbf", "prj")}
        flags = "--property", "art", "--terrains", "Gehölz=woods", *CENTRE
        expected = [("area", "woods", "", "", sorted(set(WOOD)))]

        def without(ending):
            return zipped({name: part for name, part in parts.items() if not name.endswith(ending)})

        self.assertEqual(shapes(self.ground(self.read("plots.shp"), *flags, name="plots.shp")), expected)
        self.assertEqual(shapes(self.ground(zipped(parts | {"__MACOSX/._plots.shp": "x"}), *flags)), expected)
        self.assertEqual(shapes(self.ground(without("prj"), *flags, "--crs", 32630)), expected)
        self.refused(without("prj"), "--crs")
        self.refused(without("shx"), "lacks its .shx")
        self.refused(zipped(parts | {"data/plots.shp": parts["data/plots.shp"][:-30]}), "(shapefile) is damaged")
        self.refused(self.read("plots.dbf"), "one part of a shapefile", name="plots.dbf")

    def test_kml_takes_terrain_from_names_and_folders(self):
        folder = f"<Folder><name>Orchards</name>{placemark('Pippin', box(600, 600, 90, 90))}</Folder>"
        text = kml(placemark("House 2", box(800, 800, 20, 10)) + placemark("Long Wood", WOOD) + folder)
        for content in text, zipped({"doc.kml": text, "files/overlay.tif": "II*\0"}):
            self.assertEqual(terrains(self.ground(content)), {"building": 1, "woods": 1, "orchard": 1})
        self.assertEqual(terrains(self.ground(text, "--terrain", "marsh")), {"building": 1, "marsh": 2})
        self.refused(text[:-40], "(KML) is damaged")

    def test_a_walk_in_gpx_is_a_track_or_what_it_goes_round(self):
        walk = "".join('<trkpt lat="{}" lon="{}"/>'.format(*degrees(*p)) for p in [*WOOD[:-1], (100, 120)])
        mill = '<wpt lat="{}" lon="{}"><name>Mill</name></wpt>'.format(*degrees(700, 700))
        text = f'<gpx version="1.1" creator="a">{mill}<trk><trkseg>{walk}</trkseg></trk></gpx>'
        table = self.ground(text, *CENTRE)
        self.assertEqual([(e.tag, e.get("terrain")) for e in table], [("line", "track"), ("label", None)])
        self.assertAlmostEqual(size(self.ground(text, "--terrain", "woods").find("area")), 400 * 300, delta=50)

    def test_what_is_not_read_is_named(self):
        for content, words in [
            ('<gml:FeatureCollection xmlns:gml="a"/>', "format GML"),
            ('<?xml version="1.0"?>\n<!-- a > b -->\n<osmChange version="0.6"/>', "format osmChange"),
            (b"CDF\1\0\0", "format netCDF"),
            (b"SQLite format 3\0" + bytes(100), "format SQLite"),
            (b"7z\xbc\xaf\x27\x1c\0", "Unpack it first"),
            ('{"spatialReference": {"wkid": 4326}, "features": []}', "Esri JSON"),
            ('// exported today\n{"type": "Feature"}', "JSON with a comment"),
            (zipped({"notes.txt": "a"}), "holds no workbook or map"),
        ]:
            with self.subTest(words):
                self.refused(content, words)

    def test_a_file_past_its_limit_is_refused_unread(self):
        for start, limit in (kml("").encode(), 64), (b"II*\0", 512), (b"PK\3\4", 256):
            os.truncate(self.folder / self.write("large", start), (limit << 20) + 1)
            self.assertIn(f"limit of {limit} MB", self.cli("import", "large", "-o", "no.xml", status=1).stderr)
        self.refused(kml("<Folder/>" * 500000), "limit of 500000 elements")

    def test_without_gdal_the_rest_works_and_it_says_what_to_install(self):
        absent = {"SANDTABLE_GDAL": str(self.folder / "absent.so")}
        self.cli("import", self.write("a.json", case("overpass.json")), "-o", "out.xml", env=absent)
        said = self.cli("import", self.write("a.kml", case("copse.kml")), "-o", "no.xml", env=absent, status=1).stderr
        self.assertRegex(said, r"\(KML\) is read through GDAL.*install")


class Guards(GroundTest):
    def test_no_file_reaches_a_server_or_names_another_file(self):
        other = self.folder / self.write("other.kml", kml(placemark("Woods", WOOD)))
        with socket.create_server(("127.0.0.1", 0)) as mock:
            url = f"http://127.0.0.1:{mock.getsockname()[1]}/other.kml"
            links = "".join(f"<NetworkLink><Link><href>{to}</href></Link></NetworkLink>" for to in (url, other))
            house = placemark("House", box(800, 800, 20, 10), f"<styleUrl>{url}#a</styleUrl>")
            source = f"<OGRVRTDataSource><OGRVRTLayer name='a'><SrcDataSource>{other}</SrcDataSource></OGRVRTLayer>"
            linked = {"type": "link", "properties": {"href": url, "type": "proj4"}}
            self.refused(kml(links), "only links to other files")
            for content in kml(links + house), zipped({"doc.kml": kml(links + house)}):
                self.assertEqual(terrains(self.ground(content)), {"building": 1})
            self.refused(source, "virtual files", name="a.gpkg")
            self.refused(zipped({"a.tif": f"<VRTDataset><SourceFilename>/vsicurl/{url}</SourceFilename>"}), "virtual")
            self.refused(geojson(features(), crs=linked), "by no EPSG code")
            sphere = 'GEOGCS["a",DATUM["b",SPHEROID["c",6378137,298.3]],PRIMEM["d",0],UNIT["degree",0.0174532925199433]'
            for prj in url, str(other), f'{sphere},EXTENSION["PROJ4","+proj=longlat +nadgrids={other}"]]':
                self.refused(zipped({"a.asc": case("hill.asc"), "a.prj": prj}), "needs another file")
            mock.setblocking(False)
            self.assertRaises(BlockingIOError, mock.accept)


class Cases(GroundTest):
    def test_the_table_goes_where_the_features_are_thickest(self):
        self.assertEqual(terrains(self.ground(case("overpass-river.osm")))["building"], 42)
        self.assertEqual(terrains(self.ground(case("overpass-river.osm"), "--size", "1300x400"))["building"], 42)
        table = self.ground(case("village-off-centre.geojson"), "--terrain", "building")
        self.assertEqual(terrains(table)["building"], 64)

    def test_shops_and_boundaries_are_no_more_ground_in_geojson_than_in_xml(self):
        expected = shapes(self.ground(case("overpass-village.osm")))
        self.assertEqual(shapes(self.ground(case("overpass-village.geojson"), "--terrain", "woods")), expected)

    def test_each_gives_its_terrain(self):
        for name, flags, expected in [
            ("geofabrik-roads.geojson", (), {"road": 1}),
            ("dry-basin.osm", (), {"open": 1}),
            ("copse.kml", ("--terrain", "woods"), {"woods": 1}),
            ("projected.geojson", (), {"woods": 1}),
            ("overpass.json", (), {"woods": 1}),
            ("hand-drawn-names.geojson", ("--terrain", "marsh"), {"woods": 1, "building": 1, "road": 1}),
        ]:
            with self.subTest(name):
                self.assertEqual(terrains(self.ground(case(name), *flags)), expected)

    def test_a_reply_that_broke_off_is_refused(self):
        self.refused(case("api-error.osm"), "reply broke off")

    def test_only_the_last_version_of_an_object_counts(self):
        self.refused(case("history.osh"), "nothing usable")
        (house,) = self.ground(case("history.osh").replace(b'<way id="1" version="2" visible="false"/>', b""))
        ys = [y for _, y in points(house)]
        self.assertAlmostEqual(max(ys) - min(ys), 0.0003 * 111215, delta=0.1)

    def test_widths_come_in_feet_too(self):
        widths = sorted(float(line.get("width")) for line in self.ground(case("widths.osm")))
        self.assertEqual(widths, [1.8, 4, 6.1, 60, 80])

    def test_a_square_is_open_and_named(self):
        table = self.ground(case("square.osm"))
        self.assertEqual((terrains(table)["open"], terrains(table)["road"]), (2, 1))
        self.assertIn("Place du Marché", [label.text for label in table.iter("label")])

    def test_the_names_of_two_villages_keep_apart(self):
        places = {"Netherby": (700, 700), "Overby": (800, 705)}
        table = self.ground(geojson([feature({"place": "village", "name": n}, "Point", p) for n, p in places.items()]))
        first, second = (float(label.get("at").split(",")[1]) for label in table)
        # Their letters are 20 points high, on a table of about 750.
        self.assertGreaterEqual(abs(first - second), 40)

    def test_each_value_of_a_property_gets_a_terrain(self):
        kinds = {"use": "Oak"}, {"use": "peat"}, {"use": 7}, {"use": "peat", "landuse": "industrial"}, {}
        text = geojson([feature(kind, "Polygon", [box(100 + 200 * i, 700, 90, 90)]) for i, kind in enumerate(kinds)])
        table = self.ground(text, "--property", "USE", "--terrains", "oak=woods,7=,*=marsh", "--terrain", "field")
        self.assertEqual(terrains(table), {"woods": 1, "marsh": 2, "field": 1})
        self.assertIn("By your choice: 1", self.summary)
        self.refused(text, "They have: use, landuse", "--property", "us", "--terrains", "a=woods", status=2)
        self.refused(text, "They have: Oak, peat, 7", "--property", "use", "--terrains", "ash=woods", status=2)
        self.refused(text, "“woods”", "--property", "use", "--terrains", "oak=wods", status=2)

    def test_a_table_has_a_size_and_a_scale(self):
        table = self.ground(osm(), "--size", "6ftx4ft", "--scale", 5)
        self.assertEqual([table.get(key) for key in ("width", "height", "metres-per-cm")], ["914.4", "609.6", "5"])
        table = self.ground(osm(), "--size", "6ftx4ft", "--scale", "1in=25yd")
        self.assertEqual([table.get(key) for key in ("width", "metres-per-cm", "grid")], ["1645.92", "9", "inches"])


if __name__ == "__main__":
    tap.main()
