"""A command harms no file that it reads, and a stranger's file leads it nowhere else."""

import os
import resource
import socket

import tap
from commands import GAME, SCENARIO, CommandTest, edited, scenario_with

RULES = '<rules version="1" extends="{}"/>'
POND = (
    '{"type": "Feature", "properties": {"natural": "water"}, "geometry": {"type": "Polygon",'
    '"coordinates": [[[0, 0], [0.002, 0], [0, 0.002], [0, 0]]]}}'
)
CHAIN = ["house.xml", "club.xml"]
SCENARIO_FILES = ["mill.scenario.xml", *CHAIN]
GAME_FILES = ["game.xml", *SCENARIO_FILES]

# Each command that takes -o, and the files that it must not replace.
WRITERS = [
    ("format game.xml", SCENARIO_FILES),
    ("format game.xml --side us", GAME_FILES),
    ("format house.xml", ["club.xml"]),
    ("render game.xml --width 99", GAME_FILES),
    ("sheets mill.scenario.xml", SCENARIO_FILES),
    ("report game.xml", ["club.xml"]),
    ("table game.xml", GAME_FILES),
    ("export mill.scenario.xml", SCENARIO_FILES),
    ("play short.xml --seed 1 --rules house.xml", ["short.xml", *CHAIN]),
    ("deploy mill.scenario.xml --seed 1", CHAIN),
    ("balance mill.scenario.xml --seed 1", CHAIN),
    ("import forces.csv --rules house.xml", ["forces.csv", *CHAIN]),
    ("import forces.csv --into mill.scenario.xml", ["forces.csv", *CHAIN]),
    ("import pond.json --rules house.xml --tags tags.csv", ["pond.json", "tags.csv", *CHAIN]),
    ("import pond.json --into mill.scenario.xml", ["pond.json", *CHAIN]),
]
ENDINGS = {"render": ".png", "sheets": ".pdf", "report": ".pdf", "table": ".csv", "export": ".csv"}


