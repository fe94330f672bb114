"""The rules of the source tree."""

import re

import tap
from commands import CLI, ROOT, CommandTest

FLOORS = [
    ["base"],
    ["model"],
    ["view", "words"],
    ["rules", "io", "edit", "draw"],
    ["checks", "referee", "measure", "player"],
    ["import", "record", "review", "playtest"],
    ["lab", "print"],
    ["export"],
    ["cli", "app"],
]
FLOOR_OF = {folder: number for number, folders in enumerate(FLOORS) for folder in folders}


def includes():
    """The folder, file and header of every #include in src."""
    for path in sorted((ROOT / "src").rglob("*.[ch]")):
        for header in re.findall(r'^\s*#\s*include\s*(["<].*?)[">]', path.read_text(), re.M):
            yield path.relative_to(ROOT / "src").parts[0], path.name, header


class Layout(CommandTest):
    def test_folders_include_only_lower_floors(self):
        own = [(f, name, h[1:]) for f, name, h in includes() if h[0] == '"' and "/" in h]
        self.assertTrue(own)
        for folder, name, header in own:
            other = header.split("/")[0]
            self.assertNotIn("..", header)
            if other != folder:
                self.assertLess(FLOOR_OF[other], FLOOR_OF[folder], f"{name} includes {header}")

    def test_only_the_window_includes_gtk(self):
        users = {folder for folder, _, h in includes() if re.match(r"<(g[tds]k(?!-pixbuf)|adwaita)", h)}
        self.assertLessEqual(users, {"app"})

    def test_the_command_line_does_not_link_gtk(self):
        libraries = self.tool("ldd", CLI).stdout.decode()
        self.assertIn("libglib", libraries)
        self.assertNotRegex(libraries, "libgtk|libadwaita")

    def test_every_file_of_tests_is_run(self):
        files = [*ROOT.glob("tests/*/test_*.py"), *ROOT.glob("tests/*/test-*.c")]
        self.assertTrue(files)
        for file in files:
            name, listed = file.stem[len("test-") :], (file.parent / "meson.build").read_text()
            self.assertTrue(f"'{name}'" in listed or file.name in listed, f"{file} is in no meson.build")

    def test_potfiles_is_complete(self):
        wanted = self.tool(ROOT / "build-aux/update-potfiles", "--print").stdout.decode()
        self.assertEqual(
            (ROOT / "po/POTFILES").read_text(), wanted, "Run build-aux/update-potfiles"
        )

    def test_the_names_in_rulesets_reach_translators(self):
        rules = ROOT / "data/rules/suppression.rules.xml"
        done = self.tool("xgettext", "-o", "-", rules, env={"GETTEXTDATADIRS": str(ROOT / "po")})
        self.assertIn(b'msgid "Rifle squad"', done.stdout)
        self.assertIn(b'msgid "Suppression"', done.stdout)
        self.assertNotIn(b'msgid "suppression"', done.stdout)


if __name__ == "__main__":
    tap.main()
