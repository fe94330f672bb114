"""Ties and fakes under command dice, in the recorder, the inspector and the lab."""

import xml.etree.ElementTree as ElementTree

import tap
from accessible import Widget
from desktop import EXAMPLES
from record_window import ABLE, KURT, RecordTest

BAKER = '<unit id="baker" name="Baker" type="rifle" quality="5" phases="1" at="100,100"/>'
LATE = '<unit id="late" name="Late" type="rifle" quality="3" at="50,50"/>'
FAKE = '<fake id="f" at="100,550"/>'
USUAL_KURT = KURT.replace(' phases="1"', "")
FAR_KURT = USUAL_KURT.replace("400,300", "550,50")  # Out of range, so that no reaction is offered.
TIED_KURT = KURT.replace("phases", 'quality="5" phases')
ROLLED = """<turn number="1"/><command side="us" dice="4 2 1"/><command side="de" dice="3 3 1"/></game>"""


class CommandDice(RecordTest):
    def test_sides_roll_for_a_tie_and_choose_among_their_squads(self):
        app = self.open_game('entry="typed"', ROLLED, "command-dice", ABLE + BAKER, TIED_KURT)
        self.press("Done with the Dice")
        self.press("Done with the Dice")
        app.see("Type the die for Americans.")
        app.keys("6")
        app.see("Type the die for Germans.")
        app.keys("1")
        app.see("Baker has 1 AP left.")
        self.find_table()
        self.click_ground((100, 300))
        self.click_ground((130, 300))
        app.see("Kurt has 1 AP left.")
        app.keys("n")
        app.see("Baker has 1 AP left.")
        self.assertEqual([s.get("counter") for s in self.steps() if s.tag == "move"], ["able"])
        self.assertEqual([s.get("among") for s in self.steps() if s.tag == "tie-break"], ["us de"])
        self.assertEqual(self.audit()["findings"], [])

    def told_of_a_flag(self, counter, name):
        """Everything that the Germans read once it has taken a die and moved twice."""
        app = self.open_game('entry="typed" curtain="true"', ROLLED, "command-dice", counter + LATE, FAR_KURT)
        self.lift()
        self.press("Command Die 4")
        self.press(name)
        self.assertEqual(self.recorded("assign").get("die"), "4")
        self.hand_over("Done with the Dice", "Germans")
        self.press("Done with the Dice")
        self.hand_over("Pass", "Americans")
        self.press(f"Call {name} for Phase 1")
        app.see(f"{name} has 5 AP left.")
        self.click_ground((130, 550), (160, 550))
        self.assertEqual([s.tag for s in self.steps()].count("move"), 2)
        self.press("Next Squad")
        self.hand_over(f"Call {name} for Phase 3", "Germans")
        app.find("Call Kurt for Phase 3")
        told = []
        for tab in "Steps", "Units", "Luck", "Play":
            app.click(tab, "page tab")
            told.append([text for _, text, _ in app.widgets()])
        self.assertEqual(self.audit()["findings"], [])
        app.stop()
        return told

    def click_field(self, name, role):
        x, y, _, height = self.app.box(name, role)
        self.app.click_at(x + 10, y + height / 2)

    def hand_over(self, button, side):
        self.press(button)
        self.app.see(f"Over to {side}")
        self.lift()

    def test_a_fake_takes_a_die_and_passes_for_a_squad(self):
        hip = '<hip id="f" number="1" at="100,550"><unit id="a" name="Able" type="rifle" activation="6"/></hip>'
        self.assertEqual(self.told_of_a_flag(FAKE, "Fake B6"), self.told_of_a_flag(hip, "Able"))

    def test_the_inspector_sets_a_fake_s_activation(self):
        path = self.write_scenario("command-dice", ABLE + FAKE)
        app = self.open(path)
        self.find_table()
        self.click_ground((100, 550))
        self.click_field("Activation", "spin button")
        app.keys("ctrl+a", "6", "Return")
        app.save()
        self.assertEqual(ElementTree.parse(path).find(".//fake").get("activation"), "6")

    def test_the_lab_gives_all_fakes_one_activation_and_takes_it_back(self):
        path = self.folder / "mine.rules.xml"
        path.write_text('<rules version="1" title="Mine" extends="command-dice"/>')
        app = self.app = self.start("Mine", path)
        app.find("Who rolls for ties")
        while app.box("Activation of a fake", "text")[1] > 700:
            app.scroll_at(200, 600, 3)
        self.assertEqual(app.ask("Activation of a fake", Widget.text, "text"), "")
        self.click_field("Activation of a fake", "text")
        app.type("4\n")
        app.miss("These two rulesets play the same")
        app.save()
        self.assertEqual(ElementTree.parse(path).find("command-dice").attrib, {"fake-activation": "4"})
        self.press("Back to the Original")
        app.see("These two rulesets play the same")

    def test_the_lab_shows_the_ties_of_rules_that_do_not_state_them(self):
        rules = (EXAMPLES.parent / "rules" / "suppression.rules.xml").read_text()
        path = self.folder / "old.rules.xml"
        path.write_text(rules.replace(' ties="sides"', "").replace('"command-points"', '"command-dice"'))
        app = self.start("Suppression", path)
        app.find("Each squad")


tap.main()
