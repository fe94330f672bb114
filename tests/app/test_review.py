"""Reviews the example game in the real window. Step numbers are read off its file."""

import base64
import shutil
import xml.etree.ElementTree as ElementTree

import tap
from desktop import EXAMPLES, WindowTest, run

FIRE_RED, SHELL_YELLOW, TRAIL_BLUE = "#B3261E", "#F5B82E", "#1F5AA6"
ARTILLERY_MARK, NOTE_MARK = "#C2571A", "#613583"


class Review(WindowTest):
    def open_game(self, change=lambda text: text):
        shutil.copy(EXAMPLES / "mill.scenario.xml", self.folder)
        self.game = self.folder / "mill.game.xml"
        self.game.write_text(change((EXAMPLES / "mill.game.xml").read_text()))
        app = self.start("The Mill", self.game)
        app.see("Step 0 of 39")
        return app

    def shows(self, app, colour, at):
        return app.pixels(colour, (round(at[0]) - 8, round(at[1]) - 8, 16, 16), 18)

    def rows(self, app):
        """The numbers of the steps that are in sight in a list."""
        names = [name for _, name, role in app.widgets() if role == "list item"]
        return sorted(int(n.split()[0]) for n in names if " · " in n and n[0].isdigit())

    def notes(self):
        return [(n.get("side"), n.text) for n in ElementTree.parse(self.game).iter("note")]

    def test_marks_by_click_and_by_key(self):
        app = self.open_game()
        timeline = app.box("Timeline")
        app.click_at(*app.wait(lambda: app.pixels(NOTE_MARK, timeline), "notes")[-1])
        app.see("Step 22 of 39")
        app.see("Note: Artillery feels right")
        app.click_at(*app.pixels(ARTILLERY_MARK, timeline)[0])
        app.see("Step 7 of 39")
        app.see("5 on a D6")
        for key, step in ("f", 11), ("l", 22), ("r", 32), ("shift+a", 30), ("n", 10), ("F8", 11):
            app.keys(key)
            app.see(f"Step {step} of 39")
        app.see("6 of 9, headed 4")
        app.see("9 points of suppression")

    def test_overlays_and_play(self):
        app = self.open_game()
        at = app.table()
        first_move, first_shell = at(360, 700), at(988, 697)
        app.keys("Page_Down", "Page_Down", "o")
        app.wait(lambda: self.shows(app, TRAIL_BLUE, first_move), "the turn's trails")
        app.keys("End")
        app.wait(lambda: not self.shows(app, SHELL_YELLOW, first_shell), "another turn")
        app.keys("o")
        app.wait(lambda: self.shows(app, SHELL_YELLOW, first_shell), "the game's impacts")
        app.keys("o")
        app.wait(lambda: not self.shows(app, TRAIL_BLUE, first_move), "one step alone")
        app.keys("Home", *["period"] * 4)
        app.see("16×")
        app.keys("space")
        app.see("Step 39 of 39")

    def test_tab_enters_the_list_at_the_present_step(self):
        app = self.open_game()
        app.keys("l")
        app.see("Step 22 of 39")
        app.keys("ctrl+f", "Tab", "Tab", "Down")
        app.see("Step 23 of 39")

    def test_search_filters_and_a_units_history(self):
        app = self.open_game()
        app.keys("ctrl+f")
        app.type("muller routed")
        app.see("1 step matches")
        app.keys("Return")
        app.see("Step 30 of 39")
        app.keys("Escape")
        app.miss("step matches")
        app.click("Filter")
        app.choose("Filter by Side", 2)
        app.choose("Filter by Kind", 3)
        app.wait(lambda: self.rows(app) == [10, 19, 35], "the Germans' moves")
        app.click("Filter")
        app.miss("steps match")

        app.click_at(*app.table()(500, 800))
        app.see("Bravo (Americans)")
        self.assertIn("18 cm", app.names())
        app.click(app.see("14 · Bravo rallies"))
        app.see("Suppression 3, pinned")
        app.click("All Counters")
        app.click(app.see("Sherman · hidden at"))
        app.see("Sherman (Americans)")

        app.choose("View", 2)
        app.point_at(0, 0)
        app.miss("Sherman")
        app.click("Steps", "page tab")
        app.see(" of 34")
        app.lacks("Sherman")

    def test_the_filter_button_stays_under_the_pointer(self):
        app = self.open_game()
        before = app.box("Filter")
        app.click("Filter")
        app.choose("Filter by Side", 2)
        app.see("steps match")
        self.assertEqual(app.box("Filter"), before)

    def test_notes_reach_the_file_from_a_sides_view(self):
        app = self.open_game()
        fake = "de", "The fake should draw the tank south."
        app.keys("n")
        app.choose("View", 1)
        app.point_at(0, 0)
        app.see("Step 9 of 35")
        app.miss(fake[1])
        app.keys("ctrl+m")
        app.enter("Note on Step 9")
        app.type("Is <that> a fake?")
        app.keys("ctrl+Return")
        app.leave("The Mill")
        app.see("Note for Americans: Is <that> a fake?")
        self.assertEqual(self.notes()[:2], [fake, ("us", "Is <that> a fake?")])
        app.click("Edit Note")
        app.enter("Note on Step 9")
        app.keys("alt+d")
        app.leave("The Mill")
        app.miss("Is <that>")
        self.assertEqual([side for side, _ in self.notes()], ["de", None])

    def test_other_rules_times_a_ruling_and_a_photo(self):
        run("convert", "-size", "80x60", "xc:#00FF00", self.folder / "table.png")
        photo = base64.b64encode((self.folder / "table.png").read_bytes()).decode()

        def attach(text):
            for turn, time in ('"1" side="us"', "19:00:00"), ('"1" side="de"', "19:04:10"):
                text = text.replace(f"number={turn}", f'number={turn} time="2026-03-14T{time}Z"')
            ruled = f'500,800"><ruling>They ran.</ruling><photo>{photo}</photo></move>'
            return text.replace('500,800"/>', ruled)

        app = self.open_game(attach)
        app.see("Turn 1 begins for Americans. · 4 min 10 s")
        app.see("The umpire made 1 ruling.")
        app.keys("F8")
        app.see("The umpire ruled: “They ran.”")
        box = app.box("Photo of the Table", "push button")
        app.wait(lambda: app.pixels("#00FF00", box), "the photo")

        # A rifle squad that cannot move 180 m makes step 3 differ.
        rules = self.folder / "slow.rules.xml"
        rules.write_text(
            '<rules version="1" title="Slow" extends="suppression">'
            '<unit-type id="rifle" move="2in"/></rules>'
        )
        self.assertNotIn("Disputed", app.find("3 · Alpha moves"))
        app.keys("ctrl+j")
        app.see("A Rules File…")
        app.keys("Up", "Return")
        app.choose_file("Open a Rules File", rules, "The Mill")
        app.see("Under Slow, ")
        app.see("3 · Alpha moves 18 cm to F7. · Disputed")


tap.main()
