"""The print pack's preview, its export and the system's print dialog."""

import os

import tap
from desktop import EXAMPLES, WindowTest, run

CLI = os.environ["SANDTABLE_CLI"]
MILL = EXAMPLES / "mill.scenario.xml"

USUAL = "Scenario card", "Briefings and set-up", "Platoon records", "Quick reference"


class Printing(WindowTest):
    def open_pack(self, title, file):
        app = self.start(title, file)
        app.keys("ctrl+p")
        app.enter("Sheets for the Table")
        return app

    def choose(self, app, mnemonic, index):
        app.keys(f"alt+{mnemonic}")
        app.pick(index)

    def tick(self, app, *kinds):
        for kind in kinds:
            app.click(kind)

    def test_it_starts_with_what_a_game_needs_and_remembers_the_choice(self):
        app = self.open_pack("The Mill", MILL)
        flags = "--kind", "card,briefings,platoon,rules", "--paper", "a4", "-o", self.folder / "usual.pdf"
        run(CLI, "sheets", MILL, *flags)
        pages = run("pdftotext", self.folder / "usual.pdf", "-").count("\f")
        app.find(f"Preview of page 1 of {pages}")
        self.tick(app, *USUAL)
        app.see("No Sheets Chosen")
        self.tick(app, "Game log")
        app.see("Preview of page 1 of 2")
        app.keys("Escape")
        app.leave("The Mill")
        app.keys("ctrl+p")
        app.enter("Sheets for the Table")
        app.find("Preview of page 1 of 2")

    def test_the_preview_is_what_is_exported_and_printed(self):
        app = self.open_pack("The Mill", MILL)
        app.see("Preview of page 1 of")
        self.choose(app, "f", 2)
        self.tick(app, *USUAL, "Counters and templates")
        self.choose(app, "a", 1)
        app.keys("alt+t")
        # Fronts and backs of the counters and of the markers, then the templates.
        app.see("Preview of page 1 of 5")
        app.keys("Next")
        app.see("Preview of page 2 of 5")

        app.keys("alt+p")
        app.enter("Print")
        app.see("Print to File")
        app.keys("Escape")
        app.leave("Sheets for the Table")

        app.keys("alt+e")
        path, same = self.folder / "pack.pdf", self.folder / "same.pdf"
        app.choose_file("Export as PDF", path, "The Mill")
        app.wait(path.exists, "the PDF")
        flags = "--side", "de", "--kind", "counters", "--paper", "letter", "--duplex"
        run(CLI, "sheets", MILL, *flags, "-o", same)
        self.assertEqual(run("pdftotext", path, "-"), run("pdftotext", same, "-"))
        self.assertIn("letter", run("pdfinfo", path))

    def test_a_map_past_the_limit_says_so_and_the_rest_still_prints(self):
        path = self.folder / "wide.scenario.xml"
        path.write_text('<scenario version="1" title="Wide"><map width="30000" height="30000"/></scenario>')
        app = self.open_pack("Wide", path)
        self.tick(app, "Table map")
        app.see("the limit is 2000")
        self.tick(app, "Table map")
        app.see("Preview of page 1 of")

    def test_source_text_that_was_just_typed_counts(self):
        app = self.start("The Mill", MILL)
        app.keys("ctrl+u")
        app.wait_for_text("Source Text", "</scenario>")
        app.keys("ctrl+End", "Left", "Home")
        app.burst(*'<side id="fr"><unit id="x" type="dragon"/></side>', "ctrl+p")
        app.enter("Fix the Errors First")


if __name__ == "__main__":
    tap.main()
