"""The Charts and Luck sections, and the Share dialog, in the real window."""

import os
import re

import tap
from desktop import EXAMPLES, WindowTest, run

GAME = EXAMPLES / "mill.game.xml"
# The window tells distances on the table.
REPORT = "report", GAME, "--units", "cm"


class Share(WindowTest):
    def export(self, app, name, kind=None, reader=None):
        """Gives the bytes of the file."""
        path = self.folder / name
        app.keys("ctrl+shift+r")
        app.enter("Share")
        if kind:
            app.keys("space")
            app.pick(kind)
        if reader:
            app.keys("Tab", "space")
            app.pick(reader)
        app.keys("alt+e")
        app.choose_file("Export to Share", path, "The Mill")
        app.wait(path.exists, name)
        return path.read_bytes()

    def from_command(self, name, *call):
        run(os.environ["SANDTABLE_CLI"], *call, "-o", self.folder / name)
        return (self.folder / name).read_bytes()

    def test_the_panels_follow_the_cursor_and_the_view(self):
        app = self.start("The Mill", GAME)
        app.keys("End")
        app.click("Charts", "page tab")
        app.see("Germans: 4 units, 2 lost")
        x, y, width, height = app.box("Strength")
        self.assertGreaterEqual(app.box("Suppression")[1], y + height)
        app.click_at(x + width * 0.3, y + height * 0.65)
        app.see("Germans: 6 units, 0 lost")
        app.click("Steps", "page tab")
        app.see("Step 11 of 39")

        app.click("Luck", "page tab")
        app.see("1 attack did 6 damage")
        app.click(app.see("Step 22: 29 damage"), "push button")
        app.see("3 attacks did 30 damage")
        app.click("Steps", "page tab")
        app.see("Step 22 of 39")
        app.click("Luck", "page tab")

        app.choose("View", 2)
        app.see("Americans (as seen): No attack to judge by")
        app.miss("29 damage")
        app.click("Charts", "page tab")
        app.see("Americans (as seen): 3 units, 0 lost")

    def test_a_game_gives_the_files_that_the_command_line_does(self):
        app = self.start("The Mill", GAME)
        app.keys(*["Right"] * 3)
        self.assertEqual(self.export(app, "a.pdf"), self.from_command("b.pdf", *REPORT))
        self.assertEqual(
            self.export(app, "a.png", kind=4, reader=1),
            self.from_command("b.png", "render", GAME, "--turn", 1, "--side", "us"),
        )
        app.choose("View", 2)
        self.assertEqual(
            self.export(app, "a.csv", kind=5),
            self.from_command("b.csv", "table", GAME, "--side", "de", "--units", "cm"),
        )
        self.assertEqual(
            self.export(app, "a.xml", kind=7),
            self.from_command("b.xml", "format", GAME, "--side", "de"),
        )

    def test_a_report_is_on_the_paper_last_chosen(self):
        app = self.start("The Mill", GAME)
        app.keys("ctrl+p")
        app.enter("Sheets for the Table")
        app.keys("alt+a")
        app.pick(2)
        app.keys("Escape")
        app.leave("The Mill")
        self.export(app, "a.pdf")
        self.assertIn("A3", run("pdfinfo", self.folder / "a.pdf"))

    def test_a_scenario_gives_a_players_copy(self):
        scenario = EXAMPLES / "mill.scenario.xml"
        app = self.start("The Mill", scenario)
        self.assertEqual(
            self.export(app, "a.xml"),
            self.from_command("b.xml", "format", scenario, "--side", "us"),
        )
        self.assertEqual(
            self.export(app, "a.html", kind=1, reader=1),
            self.from_command("b.html", "sheets", scenario, "--side", "de"),
        )
        self.assertEqual(
            self.export(app, "a.vmod", kind=2),
            self.from_command("b.vmod", "export", scenario, "--side", "us"),
        )

    def test_a_game_goes_to_a_browser_and_a_blog(self):
        app = self.start("The Mill", GAME)
        for kind, name in (1, "a.html"), (3, "a.gif"):
            self.assertEqual(self.export(app, name, kind), self.from_command(f"b{name}", *REPORT))
        self.assertIn(b"(a-turn-1.png)", self.export(app, "a.md", kind=2))
        self.assertTrue((self.folder / "a-turn-1.png").exists())

    def test_a_wrong_ending_is_refused(self):
        app = self.start("The Mill", GAME)
        app.keys("ctrl+shift+r")
        app.enter("Share")
        app.keys("alt+e")
        app.choose_file("Export to Share", self.folder / "a.html", "Choose Another File")
        app.find("End the name with: .pdf")
        self.assertFalse((self.folder / "a.html").exists())

    def test_the_answer_of_a_set_up_page_is_taken_in(self):
        scenario = EXAMPLES.parent.parent / "docs/examples/causeway.scenario.xml"
        page = self.from_command("us.html", "sheets", scenario, "--side", "us").decode()
        answer = self.folder / "us-setup.txt"
        answer.write_text(re.search('data-opening="(.*?)"', page)[1] + "; put us-lt 1250,700; end")
        app = self.start("The Causeway", scenario)
        app.keys("ctrl+i")
        app.choose_file("Import", answer, "The Set-up Is Not Finished")
        app.find("These have no place yet: ")
        app.lacks("Took in")
        app.keys("alt+t")
        app.leave("The Causeway")
        app.find("Took in part of the set-up of Americans")


tap.main()
