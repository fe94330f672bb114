"""The source pane in the real window: text and map keep in step, and errors lose no work."""

import shutil

import tap
from crowded import METRES, crowded
from desktop import EXAMPLES, WindowTest

LAST_TAG = "</scenario>"


class Source(WindowTest):
    def open_source(self):
        self.path = self.folder / "mill.scenario.xml"
        shutil.copy(EXAMPLES / self.path.name, self.path)
        app = self.start("The Mill", self.path)
        app.keys("ctrl+u")
        app.wait_for_text("Source Text", LAST_TAG)
        return app

    def add_to_scenario(self, app, text):
        app.keys("ctrl+End", "Left", "Home")
        app.type(text)

    def click_where_the_cursor_belongs(self, app):
        """Three tenths of the way down the pane. Returns the rest of the line that is there."""
        line = app.line_at_cursor("Source Text")
        x, y, width, height = app.box("Source Text")
        app.click_at(x + width / 2, y + 0.3 * height)
        app.wait(lambda: app.line_at_cursor("Source Text") != line, "the cursor to move")
        return app.line_at_cursor("Source Text")

    def test_typing_is_one_step_of_the_history(self):
        app = self.open_source()
        self.add_to_scenario(app, '<side id="fr" name="Maquis"/>')
        app.wait_for_text("Source Text", 'name="Maquis"/>')
        app.keys("ctrl+s")
        app.wait(lambda: 'name="Maquis"' in self.path.read_text(), "the new side to be saved")
        app.keys("ctrl+z")
        app.wait(lambda: 'id="fr"' not in app.text("Source Text"), "the side to go")
        app.keys("ctrl+shift+z")
        app.wait_for_text("Source Text", '<side id="fr" name="Maquis"/>')
        app.miss("• ")

    def test_text_that_does_not_parse_stays_out_of_the_file(self):
        app = self.open_source()
        before = self.path.read_bytes()
        self.add_to_scenario(app, "<sied/>")
        app.see("<sied> is not allowed")
        app.see("• ")
        app.keys("ctrl+s")
        app.click("Revert", "push button")
        app.miss("• ")
        self.assertEqual(self.path.read_bytes(), before)
        app.wait(lambda: "sied" not in app.text("Source Text"), "the map’s source")

    def test_errors_of_sense_are_saved_and_open_again(self):
        app = self.open_source()
        self.add_to_scenario(app, '<side id="fr"><unit id="x" type="dragon" quality="3"/></side>')
        app.see("“dragon”")
        app.keys("ctrl+s")
        app.wait(lambda: "dragon" in self.path.read_text(), "the file to be saved")
        app.stop()
        self.start("The Mill", self.path).see("“dragon”")

    def test_selecting_finds_the_element_and_a_side_sees_no_source(self):
        app = self.open_source()
        app.click_at(*app.table()(1150, 762))
        app.wait(lambda: 'id="de-3"' in app.line_at_cursor("Source Text"), "the counter’s line")
        app.choose("View", 1)
        app.miss("Source Text")

    def test_it_opens_at_what_is_selected(self):
        app = self.start("The Mill", EXAMPLES / "mill.scenario.xml")
        app.click_at(*app.table()(320, 800))
        app.keys("ctrl+u")
        app.wait(lambda: 'id="us-2"' in app.line_at_cursor("Source Text"), "the counter’s line")
        self.assertIn('at="320,800"', self.click_where_the_cursor_belongs(app))

    def test_a_long_text_opens_at_what_is_selected(self):
        path = self.folder / "crowded.scenario.xml"
        units = '<unit id="first" type="rifle" at="320,800"/>' + "".join(
            f'<unit id="u{number}" type="rifle" at="2000,2000"/>' for number in range(40)
        )
        scenario = f'<scenario version="1" title="Crowded"><map/><side id="a" name="A">{units}</side>'
        path.write_text(crowded(scenario + LAST_TAG, 5000))
        app = self.start("Crowded", path)
        app.tiles_painted()
        app.click_at(*app.table(METRES)(320, 800))
        app.keys("ctrl+u")
        app.wait(lambda: 'id="first"' in app.line_at_cursor("Source Text"), "the counter’s line")
        self.assertIn('at="320,800"', self.click_where_the_cursor_belongs(app))

    def test_a_long_text_is_kept_in_step(self):
        path = self.folder / "crowded.scenario.xml"
        path.write_text(crowded('<scenario version="1" title="Crowded"><map/></scenario>', 40_000))
        app = self.start("Crowded", path)
        app.tiles_painted()
        app.keys("ctrl+u")
        app.keys("ctrl+Down")  # End would stop where the line wraps.
        app.type("<!--first-->")
        app.see("• ")

        # Return comes while the text still has the comment, and must not bring it back.
        app.burst("ctrl+z", "Return")
        app.miss("• ")
        app.keys("ctrl+Home", "ctrl+Down")
        app.burst(*"<!--second-->", "ctrl+s")
        app.wait(lambda: "second" in path.read_text(), "the typing to be saved")
        self.assertNotIn("first", path.read_text())


tap.main()
