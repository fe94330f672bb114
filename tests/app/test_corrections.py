"""Enters a game from notes in the real window, and mends its earlier steps."""

import tap
from desktop import run
from record_window import RecordTest

OPENING = '<turn number="1" side="us"/><command side="us" dice="6" points="6"/>'
MOVES = '<move counter="able" path="100,200"/><move counter="able" path="200,200"/>'


class Corrections(RecordTest):
    def test_a_result_without_dice_a_ruling_and_a_photo(self):
        app = self.open_game('entry="notes"', f"{OPENING}</game>")
        self.find_table()
        self.click_ground((100, 300), (400, 300))
        self.press("No Dice…")
        app.enter("Result")
        app.keys("5")
        app.see("pinned")
        app.keys("Return")
        app.leave("Skirmish")
        fire = self.recorded("fire")
        self.assertEqual((fire.get("dice"), fire.get("time")), (None, None))
        self.assertEqual(fire.find("condition").get("status"), "pinned")
        self.click_ground((100, 300), (200, 300))
        self.recorded("move")

        app.click("Previous Step")
        self.press("Change Result…")
        app.enter("Result")
        app.keys("1")
        app.click("Reason for the Ruling")
        app.type("A wall")
        app.keys("Return")
        app.leave("Skirmish")
        fire = self.recorded("fire move", lambda step: step.findtext("ruling") == "A wall")
        self.assertEqual(fire.find("condition").get("suppression"), "1")
        self.assertEqual(["A wall" in r["message"] for r in self.audit()["rulings"]], [True])

        photo = self.folder / "table.png"
        run("convert", "-size", "40x30", "xc:green", photo)
        self.press("Attach Photo…")
        app.choose_file("Open a Photo", photo, "Skirmish")
        self.recorded("fire move", lambda step: step.findtext("photo"))
        app.keys("ctrl+z")
        fire = self.recorded("fire move", lambda step: step.find("photo") is None)
        self.assertEqual(fire.findtext("ruling"), "A wall")

    def test_deleting_a_step_scores_the_game_again(self):
        end = '<end winner="us"><score side="us" points="3" objectives="well"/><score side="de" points="0"/></end>'
        app = self.open_game('entry="notes"', f'{OPENING}<move counter="able" path="200,300"/>{end}</game>')
        app.keys("End", "Left")
        app.click("Play", "page tab")
        self.press("Delete Step")
        end = self.recorded("end", lambda step: step.get("winner") is None)
        self.assertEqual([score.attrib for score in end], [{"side": s, "points": "0"} for s in ("us", "de")])
        self.assertEqual(self.audit()["findings"], [])
        app.keys("ctrl+z")
        self.recorded("end", lambda step: step.get("winner") == "us")

    def test_correcting_inserting_deleting_and_undoing(self):
        app = self.open_game('entry="notes"', f"{OPENING}{MOVES}</game>")
        self.find_table()
        app.click("Previous Step")
        app.see("Looking Back at Step 3")
        self.press("Insert Before")
        app.see("Inserting Step 3")
        self.click_ground((100, 300), (60, 260))
        inserted = self.recorded("move move move")
        self.assertAlmostEqual(float(inserted.get("path").split(",")[0]), 60, delta=3)
        # The click that ended the insertion must not open the unit's history.
        self.press("Delete Step")
        self.assertEqual(self.recorded("command move move").get("dice"), "6")
        self.assertEqual([s.get("path") for s in self.steps()[2:]], ["100,200", "200,200"])

        app.see("Looking Back at Step 2")
        self.press("Correct")
        app.see("Correcting Step 2")
        app.keys("1")
        app.see("1 later step does not fit")
        app.see("overspends the command points")
        app.keys("ctrl+z")
        self.recorded("command move move", lambda step: step.get("dice") == "6")
        app.keys("ctrl+z")
        self.assertEqual(self.recorded("move move move").attrib, inserted.attrib)
        app.keys("ctrl+z")
        self.recorded("command move move")

        app.keys("n")
        app.see("Americans: 4 points left.")
        self.open_menu("Other Steps", "Turn 1 for Germans")
        app.keys("Down", "Down", "Down")
        app.wait_for_typing("End of the game")
        app.keys("Return")
        app.see("The Game Is Over")
        self.recorded("move move end")

    def test_a_take_back_ends_the_undoing_of_corrections(self):
        app = self.open_game('entry="notes"', f"{OPENING}{MOVES}</game>")
        app.see("Americans: 4 points left.")
        self.open_menu("Umpire’s Menu", "Correct This Step")
        app.keys("d")
        self.recorded("command move")
        app.choose("View", 1)
        self.press("Take Back")
        self.recorded("turn command")
        app.choose("View", 0)
        self.press("Take Back")
        self.recorded("turn")


tap.main()
