"""A field changes the document only with a whole, accepted value."""

import xml.etree.ElementTree as ET

import tap
from desktop import WindowTest

HILL = """<scenario version="1" title="Knoll" turns="8"><map width="1500" height="1500">
<area terrain="hill" height="25" points="300,300 1200,300 1200,1200 300,1200"/></map></scenario>"""


class Fields(WindowTest):
    def open(self, name, text, title):
        self.path = self.folder / name
        self.path.write_text(text)
        self.app = self.start(title, self.path)

    def type_over(self, field, text, *keys, role="text"):
        x, y, _, height = self.app.box(field, role)
        self.app.click_at(x + 10, y + height / 2)
        self.app.keys("ctrl+a", *text, *keys)

    def saved(self):
        before = self.path.read_text()
        self.app.keys("ctrl+s")
        self.app.wait(lambda: self.path.read_text() != before, "the saved file")
        return ET.parse(self.path).getroot()

    def test_the_editor(self):
        self.open("a.scenario.xml", HILL, "Knoll")
        self.type_over("Scale", "1:0", "Return")
        self.app.see("Type a scale")
        self.app.keys("Escape")
        self.app.wait_for_text("Scale", "1\xa0cm = 10\xa0m")
        self.type_over("Scale", "1:0")
        self.app.click_at(*self.app.table()(750, 750))
        self.type_over("Height", "-2 m", "Tab")
        self.app.see("Type a length that fits")
        self.assertNotIn("• ", " ".join(self.app.names()))

        # Saving takes what is still being typed, and it is one step to undo.
        self.type_over("Height", "35")
        table = self.saved().find("map")
        self.assertEqual((table.get("metres-per-cm"), table[0].get("height")), (None, "35"))
        self.app.keys("ctrl+z")
        self.assertEqual(self.saved().find("map")[0].get("height"), "25")

    def test_a_scale_that_is_left_by_a_click_asks_after_the_click(self):
        self.open("a.scenario.xml", HILL, "Knoll")
        self.type_over("Scale", "1:500")
        self.app.click_at(*self.app.table()(750, 750))
        self.app.click("The Table")
        self.app.wait_for_text("Size", "90 × 90 cm")
        self.assertEqual(self.saved().find("map").get("width"), "750")

    def test_long_names_widen_no_sidebar(self):
        def edges(name):
            side = f'<side id="a" name="{name}"><player id="p" name="{name}"/></side>'
            text = HILL.replace("</map>", "</map>" + side).replace("turns", 'first="a" turns')
            self.open(f"{len(name)}.xml", text, "Knoll")
            self.app.click("Forces")
            boxes = self.app.box("Select and Move"), self.app.box("Title", "text")
            self.app.quit()
            return boxes

        self.assertEqual(edges("Red"), edges("The Second Corps of the Army of the Most Serene Republic"))

    def test_a_spin_button_does_not_clamp_round_or_drop_characters(self):
        self.open("a.scenario.xml", HILL, "Knoll")
        for text in "-2", "1:5", "2.5", "99999999", "12":
            self.assertNotIn("• ", " ".join(self.app.names()))
            self.type_over("Turns", text, "Return", role="spin button")
        self.assertEqual(self.saved().get("turns"), "12")

    def test_the_lab(self):
        self.open("a.rules.xml", '<rules version="1" title="Mine" extends="morschauser"/>', "Mine")
        while self.app.box("Faces that hit", "text")[1] > 700:
            self.app.scroll_at(100, 500, 2)
        self.type_over("Faces that hit", "4 9", "Tab")
        self.app.see("from 1 to 6")
        self.assertNotIn("• ", " ".join(self.app.names()))
        self.type_over("Faces that hit", "4 6")
        self.assertEqual(self.saved().find("to-hit").attrib, {"hits-on": "4 6"})


if __name__ == "__main__":
    tap.main()
