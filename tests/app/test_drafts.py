"""No work is lost: not to a crash, to closing, or to another program that writes the file."""

import shutil

import tap
from desktop import EXAMPLES, PATIENCE, WindowTest
from record_window import RecordTest

OFFER = "was kept as a draft"


def drafts_in(folder):
    return [draft.read_text() for draft in folder.glob(".state/sandtable/drafts/*.draft")]


def close_the_only_tab(app):
    """Fails if there is another."""
    app.act("win.close-page")
    app.see("Open a File")
    app.miss("Umpire")


class Drafts(WindowTest):
    def setUp(self):
        super().setUp()
        self.path = self.folder / "mill.scenario.xml"
        shutil.copy(EXAMPLES / self.path.name, self.path)

    def drafts(self):
        return drafts_in(self.folder)

    def open_and_type(self, text):
        app = self.start("The Mill", self.path)
        app.keys("ctrl+u")
        app.wait_for_text("Source Text", "</scenario>")
        app.keys("ctrl+End")
        app.type(text)
        app.wait_for_text("Source Text", text)
        return app

    def retitle_on_disk(self, app):
        self.path.write_text(self.path.read_text().replace('title="The Mill', 'title="The Forge'))
        app.see("has changed on disk")

    def test_work_is_offered_after_sigkill(self):
        app = self.open_and_type("<!--precious-->")
        app.wait(lambda: "precious-->" in "".join(self.drafts()), "a draft")
        app.stop()
        app = self.start("Sandtable")
        app.see(OFFER)
        app.click("Recover", "push button")
        app.see("• The Mill")
        app.keys("ctrl+s")
        app.wait(lambda: not self.drafts(), "the draft to go")
        self.assertIn("<!--precious-->", self.path.read_text())

    def test_closing_keeps_text_that_does_not_parse(self):
        app = self.open_and_type("<unfinished")
        app.keys("ctrl+w")
        app.enter("Save Changes?")
        app.keys("alt+s")
        app.leave("Sandtable")
        app.click("Recover", "push button")
        app.wait_for_text("Source Text", "<unfinished")
        app.keys("ctrl+q")
        app.enter("Save Changes?")
        app.keys("alt+d")
        self.assertEqual(app.process.wait(PATIENCE), 0)
        self.assertEqual(self.drafts(), [])
        self.assertNotIn("unfinished", self.path.read_text())

    def test_saving_an_unchanged_document_leaves_the_file_alone(self):
        self.path.write_text(self.path.read_text().replace("  <", "\t<"))
        before = self.path.stat()
        app = self.start("The Mill", self.path)
        app.keys("ctrl+s", "ctrl+w")
        app.miss("Umpire")
        after = self.path.stat()
        self.assertEqual((after.st_ino, after.st_mtime_ns), (before.st_ino, before.st_mtime_ns))

    def test_a_file_changed_on_disk_can_be_reloaded(self):
        app = self.start("The Mill", self.path)
        self.retitle_on_disk(app)
        app.click("Reload", "push button")
        app.see("The Forge")
        app.miss("has changed on disk")

    def test_saving_asks_before_it_overwrites_other_changes(self):
        app = self.open_and_type("<!--mine-->")
        self.retitle_on_disk(app)
        app.keys("ctrl+s")
        app.enter("Overwrite the File?")
        self.assertIn("The Forge", self.path.read_text())
        app.keys("alt+o")
        app.wait(lambda: "<!--mine-->" in self.path.read_text(), "the file to be saved")

    def test_a_draft_takes_the_place_of_its_open_file_whose_work_becomes_a_draft(self):
        app = self.open_and_type("<!--first-->")
        app.wait(lambda: "first-->" in "".join(self.drafts()), "a draft")
        app.stop()
        app = self.open_and_type("<!--second-->")
        app.click("Recover", "push button")
        app.wait(lambda: "Source Text" not in app.names(), "the open tab to make way")
        app.keys("ctrl+s")
        app.wait(lambda: "<!--first-->" in self.path.read_text(), "the file to be saved")
        app.wait(lambda: ["second-->" in draft for draft in self.drafts()] == [True], "one draft")
        app.find(OFFER)
        close_the_only_tab(app)

    def test_a_file_that_is_open_cannot_be_saved_over_from_another_tab(self):
        other = self.folder / "ford.scenario.xml"
        shutil.copy(EXAMPLES / other.name, other)
        app = self.start("Withy Ford", other)
        app.see(other.name)
        app.open(self.path)
        app.see(self.path.name)
        other.unlink()
        app.act("win.save-as")
        app.choose_file("Save the Scenario", other, "Could Not Save")
        app.see("That file is open in a tab")
        self.assertFalse(other.exists())


class GameDrafts(RecordTest):
    OPENING = '<turn number="1" side="us"/><command side="us" dice="6" points="6"/></game>'

    def play_on_after(self, mishap):
        """Ends a turn and rolls a 4, which the file cannot take."""
        app = self.open_game('entry="typed"', self.OPENING)
        app.see("Americans: 6 points left.")
        mishap()
        self.press("End Turn")
        app.see("Command roll for Germans")
        app.keys("4")
        app.wait(lambda: 'side="de" dice="4"' in "".join(drafts_in(self.folder)), "a draft")
        return app

    def retitle(self):
        self.game.write_text(self.game.read_text().replace("Americans", "Canadians"))
        self.app.see("has changed on disk")

    def test_steps_that_could_not_be_written_survive_a_crash(self):
        spare = self.folder / "spare"

        def obstruct():
            self.game.rename(spare)
            self.game.mkdir()

        self.play_on_after(obstruct).stop()
        self.game.rmdir()
        spare.rename(self.game)
        app = self.open(self.game)
        app.see("Americans: 6 points left.")
        self.press("Recover")
        app.see("Germans: 4 points left.")
        self.assertEqual(len(self.steps()), 2)
        app.keys("ctrl+s")
        self.assertEqual(self.recorded("command", lambda step: step.get("side") == "de").get("dice"), "4")
        app.wait(lambda: not drafts_in(self.folder), "the draft to go")
        close_the_only_tab(app)

    def test_a_recovered_game_does_not_overwrite_another_program(self):
        self.play_on_after(self.retitle).stop()
        self.app = app = self.start("Sandtable")
        self.press("Recover")
        app.see("has changed on disk")
        self.press("End Turn")
        app.see("another program has changed the file")
        self.assertIn("Canadians", self.game.read_text())

    def test_reloading_leaves_one_tab_and_offers_the_steps_as_a_draft(self):
        app = self.play_on_after(self.retitle)
        self.press("Reload")
        app.see("Canadians: 6 points left.")
        close_the_only_tab(app)
        self.press("Recover")
        app.see("Germans: 4 points left.")


tap.main()
