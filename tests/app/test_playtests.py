"""Runs playtests from the rules lab in the real window."""

import json
import os
import shutil

import tap
from desktop import EXAMPLES, run
from lab_window import LabTest


class Playtests(LabTest):
    def test_playtests_of_an_open_scenario(self):
        scenario = self.folder / "mill.scenario.xml"
        shutil.copy(EXAMPLES / scenario.name, scenario)
        app = self.start("The Mill", scenario)
        app.keys("ctrl+t")
        app.see("Computer play is a guide to what to try with people")

        def play(games):
            app.burst("alt+g", *str(games), "alt+p")

        with app.hasty():
            play(999999)
            app.enter("Playing the Games")
            app.keys("Escape")
        app.leave("House Rules")
        app.lacks("games of The Mill")

        play(6)
        app.see("6 games of The Mill")
        app.see("The worst square")
        app.enter("House Rules")
        for kind in "json", "csv":
            path = self.folder / f"results.{kind}"
            app.click(f"Export as {kind.upper()}")
            app.choose_file("Export the Results", path, "House Rules")
            app.wait(path.exists, path.name)
        arguments = "--games", 6, "--seed", 1, "--json"
        expected = run(os.environ["SANDTABLE_CLI"], "playtest", scenario, *arguments)
        exported = json.loads((self.folder / "results.json").read_text())
        self.assertEqual(exported["figures"], json.loads(expected)["figures"])
        self.assertIn("longest-wait", (self.folder / "results.csv").read_text())

        app.keys("alt+y")
        app.pick(1)
        play(4)
        app.see("There is no difference to be seen")
        app.enter("House Rules")
        app.keys("alt+y")
        app.pick(2)
        play(2)
        app.see("2 games of The Mill")
        app.see("24cm")
        app.enter("House Rules")

        rules = self.folder / "house.rules.xml"
        app.keys("alt+u")
        app.choose_file("Save the Rules", rules, "House Rules")
        app.see("• The Mill")
        app.keys("ctrl+Prior", "ctrl+s")
        app.wait(lambda: 'rules="house.rules.xml"' in scenario.read_text(), "the scenario’s rules")

    def test_a_typical_game_opens(self):
        app = self.start("Mine", self.rules_file())
        app.click("Playtest", "page tab")
        app.see("Example: ")
        app.keys("alt+g", "3", "alt+p")
        app.see("3 games of")
        app.enter("Mine")
        app.click("Watch a typical game")
        app.see("Next Step")
        app.click("Play", "page tab")
        app.see("Play On from Here")


if __name__ == "__main__":
    tap.main()
