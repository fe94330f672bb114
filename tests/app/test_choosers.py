"""A file chooser that is closed at once."""

import shutil

import tap
from desktop import EXAMPLES, WindowTest


class Choosers(WindowTest):
    def test_it_can_be_cancelled_before_it_has_listed_anything(self):
        app = self.start("The Mill", shutil.copy(EXAMPLES / "mill.scenario.xml", self.folder))
        app.wait((self.folder / ".data/recently-used.xbel").exists, "a recent file")
        x, y, width, height = app.box("Open")
        for _ in range(10):
            app.enter("The Mill")
            with app.input() as display:
                display.move(x + width / 2, y + height / 2)
                display.click()
                display.chord("Escape")
            self.assertEqual(len(app.windows()), 1)
        app.click("Open")
        app.enter("Open a")
        app.keys("Escape")
        app.leave("The Mill")
        app.quit()


tap.main()
