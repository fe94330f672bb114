"""Uses the measuring tools on the example scenario in the real window."""

import tap
from desktop import EXAMPLES, WindowTest

# Counters, to whose true places a click snaps.
OBSERVER, IN_THE_WOODS, RESERVE, FAKE = (200, 330), (1100, 350), (1150, 762), (320, 520)


class Measure(WindowTest):
    def take_up(self, tool):
        app = self.start("The Mill", EXAMPLES / "mill.scenario.xml")
        app.keys("alt+e")
        app.click(tool)
        return app, app.table()

    def test_ruler_and_sight(self):
        app, at = self.take_up("Ruler")
        app.drag_through(at(*OBSERVER), at(250, 400), at(*FAKE))
        app.see("22.5\xa0cm · 225\xa0m")  # 120 m east and 190 m south
        app.keys("Escape", "shift+Up", "space", "shift+Up", "space", "Return")
        app.see("The bearing is 0°.")
        app.click("Sight")
        app.click_at(*at(*OBSERVER))
        app.click_at(*at(*IN_THE_WOODS))
        self.assertIn("Woods", app.see("Sight is blocked"))
        app.see("of the table is in sight.")

    def test_artillery_by_stage_and_through_an_edit(self):
        app, at = self.take_up("Artillery")
        app.click_at(*at(*OBSERVER))
        app.click_at(*at(*RESERVE))
        # A third are on target, and of the rest 2 faces of a D6 stray less than 60 m.
        self.assertIn("Aim point 56% · Friends 0%", app.see("Strays up to 15 cm"))
        app.click_at(*at(*FAKE))
        app.see("The spotter sees the aim point, 22.5 cm away.")
        app.keys("Page_Down")
        app.click("Select and Move")
        app.click_at(*at(*OBSERVER))
        app.keys("Delete")
        app.click("Artillery")
        app.see("Platoon HQ (Americans)")
        app.keys("ctrl+z")
        app.see("The spotter sees the aim point, 22.5 cm away.")
        app.click_at(*at(100, 752))
        app.see("Sherman: 100%")


tap.main()
