"""Goals in the real window: their form, and their progress in play."""

import xml.etree.ElementTree as ET

import tap
from desktop import WindowTest

SCENARIO = """<scenario version="2" title="The Gap" rules="morschauser" first="blue">
  <map width="1500" height="1500"/>
  <objective id="mill" name="Mill" at="700,500"/>
  <side id="blue" name="Blue">{}
    <unit id="b1" name="Scouts" type="rifle" at="1470,300"/>
    <unit id="b2" name="Rearguard" type="rifle" at="100,300"/>
  </side>
  <side id="red" name="Red">{}
    <unit id="r1" name="Picket" type="rifle" at="700,900"/>
  </side>
</scenario>"""


class Goals(WindowTest):
    def test_a_goal_is_made_in_its_form(self):
        path = self.folder / "gap.scenario.xml"
        path.write_text(SCENARIO.format("", ""))
        app = self.start("The Gap", path)
        app.click("Forces")
        app.click("Edit Side")
        app.click("Add a Goal for Blue", "push button")
        app.see("Hold “Mill” (H6) at the end of the game: wins outright.")
        app.choose("Goal", 2)
        app.see("Destroy 1 enemy unit: wins outright.")
        app.choose("Unit", 1)
        app.click("Wins outright", "check box")
        app.click("Secret", "check box")
        app.see("(Secret) Destroy “Picket”: 1 point.")
        app.save()
        goal = ET.parse(path).find("side[@id='blue']/goal")
        self.assertEqual(goal.attrib, {"kind": "destroy", "units": "r1", "secret": "true"})

    def test_leaving_the_table_wins(self):
        path = self.folder / "gap.game.xml"
        goals = '<goal kind="exit" edge="east" wins="true"/>', '<goal kind="break" secret="true"/>'
        start = '<game version="2" entry="rolled">{}<turn number="1" side="blue"/></game>'
        path.write_text(start.format(SCENARIO.format(*goals)))
        app = self.start("The Gap", path)
        app.find("Exit 1 unit by the east edge: wins outright.")
        app.find("(Secret) Eliminate 50%")
        app.click_at(*app.table()(1470, 300))
        app.click("Leave Table")
        app.see("Met")
        app.find("Victory for Blue")


if __name__ == "__main__":
    tap.main()
