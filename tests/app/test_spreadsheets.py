"""An order of battle into and out of the real window."""

import csv
import gzip
import shutil
import xml.etree.ElementTree as ET

import tap
from desktop import EXAMPLES, WindowTest
from workbooks import xlsx

DIALOG = "Import Order of Battle"


class Spreadsheets(WindowTest):
    def test_a_sheet_is_mapped_imported_undone_and_exported(self):
        path, sheet, out = (self.folder / name for name in ("mill.xml", "in.csv", "out.csv"))
        shutil.copy(EXAMPLES / "mill.scenario.xml", path)
        sheet.write_text("Regt;Side;Type\nHussars;Allies;cavalry\nJäger;de;infantry\n")
        app = self.start("The Mill", path)

        app.keys("ctrl+i")
        app.choose_file("Import a Map", sheet, DIALOG)
        app.see("No column is headed")
        app.choose("Column for “Name”", 1)
        app.see("line 2: The rules have no unit type “cavalry”")
        app.click("Types and Sides")
        app.choose("Side for “Allies”", 1)
        app.see("Americans: 1 unit")
        app.choose("Type for “cavalry”", 1)
        app.miss("The rules have no unit type")
        app.keys("alt+i")
        app.leave("The Mill")

        app.see("• ")
        app.keys("ctrl+z")
        app.miss("• ")
        app.keys("ctrl+y")
        app.save()
        root = ET.parse(path).getroot()
        self.assertEqual(root.find("side[@id='us']/unit[@name='Hussars']").get("type"), "rifle")
        self.assertEqual(root.find("side[@id='de']/unit[@name='Jäger']").get("type"), "rifle")

        app.act("win.export-forces")
        app.choose_file("Export Order of Battle", out, "The Mill")
        app.wait(out.exists, "the export")
        rows = csv.DictReader(out.read_text(encoding="utf-8-sig").splitlines())
        self.assertIn(("us", "Hussars"), [(row["side"], row["name"]) for row in rows])

    def test_a_sheet_of_a_workbook_is_chosen_and_updates_units(self):
        path, book = self.folder / "mill.xml", self.folder / "lists.xlsx"
        shutil.copy(EXAMPLES / "mill.scenario.xml", path)
        units = [unit.get("id") for unit in ET.parse(path).iter("unit")]
        people = [["Unit", "Type", "Why"], ["Orcs"], ["3 × Mob", "rifle", "x"], ["Elves"], ["Bows", "rifle"]]
        book.write_bytes(xlsx({"People": people, "Changes": [["id", "name"], [units[0], "Renamed"]]}))
        app = self.start("Sandtable")
        app.open(book, "import")
        app.enter(DIALOG)
        app.see("Orcs: 3 units · Elves: 1 unit")
        app.see("Columns left out: Why")
        app.choose("Meaning of “Elves”", 1)
        app.see("Orcs: 4 units")
        app.keys("Escape")
        app.leave("Sandtable")

        app.open(path)
        app.enter("The Mill")
        app.open(book, "import")
        app.enter(DIALOG)
        app.choose("Sheet", 1)
        app.see("1 updated")
        app.keys("alt+i")
        app.leave("The Mill")
        app.save()
        self.assertEqual([unit.get("id") for unit in ET.parse(path).iter("unit")], units)
        self.assertEqual(next(ET.parse(path).iter("unit")).get("name"), "Renamed")

    def test_copied_cells_are_pasted(self):
        path = self.folder / "a.xml"
        cells = "Unit\tSide\n2 x Jeep\tRed\n"
        path.write_text(
            f'<scenario version="1" title="Cells"><map width="900" height="900"/>'
            f'<side id="Red"/><!--\n{cells}-->\n</scenario>\n'
        )
        app = self.start("Cells", path)
        app.keys("ctrl+u")
        app.wait_for_text("Source Text", "Jeep")
        app.keys("ctrl+End", "Up", "Up", "shift+Up", "shift+Up", "ctrl+c", "ctrl+u")
        app.keys("ctrl+shift+v")
        app.enter(DIALOG)
        app.see("Red: 2 units")
        app.keys("Escape")
        app.leave("Cells")
        app.click_at(*app.table(900)(400, 400))
        app.keys("ctrl+v")
        app.enter(DIALOG)
        app.keys("alt+i")
        app.leave("Cells")
        app.save()
        self.assertEqual([unit.get("name") for unit in ET.parse(path).iter("unit")], ["Jeep 1", "Jeep 2"])

    def test_the_encoding_is_named_and_can_be_changed(self):
        sheet = self.folder / "muster.csv"
        sheet.write_bytes("Side;Kto;Type\nRed;Drużyna Łączności;rifle\n".encode("cp1250"))
        app = self.start("Sandtable")
        app.open(sheet, "import")
        app.enter(DIALOG)
        app.choose("Column for “Name”", 2)
        app.see("Drużyna Łączności")
        app.see("Red: 1 unit · Read as WINDOWS-1250")
        app.choose("Encoding", 1)
        app.see("line 2: This is not text in UTF-8")
        app.choose("Encoding", 2)
        app.see("Dru¿yna £¹cznoœci")
        app.see("Red: 1 unit · Read as WINDOWS-1252")

    def test_a_new_scenario_takes_the_chosen_rules(self):
        sheet, path = self.folder / "muster.csv", self.folder / "new.xml"
        sheet.write_text("side,name,type\nBlue,Guns,battery\n")
        app = self.start("Sandtable")
        app.keys("ctrl+i")
        app.choose_file("Import a Map", sheet, DIALOG)
        app.see("“Guns” has no spotter")
        app.choose("Rules", 4)
        app.miss("“Guns” has no spotter")
        app.keys("alt+i")
        app.leave("muster")
        app.keys("ctrl+s")
        app.choose_file("Save", path, "muster")
        app.wait(path.exists, "the scenario")
        root = ET.parse(path).getroot()
        self.assertEqual(root.get("rules"), "morschauser")
        self.assertEqual(root.find("side/unit").get("type"), "battery")

    def test_reading_can_be_cancelled(self):
        slow, quick = self.folder / "slow.csv.gz", self.folder / "quick.csv"
        # Ten million empty gzip members take seconds to read.
        with slow.open("wb") as file:
            file.write(gzip.compress(b"name,type\n" + b"Alpha,rifle\n" * 6000))
            file.writelines([gzip.compress(b"") * 100_000] * 100)
        quick.write_text("name,type\nAlpha,rifle\n")
        app = self.start("Sandtable")
        with app.hasty():
            app.open(slow, "import")
            app.enter("Importing")
            app.keys("Escape")
        app.leave("Sandtable")
        self.assertEqual(app.windows(DIALOG), [])
        app.open(quick, "import")
        app.enter(DIALOG)
        app.see("quick.csv")


if __name__ == "__main__":
    tap.main()
