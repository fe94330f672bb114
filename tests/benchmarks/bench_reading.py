"""Opening, validating and replaying a long game, against xmllint's validation alone.

The argument is bench-review, which writes the game under the players' own rules."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import inputs
from processes import CLI, costs

SCHEMA = Path(os.environ["G_TEST_SRCDIR"], "schemas/game.xsd")


def compare(title, game):
    own, peer = costs([CLI, "state", game, "--json"], ["xmllint", "--noout", "--stream", "--schema", SCHEMA, game])
    print(f"{title}: {own}; xmllint {peer}; {own.seconds / peer.seconds:.2f} times as long")


with tempfile.TemporaryDirectory() as folder:
    path = Path(folder, "long.xml")
    path.write_text(inputs.game(100_000))
    compare("100,000 steps", path)
    subprocess.run([sys.argv[1], "own-rules", path], check=True)
    compare("as many under the players' own rules, with 1,000 markers", path)
