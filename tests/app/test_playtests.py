"""Runs playtests from the rules lab in the real window."""

import json
import os
import shutil

import tap
from desktop import EXAMPLES, run
from lab_window import LabTest

DUEL = EXAMPLES.parent.parent / "tests/support/duel.scenario.xml"
LANDING = DUEL.with_name("landing.scenario.xml")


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

    def open_lab_of(self, original, title):
        scenario = self.folder / original.name
        shutil.copy(original, scenario)
        app = self.start(title, scenario)
        app.keys("ctrl+t")
        app.enter("House Rules")
        return app, scenario

    def test_a_proposal_is_applied_and_undone(self):
        app, scenario = self.open_lab_of(LANDING, "Landing")
        even = self.folder / "even.xml"
        found = run(os.environ["SANDTABLE_CLI"], "balance", LANDING, "--seed", 1, "--games", 100, "--json", "-o", even)
        change = json.loads(found)["proposals"][0]["change"]
        app.keys("alt+y")
        app.pick(4)
        app.burst("alt+g", *"100", "alt+p")
        app.find("What would balance Landing")
        app.enter("House Rules")
        app.click(f"Apply: {change}")
        app.see("• Landing")
        app.click(f"Undo: {change}")
        app.miss("• Landing")
        app.click(f"Apply: {change}")
        app.keys("ctrl+Prior", "ctrl+s")
        app.wait(lambda: scenario.read_text() == even.read_text(), "the changed scenario")
        app.keys("ctrl+z", "ctrl+Next")
        app.find(f"Apply: {change}")

    def test_a_proposal_for_a_closed_scenario_opens_a_copy(self):
        app, scenario = self.open_lab_of(LANDING, "Landing")
        app.keys("alt+y")
        app.pick(4)
        app.burst("alt+g", *"100", "alt+p")
        app.find("What would balance Landing")
        app.enter("House Rules")
        app.keys("ctrl+Prior", "ctrl+w")
        app.click(app.find("Apply: "))
        app.see("• Landing")
        app.keys("ctrl+z")
        app.miss("• Landing")
        self.assertEqual(scenario.read_text(), LANDING.read_text())

    def test_runs_are_kept_and_compared(self):
        shorter = self.folder / "shorter.xml"
        shorter.write_text(DUEL.read_text().replace('turns="2"', 'turns="1"'))
        home = f"XDG_DATA_HOME={self.folder / '.data'}"
        run("env", home, os.environ["SANDTABLE_CLI"], "playtest", shorter, "--games", 7, "--seed", 1, "--keep")
        app, _ = self.open_lab_of(DUEL, "Duel")
        app.burst("alt+g", "5", "alt+p")
        app.see("5 games of Duel")
        app.enter("House Rules")
        app.click("Kept Runs…")
        app.enter("Kept Runs")
        app.click(app.find("· 7 games"))
        app.click(app.find("· 5 games"))
        app.keys("alt+o")
        app.leave("House Rules")
        app.find("turns 1 → 2")

        app.click("Kept Runs…")
        app.enter("Kept Runs")
        app.click(app.find("· 7 games"))
        app.keys("alt+f")
        app.see("Forget the Ticked Runs?")
        app.keys("alt+f")
        app.wait(lambda: len(list(self.folder.glob(".data/sandtable/runs/*.run"))) == 1, "one run")

    def test_played_games_are_summed_up(self):
        game = self.folder / "friday.game.xml"
        run(os.environ["SANDTABLE_CLI"], "play", DUEL, "--seed", 1, "-o", game)
        app, _ = self.open_lab_of(DUEL, "Duel")
        app.burst("alt+g", "5")
        app.click("Played Games…")
        app.choose_file("Open Games to Sum Up", game, "House Rules")
        app.find("1 game that people played")
        app.find("Computer")


if __name__ == "__main__":
    tap.main()
