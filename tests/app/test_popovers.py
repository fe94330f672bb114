"""A list that has dropped down stays with its control, and never outlives it."""

import tap
from desktop import EXAMPLES
from lab_window import LabTest

DROP_DOWN = "Outcome of the Attack"


class Popovers(LabTest):
    def assert_open(self, app, n_lists):
        app.point_at(0, 0)  # A tooltip would count too.
        self.assertEqual(len(app.popups()), n_lists)

    def test_a_list_that_is_opened_out_of_sight_comes_into_view(self):
        app = self.start("Mine", self.rules_file())
        app.click(DROP_DOWN, "combo box")
        self.assert_open(app, 1)
        app.keys("Escape")
        self.assert_open(app, 0)
        app.scroll_at(1300, 700, 12)
        self.assertLess(app.box(DROP_DOWN, "combo box")[1], -50)
        app.keys("space")
        self.assert_open(app, 1)
        self.assertGreater(app.box(DROP_DOWN, "combo box")[1], 0)

    def test_the_window_takes_input_after_a_form_is_rebuilt_under_its_list(self):
        app = self.start("The Mill", EXAMPLES / "mill.scenario.xml")
        app.click("Measure in", "combo box")
        self.assert_open(app, 1)
        app.act("win.units", "inches")
        app.wait_for_text("Table width", " in")
        self.assert_open(app, 0)
        app.click("Forces")
        app.see("Rifle squad")

    def test_the_window_takes_input_after_a_tab_is_closed_under_its_list(self):
        app = self.start("The Mill", EXAMPLES / "mill.scenario.xml")
        app.click("Measure in", "combo box")
        self.assert_open(app, 1)
        app.act("win.close-page")
        self.assert_open(app, 0)
        app.click("Rules Lab", "push button")
        app.see("Start from")


if __name__ == "__main__":
    tap.main()
