"""Builds rules in the lab's form, and reads their odds."""

import os
from pathlib import Path

import tap
from lab_window import LabTest

TABLES = Path(os.environ["G_TEST_SRCDIR"]) / "tests" / "lab" / "tables"


class Procedures(LabTest):
    def charted(self, app, title, reading):
        def read():
            return app.ask(title, lambda chart: chart.property("Accessible", "Description"), "image")

        app.wait(lambda: reading in read(), f"{reading} in the chart of {title}")

    def test_a_check_is_built_line_by_line(self):
        path = self.rules_file()
        app = self.start("Mine", path)
        app.click("Procedures", "page tab")
        app.click("New Rule")
        app.pick(3)
        app.see("A unit takes it after it is fired at.")
        app.see("Add a roll or an effect to see its odds.")
        app.click("Add a Line")
        app.pick(0)
        app.wait_for_typing("Name")
        app.type("Nerve\n")
        app.see("Nerve: Secretly roll 2D6.")
        app.click("Add a Modifier")
        app.click("Add", "text")
        app.keys("ctrl+a", "minus")
        app.click("Add: Insert from a List")
        app.type("unit cover")
        app.keys("Return")
        app.see("−1 for each point of the unit’s cover.")
        app.click("Add a Line")
        app.pick(2)
        app.see("2. The unit is pinned if “Nerve” is over 7.")
        # 2D6 is over 7 in 15 ways of 36, and over 9 in 6. The chart follows before anything is stored.
        self.charted(app, "Unit: status", "0; Pinned or worse: 41.7%")
        app.click("Only if", "text")
        app.keys("ctrl+a")
        app.type("nerv > 9")
        app.see("Only if: Nothing is called “nerv”. Did you mean “nerve”?")
        app.keys("Home", *["Right"] * 4, "e")
        app.miss("Did you mean")
        self.charted(app, "Unit: status", "0; Pinned or worse: 16.7%")
        app.save()
        self.assertRegex(path.read_text(), '<inflict status="pinned" on="unit" when="nerve (>|&gt;) 9"/>')
        app.keys("ctrl+z")
        app.see("is over 7.")
        app.keys(*["ctrl+z"] * 7)
        app.see("Ideas to Start From")

    def test_an_idea_is_charted_by_another_fact(self):
        app = self.start("Mine", self.rules_file())
        app.click("Procedures", "page tab")
        app.click("Long range")
        app.see("Long range: −1 if the range is over half of the greatest range.")
        # Beyond 20 cm, firepower 2 reads the column for 1, which pins or worse in 3 ways of 36.
        self.charted(app, "Target: status", "25 cm; Pinned or worse: 8.3%")
        app.choose("Fact to Chart It By", 1)
        app.click("Distance to the target", "text")
        app.type("30")
        app.click("Back to the List")
        app.see("It replaces your “Fire”.")
        app.click("Flank armour")
        # From the rear, a tank's D6 + 4 + 3 reaches an armour of 9 on five faces.
        self.charted(app, "Target: status", "180; Pinned or worse: 83.3%")
        app.click("Back to the List")
        app.click("Armour")
        app.click("Tank", "text")
        app.keys("ctrl+a")
        app.type("thick\n")
        app.see("Type a number, or 1 for yes.")

    def test_a_table_that_is_no_effect_table_is_taken(self):
        app = self.start("Mine", self.rules_file())
        app.click("Tables", "page tab")
        app.click("Effect Table: Copy, Read or Write the Table")
        app.pick(1)
        app.choose_file("Open a Table", TABLES / "odds-one-die.csv", "")
        app.click("Make It My Own Table")
        app.enter("• Mine")
        app.see("Table: Odds one die")
        for code, meaning in [("AE", 6), ("AR", 5), ("DR", 2), ("EX", 7), ("DE", 3)]:
            app.click(f"{code}: What Does It Do?")
            app.pick(meaning)
            app.miss(f"{code}: What Does It Do?")
        app.click("Use It for Melee")
        app.see("Odds of “Melee”")
        app.click("Target: faces that succeed in melee", "text")
        app.type("1")
        # At 3:1, one EX and three DE.
        self.charted(app, "Target: status", "Eliminated: 66.7%")


if __name__ == "__main__":
    tap.main()
