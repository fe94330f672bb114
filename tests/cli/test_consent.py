"""A file uses one from another folder only with the user's consent."""

import os

import tap
from commands import CommandTest, edited, scenario_with

RULES = '<rules version="1" extends="{}"/>'
POND = """{"type": "Feature", "properties": {"natural": "water"}, "geometry":
  {"type": "Polygon", "coordinates": [[[4, 50], [4.001, 50], [4, 50.001], [4, 50]]]}}"""


class Consent(CommandTest):
    process_for_each_command = True

    """The user's house rules, and a stranger's scenario that asks for them."""

    EXPORTS = ("play --seed 1", "format --side red", "sheets --kind rules")
    SHORT = scenario_with('<unit id="a" type="rifle" at="9,9"/>')

    def setUp(self):
        super().setUp()
        self.home = {"HOME": str(self.folder), "XDG_CONFIG_HOME": str(self.folder / ".config")}
        self.write(".config/user-dirs.dirs", 'XDG_DOCUMENTS_DIR="$HOME/Dokumente"\n')

    def scenario(self, name, rules):
        self.write(rules, '<rules version="1" extends="suppression" title="Swordfish"/>')
        way = os.path.relpath(rules, os.path.dirname(name))
        return self.write(name, edited(self.SHORT, ('"1">', f'"1" rules="{way}">')))

    def run_at_home(self, command, *arguments, status=0):
        return self.cli(*command.split(), *arguments, env=self.home, status=status)

    def assert_not_exported(self, name, cause=""):
        for command in self.EXPORTS:
            with self.subTest(name=name, command=command):
                done = self.run_at_home(command, name, "-o", "-", status=1)
                self.assertRegex(done.stderr, rf"^{name}(:1)?: error: .*{cause}.*--trust")
                self.assertEqual(done.stdout, b"")

    def test_rules_beyond_the_project_are_not_exported(self):
        (self.folder / "open").mkdir()
        (self.folder / "open").chmod(0o1777)
        for name, rules in (
            ("Downloads/a.xml", "games/house.xml"),
            ("Downloads/theirs/a.xml", "Downloads/mine/house.xml"),
            ("Downloads/theirs/b.xml", "Downloads/house.xml"),
            ("Dokumente/theirs/a.xml", "Dokumente/house.xml"),
            ("open/theirs/a.xml", "open/house.xml"),
            ("games/post/theirs/a.xml", "games/house.xml"),
        ):
            self.assert_not_exported(self.scenario(name, rules))

    def test_every_way_of_naming_them_is_stopped(self):
        self.scenario("post/a.xml", "games/house.xml")
        far = RULES.format("../games/house.xml")
        (self.folder / "post/link.xml").symlink_to("../games/house.xml")
        self.write("post/theirs.xml", far)
        for way in ("link.xml", "theirs.xml", self.folder / "games/house.xml"):
            self.write("post/b.xml", edited(self.SHORT, ('"1">', f'"1" rules="{way}">')))
            self.run_at_home("play --seed 1 post/b.xml -o -", status=1)
        self.write("post/c.xml", edited(self.SHORT, ("</scenario>", far + "</scenario>")))
        self.run_at_home("play --seed 1 post/c.xml -o -", status=1)
        self.write("plain.xml", self.SHORT)
        self.run_at_home("play --seed 1 plain.xml --rules post/theirs.xml -o -", status=1)
        self.write("post/game.xml", '<game version="1" scenario="a.xml"/>')
        self.assertNotIn(b"Swordfish", self.run_at_home("format post/game.xml -o -").stdout)

    def test_a_download_does_not_reach_its_neighbours(self):
        self.write(".config/user-dirs.dirs", 'XDG_DOWNLOAD_DIR="$HOME/Empfangen"\n')
        for name, rules in (
            ("Downloads/a.xml", "Downloads/house.xml"),
            ("Downloads/b.xml", "Downloads/mine/house.xml"),
            ("Empfangen/a.xml", "Empfangen/house.xml"),
        ):
            self.assert_not_exported(self.scenario(name, rules), cause="downloads")
        self.write("Downloads/mine.xml", self.SHORT)
        self.write("Downloads/game.xml", '<game version="1" scenario="mine.xml"/>')
        self.assertEqual(self.run_at_home("format Downloads/game.xml -o -", status=1).stdout, b"")
        name = self.scenario("Downloads/theirs/a.xml", "Downloads/theirs/house.xml")
        self.assertIn(b"Swordfish", self.run_at_home("play --seed 1 -o -", name).stdout)

    def test_a_loose_file_does_not_reach_the_folders_below(self):
        for folder in ("", "Dokumente/", "Documents/", "Desktop/"):
            name = self.scenario(f"{folder}a.xml", f"{folder}war/house.xml")
            self.assert_not_exported(name, cause="folder")
            self.write(f"{folder}war/mine.xml", self.SHORT)
            (self.folder / f"{folder}link.xml").symlink_to("war/mine.xml")
            for way in ("war/mine.xml", "link.xml"):
                game = self.write(f"{folder}game.xml", f'<game version="1" scenario="{way}"/>')
                for command in ("format", "report", "render"):
                    done = self.run_at_home(command, game, "-o", "-", status=1)
                    self.assertRegex(done.stderr, r"war/mine\.xml.*--trust")
                    self.assertEqual(done.stdout, b"")
                self.assertIn(b"<map", self.run_at_home("format --trust -o -", game).stdout)

    def test_a_loose_file_uses_its_neighbours_and_a_project_its_own_folders(self):
        for name, rules in (
            ("a.xml", "house.xml"),
            ("Dokumente/a.xml", "Dokumente/house.xml"),
            ("Dokumente/war/a.xml", "Dokumente/war/rules/house.xml"),
        ):
            done = self.run_at_home("play --seed 1 -o -", self.scenario(name, rules))
            self.assertEqual(done.stderr, "")
            self.assertIn(b"Swordfish", done.stdout)

    def test_they_can_be_checked_and_tidied_without_consent(self):
        name = self.scenario("Downloads/a.xml", "games/house.xml")
        for command in ("validate", "state", "playtest --games 1 --seed 1", "format -o Downloads/b.xml"):
            self.assertRegex(self.run_at_home(command, name).stderr, r"warning: .*games/house\.xml")
        self.assertNotIn(b"Swordfish", self.read("Downloads/b.xml"))
        self.run_at_home("play --seed 1 Downloads/b.xml -o -", status=1)

    def test_the_flag_consents_for_one_command(self):
        name = self.scenario("Downloads/a.xml", "games/house.xml")
        done = self.run_at_home("play --seed 1 --trust -o -", name)
        self.assertEqual(done.stderr, "")
        self.assertIn(b"Swordfish", done.stdout)
        self.run_at_home("play --seed 1 -o -", name, status=1)
        self.write("post/game.xml", f'<game version="1" scenario="../{name}"/>')
        self.assertIn(b"<map", self.run_at_home("format post/game.xml --trust -o -").stdout)

    def test_a_project_of_several_folders_needs_no_flag(self):
        name = self.scenario("Dokumente/war/scenarios/a.xml", "Dokumente/war/rules/house.xml")
        self.assertIn(b"Swordfish", self.run_at_home("play --seed 1 -o -", name).stdout)

    def test_a_path_that_we_wrote_holds_for_that_file_and_those_rules_alone(self):
        self.scenario("games/a.xml", "games/house.xml")
        self.write("forces.csv", "side,name,type\nred,A,rifle\nblue,B,rifle\n")
        self.write("pond.json", POND)
        (self.folder / "Downloads").mkdir()
        for n, source in enumerate(
            ("format games/a.xml", "import forces.csv --into games/a.xml", "import pond.json --rules games/house.xml")
        ):
            self.run_at_home(source, "-o", f"Downloads/{n}.xml")
            self.assertNotRegex(self.run_at_home(f"render Downloads/{n}.xml --width 99 -o -").stderr, "outside|consent")
        self.write("Downloads/theirs.xml", self.read("Downloads/0.xml"))
        self.run_at_home("play --seed 1 Downloads/theirs.xml -o -", status=1)
        self.scenario("Downloads/0.xml", "games/other.xml")
        self.run_at_home("play --seed 1 Downloads/0.xml -o -", status=1)


if __name__ == "__main__":
    tap.main()
