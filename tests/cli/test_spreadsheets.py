"""An order of battle to and from CSV."""

import csv
import io
import xml.etree.ElementTree as ET

import tap
from commands import SCENARIO, edited
from sheets import CLEAN, EXPECTED, ROWS, SheetTest, table, units


class Import(SheetTest):
    def test_every_way_to_save_it_gives_the_same_units(self):
        commas = [row[:7] + [cell.replace(".", ",") for cell in row[7:]] for row in ROWS]
        synonyms = "Faction,Formation,Unit Name,Class,Experience,Leadership,HIP no.,East,South"
        shouted = [[cell.upper() for cell in ROWS[0]], *ROWS[1:]]
        ways = {
            "clean": CLEAN,
            "semicolons and decimal commas": table(commas, delimiter=";"),
            "quoted decimal commas": table(commas),
            "unicode text": table(ROWS, delimiter="\t").encode("utf-16"),
            "bom": CLEAN.encode("utf-8-sig"),
            "windows": table(ROWS).encode("cp1252"),
            "title": "Order of battle; June, 1944\n,,,,\n\n" + CLEAN,
            "empty and ragged rows": edited(CLEAN, (",,,,\n", "\n"), ("\nG", "\n,,\n\nG")),
            "line break": edited(CLEAN, ("Bazooka Team", '"Bazooka\r\nTeam"')),
            "order and case": table(row[::-1] for row in shouted),
            "synonyms": edited(CLEAN, (",".join(ROWS[0]), synonyms), ("machine-gun", "MG")),
            "spellings of a side": edited(CLEAN, ("Germans,,", "GERMANS.,,")),
            "merged cells": edited(CLEAN, ("Germans,,", ",,")),
            "header again and a total": CLEAN + table([ROWS[0], ["Total", "", "8"]]),
        }
        for way, content in ways.items():
            with self.subTest(way):
                self.assertEqual(units(self.imported(content)), EXPECTED)

    def test_the_encoding_is_found_and_named(self):
        for name, codec, shown in (
            ("Drużyna Łączności", "cp1250", "WINDOWS-1250"),
            ("Отделение Иванова", "cp1251", "WINDOWS-1251"),
            ("Müller’s “Jäger”", "cp1252", "WINDOWS-1252"),
            ("Café", "utf-8", "UTF-8"),
        ):
            self.write("a.csv", f"Side;Name;Type\nRed;{name};rifle\n".encode(codec))
            self.assertIn(f"Read as {shown}", self.cli("import", "a.csv", "-o", "a.xml").stderr)
            self.assertIn(f'name="{name}"', self.read("a.xml").decode())

    def test_the_encoding_can_be_given(self):
        for name, codec in (("Città", "windows-1252"), ("Jäger", "macintosh"), ("Łódź", "utf-16le")):
            found = units(self.imported(f"Name\n{name}\n".encode(codec), "--encoding", codec))
            self.assertEqual(found[0][2], name)
        self.refused("Name\nAble\nJäger\n".encode("cp1252"), 3, "not text in utf-8", "--encoding", "utf-8")
        for unknown in ("klingon", ""):
            done = self.cli("import", "a.csv", "-o", "no.xml", "--encoding", unknown, status=2)
            self.assertIn(f"no encoding “{unknown}”", done.stderr)

    def test_names_alone_will_do(self):
        found = units(self.imported("Name\nAble\nBaker\n"))
        self.assertEqual([unit[2:4] for unit in found], [("Able", "rifle"), ("Baker", "rifle")])

    def test_numbers_as_a_spreadsheet_formats_them(self):
        found = units(self.imported("name,side,platoon,quality\nA,1,2,3\nB,1.0,2.00,3E+00\n"))
        self.assertEqual([unit[:2] + unit[4:5] for unit in found], [("Side 1", "2", 3)] * 2)

    def test_a_row_s_number_is_not_an_id(self):
        root = self.imported("id,side,name\n1,us,A\n2.0,us,B\nmine,us,C\n")
        ids = [unit.get("id") for unit in root.iter("unit")]
        self.assertEqual(ids, ["us-unit-1", "us-unit-2", "mine"])

    def test_a_footnote_is_not_a_unit_but_a_short_row_is(self):
        found = units(self.imported("name,type\nAble,tank\nBaker\nSource: a war diary\n"))
        self.assertEqual([unit[2] for unit in found], ["Able", "Baker"])

    def test_a_rules_file_is_found_from_the_new_scenario(self):
        self.write("house/my.xml", '<rules version="1" name="my" extends="suppression"/>')
        self.cli("import", self.write("a.csv", CLEAN), "--rules=house/my.xml", "-o", "house/a.xml")
        self.assertEqual(ET.parse(self.folder / "house/a.xml").getroot().get("rules"), "my.xml")

    def test_a_new_table_holds_every_place(self):
        root = self.imported("name,x (cm),y (cm)\nAble,215,10\n")
        self.assertEqual(root.find(".//unit").get("at"), "2150,100")
        self.assertEqual(root.find("map").get("width"), "2200")

    def test_what_is_wrong_or_ambiguous_names_the_row_and_the_cause(self):
        for content, line, words in [
            ('name,x,y\nAble,"1,250",10\n', 2, "thousands"),
            ("name,x,y\nAble,1,2\nBaker,12,5,40\n", 3, "more cells"),
            ("name,x,y\nAble,12,\n", 2, "only one of x and y"),
            ('name\nAble\n"Baker\nCharlie\n', 3, "quot"),
            ("name,type,type\nAble,rifle,tank\n", 1, "both headed"),
            ("name,quality\nAble,splendid\n", 2, "splendid.*green"),
            ("name,type\n,tank\n", 2, "no name"),
            ("name,type\nAble,rifel\n", 2, "Did you mean “rifle”"),
            ("name,hip,x,y\nAble,1,5,5\nBaker,1,9,9\n", 3, "another place on line 2"),
            ("name,type\n", 1, "no units"),
        ]:
            with self.subTest(words):
                self.refused(content, line, words)

    def test_flags_map_columns_types_and_sides(self):
        sheet = "Regt,Branch,Flag\n78th,Foot,0\n19th,\"Horse, light\",0\nGuns,Elephant,1\n"
        self.assertIn("--columns", self.refused(sheet, 1, "No column"))
        columns = "--columns", "name=regt,type=Branch", "--columns", "side=3"
        self.assertIn("--types", self.refused(sheet, 3, "Horse, light", *columns))
        types = "--types", "horse, light=scout-car,Elephant=tank,*=rifle"
        found = units(self.imported(sheet, *columns, *types, "--sides", "0=British,1=Marathas"))
        self.assertEqual(
            [(unit[0], unit[2], unit[3]) for unit in found],
            [
                ("British", "78th", "rifle"),
                ("British", "19th", "scout-car"),
                ("Marathas", "Guns", "tank"),
            ],
        )
        for wrong in "--columns=name=Nope", "--columns=nmae=Regt", "--types=Foot=x", "--sides=0":
            self.cli("import", "a.csv", "-o", "no.xml", wrong, status=2)

    def test_a_table_with_no_header(self):
        found = units(self.imported("Able,tank\n", "--header=0", "--columns=name=1,type=2"))
        self.assertEqual([unit[2:4] for unit in found], [("Able", "tank")])

    def test_other_rules(self):
        self.assertEqual(self.imported(CLEAN, "--rules", "leader-roll").get("rules"), "leader-roll")

    def test_the_sheet_is_never_written_over(self):
        self.cli("import", self.write("a.csv", CLEAN), "-o", "a.csv", status=2)
        self.assertEqual(self.read("a.csv").decode(), CLEAN)


