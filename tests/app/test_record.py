"""Plays whole short games in the real window."""

import json
import os
import subprocess
import xml.etree.ElementTree as ElementTree

import tap
from desktop import WindowTest, run, xdotool

SCENARIO = """<scenario version="1" title="Skirmish" turns="1" first="us" rules="{rules}">
  <map width="600" height="600"/>
  <objective id="well" at="200,300" radius="40"/>
  <side id="us" name="Americans" nation="usa">{us}</side>
  <side id="de" name="Germans" nation="germany">{de}</side>
</scenario>"""
ABLE = '<unit id="able" name="Able" type="rifle" quality="5" phases="1" at="100,300"/>'
KURT = '<unit id="kurt" name="Kurt" type="rifle" phases="1" at="400,300"/>'
GUNS = """<unit id="guns" name="Guns" type="battery"/>
    <unit id="eyes" name="Eyes" type="observer" at="60,60"/>"""


class Record(WindowTest):
    def begin(self, rules, us, de, dice, *switches):
        scenario = self.folder / "skirmish.scenario.xml"
        scenario.write_text(SCENARIO.format(rules=rules, us=us, de=de))
        self.game = self.folder / "skirmish-1.game.xml"
        self.app = app = self.start("Skirmish", scenario)
        app.keys("ctrl+g")
        app.enter("Play This Scenario")
        if dice:
            app.choose("Dice", dice)
        for name in switches:
            self.flip(name)
        app.keys("alt+s")
        self.leave_for_the_game()
        return app

    def leave_for_the_game(self):
        """Closes the first tab, so that only one map is left to find."""
        self.app.leave("Skirmish")
        self.app.see(f"Skirmish · {self.game.name}")
        self.app.keys("alt+1", "ctrl+w")

    def flip(self, title):
        """A click anywhere on a row flips its switch."""
        self.app.click(title, "list item")

    def steps(self, game=None):
        try:
            root = ElementTree.parse(game or self.game).getroot()
        except (ElementTree.ParseError, FileNotFoundError):
            return []  # It is being written.
        return [child for child in root if child.tag not in ("scenario", "rules")]

    def recorded(self, tags):
        """Waits for the file to end in those steps, and returns the first of them."""
        tags = tags.split()
        self.app.wait(lambda: [step.tag for step in self.steps()][-len(tags) :] == tags, tags)
        return self.steps()[-len(tags)]

    def click_ground(self, *places):
        for place in places:
            self.app.click_at(*self.pixel(*place))

    def is_enabled(self, action):
        bus = ["gdbus", "call", "--session", "--dest", "org.sandtable.Sandtable"]
        window = ["--object-path", "/org/sandtable/Sandtable/window/1"]
        return "true" in run(*bus, *window, "--method", "org.gtk.Actions.Describe", action)

    def audit(self):
        audit = [os.environ["SANDTABLE_CLI"], "audit", self.game, "--json"]
        return json.loads(subprocess.run(audit, capture_output=True).stdout)

    def test_a_live_game_under_suppression_that_survives_a_kill(self):
        app = self.begin("suppression", ABLE + GUNS, KURT, 1)
        app.see("Command roll for Americans")
        app.keys("5")
        app.see("Americans: 5 points left.")
        self.pixel = app.table(600)
        self.click_ground((100, 300))
        xdotool("mousemove", *map(round, self.pixel(400, 300)))
        self.assertIn("No effect", app.see("Able fires at Kurt\n300 m"))
        self.click_ground((400, 300))
        app.keys("6", "6")
        self.assertEqual(self.recorded("fire").get("dice"), "6 6")
        app.keys("ctrl+z")
        self.recorded("command")
        app.keys("ctrl+shift+z")
        self.assertIsNotNone(self.recorded("fire").get("time"))

        app.click("Guns", "push button")
        self.click_ground((450, 480), (450, 530))
        shell = self.recorded("artillery")
        self.assertEqual((shell.get("spotter"), shell.get("error")), ("eyes", "2"))
        self.assertAlmostEqual(int(shell.get("scatter")), 180, delta=3)

        before = self.game.read_bytes()
        app.stop()
        self.app = app = self.start("Skirmish", self.game)
        app.see("Americans: 3 points left.")
        self.assertEqual(self.game.read_bytes(), before)
        self.pixel = app.table(600)
        self.click_ground((100, 300), (200, 300))
        self.recorded("move")
        app.see("Able fires at Kurt from 300 m")
        app.click("End Turn", "push button")
        app.see("Command roll for Germans")
        app.keys("2")
        self.click_ground((400, 300), (400, 30))
        app.click("Reason for the Ruling")
        app.type("A lorry")
        app.keys("Return")
        self.assertEqual(self.recorded("move").findtext("ruling"), "A lorry")
        app.click("Hold Fire", "push button")
        app.keys("n")
        app.see("The Game Is Over")
        self.assertEqual(self.recorded("end").get("winner"), "us")
        self.assertEqual(self.audit()["findings"], [])
        self.assertEqual(["A lorry" in r["message"] for r in self.audit()["rulings"]], [True])

    def test_a_game_under_command_dice(self):
        app = self.begin("command-dice", ABLE, KURT, 1)
        app.see("Command roll for Americans")
        app.keys("4", "2", "1")
        self.pixel = app.table(600)
        x, y, width, height = app.box("Command Die 4", "push button")
        end = self.pixel(100, 300)
        app.drag_through((x + width / 2, y + height / 2), (x - 40, y), (end[0] + 30, end[1]), end, end)
        self.assertEqual(self.recorded("assign").get("die"), "4")
        app.keys("3", "3", "1")
        app.click("Command Die 1", "push button")
        self.click_ground((400, 300))
        app.see("Able has 5 AP left.")
        self.click_ground((190, 300))
        app.see("Able has 4 AP left.")
        self.click_ground((400, 300))
        app.keys("6", "6", "n")
        app.see("Kurt has 2 AP left.")
        self.click_ground((190, 300))
        app.keys("6", "5", "n")
        app.see("The Game Is Over")
        self.assertEqual(self.recorded("end").get("winner"), "us")
        self.assertEqual([s.get("by") for s in self.steps() if s.tag == "fire"], ["able", "kurt"])
        self.assertEqual(self.audit()["findings"], [])

    def test_the_curtain_leaves_nothing_of_the_other_side(self):
        us = '<hip id="h1" number="7" at="100,300"><unit id="a" name="Able" type="rifle"/></hip>'
        de = '<hip id="h2" number="8" at="400,300"><unit id="k" name="Kurt" type="rifle"/></hip>'
        app = self.begin("suppression", us, de, 0, "Curtain")

        def take_over(side, place, own, secrets):
            app.see(f"Over to {side}")
            app.click("Lift the Curtain", "push button")
            self.pixel = app.table(600)
            self.click_ground(place)
            app.see(own)
            self.assertEqual([n for n in app.names() if any(word in n for word in secrets)], [])

        take_over("Americans", (100, 300), "Able", ["Kurt", "HIP 8", "Germans:"])
        app.keys("n")
        app.see("Over to Germans")
        self.assertEqual([n for n in app.names() if "Able" in n or "HIP 7" in n], [])
        for action in "export-sheet", "export-picture", "export-forces", "share":
            self.assertFalse(self.is_enabled(action), action)
        take_over("Germans", (400, 300), "Kurt", ["Able", "HIP 7", "Americans:"])
        app.keys("ctrl+p")
        app.see("These pages hold only what this side may know.")

    def test_notes_corrections_a_photo_and_playing_on(self):
        app = self.begin("suppression", ABLE, KURT, 2)
        app.see("Command roll for Americans")
        app.keys("6")
        self.pixel = app.table(600)
        self.click_ground((100, 300), (400, 300))
        app.click("No Dice…", "push button")
        app.enter("Result")
        app.keys("ctrl+a", "5", "Tab")
        app.keys("alt+r")
        app.leave("Skirmish")
        fire = self.recorded("fire")
        self.assertEqual((fire.get("dice"), fire.get("time")), (None, None))
        self.assertEqual(fire.find("condition").get("status"), "pinned")
        self.click_ground((100, 300), (200, 300))
        self.recorded("move")

        app.click("Previous Step")
        photo = self.folder / "table.png"
        run("convert", "-size", "40x30", "xc:green", photo)
        app.click("Attach Photo…", "push button")
        app.choose_file("Open a Photo", photo, "Skirmish")
        app.wait(lambda: self.recorded("fire move").find("photo") is not None, "the photo")
        app.click("Previous Step")
        app.click("Correct", "push button")
        app.keys("1")
        app.see("1 later step does not fit")
        app.see("overspends the command points")

        old = self.game.read_bytes()
        app.click("Play On from Here…", "push button")
        app.enter("Play On from Here")
        self.flip("Germans")
        app.keys("alt+s")
        first, self.game = self.game, self.folder / "skirmish-1-1.game.xml"
        self.leave_for_the_game()
        app.click("End Turn", "push button")
        app.wait(lambda: app.keys("n") or self.steps()[-1].tag == "end", "the computer's turn")
        self.assertEqual([step.tag for step in self.steps()][:4], ["turn", "command"] * 2)
        self.assertEqual(first.read_bytes(), old)

    def test_a_log_that_is_cut_off_goes_on(self):
        self.game = self.folder / "cut.game.xml"
        scenario = SCENARIO.format(rules="suppression", us=ABLE, de=KURT)
        self.game.write_text(
            f'<game version="1" entry="typed">{scenario}<turn number="1" side="us"/><command si'
        )
        self.app = app = self.start("Skirmish", self.game)
        app.see("It was read up to its last whole step")
        app.see("Command roll for Americans")
        app.keys("4")
        self.recorded("turn command")
        run(os.environ["SANDTABLE_CLI"], "validate", self.game)


tap.main()
