"""Cards, overwatch and a reaction on the way in the recorder, and the lab's list of changes."""

import tap
from record_window import ABLE, KURT, RecordTest

PLATOON = '<formation id="first" name="1st Platoon"/>' + ABLE.replace("type=", 'formation="first" type=')
CARDS = """<rules version="2" extends="suppression">
  <mechanisms sequence="deck"/><reactions overwatch="1"/>
</rules>"""


class Draws(RecordTest):
    def test_cards_are_typed_and_overwatch_stops_a_mover(self):
        (self.folder / "cards.rules.xml").write_text(CARDS)
        app = self.open_game('entry="typed"', rules="cards.rules.xml", us=PLATOON, de=KURT)
        app.find("Still to draw: Americans 1, Germans 1, end of turn 1.")
        self.press("Germans")
        app.see("May act: Kurt.")
        self.find_table()
        self.click_ground((400, 300))
        self.press("Overwatch")
        self.press("Americans: 1st Platoon")
        app.see("May act: Able.")
        self.click_ground((100, 300), (100, 120))
        app.see("On overwatch: Kurt.")
        self.click_ground((400, 300), (100, 200))
        app.keys("1", "3")
        app.see("Its move ends in")
        fire = self.recorded("fire")
        self.assertEqual(fire.find("condition").get("at"), fire.get("at"))
        self.assertAlmostEqual(float(fire.get("at").split(",")[1]), 200, delta=3)
        self.assertEqual(self.audit()["findings"], [])

    def test_the_lab_says_what_changed(self):
        path = self.folder / "cards.rules.xml"
        path.write_text(CARDS)
        app = self.start("cards", path)
        app.find("Platoon")  # The deck has its usual figures, though no file states them.
        app.click("What Changed…")
        app.see("“Who acts” is now Deck of cards, instead of Command points.")
        app.click("Copy")
        app.miss("instead of Command points")


if __name__ == "__main__":
    tap.main()
