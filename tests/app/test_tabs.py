"""Moving, closing and switching between open documents."""

import os
import shutil
import signal

import tap
from desktop import EXAMPLES, WindowTest, xdotool

SCENARIO, GAME = "mill.scenario.xml", "mill.game.xml"
IN_THE_BAR = 75


class Tabs(WindowTest):
    def setUp(self):
        super().setUp()
        self.app = self.start("Sandtable")
        for name in SCENARIO, GAME:
            shutil.copy(EXAMPLES / name, self.folder)
            self.show(name)

    def show(self, name):
        self.app.open(self.folder / name)
        self.app.see(name)
        self.app.rest()

    def is_sensitive(self, name):
        return self.app.ask(name, lambda widget: widget.has_state("sensitive"))

    def test_a_tab_moves_within_the_bar(self):
        self.app.drag_through(*[(x, IN_THE_BAR) for x in (300, 340, 700, 1100, 1200)])
        self.app.see(SCENARIO)
        self.app.rest()
        self.app.keys("alt+1")
        self.app.see(GAME)

    def test_a_tab_dragged_out_of_the_bar_stays_and_works(self):
        self.app.drag_through((300, IN_THE_BAR), (300, 90), (300, 200), (600, 400), (600, 410))
        self.app.rest()
        self.show(SCENARIO)
        self.assertTrue(self.is_sensitive("Select and Move"))
        self.app.keys("alt+2")
        self.app.see(GAME)

    def test_a_tab_can_be_closed_while_it_is_held(self):
        moves = [word for x in range(1000, 900, -10) for word in ("mousemove", x, IN_THE_BAR)]
        xdotool(*moves[:3], "sleep", 0.2, "mousedown", 1, "key", "ctrl+w", *moves, "mouseup", 1)
        self.app.see("Select and Move")
        self.app.quit()

    def test_impatient_clicks_on_a_busy_window_close_a_tab(self):
        self.show(SCENARIO)
        x, y, width, height = self.app.box("Close the document")
        xdotool("mousemove", x + width // 2, y + height // 2)
        self.app.rest()
        os.kill(self.app.process.pid, signal.SIGSTOP)
        xdotool("click", "--repeat", 6, "--delay", 1, 1)
        os.kill(self.app.process.pid, signal.SIGCONT)
        self.app.see(GAME)
        self.app.miss("Select and Move")
        self.app.quit()


if __name__ == "__main__":
    tap.main()