class Into(SheetTest):
    def test_units_join_sides_by_id_or_name_and_the_rest_stays(self):
        old = ET.parse(SCENARIO).getroot()
        root = self.imported(edited(CLEAN, ("Americans", "US")), "--into", SCENARIO)
        self.assertCountEqual(units(root), units(old) + EXPECTED)
        self.assertEqual(len(root.findall("side/formation")), 3)
        self.assertEqual(ET.tostring(root.find("map")), ET.tostring(old.find("map")))

    def test_a_scenario_may_grow_in_place(self):
        self.write("a.xml", SCENARIO.read_bytes())
        root = self.imported("side,name,hip\nus,Dog,1\n", "--into", "a.xml")
        self.assertEqual([unit.get("name") for unit in root.find(".//hip")], ["Charlie", "Dog"])

    def test_a_slip_in_a_side_and_a_place_off_the_table(self):
        self.refused("side,name\nGermanz,Able\n", 2, "Did you mean", "--into", SCENARIO)
        self.refused("side,name,x,y\nus,Able,9000,5\n", 2, "map", "--into", SCENARIO)


class Export(SheetTest):
    def exported(self, file, *flags):
        return self.cli("export", file, "-o", "-", *flags).stdout

    def test_it_imports_as_the_same_forces(self):
        sheet = self.exported(SCENARIO)
        root, old = self.imported(sheet), ET.parse(SCENARIO).getroot()
        self.assertEqual(units(root), units(old))
        for element in "fake", "weapon":
            self.assertEqual(*[[e.attrib for e in r.iter(element)] for r in (root, old)])
        self.assertEqual(self.exported("a.xml"), sheet)

    def test_a_name_is_not_a_formula(self):
        self.write("b.xml", edited(SCENARIO.read_text(), ("Alpha", "=1+1")))
        sheet = self.exported("b.xml")
        self.assertIn(b"'=1+1", sheet)
        self.assertIn("=1+1", [unit[2] for unit in units(self.imported(sheet))])

    def test_a_side_learns_no_secret(self):
        sheet = self.exported(SCENARIO, "--side", "us").decode("utf-8-sig")
        enemy = [row for row in csv.DictReader(io.StringIO(sheet)) if row["side"] == "de"]
        self.assertEqual([(row["name"], row["platoon"]) for row in enemy], [("Reserve", "")])
        self.assertNotIn(",de-", sheet)
        self.assertIn("Sherman", sheet)


if __name__ == "__main__":
    tap.main()
