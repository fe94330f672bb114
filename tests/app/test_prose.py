"""The card's fields in the inspector, and the large editor for prose."""

import xml.etree.ElementTree as ET

import tap
from desktop import WindowTest

SCENARIO = """<scenario version="1" title="Ford"><briefing>Hold the ford. 2 * 3 *is* six.</briefing>
<map width="900" height="600"/><side id="red" name="Reds &amp; Co"/></scenario>"""


class Prose(WindowTest):
    def open(self):
        self.path = self.folder / "ford.scenario.xml"
        self.path.write_text(SCENARIO)
        app = self.start("Ford", self.path)
        app.resize(1280, 1000)
        app.click("Open in a Large Editor: Briefing for everyone")
        app.enter("Texts of the Scenario")
        return app

    def saved(self, app):
        app.keys("Escape")
        app.leave("Ford")
        app.save()
        return ET.parse(self.path).getroot()

    def test_marks_are_typed_previewed_and_saved(self):
        app = self.open()
        app.wait_for_text("Preview", "2 * 3 *is* six.")
        app.keys("ctrl+Home", "ctrl+b", "ctrl+i", "ctrl+i")
        app.wait_for_text("Text", "**Hold** the ford.")
        app.click("Aftermath")
        app.type("It held")
        app.click("Bulleted List")
        app.wait_for_text("Preview", "•\tIt held")
        root = self.saved(app)
        self.assertEqual(root.get("version"), "2")
        self.assertEqual(root.findtext("briefing"), r"**Hold** the ford. 2 \* 3 \*is\* six.")
        self.assertEqual(root.findtext("aftermath"), "- It held")

    def test_plain_words_leave_the_file_at_version_1(self):
        app = self.open()
        app.click("Secret briefing")
        app.type("Dig in.")
        root = self.saved(app)
        self.assertEqual((root.get("version"), root.findtext("side/briefing")), ("1", "Dig in."))
        self.assertEqual(root.findtext("briefing"), "Hold the ford. 2 * 3 *is* six.")


if __name__ == "__main__":
    tap.main()
