"""Army lists as people keep them: workbooks, Markdown, headings, quantities, and exports that return."""

import csv
import io
import math
import xml.etree.ElementTree as ET

import tap
from commands import ROOT, SCENARIO, edited
from sheets import EXPECTED, ROWS, SheetTest, table, units
from workbooks import Merged, Raw, flat_ods, ods, xlsx, xlsx_members, zipped

SAMPLES = ROOT / "tests/cli/lists"
WORKBOOKS = xlsx, ods, flat_ods


def number_or_text(cell):
    try:
        return float(cell)
    except ValueError:
        return cell or None


TYPED = [[number_or_text(cell) for cell in row] for row in ROWS]


class ListTest(SheetTest):
    def listed(self, content, *flags, parts=slice(3)):
        """By default the side, platoon and name of each unit."""
        return [unit[parts] for unit in units(self.imported(content, *flags))]

    def said(self, content, *flags, status=0):
        return self.cli("import", self.write("a.csv", content), "-o", "a.xml", *flags, status=status).stderr

    def sample(self, name, *flags, **options):
        return self.listed((SAMPLES / name).read_bytes(), *flags, **options)


class Kinds(ListTest):
    def test_each_gives_the_units_of_the_csv_file(self):
        lines = ["| " + " | ".join(row) + " |" for row in ROWS]
        markdown = "\n".join(["Our forces", lines[0], "|:-" * len(ROWS[0]) + "|", *lines[1:]])
        for content in [make({"Forces": [["Patrol"], [], *TYPED]}) for make in WORKBOOKS] + [markdown]:
            self.assertEqual(units(self.imported(content)), EXPECTED)
        self.assertEqual(self.sample("one-unit.xlsx"), [("Blue", None, "First squad")])

    def test_a_block_is_piped_in(self):
        self.cli("import", "-", "-o", "a.xml", input=table(ROWS, delimiter="\t").encode())
        self.assertEqual(units(ET.parse(self.folder / "a.xml")), EXPECTED)

    def test_the_likeliest_sheet_is_read_and_the_others_are_named(self):
        head = ["Unit", "Type"]
        sheets = {
            "Notes": [["Read me first"]],
            "Old": [head, ["Dropped", "tank"]],
            "Empty": [],
            "Americans": [head, ["Able", "rifle"]],
            "Germans": [head, ["Anton", "mg"]],
        }
        for make in WORKBOOKS:
            content = make(sheets, hidden=["Old"])
            self.assertEqual(self.listed(content), [("Americans", None, "Able")])
            self.assertRegex(self.said(content), "warning: Only the sheet “Americans”.*too: Germans\\.")
            self.assertEqual(self.listed(content, "--sheet", "germans"), [("Germans", None, "Anton")])
            self.assertNotIn("warning", self.said(content, "--sheet", "4"))
            self.assertIn("Notes, Old, Americans, Germans", self.said(content, "--sheet=Nope", status=2))

    def test_merged_cells_hold_for_every_row(self):
        rows = [
            ["Side", "Platoon", "Unit", "Type", "Quality", "Hidden", "Weapons"],
            [Merged("Red", 4), Merged("Alpha", 3), "A", "rifle", Merged("Veteran", 3), Merged(True, 3)],
            [None, None, Merged("B", 2), Merged("rifle", 2), None, None, "grenades"],
            [None, None, None, None, None, None, "mortar"],
            [None, None, "C", "tank", None, False],
        ]
        for make in WORKBOOKS:
            root = self.imported(make({"S": rows}))
            self.assertEqual(
                [unit[:7] for unit in units(root)],
                [
                    ("Red", "Alpha", "A", "rifle", 5, 0, "1"),
                    ("Red", "Alpha", "B", "rifle", 5, 0, "2"),
                    ("Red", None, "C", "tank", 4, 0, None),
                ],
            )
            self.assertEqual([weapon.get("type") for weapon in root.iter("weapon")], ["grenades", "mortar"])

    def test_a_number_is_read_as_it_is_and_not_as_it_is_shown(self):
        for make in WORKBOOKS:
            content = make({"S": [["name", "x", "y"], ["A", 312.125, 0.1 + 0.2]]})
            self.assertIn(self.listed(content, parts=7), (["312.13,0.3"], ["312.12,0.3"]))

    def test_a_formula_without_a_result_is_not_an_empty_cell(self):
        for cell in '<c r="{}"><f>A1</f></c>', '<c r="{}" t="e"><f>A1</f><v>#REF!</v></c>':
            self.refused(xlsx({"S": [[], ["name", "hidden"], ["A", Raw(cell)]]}), 3, "formula has no result")

    def test_markdown_loses_its_marks_and_keeps_its_headings(self):
        self.assertEqual(
            [(unit[0], unit[2], unit[4]) for unit in self.sample("two-lists.md", parts=slice(5))],
            [("Blue", "Command group", 5), ("Blue", "First rifle section", 4), ("Red", "Militia band", 3)],
        )
        text = (
            "# The mill\n\n| Range | Score |\n|---|---|\n| 10 | 4 |\n\n"
            "## Rebels\n### Alpha\nUnit | Type\n--|--\n1. [Gang](x) \\| `A` &amp; B | rifle\n\nSome prose.\n"
            "## Government\n|\u00a0 Type | Unit\u00a0| Hidden |\n|-|-|-|\n| tank | T_1_a | ✓ |\n"
        )
        self.assertEqual(
            [unit[:3] + unit[6:7] for unit in units(self.imported(text))],
            [("Rebels", "Alpha", "1. Gang | A & B", None), ("Government", None, "T_1_a", "1")],
        )

    def test_another_kind_is_named(self):
        bullets = self.write("a.md", "# Blue\n- Rifle squad\n")
        self.assertIn("has no table", self.cli("import", bullets, "-o", "a.xml", status=1).stderr)
        roster = (SAMPLES / "roster.ros").read_bytes()
        whole = xlsx({"S": TYPED})
        for content, words in [
            (roster, "BattleScribe"),
            (zipped({"Patrol.ros": roster}), "BattleScribe"),
            (b"\xd0\xcf\x11\xe0" + bytes(600), r"\.xls"),
            (b"%PDF-1.7\n", "PDF"),
            *((path.read_bytes(), "a picture") for path in (ROOT / "tests/draw/pictures").iterdir()),
            (zipped({"[Content_Types].xml": "", "word/document.xml": ""}), "word processor"),
            (zipped({"[Content_Types].xml": "", "xl/workbook.bin": ""}), "xlsb"),
            (zipped({"Index/Document.iwa": ""}), "Numbers"),
            (zipped({"mimetype": "", "content.xml": "<office:text/>"}), "text document"),
            (zipped({"mimetype": "", "content.xml": bytes(range(256))}), "password"),
            (whole[: len(whole) // 2], "cut off"),
            (xlsx({"S": []}), "empty"),
        ]:
            with self.subTest(words):
                self.assertRegex(self.said(content, status=1), f"^a.csv: error: .*{words}")

    def test_a_small_file_that_stands_for_a_huge_one_is_refused(self):
        members = xlsx_members({"S": [["name"], ["A"]]})
        lying = bytearray(zipped(members))
        for mark, offset in (b"PK\3\4", 22), (b"PK\1\2", 24):
            at = -1
            while (at := lying.find(mark, at + 1)) >= 0:
                lying[at + offset + 3] = 0x7F
        wide = '<table:table-cell table:number-columns-repeated="{}"><text:p>{}</text:p></table:table-cell>'
        tall = ("<table:table-row>", '<table:table-row table:number-rows-repeated="999999999">')
        for content, words in [
            (bytes(lying), "64 MB"),
            (zipped({**members, **{str(n): "" for n in range(2000)}}), "2000 files"),
            (xlsx({str(n): [] for n in range(257)}), "256 sheets"),
            (flat_ods({"S": [[Raw(wide.format(2000, "a"))]]}), "1024 columns"),
            (edited(flat_ods({"S": [[Raw(wide.format(1, "a"))]]}), tall), "200000 rows"),
            (flat_ods({"S": [[Raw("<a>" * 40 + "</a>" * 40)]]}), "32 levels"),
        ]:
            with self.subTest(words):
                self.assertIn(words, self.said(content, status=1))


class Layout(ListTest):
    def test_heading_rows(self):
        self.assertEqual(
            self.sample("heading-rows.csv"),
            [("AMERICANS", "1st Platoon", name) for name in ("HQ", "1st Squad")] + [("GERMANS", None, "MG team")],
        )
        wanted = [("Rebels", "1st Platoon", "A"), ("Rebels", "Support", "B"), ("Loyalists", None, "C")]
        for way, content in {
            "plain": "Unit,Type\nRebels\n1st Platoon\nA,mg\nSupport\nB,mg\nLoyalists\nC,mg\n",
            "with points": "Unit,Type,Pts\nRebels (300 pts):\n1st Platoon,,90\nA,mg,90\nSupport\nB,mg,1\n"
            "Platoon total,,91\nLoyalists:\nC,mg,1\n",
            "with remarks": "Unit,Type,Why\nRebels,,x\n1st Platoon,,x\nA,mg\nSupport\nB,mg\nLoyalists\nC,mg,x\n",
            "in the first column": "Qty,Unit,Type\nRebels\n1st Platoon\n1,A,mg\nSupport\n1,B,mg\nLoyalists\n1,C,mg\n",
            "above each header": "A title\nRebels\n1st Platoon\nUnit,Type\nA,mg\nSupport\nB,mg\n"
            "Loyalists\nNobody\nUnit,Type\nC,mg\n",
            "beside a side": "Side,Unit,Type\nRebels,1st Platoon\nRebels,A,mg\nRebels,Support\nRebels,B,mg\n"
            "Loyalists,C,mg\n",
            "merged, as CSV": "Side,Platoon,Unit\nRebels,1st Platoon,A\n,Support,B\n,,X\nLoyalists,,C\n",
            "dittos": 'Side,Platoon,Unit\nRebels,1st Platoon,A\n"""",Support,B\nLoyalists,,C\n',
        }.items():
            with self.subTest(way):
                found = self.listed(content, "--headings", "Nobody=skip")
                self.assertEqual([unit for unit in found if unit[2] != "X"], wanted)
                self.assertIn([unit for unit in found if unit[2] == "X"], ([], [("Rebels", "Support", "X")]))

    def test_a_platoon_s_nation_is_its_side(self):
        found = self.listed("Unit,Type\nUS Rifle Platoon\nA,mg\nGerman Grenadier Platoon\nB,mg\n")
        self.assertEqual([unit[0] for unit in found], ["US", "German"])

    def test_a_bare_name_stays_a_unit(self):
        for content in (
            "Unit\n1st Platoon\n2nd Platoon\nTank\n",
            "Unit\nRed\nGreen\nBlue\n",
            "Unit,Type\nAble\nBaker,tank\n",
            "Unit,Type\nAble,mg\nPlatoon HQ\nReserve\nBaker,tank\n",
        ):
            names = [line.split(",")[0] for line in content.split("\n")[1:-1]]
            self.assertEqual(self.listed(content, parts=2), names)

    def test_a_doubtful_heading_is_told_and_can_be_corrected(self):
        content = "Unit,Type,Quality\nOrcs\nA,mg,4\nGrishnak\nB,mg,4\n"
        self.assertIn("a.csv:4: warning: “Grishnak” stands alone", self.said(content))
        self.assertEqual(self.listed(content, "--headings=grishnak=unit", parts=2), ["A", "Grishnak", "B"])
        self.refused("Unit,Type\nA,mg\nType,Unit\nmg,B\n", 3, "second header")

    def test_quantities(self):
        self.assertEqual(self.sample("quantity.csv", parts=0), ["Blue"] * 5 + ["Red"] * 3)
        for name in "2 × Jeep", "2x Jeep", "2xJeep", "Jeep x2", "Jeep (×2)":
            self.assertEqual(self.listed(f"name\n{name}\n", parts=2), ["Jeep 1", "Jeep 2"])
        names = ["4x4 truck", "6 x 6 truck", "3 Xylophones", "Tank X1", "Lynx 2", "2 Section", "6 pdr guns"]
        self.assertEqual(self.listed("name\n2 Bazooka teams\n", parts=2), ["Bazooka teams 1", "Bazooka teams 2"])
        self.assertEqual(self.listed("name\n" + "\n".join(names), parts=2), names)
        self.assertEqual(
            self.listed("name,qty,x,y\nA,2,100,50\nB,0,,\nA,2x,1490,50\n", parts=slice(2, 8, 5)),
            [("A 1", "100,50"), ("A 2", "140,50"), ("A 3", "1490,50"), ("A 4", "1450,50")],
        )
        self.refused("name,qty\n3 x A,2\n", 2, "two quantities")
        self.refused("name,qty\nA,1.5\n", 2, "1.5")
        self.refused("name\n9999 x A\n", 2, "at most 500")

    def test_a_column_that_may_count_units_or_make_fakes_is_told(self):
        self.assertRegex(self.said("No.,name\n1,A\n3,B\n"), ":1: warning: The column “No.”.*“quantity”")
        self.assertNotIn("warning", self.said("No.,name\n1,A\n2,B\n1,C\n"))
        self.assertEqual(len(self.listed("No.,name\n1,A\n3,B\n", "--columns", "quantity=No.")), 4)
        self.assertIn("makes no fakes", self.said("name,Dummy?\nA,yes\n"))

    def test_everyday_words(self):
        self.assertEqual(
            self.sample("common-words.csv", parts=slice(3, 5)),
            [("rifle", 3), ("leader", 4), ("machine-gun", 5), ("rifle", 4), ("mortar", 5), ("tank", 4)],
        )
        types = {
            "57mm Anti-Tank Gun": "field-gun",
            "AT rifle team": "anti-tank",
            "Tank destroyer": "tank",
            "Command tank": "tank",
            "Rifle platoon HQ": "leader",
            "Light machine guns": "machine-gun",
            "SMG squad": "rifle",
            "Infantry section with LMG": "rifle",
            "Artillery observer": "observer",
            "Granatwerfer": "mortar",
        }
        rows = [["name", "type", "quality"]] + [["A", text, "Confident Veteran"] for text in types]
        self.assertEqual(self.listed(table(rows), parts=slice(3, 5)), [(found, 5) for found in types.values()])
        self.refused("name,type\nA,Cavalry squad\n", 2, "no unit type")
        self.refused("name,quality\nA,below average\n", 2, "below average")

    def test_whatever_may_hide_a_unit_is_read_or_told(self):
        for sample in "concealed.csv", "french-booleans.csv":
            self.assertEqual(self.sample(sample, parts=6), ["1", None])
        for column in "In ambush?,✓,✓,", "Hidden,1,1,0", "Visible,no,No,yes", "Status,Hidden,concealed,open":
            content = table(zip("name A B C".split(), column.split(",")))
            self.assertEqual(self.listed(content, parts=6), ["1", "2", None])
        for content, words in [
            ("name,Secret set-up\nA,yes\n", ":1: warning: The column “Secret set-up” is not read"),
            ("name,hip,concealed\nA,,yes\n", ":1: warning: The column “concealed” is not read"),
            ("name,Remarks\nA,dug in\nB,starts hidden\n", ":3: warning: This row says “starts hidden”"),
            ("name,,type\nA,yes,mg\n", "Columns left out: Column 2"),
        ]:
            self.assertIn(words, self.said(content))

    def test_degrees_are_refused_or_placed_on_an_imported_map(self):
        content = (SAMPLES / "lonlat-xy.csv").read_text()
        self.refused(content, 1, "degrees")
        table_there = '<map width="2000" height="2000" latitude="49.245" longitude="1.105"/>'
        self.write("m.xml", f'<scenario version="1">{table_there}</scenario>')
        for text in content, edited(content, ("x,y", "y,x")), edited(content, ("x,y", "Longitude,Latitude")):
            places = [map(float, at.split(",")) for at in self.listed(text, "--into=m.xml", parts=7)]
            for (x, y), row in zip(places, list(csv.reader(io.StringIO(content)))[1:], strict=True):
                # The lengths of a degree at that latitude.
                east, north = (float(row[3]) - 1.105) * 72812, (float(row[4]) - 49.245) * 111214
                self.assertLess(math.hypot(x - 1000 - east, y - 1000 + north), 0.5)
        self.refused(edited(content, ("1.1090", "1.2090")), 4, "not on the scenario’s map", "--into=m.xml")


class Tags(ListTest):
    def test_the_table_reads_like_any_other(self):
        line = '{"type": "LineString", "coordinates": [[0, 0], [0.002, 0]]}'
        self.write("m.json", f'{{"type": "Feature", "properties": {{"barrier": "fence"}}, "geometry": {line}}}')
        rows = [["My tags"], ["Size (m)", "Why", "TERRAIN", "Shape", "Tag"], ["Walls"]]
        rows += [["2,5 m", "Looks", "Hedge", "LINE", "Barrier = Wall | Fence"]]
        for content in table(rows, delimiter=";").encode("utf-16"), xlsx({"Notes": [["x"]], "Tags": rows}):
            self.cli("import", "m.json", "--tags", self.write("tags", content), "-o", "a.xml")
            (made,) = ET.parse(self.folder / "a.xml").iter("line")
            self.assertEqual((made.get("terrain"), made.get("width")), ("hedge", "2.5"))


def forces(root):
    """All that the sides' forces consist of, by id."""
    kinds = "side", "unit", "hip", "fake", "formation", "player", "supply"
    return {
        (parent.get("id"), child.tag, child.get("id")): (
            {name: value for name, value in child.items() if (name, value) != ("quality", "4")},
            [part.attrib for part in child if part.tag in ("weapon", "stats")],
        )
        for parent in root.iter()
        for child in parent
        if child.tag in kinds or (child.tag == "setup-zone" and child.get("id"))
    }


class RoundTrip(ListTest):
    EVERYTHING = SAMPLES / "everything.scenario.xml"

    def exported(self, file, *flags):
        return self.cli("export", file, "-o", "-", *flags).stdout.decode("utf-8-sig")

    def returned(self, file, change, *flags):
        """Exports it, lets `change` edit the rows, which it gets by id, and imports them into it."""
        rows = list(csv.DictReader(io.StringIO(self.exported(file, *flags))))
        change({row["id"]: row for row in rows}, rows)
        return self.imported(table([rows[0].keys(), *(row.values() for row in rows)]), "--into", file)

    def test_nothing_is_lost_and_nothing_doubles(self):
        for file in self.EVERYTHING, SCENARIO:
            sheet = self.exported(file)
            self.assertEqual(forces(self.imported(sheet)), forces(ET.fromstring(self.formatted(file))))
            for flags in (), *(("--side", side.get("id")) for side in ET.parse(file).iter("side")):
                self.assertNotIn("warning", self.said(self.exported(file, *flags), "--into", file))
                self.assertEqual(self.read("a.xml").decode(), self.formatted(file))

    def test_rows_update_their_units(self):
        def change(by_id, rows):
            by_id["lead"].update(name="Boss", quality="green", note="", weapons="mortar", x="333", hip="9")
            by_id["gun"].update(x="700")
            by_id["lone"].update(hip="", platoon="Fresh")
            rows.append({**by_id["truck"], "name": "Second truck"})
            rows.remove(by_id["late"])

        wanted = forces(ET.fromstring(self.formatted(self.EVERYTHING)))
        lead, _ = wanted.pop(("Us", "unit", "lead"))
        del lead["note"], lead["at"], lead["storey"]
        wanted["Us", "hip", "Us-hip-1"] = {"id": "Us-hip-1", "number": "9", "storey": "2", "at": "333,20"}, []
        lead.update(name="Boss", quality="3")
        wanted["Us-hip-1", "unit", "lead"] = lead, [{"range": "120cm"}, {"type": "mortar"}]
        wanted["Us", "hip", "nest"][0]["at"] = "700,300"
        del wanted["Us", "hip", "den"]
        lone, _ = wanted.pop(("den", "unit", "lone"))
        wanted["Us", "unit", "lone"] = {**lone, "formation": "Us-formation-1", "at": "50,60"}, []
        wanted["Us", "formation", "Us-formation-1"] = {"id": "Us-formation-1", "name": "Fresh"}, []
        truck, parts = wanted["Us", "unit", "truck"]
        wanted["Us", "unit", "Us-unit-1"] = {**truck, "id": "Us-unit-1", "name": "Second truck"}, parts
        self.assertEqual(forces(self.returned(self.EVERYTHING, change)), wanted)

    def test_a_side_s_export_never_changes_the_enemy(self):
        def change(by_id, rows):
            for row in rows:
                row["quality"] = "9"

        old, new = ET.fromstring(self.formatted(SCENARIO)), self.returned(SCENARIO, change, "--side", "us")
        self.assertEqual({unit.get("quality") for unit in new.find("side[@id='us']").iter("unit")}, {"9"})
        self.assertEqual(*[ET.tostring(root.find("side[@id='de']")) for root in (old, new)])

    def test_a_sheet_of_ids_changes_only_its_columns(self):
        wanted = forces(ET.fromstring(self.formatted(self.EVERYTHING)))
        wanted["nest", "unit", "gun"][0]["cost"] = "77"
        self.assertIn("1 updated", self.said("id,cost\ngun,77\n", "--into", self.EVERYTHING))
        self.assertEqual(forces(ET.parse(self.folder / "a.xml").getroot()), wanted)
        self.refused("id,cost\nnobody,77\n", 2, "no id of a unit", "--into", self.EVERYTHING)
        self.assertIn("“1st Platoon” is aboard", self.said("id,type\ntruck,rifle\n", "--into", self.EVERYTHING))

    def test_it_adds_when_told_to(self):
        old = units(ET.parse(SCENARIO))
        self.assertEqual(len(self.listed(self.exported(SCENARIO), "--into", SCENARIO, "--add")), 2 * len(old))


if __name__ == "__main__":
    tap.main()
