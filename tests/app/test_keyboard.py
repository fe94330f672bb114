"""The main path with no mouse: draw, reshape, place, hide and play."""

import xml.etree.ElementTree as ET

import accessible
import tap
from desktop import WindowTest

SCENARIO = """<scenario version="1" title="Keys" turns="1" first="us" rules="command-dice">
  <map width="600" height="600"/>
  <side id="us" name="Americans" nation="usa">{}</side>
  <side id="de" name="Germans" nation="germany">{}</side>
</scenario>"""
UNIT = '<unit id="{0}" name="{0}" type="rifle" quality="{1}" phases="1" at="{2}"/>'


def points(element, attribute="points"):
    return [tuple(map(float, point.split(","))) for point in element.get(attribute).split()]


class Keyboard(WindowTest):
    def begin(self, us="", de=""):
        self.path = self.folder / "keys.scenario.xml"
        self.path.write_text(SCENARIO.format(us, de))
        self.app = self.start("Keys", self.path)
        self.app.point_at(0, 0)  # Or the cursor would start under it.
        return self.app

    def tab_to(self, name, key="Tab"):
        watch = accessible.FocusWatch()
        self.addCleanup(watch.stop)

        def moved():
            watch.catch_up()
            return watch.visited

        def arrived():
            watch.visited.clear()
            self.app.keys(key)
            focus = self.app.wait(moved, "the focus")[-1]
            return focus.property("Accessible", "Name").startswith(name)

        self.app.wait(arrived, name, pause=0)

    def saved(self):
        self.app.save()
        return ET.parse(self.path).getroot()

    def test_terrain_is_drawn_moved_and_reshaped(self):
        app = self.begin()
        self.tab_to("Woods", "shift+Tab")
        app.keys("space", "space", *["shift+Right"] * 2, "space", *["shift+Down"] * 2, "space")
        app.keys(*["shift+Left"] * 2, "space", "Return", "Escape")
        first, second, third, fourth = points(self.saved().find("map/area"))
        step = (second[0] - first[0]) / 2
        self.assertGreater(step, 10)
        self.assertEqual((second[1], fourth[0]), (first[1], first[0]))

        # A centimetre of table is 10 m.
        app.keys("Escape", "shift+Up", "shift+Right", "space", "shift+Left")
        self.assertEqual(points(self.saved().find("map/area"))[0], (first[0] - 10, first[1]))
        app.keys("period", "Return", "shift+Up", "Return")
        corners = points(self.saved().find("map/area"))
        self.assertAlmostEqual(corners[0][1], first[1] - step, delta=2)
        self.assertEqual(corners[2], (third[0] - 10, third[1]))
        app.keys("BackSpace")
        self.assertEqual(points(self.saved().find("map/area")), corners[1:])

    def test_counters_are_placed_hidden_and_selected(self):
        app = self.begin()
        app.keys("alt+f")
        self.tab_to("Rifle squad")
        app.keys("space", "space", *["shift+Right"] * 2, "space", *["shift+Down"] * 2, "space")
        places = [points(unit, "at")[0] for unit in self.saved().findall("side/unit")]
        self.assertEqual(len(set(places)), 3)
        self.assertAlmostEqual(places[0][0], 300, delta=2)

        self.tab_to("HIP counters", "shift+Tab")
        app.keys("space", "period", "space")
        hip = self.saved().find("side/hip")
        self.assertEqual((points(hip, "at"), len(hip)), (places[:1], 1))

        app.keys("Escape", "Escape", "shift+Right", "shift+Right", "space")
        app.keys(*["alt+shift+Down"] * 2, "shift+space", "Delete")
        self.assertEqual([child.tag for child in self.saved().find("side")], ["hip"])

    def test_command_dice_are_assigned_and_steps_recorded(self):
        app = self.begin(UNIT.format("Able", 5, "100,300"), UNIT.format("Kurt", 4, "400,300"))
        app.keys("ctrl+g")
        app.enter("Play This Scenario")
        self.tab_to("Dice")
        app.keys("Tab", "space")
        app.pick(1)
        app.keys("alt+s")
        app.leave("Keys")
        app.see("Command roll for Americans")
        app.keys("4", "2", "1")
        app.see("Command Die 4")
        app.keys("period", "space", "4")
        app.see("Command roll for Germans")
        app.keys("3", "3", "1")
        self.tab_to("Command Die 1")
        app.keys("space", "period", "space")
        app.see("Able has 5 AP left.")
        app.keys("period", "shift+Right", "space")
        app.see("Hold Fire")
        app.keys("n")
        app.see("Able has 4 AP left.")
        app.keys("period", "space", "6", "6")

        def fired():
            return 'dice="6 6"' in (self.folder / "keys-1.game.xml").read_text()

        app.wait(fired, "the shot")
        game = ET.parse(self.folder / "keys-1.game.xml").getroot()
        self.assertEqual([step.get("die") for step in game.findall("assign")], ["4", "1"])
        self.assertEqual(game.find("fire").get("by"), "Able")

        app.keys("F1")
        app.enter("Sandtable Manual")
        app.see("Two people at one screen")


if __name__ == "__main__":
    tap.main()
