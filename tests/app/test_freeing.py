"""Every kind of page and dialog is freed when it is closed, and nothing leaks at the end."""

import collections
import contextlib
import os
import re
import shutil

import hamlet
import tap
from desktop import EXAMPLES, WindowTest


class Freeing(WindowTest):
    def setUp(self):
        super().setUp()
        for name in "mill.scenario.xml", "mill.game.xml", "forces.csv":
            shutil.copy(EXAMPLES / name, self.folder)
        (self.folder / "hamlet.osm").write_text(hamlet.osm())
        self.app = self.start("Sandtable", preload=os.environ["SANDTABLE_CENSUS"])

    def census(self):
        return re.findall(r"^Census: ([+-])(\w+)", self.app.log.read_text(), re.M)

    def alive(self):
        count = collections.Counter()
        for sign, name in self.census():
            count[name] += 1 if sign == "+" else -1
        return +count

    def assert_freed(self, before):
        with contextlib.suppress(AssertionError):
            self.app.wait(lambda: not self.alive() - before, "objects to be freed")
        with self.subTest(self.app.title):
            self.assertEqual(dict(self.alive() - before), {})

    def visit(self, title, back, open_it):
        before = self.alive()
        open_it()
        self.app.enter(title)
        self.app.keys("Escape")
        self.app.leave(back)
        self.assert_freed(before)

    def visit_dialogs(self, back, **titles):
        for action, title in titles.items():
            self.visit(title, back, lambda name=action.replace("_", "-"): self.app.act(name))

    def close_page(self, before, *classes):
        self.assertLessEqual(set(classes), set(self.alive()))
        self.app.act("win.close-page")
        self.assert_freed(before)

    def test_pages_and_dialogs(self):
        app = self.app
        # The manual keeps its place for as long as the window lasts.
        app.act("win.help")
        app.enter("Sandtable Manual")
        app.keys("Escape")
        app.leave("Sandtable")
        empty = self.alive()
        self.visit_dialogs("Sandtable", new="New Scenario", about="About")
        app.act("win.shortcuts")  # It has the program's own title.
        self.assertEqual(len(app.windows()), 2)
        app.enter("")
        app.keys("Escape")
        self.assertEqual(len(app.windows()), 1)
        # GTK 4.8's file chooser leaks if it gets as far as listing a folder.
        if "ASAN_OPTIONS" not in os.environ:
            self.visit_dialogs("Sandtable", open="Open a")

        app.open(self.folder / "mill.scenario.xml")
        app.enter("The Mill")
        app.keys("ctrl+a", "ctrl+u")
        app.wait(lambda: "StSourceText" in self.alive(), "the source")
        self.visit_dialogs("The Mill", export_sheet="Sheets for", share="Share", play="Play This")
        for name, title in ("hamlet.osm", "Import Ground"), ("forces.csv", "Import Order"):
            self.visit(title, "The Mill", lambda path=self.folder / name: app.open(path, "import"))
        editing = self.alive()

        app.act("win.play")
        app.enter("Play This")
        app.keys("alt+s")
        app.leave("The Mill")
        app.see("mill-1.game.xml")
        app.keys("r")
        self.close_page(editing, "StReplayPage", "StRecordPanel")

        app.act("win.playtest")
        app.enter("House Rules")
        app.see("Computer play is a guide")
        app.keys("alt+g", "3", "alt+p")
        app.see("3 games")
        self.close_page(editing, "StLabPage")
        self.close_page(empty, "StEditorPage")

        app.open(self.folder / "mill.game.xml")
        app.enter("The Mill")
        app.keys("Right", "Right", "Right", "space")
        self.visit("Note on", "The Mill", lambda: app.keys("ctrl+m"))
        self.visit_dialogs("The Mill", export_sheet="Sheets for", share="Share")
        self.close_page(empty, "StReplayPage")

        app.open(self.folder / "mill.scenario.xml")
        app.enter("The Mill")
        app.tiles_painted()
        app.quit()
        self.assertEqual(self.alive(), {})


if __name__ == "__main__":
    tap.main()
