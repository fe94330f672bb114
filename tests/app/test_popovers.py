"""A list that has dropped down stays with its control, and never outlives it."""

import tap
from desktop import EXAMPLES, xdotool
from lab_window import LabTest

DROP_DOWN = "Outcome of the Attack"


class Popovers(LabTest):
    def wait_for_windows(self, app, n):
        app.wait(lambda: len(app.window_ids()) == n, f"{n} windows")
        app.rest()

    def test_a_list_that_is_opened_out_of_sight_comes_into_view(self):
        app = self.start("Mine", self.rules_file())
        app.click(DROP_DOWN, "combo box")
        xdotool("mousemove", 0, 0)
        self.wait_for_windows(app, 2)
        app.keys("Escape")
        self.wait_for_windows(app, 1)
        xdotool("mousemove", 1300, 700, "sleep", 0.2, "click", "--repeat", 12, "--delay", 30, 5)
        self.assertLess(app.box(DROP_DOWN, "combo box")[1], -50)
        app.keys("space")
        self.wait_for_windows(app, 2)
        self.assertGreater(app.box(DROP_DOWN, "combo box")[1], 0)

    def test_the_window_takes_input_after_a_form_is_rebuilt_under_its_list(self):
        app = self.start("The Mill", EXAMPLES / "mill.scenario.xml")
        app.click("Grid", "combo box")
        xdotool("mousemove", 0, 0)
        self.wait_for_windows(app, 2)
        app.act("win.units", "inches")
        app.wait_for_text("Table width", "in")
        self.wait_for_windows(app, 1)
        app.click("Forces")
        app.see("Rifle squad")

    def test_the_window_takes_input_after_a_tab_is_closed_under_its_list(self):
        app = self.start("The Mill", EXAMPLES / "mill.scenario.xml")
        app.click("Grid", "combo box")
        xdotool("mousemove", 0, 0)
        self.wait_for_windows(app, 2)
        app.act("win.close-page")
        self.wait_for_windows(app, 1)
        app.click("Rules Lab", "push button")
        app.see("Start from")


if __name__ == "__main__":
    tap.main()