class Inputs(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("mill.scenario.xml", edited(SCENARIO.read_text(), ('"suppression"', '"house.xml"')))
        self.write("short.xml", scenario_with('<unit id="a" type="rifle" at="9,9"/>'))
        self.write("game.xml", GAME.read_text())
        self.write("house.xml", RULES.format("club.xml"))
        self.write("club.xml", RULES.format("suppression"))
        self.write("forces.csv", "side,name,type\nus,Extra,rifle\n")
        self.write("tags.csv", "tag,shape,terrain,size\nnatural=water,area,water,\n")
        self.write("pond.json", POND)

    def test_no_output_replaces_an_input_under_any_name(self):
        for command, inputs in WRITERS:
            for name in inputs:
                with self.subTest(command=command, input=name):
                    before = self.read(name)
                    link = self.folder / ("link" + ENDINGS.get(command.split()[0], ".xml"))
                    link.unlink(missing_ok=True)
                    link.symlink_to(name)
                    done = self.cli(*command.split(), "-o", link, status=2)
                    self.assertIn("one of the input files", done.stderr)
                    self.assertEqual(self.read(name), before)

    def test_the_list_has_every_command_that_writes(self):
        lines = self.cli("--help").stdout.decode().splitlines()
        commands = [line.split()[0] for line in lines if line.startswith("  ")]
        writers = {c for c in commands if b"--output" in self.cli(c, "--help").stdout}
        # These two are given no file to read.
        self.assertEqual(writers - {"schema", "runs"}, {command.split()[0] for command, _ in WRITERS})

    def test_asking_for_it(self):
        self.cli("format", "house.xml", "-o", "house.xml")
        self.assertIn(b"<?xml", self.read("house.xml"))
        for source, word in (("forces.csv", b"Extra"), ("pond.json", b"latitude")):
            self.cli("import", source, "--into", "mill.scenario.xml", "-o", "mill.scenario.xml")
            self.assertIn(word, self.read("mill.scenario.xml"))

    def test_a_shipped_ruleset_is_no_file(self):
        self.cli("format", SCENARIO, "-o", self.write("suppression.rules.xml", "old"))

    def test_a_write_that_fails_says_why_and_keeps_the_old_file(self):
        def allow_small_files():
            resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

        done = self.cli("format", GAME, "-o", "/dev/full", status=3)
        self.assertIn("/dev/full: error: Could not write the file: No space left", done.stderr)
        self.write("out.xml", "old")
        names = sorted(os.listdir(self.folder))
        done = self.cli("format", GAME, "-o", "out.xml", status=3, preexec_fn=allow_small_files)
        self.assertIn("File too large", done.stderr)
        self.assertEqual((self.read("out.xml"), sorted(os.listdir(self.folder))), (b"old", names))


class Strangers(CommandTest):
    def referring_to(self, target):
        """Every way in which one file names another."""
        yield self.write("in/rules.xml", RULES.format(target))
        yield self.write("in/game.xml", f'<game version="1" scenario="{target}"/>')
        scenario = edited(scenario_with(), ('version="1"', f'version="1" rules="{target}"'))
        yield self.write("in/scenario.xml", scenario)

    def test_no_pipe_or_device_is_opened(self):
        os.mkfifo(self.folder / "pipe.xml")
        (self.folder / "zero.xml").symlink_to("/dev/zero")
        for name in ("pipe.xml", "zero.xml"):
            self.assertIn("regular file", self.cli("validate", name, status=3).stderr)
            self.assertIn("regular file", self.cli("import", name, "-o", "-", status=3).stderr)
            self.cli("odds", "command", "--quality", 4, "--rules", name, status=3)
            self.cli("import", self.write("a.json", POND), "--tags", name, "-o", "-", status=3)
            for file in self.referring_to("../" + name):
                self.assertIn(name, self.cli("validate", file, status=1).stderr)

    def test_a_file_that_claims_to_be_empty_is_not_read(self):
        self.assertIn("empty", self.cli("validate", "/proc/self/status", status=1).stderr)

    def test_other_files_reach_no_output(self):
        for content in ("swordfish", "<keys>swordfish</keys>", "<!-- swordfish --><keys/>"):
            self.write("private.xml", content)
            for file in self.referring_to("../private.xml"):
                status = 1 if "game" in file else 0
                done = self.cli("format", file, "-o", "-", status=status)
                self.assertNotIn("swordfish", done.stdout.decode() + done.stderr)

    def ways_out_to(self, name):
        """From the folder "in" to a file in "inner", whose name begins alike."""
        (self.folder / "in").mkdir(exist_ok=True)
        (self.folder / "in/link.xml").symlink_to(f"../inner/{name}")
        (self.folder / "in/door").symlink_to("../inner")
        whole = self.folder / "inner" / name
        return f"../inner/{name}", "link.xml", f"door/{name}", f"door/../inner/{name}", whole

    def test_a_scenario_from_outside_the_game_s_folder_is_never_written_out(self):
        self.write("inner/mine.xml", SCENARIO.read_text())
        for target in self.ways_out_to("mine.xml"):
            game = self.write("in/a.xml", f'<game version="1" scenario="{target}"/>')
            for command in ("format", "render", "sheets", "report", "table", "export", "play --seed 1"):
                with self.subTest(target=target, command=command):
                    out = "out" + ENDINGS.get(command, ".xml")
                    done = self.cli(*command.split(), game, "-o", out, status=1)
                    self.assertRegex(done.stderr, r"^in/a\.xml:1: error: .*inner/mine\.xml.*outside")
                    self.assertFalse((self.folder / out).exists())
            self.assertEqual(self.cli("format", game, "--side", "us", "-o", "-", status=1).stdout, b"")
            for command in ("validate", "state", "audit"):
                self.assertRegex(self.cli(command, game).stderr, r"^in/a\.xml:1: warning: .*outside")

    def test_the_file_that_is_read_is_the_one_that_was_checked(self):
        self.write("mine.xml", scenario_with("<briefing>swordfish</briefing>"))
        self.write("in/mine.xml", scenario_with())
        (self.folder / "in/deep/down").mkdir(parents=True)
        (self.folder / "in/door").symlink_to("deep/down")
        game = self.write("in/a.xml", '<game version="1" scenario="door/../../mine.xml"/>')
        copy = self.formatted(game)
        self.assertIn('<side id="red"', copy)
        self.assertNotIn("swordfish", copy)

    def test_files_in_or_below_the_folder_are_taken_without_a_word(self):
        self.write("in/below/club.xml", RULES.format("suppression"))
        self.write("in/below/house.xml", RULES.format("../below/club.xml"))
        self.write("in/below/a.xml", edited(SCENARIO.read_text(), ('"suppression"', '"house.xml"')))
        self.write("in/game.xml", '<game version="1" scenario="below/a.xml"/>')
        (self.folder / "alias").symlink_to("in")
        for game in ("in/game.xml", "alias/game.xml"):
            done = self.cli("format", game, "-o", "-")
            self.assertEqual(done.stderr, "")
            self.assertIn(b"<effect-table", done.stdout)

    def test_rules_from_outside_the_folder_are_pointed_out(self):
        self.write("inner/mine.xml", RULES.format("suppression"))
        short = scenario_with('<unit id="a" type="rifle" at="9,9"/>')
        self.write("plain.xml", short)
        for target in self.ways_out_to("mine.xml"):
            self.write("in/house.xml", RULES.format(target))
            self.write("in/a.xml", edited(short, ('"1">', f'"1" rules="{target}">')))
            self.write("in/b.xml", edited(short, ('"1">', '"1" rules="house.xml">')))
            self.write("in/c.xml", edited(short, ("</scenario>", RULES.format(target) + "</scenario>")))
            self.write("in/game.xml", '<game version="1" scenario="b.xml"/>')
            for command, culprit in (
                ("validate in/house.xml", "house"),
                ("play in/a.xml --seed 1 -o -", "a"),
                ("play in/c.xml --seed 1 -o -", "c"),
                ("play plain.xml --rules in/house.xml --seed 1 -o -", "house"),
                ("format in/game.xml -o -", "house"),
            ):
                with self.subTest(target=target, command=command):
                    warning = rf"(?m)^in/{culprit}\.xml:\d+: warning: .*inner/mine\.xml.*outside"
                    self.assertRegex(self.cli(*command.split()).stderr, warning)
            done = self.cli("format", "in/b.xml", "--side", "red", "-o", "-")
            self.assertIn("another folder", done.stderr)
            self.assertNotRegex(done.stdout.decode() + done.stderr, r"\bmine\b")

    def test_a_warning_about_inherited_rules_does_not_fail_validate(self):
        idle = '<rules version="1" extends="suppression"><terrain id="lava" removed="true"/></rules>'
        self.assertIn("warning: This <terrain> removes", self.cli("validate", self.write("a.xml", idle)).stderr)

    def test_nothing_is_fetched(self):
        with socket.create_server(("127.0.0.1", 0)) as server:
            server.setblocking(False)
            url = f"http://127.0.0.1:{server.getsockname()[1]}/a.xml"
            xsi = 'xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"'
            hinted = f'<rules version="1" extends="suppression" {xsi} xsi:noNamespaceSchemaLocation="{url}"/>'
            self.cli("validate", self.write("a.xml", f'<?xml-stylesheet href="{url}"?>{hinted}'))
            include = f'<include xmlns="http://www.w3.org/2001/XInclude" href="{url}"/>'
            self.cli("validate", self.write("a.xml", scenario_with(include)), status=1)
            self.cli("validate", url, status=3)
            for file in self.referring_to(url):
                self.cli("validate", file, status=1)
            for root in ("scenario", "rules", "game", "osm"):
                self.write("a.xml", f'<!DOCTYPE {root} SYSTEM "{url}"><{root} version="1"/>')
                command = ["import", "-o", "-"] if root == "osm" else ["validate"]
                self.assertIn("DOCTYPE", self.cli(*command, "a.xml", status=1).stderr)
            self.assertRaises(BlockingIOError, server.accept)


if __name__ == "__main__":
    tap.main()
