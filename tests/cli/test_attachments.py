"""Times, rulings and photos on steps: kept by the umpire's file, and kept from the players."""

import json

import tap
from commands import CommandTest, scenario_with

FORCES = '<unit id="a" name="Alpha" type="rifle" at="100,100"/>'


def game(move="", inside="", path="100,900"):
    return (
        f'<game version="1">{scenario_with(FORCES)}'
        '<turn number="1" side="red" time="2026-03-14T19:00:00Z"/>\n'
        '<command side="red" dice="3" points="3"/>\n'
        f'<move counter="a" path="{path}" {move}>{inside}</move>\n'
        '<end time="2026-03-14T19:30:00Z"><photo>AAAA</photo></end>\n</game>\n'
    )


class Attachments(CommandTest):
    def test_they_survive_saving(self):
        inside = "<ruling>A lorry &amp; a road</ruling><photo>AAAA</photo>"
        saved = self.formatted(self.write("g.xml", game('time="2026-03-14T19:05:00Z"', inside)))
        for part in ('time="2026-03-14T19:05:00Z"', "<ruling>A lorry &amp; a road<", "<photo>AAAA<"):
            self.assertIn(part, saved)
        self.xmllint("game", self.write("saved.xml", saved))

    def test_a_time_is_utc(self):
        for time in ("19:05", "2026-03-14T19:05:00+01:00", "2026-02-30T19:05:00Z"):
            done = self.cli("validate", self.write("g.xml", game(f'time="{time}"')), status=1)
            self.assertIn("g.xml:10: error", done.stderr)
            self.assertIn(time, done.stderr)

    def test_a_ruling_is_no_finding(self):
        self.cli("audit", self.write("far.xml", game()), status=1)
        ruled = self.write("ruled.xml", game(inside="<ruling>They took\n a lorry.</ruling>"))
        text = self.cli("audit", ruled).stdout.decode()
        self.assertIn("step 3 is a ruling (Movement)", text)
        self.assertIn("“They took a lorry.” By the rules: Alpha moves too far", text)
        self.assertIn("The umpire made 1 ruling.", text)
        report = json.loads(self.cli("audit", ruled, "--json").stdout)
        self.assertEqual(report["findings"], [])
        self.assertEqual([ruling["step"] for ruling in report["rulings"]], [3])

    def test_a_ruling_on_a_legal_step_is_listed(self):
        ruled = self.write("g.xml", game(inside="<ruling/>", path="100,150"))
        report = json.loads(self.cli("audit", ruled, "--json").stdout)
        self.assertEqual(len(report["rulings"]), 1)

    def test_neither_side_gets_them(self):
        plain = self.write("plain.xml", game())
        inside = "<ruling>HIP 3 is a tank</ruling><photo>BBBB</photo>"
        full = self.write("full.xml", game('time="2026-03-14T19:05:00Z"', inside))
        for side in ("red", "blue"):
            copy = self.formatted(full, "--side", side)
            self.assertEqual(copy, self.formatted(plain, "--side", side))
            self.assertEqual(copy.count("time="), 2)
            self.assertNotIn("photo", copy)


if __name__ == "__main__":
    tap.main()
