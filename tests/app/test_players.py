"""Who plays a recorded game, and under which rules: the Play dialog, the curtain, the computer."""

import xml.etree.ElementTree as ElementTree

import tap
from crowded import crowded
from record_window import SCENARIO, RecordTest

HOUSE_RULES = '<rules version="1" title="House" extends="{}"/>'


class Players(RecordTest):
    def test_the_rules_of_a_file_and_playing_on_against_the_computer(self):
        rules = self.folder / "house.rules.xml"
        rules.write_text(HOUSE_RULES.format("nothing"))
        app = self.open(self.write_scenario("command-dice"))
        app.keys("ctrl+g")
        app.enter("Play This Scenario")
        self.press("Open a Rules File")
        app.choose_file("Open a Rules File", rules, "Cannot Play Under These Rules")
        app.keys("Escape")
        app.leave("Play This Scenario")
        rules.write_text(HOUSE_RULES.format("suppression"))
        self.press("Open a Rules File")
        app.choose_file("Open a Rules File", rules, "Play This Scenario")
        app.see(rules.name)
        self.start_from_dialog()
        self.assertIsNotNone(self.recorded("turn command"))
        self.assertEqual(ElementTree.parse(self.game).find("rules").get("title"), "House")

        first, old = self.game, self.game.read_bytes()
        self.open_menu("Umpire’s Menu", "Correct This Step")
        app.keys("o")
        app.enter("Play On from Here")
        self.flip("Germans")
        self.game = self.folder / "skirmish-1-1.game.xml"
        self.start_from_dialog()
        self.press("End Turn")
        app.wait(lambda: app.keys("n") or "end" in [s.tag for s in self.steps()], "the end")
        self.assertEqual([step.tag for step in self.steps()][:5], ["command", *["turn", "command"] * 2])
        self.assertEqual(first.read_bytes(), old)

    def test_a_suggested_order_against_the_expert(self):
        opening = '<turn number="1" side="us"/><command side="us" dice="6" points="6"/></game>'
        app = self.open_game('entry="rolled" computer="de" temper="expert"', opening, version=2)
        self.press("Suggest an Order")
        app.see("Suggested: Able")
        app.see("your side won")
        self.assertEqual(len(self.steps()), 2)
        self.press("Do It")
        app.wait(lambda: len(self.steps()) > 2, "the order")
        self.assertIn("able", self.steps()[2].attrib.values())
        app.wait(lambda: "Do It" not in app.names(), "the suggestion to go")
        app.wait(lambda: app.keys("n") or "end" in [s.tag for s in self.steps()], "the end")
        self.assertEqual(ElementTree.parse(self.game).getroot().get("temper"), "expert")

    def open_crowded_game(self):
        """The computer's first choice on this map takes it over a second."""
        us, de = (
            "".join(
                f'<unit id="{side}{n}" type="rifle" at="{x + n % 10 * 140},{100 + n // 10 * 140}"/>'
                for n in range(200)
            )
            for side, x in (("us", 100), ("de", 1600))
        )
        scenario = crowded(SCENARIO.format(rules="suppression", us=us, de=de), 20_000)
        opening = '<turn number="1" side="us"/><command side="us" dice="6" points="6"/>'
        self.game = self.folder / "skirmish.game.xml"
        self.game.write_text(
            f'<game version="1" entry="rolled" computer="de">{scenario}{opening}</game>'
        )
        self.open(self.game).tiles_painted()
        self.app.see("End Turn")
        return self.app

    def test_a_choice_that_is_overtaken_is_dropped(self):
        app = self.open_crowded_game()
        with app.hasty():
            app.keys("n", "ctrl+z")
        app.catch_up(1500, threads=True)  # It would pause before a second step.
        self.assertEqual([step.tag for step in self.steps()], ["turn", "command", "take-back"])
        app.keys("n")
        app.wait(lambda: len(self.steps()) > 5, "the computer’s step")

    def test_quitting_while_the_computer_thinks(self):
        app = self.open_crowded_game()
        with app.hasty():
            app.keys("n")
            app.quit()
        self.assertEqual([step.get("side") for step in self.steps()][:4], ["us", "us", "de", "de"])

    def test_the_curtain_leaves_nothing_of_either_side(self):
        us = '<hip id="h1" number="7" at="100,300"><unit id="a" name="Able" type="rifle"/></hip>'
        de = '<hip id="h2" number="8" at="400,300"><unit id="k" name="Kurt" type="rifle"/></hip>'
        american, german = ["Able", "HIP 7", "Americans:"], ["Kurt", "HIP 8", "Germans:"]
        app = self.open_game('entry="rolled"', us=us, de=de)
        self.recorded("command")
        self.open_menu("Umpire’s Menu", "Correct This Step")
        app.keys("Up", "Return")
        app.enter("Players and Dice")
        self.flip("Curtain")
        app.keys("alt+a")
        app.leave("Skirmish")

        def told(secrets):
            return [name for name in app.names() if any(word in name for word in secrets)]

        def take_over(side, place, own, secrets):
            app.see(f"Over to {side}")
            self.assertEqual(told([*american, *german, "Map", "Take Back"]), [])
            for action in "export-sheet", "export-picture", "export-forces", "share":
                self.assertFalse(app.is_enabled(action), action)
            app.wait_for_typing("Lift the Curtain")
            app.keys("Return")
            self.find_table()
            self.click_ground(place)
            app.see(own)
            self.assertEqual(told(secrets), [])

        take_over("Americans", (100, 300), "Able", german)
        self.assertEqual(ElementTree.parse(self.game).getroot().get("curtain"), "true")
        app.keys("n")
        take_over("Germans", (400, 300), "Kurt", american)
        app.keys("ctrl+p")
        app.see("These pages hold only what this side may know.")


tap.main()
