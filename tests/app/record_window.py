"""What the tests of recording share: a small battle, and its file as the window writes it."""

import json
import os
import subprocess
import xml.etree.ElementTree as ElementTree

from desktop import WindowTest

SCENARIO = """<scenario version="1" title="Skirmish" turns="1" first="us" rules="{rules}">
  <map width="600" height="600"/>
  <objective id="well" at="200,300" radius="40"/>
  <side id="us" name="Americans" nation="usa">{us}</side>
  <side id="de" name="Germans" nation="germany">{de}</side>
</scenario>"""
ABLE = '<unit id="able" name="Able" type="rifle" quality="5" phases="1" at="100,300"/>'
KURT = '<unit id="kurt" name="Kurt" type="rifle" phases="1" at="400,300"/>'


class RecordTest(WindowTest):
    def write_scenario(self, rules="suppression", us=ABLE, de=KURT):
        """Its first game will be `self.game`."""
        path = self.folder / "skirmish.scenario.xml"
        path.write_text(SCENARIO.format(rules=rules, us=us, de=de))
        self.game = self.folder / "skirmish-1.game.xml"
        return path

    def open_game(self, attributes, rest="</game>", rules="suppression", us=ABLE, de=KURT, version=1):
        """Spares a test the Play dialog. `rest` follows the set-up."""
        self.game = self.folder / "skirmish.game.xml"
        scenario = SCENARIO.format(rules=rules, us=us, de=de)
        text = f'<game version="1" {attributes}>{scenario}{rest}'
        self.game.write_text(text.replace('version="1"', f'version="{version}"'))
        return self.open(self.game)

    def open(self, path):
        self.app = self.start("Skirmish", path)
        return self.app

    def start_from_dialog(self):
        """Closes the first tab afterwards, so that only one map is left to find."""
        self.app.keys("alt+s")
        self.app.leave("Skirmish")
        self.app.wait(lambda: {self.game.name, "Take Back"} <= set(self.app.names()), "the new game")
        self.app.keys("alt+1", "ctrl+w")

        def alone():
            # Later versions of GTK list no hidden page, but they do list its tab.
            names = self.app.names()
            tabs = {name for name in names if name.endswith(" · Skirmish")}
            return names.count("Map") == 1 and self.game.name in names and len(tabs) <= 1

        self.app.wait(alone, "the first tab to close")

    def flip(self, title):
        """A click anywhere on a row flips its switch."""
        self.app.click(title, "list item")

    def press(self, button):
        self.app.click(button, "push button")

    def open_menu(self, button, first_item):
        self.app.click(button)
        self.app.wait_for_typing(first_item)

    def find_table(self):
        self.pixel = self.app.table(600)

    def lift(self):
        self.app.wait_for_typing("Lift the Curtain")
        self.app.keys("Return")
        self.find_table()

    def pass_the_set_up(self, *sides):
        """Behind the curtain each side has a turn, though it has nothing to place."""
        for side in sides or ("Germans", "Americans"):
            self.app.find(f"Over to {side}")
            self.app.wait_for_typing("Lift the Curtain")
            self.app.keys("Return")
            self.press("Finish Setting Up")
            self.app.miss("Finish Setting Up")

    def click_ground(self, *places):
        for place in places:
            self.app.click_at(*self.pixel(*place))

    def bend_at(self, place):
        with self.app.holding("shift"):
            self.click_ground(place)

    def steps(self):
        try:
            root = ElementTree.parse(self.game).getroot()
        except (ElementTree.ParseError, FileNotFoundError):
            return []  # It is being written.
        return [child for child in root if child.tag not in ("scenario", "rules")]

    def recorded(self, tags, fits=lambda step: True):
        """Waits for the file to end in those steps, and returns the first of them once it fits."""
        tags = tags.split()

        def last_steps():
            steps = self.steps()[-len(tags) :]
            return [step.tag for step in steps] == tags and fits(steps[0]) and steps

        return self.app.wait(last_steps, tags)[0]

    def audit(self):
        audit = [os.environ["SANDTABLE_CLI"], "audit", self.game, "--json"]
        return json.loads(subprocess.run(audit, capture_output=True).stdout)
