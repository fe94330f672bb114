"""The figures that the manual quotes are those that its long playtests give."""

import json
import re
import shlex

import tap
from commands import ROOT, CommandTest

GAMES = 500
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

    def test_neither_side_wins_over_60_percent(self):
        manual = (ROOT / "docs/scenarios.md").read_text()
        for name in "ford", "ridge", "village", "bridges", "dyke":
            with self.subTest(name):
                scenario = ROOT / f"data/examples/{name}.scenario.xml"
                result = json.loads(self.cli("playtest", scenario, "--games", GAMES, "--seed", 1, "--json").stdout)
                self.assertLessEqual(max(result["wins"].values()), 0.6 * GAMES, result["wins"])
                self.assertLessEqual(result["draws"], 0.1 * GAMES)
                row = next(line for line in manual.splitlines() if line.startswith(f"| `{name}` |"))
                for wins in result["wins"].values():
                    self.assertIn(f"| {wins / GAMES:.1%} (", row)

    def test_melee_does_not_settle_the_village(self):
        scenario = ROOT / "data/examples/village.scenario.xml"
        figures = json.loads(self.cli("playtest", scenario, "--games", 100, "--seed", 1, "--json").stdout)["figures"]
        melee, lost = (sum(f["mean"] for f in figures if f["measure"] == m) for m in ("lost-to-melee", "losses"))
        self.assertLess(melee / lost, 0.75)


if __name__ == "__main__":
    tap.main()
