"""Changes rules in the real window, and reads their odds."""

import tap
from lab_window import RULES, LabTest


class Lab(LabTest):
    def test_infantry_is_made_unkillable_and_saved(self):
        app = self.start("Sandtable")
        app.keys("alt+l")
        app.see("These two rulesets play the same")
        app.click("Tables", "page tab")
        app.click("Roll 2, 4: E")
        app.keys("9", "Tab", "9", "Tab", "9", "Return")
        app.see("These rules have errors")  # A roll of 3 now does more than a 2.
        app.keys("q", "Return")
        app.see("Type suppression points up to 999")
        app.keys("Escape", "9", "Return")
        app.see("Infantry is unkillable by small arms")
        app.enter("• House Rules")

        path = self.folder / "house.rules.xml"
        app.keys("ctrl+s")
        app.choose_file("Save the Rules", path, "House Rules")
        app.miss("• House Rules")
        self.assertEqual(
            [line.strip() for line in path.read_text().splitlines()[1:]],
            [
                '<rules version="1" title="House Rules" extends="suppression">',
                "<effect-table>",
                '<row roll="2" cells="2 3 5 9 9 9 E E E"/>',
                '<row roll="3" cells="1 2 4 5 7 9 E E E"/>',
                "</effect-table>",
                "</rules>",
            ],
        )

        app.click("Roll 12, 1: –")
        app.keys("ctrl+c", *["ctrl+z"] * 4)
        app.see("These two rulesets play the same")
        app.see("• House Rules")
        app.keys("ctrl+v")
        app.see("Infantry is unkillable by small arms")

        table = self.folder / "table.csv"
        table.write_text("Roll;1;4\n2-4;KIA;KIA\n5-12;1;3\n")
        app.click("Effect Table: Copy, Read or Write the Table")
        app.pick(1)
        app.choose_file("Open a Table", table, "House Rules")
        app.see("Roll 12, 2: 3")
        app.miss("Roll 12, 3:")

    def test_a_file_is_compared_reloaded_and_recovered(self):
        path = self.rules_file('<mechanisms melee="roll-under"/>', "morschauser")
        app = self.start("Mine", path)
        app.see("The two melee rules are equivalent")
        app.see("Originally Roll high")
        path.write_text(RULES.format("suppression", '<unit-type id="rifle" firepower="8"/>'))
        app.click("Reload", "push button")
        # Firepower 8 eliminates on 2 to 4, and firepower 2 on a 2 alone.
        app.see("it eliminates 16.7% of the time, instead of 2.8%")
        app.click("Tables", "page tab")
        app.click("Units", "page tab")
        app.click("Sniper, Name: Sniper")
        app.click("Unit Types: Add a Row Like This One")
        app.keys(*"Scout", "Return")
        app.see("Scout, Id: sniper-2")
        drafts = self.folder / ".state" / "sandtable" / "drafts"
        app.wait(lambda: any(b"Scout" in f.read_bytes() for f in drafts.glob("*.draft")), "a draft")
        app.stop()

        app = self.start("Sandtable")
        app.click("Recover")
        app.enter("• Mine")
        app.keys("ctrl+s")
        app.wait(lambda: 'id="sniper-2" name="Scout"' in path.read_text(), "the recovered rules")


if __name__ == "__main__":
    tap.main()
