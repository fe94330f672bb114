"""A test case that runs sandtable-cli, as a user would, in a folder of its own."""

import json
import os
import socket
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


class Session:
    """One process that runs one command after another: see cli-session.c."""

    def __init__(self, folder, env):
        self.channel, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        self.streams = [tempfile.TemporaryFile(buffering=0) for _ in range(2)]
        with theirs:
            self.process = subprocess.Popen(
                [os.environ["SANDTABLE_CLI_SESSION"], str(theirs.fileno())],
                cwd=folder,
                env=env,
                stdin=subprocess.DEVNULL,
                stdout=self.streams[0],
                stderr=self.streams[1],
                pass_fds=[theirs.fileno()],
            )

    def _result(self, command, status):
        printed = []
        for stream in self.streams:
            stream.seek(0)
            printed.append(stream.read())
            stream.seek(0)
            stream.truncate()
        return subprocess.CompletedProcess(command, status, *printed)

    def run(self, command):
        self.channel.send(b"".join(os.fsencode(word) + b"\0" for word in command))
        answer = self.channel.recv(1)
        # A crash ends the process, and so does --help.
        return self._result(command, answer[0]) if answer else self.end()

    def end(self):
        self.channel.close()
        with self.streams[0], self.streams[1]:
            return self._result(self.process.args, self.process.wait())


class CommandTest(unittest.TestCase):
    maxDiff = None
    # For tests of what a process remembers, or of how it starts and ends.
    process_for_each_command = False
    _session = None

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

    def _environment(self, changes=None):
        homes = {f"XDG_{kind.upper()}_HOME": str(self.folder / f".{kind}") for kind in ("state", "data")}
        return {**os.environ, **homes, **(changes or {})}

    def _checked(self, done, status):
        done.stderr = done.stderr.decode(errors="replace")
        self.assertEqual(done.returncode, status, f"{done.args}\n{done.stdout[-2000:]}\n{done.stderr}")
        return done

    def _end_session(self):
        if self._session.process.returncode is None:
            self._checked(self._session.end(), 0)

    def tool(self, *command, status=0, env=None, **options):
        """Fails unless it exits with `status`. Gives stdout as bytes and stderr as text."""
        done = subprocess.run(
            [str(word) for word in command],
            cwd=self.folder,
            env=self._environment(env),
            capture_output=True,
            check=False,
            **options,
        )
        return self._checked(done, status)

    def cli(self, *arguments, status=0, **options):
        """Like tool(). A test's commands share a process, unless they are given options for it."""
        # Cairo numbers an SVG's parts from the start of the process.
        writes_svg = any(str(word).lower().endswith(".svg") for word in arguments)
        if self.process_for_each_command or writes_svg or any(options.values()):
            return self.tool(CLI, *arguments, status=status, **options)
        return self.cli_in_session(*arguments, status=status)

    def cli_in_session(self, *arguments, status=0):
        if not self._session or self._session.process.returncode is not None:
            self._session = Session(self.folder, self._environment())
            self.addCleanup(self._end_session)
        return self._checked(self._session.run([CLI, *map(str, arguments)]), status)

    def formatted(self, file, *flags):
        return self.cli("format", file, "-o", "-", *flags).stdout.decode()

    def state(self, file, *flags):
        return json.loads(self.cli("state", file, "--json", *flags).stdout)

    def xmllint(self, kind, file, valid=True):
        schema = ROOT / f"schemas/{kind}.xsd"
        self.tool("xmllint", "--noout", "--schema", schema, file, status=0 if valid else 3)

    def pdf_text(self, file, *flags):
        return self.tool("pdftotext", *flags, file, "-").stdout.decode()
