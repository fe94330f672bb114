"""Exit statuses and help."""

import os

import tap
from commands import CLI, GAME, ROOT, SCENARIO, CommandTest


class Usage(CommandTest):
    process_for_each_command = True

    def test_wrong_usage_exits_2_and_names_the_fault(self):
        cases = [
            ([], "Usage"),
            (["valdiate"], "validate"),
            (["validate"], "FILE"),
            (["format", SCENARIO], "--output"),
            (["state", GAME, GAME], "too many"),
            (["state", GAME, "--jsno"], "--json"),
            (["state", GAME, "--side", "fr"], "us, de (Americans, Germans)"),
            (["state", GAME, "--step", "40"], "39"),
            (["state", GAME, "--step", "-1"], "--step"),
            (["state", GAME, "--step", "two"], "--step"),
            (["render", GAME, "-o", "a.bmp"], ".png"),
            (["render", GAME, "-o", "a.png", "--width", "0"], "--width"),
            (["sheets", SCENARIO, "-o", "a.pdf", "--paper", "b5"], "letter"),
            (["schema", "map"], "scenario"),
        ]
        for arguments, word in cases:
            with self.subTest(arguments):
                done = self.cli(*arguments, status=2)
                self.assertIn(word, done.stderr)
                self.assertEqual(done.stdout, b"")
        self.assertEqual(os.listdir(self.folder), [])

    def test_what_cannot_be_read_exits_3(self):
        os.mkfifo(self.folder / "pipe")
        for path in ("gone.xml", ".", "pipe"):
            for command in (["validate"], ["state", "--side", "us"], ["format", "-o", "-"]):
                self.assertIn(f"{path}: error: ", self.cli(*command, path, status=3).stderr)

    def test_what_cannot_be_written_exits_3(self):
        for command, output in (("format", "a.xml"), ("render", "a.png"), ("sheets", "a.pdf")):
            done = self.cli(command, SCENARIO, "-o", f"nowhere/{output}", status=3)
            self.assertIn(f"nowhere/{output}: error: ", done.stderr)

    def test_a_full_standard_output_exits_3(self):
        done = self.tool("sh", "-c", '"$0" state "$1" >/dev/full', CLI, GAME, status=3)
        self.assertIn("Could not write", done.stderr)

    def test_validate_goes_through_every_file(self):
        done = self.cli("validate", self.write("bad.xml", "<"), SCENARIO, GAME, status=1)
        self.assertEqual(done.stdout.count(b"is valid"), 2)

    def test_a_rules_file_has_no_position(self):
        done = self.cli("state", ROOT / "data/rules/suppression.rules.xml", status=1)
        self.assertIn("rules file", done.stderr)

    def test_the_root_decides_the_kind_and_any_name_will_do(self):
        self.write("größe 1.rules.xml", SCENARIO.read_bytes())
        self.assertIn(b"Sherman", self.cli("state", "größe 1.rules.xml", env={"LC_ALL": "C"}).stdout)

    def test_every_command_has_help_and_is_documented(self):
        listing = self.cli("--help").stdout.decode().splitlines()
        commands = [line.split()[0] for line in listing if line.startswith("  ")]
        manual = (ROOT / "docs/command-line.md").read_text()
        self.assertLessEqual({"validate", "format", "state", "render", "sheets"}, set(commands))
        for command in commands:
            self.assertIn(b"Example:", self.cli(command, "--help").stdout)
            self.assertIn(f"`{command} ", manual)


if __name__ == "__main__":
    tap.main()
