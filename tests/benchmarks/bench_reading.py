"""Opening, validating and replaying a long game, against xmllint's validation alone."""

import os
import tempfile
from pathlib import Path

import inputs
from processes import CLI, costs

with tempfile.TemporaryDirectory() as folder:
    game, schema = Path(folder, "long.xml"), Path(os.environ["G_TEST_SRCDIR"], "schemas/game.xsd")
    game.write_text(inputs.game(100_000))
    own, peer = costs(
        [CLI, "state", game, "--json"], ["xmllint", "--noout", "--stream", "--schema", schema, game]
    )
    print(f"100,000 steps: {own}; xmllint {peer}; {own.seconds / peer.seconds:.2f} times as long")
