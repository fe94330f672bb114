"""Goes through the example game in the real window."""

import tap
from desktop import EXAMPLES, WindowTest

FIRE_RED, SHELL_YELLOW, TRAIL_BLUE = "#B3261E", "#F5B82E", "#1F5AA6"
CARD = "This Step"  # The list below it has every step's sentence too.


class Replay(WindowTest):
    def open_game(self):
        app = self.start("Sandtable")
        app.keys("ctrl+o")
        app.choose_file("Open a Scenario", EXAMPLES / "mill.game.xml", "The Mill")
        app.see("Step 0 of 39")
        return app

    def shows(self, app, colour, east, south):
        """Whether about that colour is within a few pixels of that ground."""
        x, y = app.table()(east, south)
        return app.pixels(colour, (round(x) - 6, round(y) - 6, 12, 12), 18)

    def test_by_step_and_by_turn_in_both_directions(self):
        app = self.open_game()
        tiles = app.tiles_painted()
        app.keys(*["Right"] * 3)
        app.see("Turn 1 · Step 3 of 39")
        app.see("Alpha moves 18 cm to F7.", CARD)
        app.wait(lambda: self.shows(app, TRAIL_BLUE, 400, 700), "the trail")
        app.click("Next Turn")
        app.see("Turn 1 · Step 8 of 39")
        app.click("Previous Step")
        app.see("Step 7 of 39")
        app.wait(lambda: self.shows(app, SHELL_YELLOW, 988, 697), "the impact")
        app.keys("Page_Down", "Page_Down", "Left")
        app.see("Step 11 of 39")
        app.wait(lambda: self.shows(app, FIRE_RED, 620, 800), "the line of fire")
        app.click("Previous Turn")
        app.see("Step 8 of 39")
        app.wait(lambda: not self.shows(app, FIRE_RED, 620, 800), "the line of fire to go")
        app.keys("End")
        app.see("Alpha attacks Zugtrupp in melee.", CARD)
        self.assertEqual(app.tiles_painted(), tiles)

    def test_by_timeline_and_on_play(self):
        app = self.open_game()
        x, y, width, height = app.box("Timeline", "slider")
        app.drag_through((x + 99, y + height / 2), (x + width / 2, y + height / 2), (x + width, y))
        app.see("Turn 5 · Step 39 of 39")
        app.keys("Left", "Left", "Left")
        app.see("Step 36 of 39")
        app.click("Play")
        app.see("Step 39 of 39")
        app.box("Play")
        with app.hasty():
            app.click("Play")
            app.click("Pause")
        paused_at = app.find(" · Step ")
        app.catch_up(2500)  # The next step would come within two seconds.
        self.assertEqual(app.find(" · Step "), paused_at)
        self.assertNotIn("Step 39", paused_at)

    def test_a_disputed_step_gives_its_finding(self):
        app = self.open_game()
        app.click("Next Disputed Step")
        app.see("Step 11 of 39")
        # A machine gun's firepower is 4, and a roll of 4 on that column is 9 points.
        app.see("Turn 1: Bravo should have 9 suppression, not 6. (Fire)")
        self.assertIn("Disputed", app.find("11 · "))

    def test_the_opponent_sees_no_spotter_no_secret_step_and_no_finding(self):
        app = self.open_game()
        app.keys(*["Right"] * 7)
        app.see("Forward Observer spots for it.", CARD)
        half_way = (200 + 880) / 2, (330 + 760) / 2
        app.wait(lambda: self.shows(app, TRAIL_BLUE, *half_way), "the spotter's line")

        app.choose("View", 2)
        app.point_at(0, 0)
        # The Americans' five command rolls are secret, and the first was step 2.
        app.see("Step 6 of 34")
        app.see("Enemy guns fire a ranging round at I8.", CARD)
        app.wait(lambda: not self.shows(app, TRAIL_BLUE, *half_way), "the spotter's line to go")
        shown = " ".join(app.names())
        for secret in "Forward Observer", "Baker", "Charlie", "Sherman", "isputed", "Americans: a":
            self.assertNotIn(secret, shown)

        app.choose("View", 0)
        app.see("Step 7 of 39")

    def test_the_example_opens_from_the_start_page(self):
        app = self.start("Sandtable")
        app.click("A Game of the Mill")
        app.see("Step 0 of 39")

    def test_a_shipped_scenario_and_its_game_open_from_their_card(self):
        app = self.start("Sandtable")
        app.click("Watch a Game of “Exercise at Withy Ford”")
        app.see("Step 0 of 110")
        app.see("The computer played both sides")
        app.keys("ctrl+w")
        app.click("Vaumarin Ridge", "push button")
        app.wait_for_text("Place", "The bocage")


tap.main()
