"""Crashes and warnings that the monkey once found. Most need animations, so those are on."""

import os
import shutil
import signal
import time

import tap
from desktop import EXAMPLES, WindowTest

TOAST = "There is nothing to take back"


class Finds(WindowTest):
    def setUp(self):
        super().setUp()
        for name in "mill.scenario.xml", "mill.game.xml":
            shutil.copy(EXAMPLES / name, self.folder)
        self.scenario, self.game = self.folder / "mill.scenario.xml", self.folder / "mill.game.xml"

    def test_a_recent_file_may_have_a_title_of_one_letter(self):
        self.scenario.write_text('<scenario version="1" title="q"><map width="90" height="90"/></scenario>')
        app = self.start("q", self.scenario, settings="")
        app.keys("ctrl+w")
        app.enter("Sandtable")
        app.click("q", "list item")
        app.see("Select and Move")

    def test_a_choice_may_change_the_items_of_its_own_list(self):
        app = self.start("The Mill", self.game, settings="")
        app.act("win.playtest")
        app.see("Set-up of the game")
        app.choose("Scenario", 1)
        app.miss("Set-up of the game")
        app.quit()

    def start_with_a_toast_to_come(self):
        self.game.write_text('<game version="1" entry="typed" scenario="mill.scenario.xml"/>')
        return self.start("The Mill", self.game, settings="")

    def test_escape_and_a_second_toast_while_one_slides_in(self):
        app = self.start_with_a_toast_to_come()
        app.burst("ctrl+z", "Escape", "ctrl+z", "ctrl+z")
        app.see(TOAST)
        app.miss(TOAST)
        app.quit()

    def test_a_toast_outlasts_a_window_that_draws_no_frames(self):
        app = self.start_with_a_toast_to_come()
        with app.hasty():
            app.keys("ctrl+z")
            os.kill(app.process.pid, signal.SIGSTOP)
            time.sleep(3.2)  # A toast is shown for three seconds.
            os.kill(app.process.pid, signal.SIGCONT)
        app.see(TOAST)
        app.miss(TOAST)
        app.quit()

    def test_a_list_is_refilled_while_it_glides(self):
        turns = "".join(f'<turn number="{n + 1}" side="us"/>' for n in range(600))
        self.game.write_text(f'<game version="1" scenario="mill.scenario.xml">{turns}</game>')
        app = self.start("The Mill", self.game, settings="")
        x, y, width, height = app.box("Steps", "list")
        app.keys("ctrl+f")
        app.type("turn 1")
        app.see("steps match")
        app.point_at(x + width - 4, y + height * 0.8)
        with app.input() as display:
            display.click(5, times=3)  # The wheel glides only over the scroll bar.
            display.chord("Escape")
        app.miss("steps match")
        app.quit()

    def test_a_page_with_long_text_is_drawn_when_it_comes_back(self):
        app = self.start("The Mill", self.scenario, settings="")
        app.open(self.game)
        app.see("Next Step")
        app.act("win.units", "inches")
        app.keys("alt+1")
        app.see("Select and Move")
        app.keys("ctrl+u", "alt+2", "alt+1", "ctrl+w", "ctrl+w")
        app.open(self.scenario)
        app.quit()

    def test_a_double_click_in_the_about_window_opens_its_page_once(self):
        app = self.start("Sandtable", settings="")
        app.act("win.about")
        app.enter("About")
        x, y, width, height = app.box("Legal", "list item")
        app.click_at(x + width / 2, y + height / 2, times=2)
        app.see("MIT")
        app.keys("Escape")
        app.see("The Sandtable contributors")


if __name__ == "__main__":
    tap.main()
