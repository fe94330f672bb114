"""No work is lost: not to a crash, to closing, or to another program that writes the file."""

import shutil

import tap
from desktop import EXAMPLES, PATIENCE, WindowTest

OFFER = "was kept as a draft"


class Drafts(WindowTest):
    def setUp(self):
        super().setUp()
        self.path = self.folder / "mill.scenario.xml"
        shutil.copy(EXAMPLES / self.path.name, self.path)

    def drafts(self):
        return [draft.read_text() for draft in self.folder.glob(".state/sandtable/drafts/*.draft")]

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


tap.main()
