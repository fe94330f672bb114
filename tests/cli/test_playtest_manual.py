"""The figures that docs/playtests.md quotes are those that its commands give."""

import re
import shlex

import tap
from commands import ROOT, CommandTest

EXAMPLE = re.compile(r"```sh\nsandtable-cli (playtest .*)\n```\n\n\| from the output .*\n.*\n((?:\|.*\n)+)")


class Manual(CommandTest):
    def test_each_row_is_a_line_of_the_output(self):
        examples = EXAMPLE.findall((ROOT / "docs/playtests.md").read_text())
        self.assertEqual(len(examples), 5)
        for command, rows in examples:
            words = [ROOT / w if w.endswith(".xml") else w for w in shlex.split(command)]
            output = re.sub(" +", " ", self.cli(*words).stdout.decode())
            for row in rows.splitlines():
                label, rest = (" ".join(part.replace("|", " ").split()) for part in row[1:].split("|", 1))
                # The second side's figures stand on the line below the label.
                line = rf"{re.escape(label)}(.*\n)? {re.escape(rest)}"
                self.assertTrue(re.search(line, output), f"{command}\n{row}\n{output}")


if __name__ == "__main__":
    tap.main()
