"""Moving, closing and switching between open documents."""

import os
import shutil
import signal

import tap
from desktop import EXAMPLES, WindowTest

SCENARIO, GAME = "mill.scenario.xml", "mill.game.xml"
# Each is on one of the two pages only.
EDITOR, REPLAY = "Select and Move", "Next Step"
IN_THE_BAR = 75


class Tabs(WindowTest):
    def setUp(self):
        super().setUp()
        self.app = self.start("Sandtable", settings="")  # A tab that is sliding is the hard case.
        for name, sign in (SCENARIO, EDITOR), (GAME, REPLAY):
            shutil.copy(EXAMPLES / name, self.folder)
            self.app.open(self.folder / name)
            self.app.see(sign)

    def assert_order(self, first, second):
        """The second is in front to begin with."""
        for key, sign in ("alt+1", first), ("alt+2", second):
            self.app.keys(key)
            self.app.see(sign)

    def test_a_tab_moves_within_the_bar(self):
        self.app.drag_through(*[(x, IN_THE_BAR) for x in (300, 340, 700, 1100, 1200)], is_tab=True)
        self.app.see(EDITOR)
        self.assert_order(REPLAY, EDITOR)

    def test_a_tab_dragged_out_of_the_bar_stays_and_works(self):
        self.app.drag_through((300, IN_THE_BAR), (300, 90), (300, 200), (600, 400), (600, 410), is_tab=True)
        self.app.see(EDITOR)
        self.assertEqual(len(self.app.windows()), 1)
        self.assertTrue(self.app.ask(EDITOR, lambda widget: widget.has_state("sensitive")))
        self.app.keys("alt+2")
        self.app.see(REPLAY)

    def test_a_tab_can_be_closed_while_it_is_held(self):
        self.app.point_at(1000, IN_THE_BAR)
        with self.app.input() as display:
            display.button(1, True)
            display.chord("ctrl+w")
            for x in range(1000, 900, -10):
                display.move(x, IN_THE_BAR)
                self.app.catch_up()
            display.button(1, False)
        self.app.see(EDITOR)
        self.app.miss(REPLAY)
        self.app.quit()

    def test_impatient_clicks_on_a_busy_window_close_a_tab(self):
        self.app.keys("alt+1")
        x, y, width, height = self.app.box("Close the document")
        self.app.point_at(x + width / 2, y + height / 2)
        with self.app.input() as display:
            os.kill(self.app.process.pid, signal.SIGSTOP)
            display.click(times=6)
            display.sync()
            os.kill(self.app.process.pid, signal.SIGCONT)
        self.app.see(REPLAY)
        self.app.miss(EDITOR)
        self.app.quit()


if __name__ == "__main__":
    tap.main()
