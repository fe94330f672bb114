"""The order of battle and a scenario's terms in the real window."""

import os
import shutil
import xml.etree.ElementTree as ET

import tap
from desktop import EXAMPLES, WindowTest, run


class Forces(WindowTest):
    def setUp(self):
        super().setUp()
        self.path = self.folder / "mill.scenario.xml"
        shutil.copy(EXAMPLES / self.path.name, self.path)
        self.app = self.start("The Mill", self.path)

    def save(self):
        self.app.save()
        return ET.parse(self.path).getroot()

    def test_the_tree_folds_and_selects(self):
        app = self.app
        app.click("Forces")
        app.click("Tray", "label")
        app.click("1st Platoon", "list item")
        app.see("Command dice")
        app.keys("Left")
        app.miss("Bravo")
        app.keys("Right")
        app.click("Bravo", "list item")
        app.see("Activation")
        app.keys("Delete")
        app.miss("Bravo")
        self.assertIsNone(self.save().find(".//unit[@id='us-2']"))

    def test_the_place_and_special_rules_reach_the_sheet(self):
        app = self.app
        for field, text in ("Place", "Near Carentan"), ("Special rules", "Fog lifts at noon."):
            app.click(field, "text")
            app.wait_for_typing(field)
            app.type(text)
            # The next field is below the window's edge.
            x, y, *_ = app.box("Title", "label")
            app.scroll_at(x + 5, 500, 5)
        self.save()
        sheet = self.folder / "us.pdf"
        run(os.environ["SANDTABLE_CLI"], "sheets", self.path, "--side", "us", "-o", sheet)
        printed = run("pdftotext", sheet, "-")
        self.assertIn("Near Carentan", printed)
        self.assertIn("Fog lifts at noon.", printed)


tap.main()
