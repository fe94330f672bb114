"""5,000 random clicks, drags and keys, a quarter on each kind of page. Any warning fails it.

SANDTABLE_MONKEY_SEED picks other input. Timing has a part in where it lands, so a failure lists the
last forty inputs.
"""

import os
import shutil
import sys

import tap
from desktop import EXAMPLES, WindowTest, run
from monkey import Monkey

SEED = os.environ.get("SANDTABLE_MONKEY_SEED", "1")
CLI, SCHEMAS = os.environ["SANDTABLE_CLI"], EXAMPLES.parent.parent / "schemas"
ROUNDS, INPUTS = 25, 50
RULESETS = "suppression", "command-dice", "leader-roll", "hex-artillery", "morschauser"


class Monkeys(WindowTest):
    def setUp(self):
        super().setUp()
        browser = self.folder / ".data/applications/browser.desktop"
        browser.parent.mkdir(parents=True)
        browser.write_text("[Desktop Entry]\nType=Application\nName=Browser\nExec=true %u\n")
        links = [f"x-scheme-handler/{scheme}=browser.desktop" for scheme in ("http", "https")]
        (self.folder / ".config").mkdir()
        (self.folder / ".config/mimeapps.list").write_text(
            "\n".join(["[Default Applications]", *links, ""])
        )

    def example(self, name):
        shutil.copy(EXAMPLES / name, self.folder)
        return self.folder / name

    def open(self, path):
        with self.app.hasty():  # The page in front may be playing a game.
            self.app.open(path)
        self.app.catch_up(threads=True)

    def let_loose(self, title, first, come_back, canvas="Map"):
        """`come_back` returns to the page before each round, wherever the last one ended."""
        no_close_button = "gtk-decoration-layout=:\n"
        # GTK's file chooser leaks in more ways than can be excused. The other tests look for leaks.
        sanitizer = os.environ.get("ASAN_OPTIONS", "") + ":detect_leaks=0"
        variables = {"G_DEBUG": "fatal-criticals", "ASAN_OPTIONS": sanitizer}
        self.app = self.start(title, first, home=self.folder, settings=no_close_button, **variables)
        self.monkey = monkey = Monkey(self.app, f"{SEED} {self.id()}", canvas)
        try:
            for number in range(ROUNDS):
                come_back(number)
                with self.app.hasty():
                    monkey.play(INPUTS)
                    monkey.close_dialogs()
        except Exception:
            print(f"Seed {SEED}:", *monkey.trail, sep="\n", file=sys.stderr)
            raise
        self.assertEqual(monkey.done.total(), ROUNDS * INPUTS)

    def save_and_quit(self, path, kind):
        self.open(path)
        self.monkey.close_dialogs()
        self.app.find(path.name)
        saved = self.folder / f"final.{kind}.xml"
        self.app.act("win.save-as")
        self.app.choose_file("Save the", saved, "")
        self.app.wait(saved.exists, "the file")
        self.monkey.close_dialogs()
        self.app.quit(discard=True)
        self.monkey.check_log()
        for kind in "scenario", "game", "rules":
            for file in self.folder.glob(f"*.{kind}.xml"):
                run("xmllint", "--noout", "--schema", SCHEMAS / f"{kind}.xsd", file)
                run(CLI, "format", file, "-o", "-")

    def test_the_editor(self):
        path = self.example("mill.scenario.xml")
        self.let_loose("The Mill", path, lambda _: self.open(path))
        self.save_and_quit(path, "scenario")

    def test_the_replay(self):
        self.example("mill.scenario.xml")
        path = self.example("mill.game.xml")
        self.let_loose("The Mill", path, lambda _: self.open(path))
        self.save_and_quit(path, "game")

    def test_recording(self):
        mill = (EXAMPLES / "mill.scenario.xml").read_text()
        games = []

        def start_a_game(number):
            if number % 5:
                return self.open(games[-1])
            rules = RULESETS[number // 5]
            path = self.folder / f"{rules}.scenario.xml"
            path.write_text(mill.replace('rules="suppression"', f'rules="{rules}"'))
            self.open(path)
            self.app.find(path.name)
            self.app.act("win.play")
            self.app.enter("Play This Scenario")
            self.app.keys("alt+s")
            self.app.leave("The Mill")
            games.append(self.folder / f"{rules}-1.game.xml")
            return self.app.find(games[-1].name)

        self.let_loose("The Mill", self.example("mill.scenario.xml"), start_a_game)
        self.assertTrue(any("<command " in game.read_text() for game in games))
        self.save_and_quit(games[0], "game")

    def test_the_lab(self):
        paths = [self.folder / f"{base}.rules.xml" for base in RULESETS]
        for path, base in zip(paths, RULESETS):
            path.write_text(f'<rules version="1" title="Mine" extends="{base}"/>')
        self.let_loose("Mine", paths[0], lambda number: self.open(paths[number // 5]), None)
        self.save_and_quit(paths[0], "rules")


if __name__ == "__main__":
    tap.main()
