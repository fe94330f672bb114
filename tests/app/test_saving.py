"""Games are saved on a thread when they are long, or when the user asks."""

import shutil
import xml.etree.ElementTree as ElementTree

import tap
from desktop import EXAMPLES, WindowTest

TURNS = 6000


def notes_in(path):
    return [note.text for note in ElementTree.parse(path).iter("note")]


class Saving(WindowTest):
    def open_long_game(self):
        shutil.copy(EXAMPLES / "mill.scenario.xml", self.folder)
        self.game = self.folder / "long.game.xml"
        turns = "".join(f'<turn number="{n + 1}" side="us"/>\n' for n in range(TURNS))
        self.game.write_text(f'<game version="1" scenario="mill.scenario.xml">\n{turns}</game>\n')
        app = self.start("The Mill", self.game)
        app.see(f"Step 0 of {TURNS}")
        return app

    def add_note(self, app, text):
        app.keys("ctrl+m")
        app.enter("Note on")
        app.type(text)
        app.keys("ctrl+Return")
        app.leave("The Mill")

    def test_notes_on_a_long_game_are_saved_before_the_program_ends(self):
        app = self.open_long_game()
        self.add_note(app, "First")
        app.wait(lambda: notes_in(self.game) == ["First"], "the note to be saved")
        with app.hasty():
            self.add_note(app, "Second")
            app.quit()
        self.assertEqual(notes_in(self.game), ["First", "Second"])
        self.assertEqual(len(ElementTree.parse(self.game).findall("turn")), TURNS)

    def test_later_changes_follow_a_game_to_its_new_file(self):
        app = self.open_long_game()
        before, copy = self.game.read_bytes(), self.folder / "copy.game.xml"
        app.act("win.save-as")
        app.choose_file("Save the Game", copy, "The Mill")
        app.see("copy.game.xml")
        self.add_note(app, "Only here")
        app.wait(lambda: notes_in(copy) == ["Only here"], "the note to be saved")
        self.assertEqual(self.game.read_bytes(), before)


if __name__ == "__main__":
    tap.main()
