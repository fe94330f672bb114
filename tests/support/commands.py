"""A test case that runs sandtable-cli, as a user would, in a folder of its own."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(os.environ["G_TEST_SRCDIR"])
CLI = os.environ["SANDTABLE_CLI"]
SCENARIO = ROOT / "data/examples/mill.scenario.xml"
GAME = ROOT / "data/examples/mill.game.xml"


def edited(text, *changes):
    """Applies (old, new) pairs, each of which must find something to change."""
    for old, new in changes:
        if old not in text:
            raise ValueError(f"The text has no {old!r}")
        text = text.replace(old, new)
    return text


def line_of(text, part):
    return text[: text.index(part)].count("\n") + 1


def scenario_with(forces="", terrain=""):
    return (
        '<scenario version="1">\n'
        f'<map width="1500" height="1500">{terrain}</map>\n'
        f'<side id="red">\n{forces}\n</side>\n<side id="blue"/>\n'
        "</scenario>\n"
    )


class CommandTest(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return name

    def read(self, name):
        return (self.folder / name).read_bytes()

    def tool(self, *command, status=0, env=None, **options):
        """Fails unless it exits with `status`. Gives stdout as bytes and stderr as text."""
        done = subprocess.run(
            [str(word) for word in command],
            cwd=self.folder,
            env={**os.environ, "XDG_STATE_HOME": str(self.folder / ".state"), **(env or {})},
            capture_output=True,
            check=False,
            **options,
        )
        done.stderr = done.stderr.decode(errors="replace")
        self.assertEqual(done.returncode, status, f"{command}\n{done.stdout[-2000:]}\n{done.stderr}")
        return done

    def cli(self, *arguments, **options):
        return self.tool(CLI, *arguments, **options)

    def formatted(self, file, *flags):
        return self.cli("format", file, "-o", "-", *flags).stdout.decode()

    def state(self, file, *flags):
        return json.loads(self.cli("state", file, "--json", *flags).stdout)

    def xmllint(self, kind, file, valid=True):
        schema = ROOT / f"schemas/{kind}.xsd"
        self.tool("xmllint", "--noout", "--schema", schema, file, status=0 if valid else 3)

    def pdf_text(self, file, *flags):
        return self.tool("pdftotext", *flags, file, "-").stdout.decode()
