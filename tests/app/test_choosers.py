"""A file chooser that is closed at once."""

import shutil

import tap
import x11
from desktop import EXAMPLES, WindowTest, press_at


class Choosers(WindowTest):
    def test_it_can_be_cancelled_before_it_has_listed_anything(self):
        app = self.start("The Mill", shutil.copy(EXAMPLES / "mill.scenario.xml", self.folder))
        app.wait((self.folder / ".data/recently-used.xbel").exists, "a recent file")
        display = x11.Display()
        self.addCleanup(display.close)

        def dialogs():
            windows = [window for window in display.windows() if not window.is_popup]
            return [window for window in windows if "The Mill" not in window.title]

        x, y, width, height = app.box("Open")
        for _ in range(10):
            app.enter("The Mill")
            press_at(x + width / 2, y + height / 2, release=True)
            display.chord("Escape")
            display.sync()
            app.rest()
            app.wait(lambda: not dialogs(), "the chooser to close")
        app.quit()


tap.main()
