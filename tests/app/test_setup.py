"""A designer leaves a force to its player, who sets up in his copy or at the start of a game."""

import os
import xml.etree.ElementTree as ElementTree

import tap
from desktop import run
from record_window import KURT, RecordTest

WEST = '<setup-zone id="west" name="The farm" points="0,100 250,100 250,500 0,500"/>'
AMERICANS = (
    WEST + "<briefing>Hold the **well**.</briefing>"
    '<supply budget="5"/><unit id="able" name="Able" type="rifle" deploys="west"/>'
    '<unit id="gun" name="Ambush" type="field-gun" deploys="west"/>'
    '<unit id="mg" name="Browning" type="machine-gun" deploys="west" support="offered" cost="4"/>'
    '<marker id="coil" type="wire" length="80" deploys="west" support="offered" cost="2"/>'
)
GERMANS = (
    '<setup-zone id="east" points="400,100 600,100 600,500 400,500"/>'
    '<unit id="kurt" name="Kurt" type="rifle" deploys="east"/>'
)


class SettingUp(RecordTest):
    def scenario(self, us=AMERICANS, de=GERMANS):
        path = self.write_scenario(us=us, de=de)
        path.write_text(path.read_text().replace('version="1"', 'version="2" sets-up="us"'))
        return path

    def node(self, path, name):
        return ElementTree.parse(path).find(f".//*[@id='{name}']")

    def assert_near(self, node, place):
        for got, expected in zip(node.get("at").split(","), place):
            self.assertAlmostEqual(float(got), expected, delta=3)

    def test_each_side_sets_up_behind_the_curtain(self):
        app = self.open(self.scenario())
        app.keys("ctrl+g")
        app.enter("Play This Scenario")
        self.flip("Curtain")
        app.keys("alt+s")
        app.leave("Skirmish")
        app.find("Over to Americans")
        app.lacks("Ambush")
        self.lift()
        app.find("Hold the well.")
        app.lacks("Kurt")
        self.click_ground((300, 300))
        app.see("“Able” must be within “The farm”")
        self.click_ground((200, 300))
        self.press("Finish Setting Up")
        app.see("“Ambush” has no place yet")
        app.choose("Concealment", 3)
        self.click_ground((100, 200))
        app.see("Everything has a place")
        self.press("Add Fake (10)")
        self.click_ground((100, 400))
        self.press("Finish Setting Up")
        app.see("Over to Germans")
        self.lift()
        app.lacks("Ambush")
        app.lacks("Hold the well.")
        self.press("Set Up for Me")
        self.press("Finish Setting Up")
        app.miss("Finish Setting Up")
        self.lift()
        app.find("Take Back")

        game = ElementTree.parse(self.game)
        self.assert_near(self.node(self.game, "able"), (200, 300))
        self.assertEqual((game.find(".//hip").get("number"), game.find(".//hip/unit").get("id")), ("3", "gun"))
        self.assert_near(game.find(".//hip"), (100, 200))
        self.assert_near(game.find(".//fake"), (100, 400))
        self.assertEqual(self.node(self.game, "mg").get("support"), "declined")
        self.assertGreaterEqual(float(self.node(self.game, "kurt").get("at").split(",")[0]), 400)
        self.assertEqual(self.audit()["findings"], [])

    def test_a_copy_goes_out_and_comes_back(self):
        scenario, copy = self.scenario(), self.folder / "us.scenario.xml"
        run(os.environ["SANDTABLE_CLI"], "format", scenario, "--side", "us", "-o", copy)
        app = self.open(copy)
        self.find_table()
        self.click_ground((200, 300), (100, 200))
        app.drag_through(self.pixel(200, 300), self.pixel(200, 350), self.pixel(200, 400))
        app.click("Take Browning")
        app.see("Support: 4 of 5 points")
        self.click_ground((50, 450))
        app.see("Everything has a place")
        app.keys("Delete")
        app.see("1 still to place")
        app.keys("ctrl+z")
        app.see("Everything has a place")
        app.keys("alt+e")
        app.click("Ruler")
        self.click_ground((100, 550), (400, 550))
        app.see("The bearing is 90°")
        app.keys("alt+f")
        self.press("Save to Send Back")
        app.see("Send this file back")
        app.keys("ctrl+w")

        app.open(scenario)
        other = self.folder / "other.xml"
        other.write_text(copy.read_text().replace('title="Skirmish"', 'title="Raid"'))
        app.open(other, "import")
        app.enter("Could Not Take In the Set-up")
        app.find("another scenario")
        app.keys("Escape")
        app.leave("Skirmish")
        app.open(copy, "import")
        app.find("Took in the set-up of Americans")
        app.save()
        self.assert_near(self.node(scenario, "able"), (200, 400))
        self.assert_near(self.node(scenario, "mg"), (50, 450))
        self.assertEqual(self.node(scenario, "coil").get("support"), "declined")

    def test_a_game_takes_a_copy_and_the_computer_sets_up_after_it(self):
        scenario, copy = self.scenario(), self.folder / "us.scenario.xml"
        run(os.environ["SANDTABLE_CLI"], "format", scenario, "--side", "us", "-o", self.folder / "out.xml")
        run(os.environ["SANDTABLE_CLI"], "deploy", self.folder / "out.xml", "--seed", 1, "-o", copy)
        self.game = self.folder / "skirmish.game.xml"
        self.game.write_text(f'<game version="2" entry="rolled" computer="de">{scenario.read_text()}</game>')
        self.app = app = self.start("Skirmish", self.game, preload=os.environ["SANDTABLE_CENSUS"])
        self.find_table()
        left, top, width, height = app.box("Ambush", "list item")
        app.drag_through((left + 60, top + 10), (left + 120, top + 30), self.pixel(90, 190), self.pixel(100, 200))
        app.see("1 still to place")
        app.save()
        self.assert_near(self.node(self.game, "gun"), (100, 200))
        app.open(copy, "import")
        app.find("Take Back")
        self.assertEqual(self.node(self.game, "gun").get("at"), self.node(copy, "gun").get("at"))
        self.assertTrue(self.node(self.game, "kurt").get("at"))
        for name in "StSetupPage", "StSetupDesk", "StSetupList":
            self.assertIn(f"Census: -{name}", app.log.read_text())

    def test_a_player_sets_up_by_dragging(self):
        scenario, copy = self.scenario(), self.folder / "us.scenario.xml"
        pond = '<area terrain="water" points="20,120 80,120 80,180 20,180"/>'
        scenario.write_text(scenario.read_text().replace('height="600"/>', f'height="600">{pond}</map>'))
        app = self.open(scenario)
        app.keys("alt+f")
        app.click("Edit Side")
        self.press("Send Its Player a Copy…")
        app.enter("Share")
        app.keys("alt+e")
        app.choose_file("Export", copy, "Skirmish")
        app.keys("ctrl+w")
        app.open(copy)
        self.find_table()

        def drag_row(name, x, y):
            left, top, _, _ = app.box(name, "list item")
            app.drag_through((left + 60, top + 10), (left + 120, top + 30), self.pixel(x - 9, y), self.pixel(x, y))

        def drag(start, end):
            app.drag_through(self.pixel(*start), self.pixel(*end), self.pixel(*end))

        drag_row("Able", 400, 300)
        app.see("“Able” must be within “The farm”")
        drag_row("Able", 50, 150)
        app.see("“Able” stands on ground that it could not enter: Water.")
        app.choose("Concealment", 1)
        drag_row("Ambush", 200, 200)
        self.click_ground((200, 200))
        app.keys("]", *"]" * 6)
        app.see("Field gun, East")
        drag((200, 200), (500, 400))
        app.click("Take Wire")
        drag_row("Wire", 100, 300)
        drag((100, 300), (100, 590))
        drag((50, 150), (150, 150))
        app.save()
        self.assert_near(self.node(copy, "able"), (150, 150))
        self.assert_near(ElementTree.parse(copy).find(".//hip"), (250, 400))
        self.assertEqual(self.node(copy, "gun").get("facing"), "90")
        ends = [float(end.split(",")[1]) for end in self.node(copy, "coil").get("points").split()]
        self.assertAlmostEqual(min(ends), 420, delta=1)
        self.assertAlmostEqual(max(ends), 500, delta=1)
        drag((150, 150), (250, 400))
        app.save()
        self.assertCountEqual([unit.get("id") for unit in ElementTree.parse(copy).find(".//hip")], ["able", "gun"])

    def test_the_tray_folds_away_while_it_changes(self):
        app = self.open(self.scenario())
        app.keys("alt+f")
        left, top, _, _ = app.box("Tray")
        app.click_at(left + 30, top + 10)
        app.choose("Side", 1)
        self.assertFalse(app.look().showing("Howitzer"))
        app.click_at(left + 30, top + 10)
        app.see("Howitzer")

    def test_a_designer_leaves_a_zone_to_its_player_and_picks_an_entry(self):
        zone = '<setup-zone points="0,100 250,100 250,500 0,500"/>'
        units = '<unit id="able" name="Able" type="rifle" at="100,300"/><fake id="f" at="100,400"/>'
        units += '<unit id="idle" type="rifle"/>'
        late = '<unit id="late" name="Latecomer" type="rifle" arrives="1"/>'
        path = self.write_scenario(us=zone + units + late, de=KURT)
        app = self.open(path)
        self.find_table()
        self.click_ground((250, 150))
        self.press("Leave All Here to the Player")
        app.see("3 still to place")
        app.keys("alt+f")
        app.click("Latecomer")
        app.choose("On a roll of", 3)
        app.choose("Enters", 6)
        app.drag_through(self.pixel(305, 5), self.pixel(350, 5), self.pixel(400, 5))
        app.save()
        name = ElementTree.parse(path).find(".//setup-zone").get("id")
        for counter in "able", "f", "idle":
            self.assertEqual([self.node(path, counter).get(key) for key in ("deploys", "at")], [name, None])
        self.assertEqual(self.node(path, "late").get("arrival-roll"), "4")
        self.assertRegex(self.node(path, "late").get("enters"), r"^30\d,0 (39\d|40\d),0$")
        app.lacks("Problems")


if __name__ == "__main__":
    tap.main()
