"""The scripts of build-aux, with stand-ins for the programs that would change the machine."""

import json
import shutil

import tap
from commands import ROOT, CommandTest


class Run(CommandTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(ROOT / "build-aux", self.folder / "my tree/build-aux")
        self.script("my tree/_build/src/app/sandtable", 'printf "[%s]" "$PWD" "$@"')
        for name in ("meson", "ninja", "apt-get", "sudo"):
            self.script(f"bin/{name}", f'echo "{name} $*" >>"{self.folder}/log"')
        for name in ("dirname", "readlink", "env", "grep"):
            (self.folder / "bin" / name).symlink_to(shutil.which(name))

    def script(self, name, body):
        (self.folder / self.write(name, f"#!/bin/sh\n{body}\n")).chmod(0o755)

    def run_as(self, user, missing="none", status=0):
        self.script("bin/id", f"echo {user}")
        if missing:
            self.script("bin/dpkg-query", f'case "$4" in {missing}) exit 1 ;; esac; echo installed')
        path = {"PATH": str(self.folder / "bin")}
        return self.tool("my tree/build-aux/run", "a b.xml", env=path, status=status)

    def test_a_complete_machine_just_builds_and_runs(self):
        done = self.run_as(1000)
        self.assertEqual(done.stdout.decode(), f"[{self.folder.resolve()}][a b.xml]")
        self.assertRegex(self.read("log").decode(), r"^meson setup .*\nninja .*\n$")

    def test_root_installs_only_what_is_missing(self):
        self.assertIn(": meson libgmp-dev\n", self.run_as(0, "meson|libgmp-dev").stderr)
        self.assertRegex(self.read("log").decode(), r"\napt-get install( -\S+)* meson libgmp-dev\n")
        self.assertNotIn(b"sudo", self.read("log"))

    def test_a_user_installs_through_sudo(self):
        self.run_as(1000, "gcc")
        self.assertRegex(self.read("log").decode(), r"\nsudo .*apt-get install.* gcc\n")

    def test_a_user_without_sudo_is_told_what_to_run(self):
        (self.folder / "bin/sudo").unlink()
        self.assertIn("apt-get install gcc", self.run_as(1000, "gcc", status=1).stderr)

    def test_another_distribution_gets_a_list(self):
        self.assertIn("libadwaita-1-dev", self.run_as(0, missing=None, status=1).stderr)
        self.assertFalse((self.folder / "log").exists())


class Counting(CommandTest):
    def test_cases_are_counted_and_nothing_fails_quietly(self):
        cases = [
            ([("OK", "1..2\nok 1 a\n# ok\nok 2 b\n"), ("OK", "ok 1 c")], "3 0"),
            ([("FAIL", "ok 1 a\nnot ok 2 b\nnot ok 3 c\n")], "1 2"),
            ([("ERROR", "ok 1 a\nBail out!\n"), ("TIMEOUT", "")], "1 2"),
            ([("OK", "ok 1 a\nok 2 b # SKIP\n")], "1 1"),
            ([], "0 1"),
        ]
        for programs, counts in cases:
            log = "".join(json.dumps({"result": r, "stdout": out}) + "\n" for r, out in programs)
            done = self.tool("jq", "-srf", ROOT / "build-aux/count-tests.jq", input=log.encode())
            self.assertEqual(done.stdout.decode().strip(), counts)


if __name__ == "__main__":
    tap.main()
