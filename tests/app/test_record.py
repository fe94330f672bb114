"""Plays whole short games in the real window."""

import os

import tap
from desktop import run
from record_window import ABLE, RecordTest

GUNS = """<unit id="guns" name="Guns" type="battery"/>
    <unit id="eyes" name="Eyes" type="observer" at="60,60"/>"""


class Record(RecordTest):
    def test_a_live_game_under_suppression_that_survives_a_kill(self):
        app = self.open(self.write_scenario(us=ABLE + GUNS))
        app.keys("ctrl+g")
        app.enter("Play This Scenario")
        app.choose("Dice", 1)
        self.start_from_dialog()
        app.find("Command roll for Americans")
        app.keys("5")
        app.see("Americans: 5 points left.")
        self.find_table()
        self.click_ground((100, 300))
        app.point_at(*self.pixel(400, 300))
        self.assertIn("No effect", app.see("Able fires at Kurt\n300 m"))
        self.click_ground((400, 300))
        app.keys("6", "6")
        self.assertEqual(self.recorded("fire").get("dice"), "6 6")
        app.keys("ctrl+z")
        self.recorded("command")
        app.keys("ctrl+shift+z")
        self.assertIsNotNone(self.recorded("fire").get("time"))

        self.press("Guns")
        self.click_ground((450, 480), (450, 530))
        shell = self.recorded("artillery")
        self.assertEqual((shell.get("spotter"), shell.get("error")), ("eyes", "2"))
        self.assertAlmostEqual(int(shell.get("scatter")), 180, delta=3)

        before = self.game.read_bytes()
        app.stop()
        app = self.open(self.game)
        app.see("Americans: 3 points left.")
        app.see("Able fires at Kurt from 30 cm")
        self.assertEqual(self.game.read_bytes(), before)
        app.click("Steps", "page tab")
        app.see("Filter")
        app.click("Play", "page tab")
        app.see("Americans: 3 points left.")
        self.find_table()
        self.click_ground((100, 300))
        self.bend_at((150, 250))
        self.click_ground((200, 300))
        path = self.recorded("move").get("path").replace(",", " ").split()
        self.assertEqual([round(float(metres), -1) for metres in path], [150, 250, 200, 300])
        self.press("End Turn")
        app.see("Command roll for Germans")
        app.keys("2")
        self.click_ground((400, 300), (400, 30))
        app.click("Reason for the Ruling")
        app.type("A lorry")
        app.keys("Return")
        self.assertEqual(self.recorded("move").findtext("ruling"), "A lorry")
        self.press("Hold Fire")
        app.keys("n")
        app.see("The Game Is Over")
        self.assertEqual(self.recorded("end").get("winner"), "us")
        audit = self.audit()
        self.assertEqual(audit["findings"], [])
        self.assertEqual(["A lorry" in r["message"] for r in audit["rulings"]], [True])

    def test_a_game_under_command_dice_from_a_log_that_is_cut_off(self):
        app = self.open_game('entry="typed"', '<turn number="1"/><command si', "command-dice")
        app.see("It was read up to its last whole step")
        app.see("Command roll for Americans")
        app.keys("4", "2", "1")
        self.recorded("turn command")
        run(os.environ["SANDTABLE_CLI"], "validate", self.game)
        self.find_table()
        x, y, width, height = app.box("Command Die 4", "push button")
        end = self.pixel(100, 300)
        app.drag_through((x + width / 2, y + height / 2), (x - 40, y), (end[0] + 30, end[1]), end, end)
        self.assertEqual(self.recorded("assign").get("die"), "4")
        app.keys("3", "3", "1")
        self.press("Command Die 1")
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


tap.main()
