"""F1, and the settings that last from one start to the next."""

import os
from unittest import mock

import tap
from desktop import EXAMPLES, WindowTest


class Help(WindowTest):
    def test_f1_opens_the_page_for_what_is_open_and_it_can_be_searched(self):
        app = self.start("The Mill", EXAMPLES / "mill.scenario.xml")
        app.keys("F1")
        app.enter("Sandtable Manual")
        app.see("Tools are on the left")
        app.type("without GTK")
        app.see("-Dwindow=false")
        app.miss("Tools are on the left")
        app.keys("Escape")
        app.leave("The Mill")

    def test_a_page_can_be_replaced_while_its_text_has_the_keyboard(self):
        app = self.start("The Mill", EXAMPLES / "mill.scenario.xml")
        app.keys("F1")
        app.enter("Sandtable Manual")
        app.click(app.see("Tools are on the left"))
        app.keys("Escape")
        app.leave("The Mill")
        app.open(EXAMPLES / "mill.game.xml")
        app.see("mill.game.xml")
        app.keys("F1")
        app.enter("Sandtable Manual")
        app.see("Pages of the manual")
        app.lacks("Tools are on the left")
        app.keys("Escape")
        app.leave("The Mill")
        app.quit()


class Settings(WindowTest):
    def test_the_size_and_units_are_remembered(self):
        with mock.patch.dict(os.environ, GSETTINGS_BACKEND="keyfile"):
            app = self.start("The Mill", EXAMPLES / "mill.scenario.xml")
            app.wait_for_text("Table width", "150 cm")
            app.act("win.units", "inches")
            app.wait_for_text("Table width", "59.06 in")
            app.resize(1100, 700)
            app.quit()

            app = self.start("The Mill", EXAMPLES / "mill.scenario.xml")
            app.wait_for_text("Table width", "59.06 in")
            self.assertEqual(app.windows()[0].box[2:], [1100, 700])


if __name__ == "__main__":
    tap.main()
