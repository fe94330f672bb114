"""While a game goes on behind the curtain, nothing else in the window gives its secrets away."""

import xml.etree.ElementTree as ElementTree

import tap
from record_window import ABLE, KURT, RecordTest

AMBUSH = '<hip id="h" number="1" at="130,300"><unit id="mg" name="Ambush" type="machine-gun"/></hip>'
PAPER = "#f1ead6"


class Curtain(RecordTest):
    def start_game(self):
        self.scenario = self.write_scenario(us=ABLE, de=KURT + AMBUSH)
        app = self.open(self.scenario)
        app.keys("ctrl+u")
        app.keys("ctrl+g")
        app.enter("Play This Scenario")
        self.flip("Curtain")
        app.keys("alt+s")
        app.leave("Skirmish")
        self.pass_the_set_up()
        app.find("Over to Americans")
        return app

    def assert_covered(self):
        self.app.find("A Game Is On")
        self.app.lacks("Ambush")
        self.app.lacks("Set-up Zone")
        for action in "export-sheet", "export-picture", "export-forces", "share", "source", "play", "playtest":
            self.assertFalse(self.app.is_enabled(action), action)

    def test_other_tabs_are_covered_until_asked_for(self):
        app = self.start_game()
        self.lift()
        table = app.box("Map")
        self.assertTrue(app.pixels(PAPER, table, fuzz=2))
        app.keys("ctrl+Tab")
        self.assert_covered()
        self.assertFalse(app.pixels(PAPER, table, fuzz=2))
        app.keys("Return")
        app.miss("A Game Is On")
        app.wait_for_typing("Map")

        app.keys("ctrl+Tab")
        self.press("Show the Secrets")
        app.see("Forces")
        self.assertTrue(app.is_enabled("export-sheet"))
        app.keys("ctrl+Tab")
        app.keys("ctrl+Tab")
        self.assert_covered()

        app.keys("ctrl+l")
        self.assert_covered()
        app.lacks("Compare with")

        earlier = self.folder / "earlier.game.xml"
        earlier.write_text(f'<game version="1">{self.scenario.read_text()}</game>')
        app.open(earlier)
        app.find(earlier.name)
        self.assert_covered()

        other = self.folder / "other.scenario.xml"
        other.write_text('<scenario version="1" title="Elsewhere"><map width="600" height="600"/></scenario>')
        app.open(other)
        app.see("Forces")

    def test_a_closed_game_keeps_its_secrets(self):
        app = self.start_game()
        app.keys("ctrl+w")
        self.assert_covered()
        app.quit()

        app = self.open(self.scenario)
        self.assert_covered()
        self.press("Back to the Game")
        app.see("Over to Americans")
        self.lift()
        app.keys("n")
        self.lift()
        app.keys("n")
        self.recorded("end")
        app.keys("ctrl+Tab")
        app.see("Forces")

    def test_a_take_back_stays_in_the_log(self):
        opening = '<turn number="1" side="us"/><command side="us" dice="6" points="6"/></game>'
        app = self.open_game('entry="rolled" curtain="true"', opening, us=ABLE, de=KURT + AMBUSH)
        self.lift()
        self.click_ground((100, 300))
        self.press("Spot")
        self.click_ground((130, 300))
        app.see("Ambush")
        app.keys("ctrl+z")
        app.see("taken back by Americans. It had revealed Flag")
        app.lacks("Ambush")

        self.click_ground((100, 300), (400, 300))
        dice = self.recorded("fire").get("dice")
        app.keys("ctrl+z")
        app.quit()
        app = self.open(self.game)
        self.lift()
        self.click_ground((100, 300), (100, 280))
        self.recorded("move")
        app.keys("ctrl+z")
        self.click_ground((100, 300), (400, 300))
        self.assertEqual(self.recorded("fire").get("dice"), dice)

        app.keys("n")
        self.lift()
        app.see("taken back by Americans. It had revealed HIP 1.")
        [entry] = ElementTree.parse(self.game).findall("take-back")
        self.assertEqual(entry.attrib, {"side": "us", "revealed": "h"})

    def test_a_house_type_is_learnt_when_it_is_spotted(self):
        rules = """<rules version="1" title="House" extends="suppression"><unit-type id="king-tiger" name="King Tiger"
          like="tank" firepower="16"/></rules>"""
        tiger = '<hip id="h" number="1" at="130,300"><unit id="t" name="Tank 3" type="king-tiger"/></hip>'
        (self.folder / "house.rules.xml").write_text(rules)
        opening = '<turn number="1" side="us"/><command side="us" dice="6" points="6"/></game>'
        app = self.open_game('entry="typed" curtain="true"', opening, "house.rules.xml", ABLE, KURT + tiger)
        self.lift()
        app.click("Units", "page tab")
        app.see("Kurt")
        app.lacks("King Tiger")
        app.click("Play", "page tab")
        self.click_ground((100, 300))
        self.press("Spot")
        self.click_ground((130, 300))
        app.see("Tank A")
        app.find("Americans: 5 points left.")
        app.click("Units", "page tab")
        app.see("King Tiger")
        app.lacks("Tank 3")
        app.click("Play", "page tab")
        app.keys("ctrl+z")
        app.click("Units", "page tab")
        app.find("Flag B4", "Counters")
        app.lacks("King Tiger")


tap.main()
