"""The report, a turn's picture and the tables, and that none of them gives a secret away."""

import csv
import io
import re

import tap
from commands import GAME, SCENARIO, edited
from test_secrets import (
    MILL,
    STEPS,
    SecretTest,
    disguised,
    other_american_secrets,
    other_german_secrets,
)

RULED = edited(STEPS, ('dice="5 6"/>', 'dice="5 6"><ruling>Smoke hid them.</ruling></fire>'))


class Report(SecretTest):
    def pages(self, file, *flags):
        self.cli("report", file, "-o", "out.pdf", *flags)
        return [" ".join(page.split()) for page in self.pdf_text("out.pdf").split("\f")[:-1]]

    def test_the_umpire_reads_everything(self):
        pages = self.pages(self.write_game("a", MILL, RULED), "--paper", "a4")
        self.assertIn("The game is unfinished. 5 turns were played.", pages[0])
        self.assertIn("Hold your fire", pages[1])
        for turn, page in enumerate(pages[2:7], 1):
            self.assertIn(f"Turn {turn}", page)
            self.assertIn("Hill 20", page, "The map has this label")
        self.assertIn("Alpha moves 180 m to F7.", pages[2])
        self.assertIn("The fake should draw the tank south.", pages[2])
        self.assertIn("Smoke hid them.", pages[4])
        rest = " ".join(pages[7:])
        parts = ["Strength", "Losses by cause", "Points spent and kept", "Objectives held"]
        parts += ["6 attacks did 56 damage", "percentile", "Artillery feels right"]
        parts += ["umpire’s rulings", "Smoke hid them.", "should have 9 suppression, not 6"]
        for part in parts:
            self.assertIn(part, rest)

    def test_special_rules_reach_those_who_may_read_them(self):
        fog, mines = "<special-rules>Fog.</special-rules>", "<special-rules>Mines.</special-rules>"
        briefing = re.search(r"Hold your fire[^<]*</briefing>", MILL)[0]
        game = self.write_game("a", edited(MILL, ("<map ", fog + "<map "), (briefing, briefing + mines)), STEPS)
        for flags, secret in ((), True), (("--side", "de"), True), (("--side", "us"), False):
            page = self.pages(game, *flags)[1]
            self.assertIn("Special rules: Fog.", page)
            self.assertEqual("Mines." in page, secret)

    def test_a_side_reads_no_secret_and_its_copy_gives_the_same_story(self):
        game = self.write_game("a", MILL, RULED)
        pages = self.pages(game, "--side", "de", "--paper", "letter")
        self.assertIn(b"612 x 792", self.tool("pdfinfo", "out.pdf").stdout)
        self.assertIn("The fake should draw", pages[2])
        for secret in "Baker", "Observer", "Sherman", "Charlie", "105s", "Smoke", "eferee":
            self.assertNotIn(secret, " ".join(pages))
        self.cli("format", game, "--side", "de", "-o", "copy.xml")
        self.assertEqual(self.pages("copy.xml", "--paper", "letter"), pages)

    def test_a_finished_game_names_its_winner(self):
        pages = self.pages(self.write_game("a", MILL, edited(STEPS, ("</game>", "<end/></game>"))))
        self.assertIn("Winner: Americans.", pages[0])

    def test_an_empty_game_and_a_long_note(self):
        note = "word " * 3000 + "omega"
        bare = '<game version="1"><scenario version="1"><map width="900" height="30"/></scenario>'
        text = " ".join(self.pages(self.write("a.xml", f"{bare}<note>{note}</note></game>")))
        self.assertEqual(text.count("word"), 6000)
        self.assertEqual(text.count("omega"), 2)

    def test_refusals(self):
        self.assertIn("no steps", self.cli("report", SCENARIO, "-o", "a.pdf", status=1).stderr)
        self.cli("report", GAME, "-o", "a.pdf", "--paper", "a9", status=2)
        self.cli("report", GAME, "-o", "a.pdf", "--side", "uk", status=2)
        self.cli("report", GAME, "-o", "nowhere/a.pdf", status=3)
        turns = "".join(f'<turn number="{n}"/>' for n in range(6, 2100))
        long = self.write_game("a", MILL, edited(STEPS, ("</game>", f"{turns}</game>")))
        self.assertIn("2000 pages", self.cli("report", long, "-o", "a.pdf", status=3).stderr)
        self.cli("table", long, "-o", "a/mill.scenario.xml", status=2)
        self.assertFalse((self.folder / "a.pdf").exists())


class TurnPicture(SecretTest):
    def test_it_has_all_of_its_own_turn_and_none_of_the_next(self):
        early = edited(STEPS, ('path="400,700 500,690"', 'path="400,600 500,690"'))
        files = [self.write_game("a", MILL, STEPS), self.write_game("b", MILL, early)]
        for name in "out.png", "out.svg":
            call = "render", name, "--width", 400, "--turn"
            self.assertNotEqual(*[self.output(file, *call, 1) for file in files])
            self.assert_same(files, *call, 2)
            self.assert_same(files, *call, 0)

    def test_refusals(self):
        done = self.cli("render", GAME, "--turn", 6, "-o", "a.png", status=2)
        self.assertIn("no turn 6", done.stderr)
        self.cli("render", GAME, "--turn", 1, "--step", 1, "-o", "a.png", status=2)


class Tables(SecretTest):
    def rows(self, file, *flags):
        text = self.cli("table", file, "-o", "-", *flags).stdout.decode("utf-8-sig")
        return list(csv.DictReader(io.StringIO(text), strict=True))

    def assert_has(self, row, expected):
        self.assertEqual({key: row[key] for key in expected}, expected)

    def test_steps(self):
        rows = self.rows(GAME)
        self.assertEqual([int(row["step"]) for row in rows], list(range(1, 40)))
        self.assert_has(rows[6], {"side": "us", "x": "880", "impact-y": "697.5", "error": "5"})
        self.assert_has(rows[9], {"notes": "The fake should draw the tank south."})
        self.assert_has(
            rows[10], {"target-name": "Bravo", "dice": "2 2", "firepower": "4", "suppression": "6"}
        )
        self.assert_has(rows[13], {"kind": "rally", "turn": "2", "suppression": "-3"})
        self.assert_has(rows[21], {"suppression": "9", "eliminated": "1"})
        seen = self.rows(GAME, "--side", "de")
        self.assertEqual([int(row["step"]) for row in seen], list(range(1, 35)))

    def test_every_die_is_listed_once(self):
        rows = self.rows(GAME, "--kind", "dice")
        faces = " ".join(re.findall(r' (?:dice|error)="([^"]*)"', STEPS)).split()
        self.assertEqual([row["face"] for row in rows], faces)
        self.assertEqual([row["side"] for row in rows[-4:]], ["us", "de", "us", "de"])
        self.assertEqual([row["faces"] for row in rows if row["purpose"] == "error"], ["6", "3"])
        self.assertEqual([row["total"] for row in rows if row["step"] == "11"], ["", "4"])

    def test_a_formula_stays_text(self):
        scenario = edited(MILL, ('name="Alpha"', 'name="=1+1"'), ('name="Bravo"', 'name="@B,b"'))
        game = self.write_game("a", scenario, edited(STEPS, ("The fake should", "+A1 should")))
        for kind in "steps", "dice":
            cells = [cell for row in self.rows(game, "--kind", kind) for cell in row.values()]
            self.assertIn("'=1+1", cells)
            self.assertIn("'@B,b", cells)
            self.assertEqual([cell for cell in cells if cell.startswith(("=", "+", "@"))], [])


class Secrets(SecretTest):
    CALLS = [
        ("report", "out.pdf"),
        ("table", "out.csv"),
        ("table", "out.csv", "--kind", "dice"),
        ("render", "out.png", "--width", 400, "--turn", 1),
        ("render", "out.svg", "--width", 400, "--turn", 2),
    ]

    def compare(self, changed, owner, enemy):
        scenario, game = changed
        game = edited(game, ('dice="5 6"/>', 'dice="5 6"><ruling>Smoke.</ruling></fire>'))
        other = disguised(self.formatted(self.write_game("b", scenario, game)), owner, 1)
        files = [self.write_game("a", MILL, STEPS), self.write("c.xml", other)]
        for call in self.CALLS:
            self.assert_same(files, *call, "--side", enemy)
            self.assertNotEqual(*[self.output(file, *call, "--side", owner) for file in files])

    def test_american_secrets(self):
        self.compare(other_american_secrets(), "us", "de")

    def test_german_secrets(self):
        self.compare(other_german_secrets(), "de", "us")

    def test_played_games(self):
        for rules, owner, enemy in ("command-dice", "us", "de"), ("hex-artillery", "de", "us"):
            self.cli("play", SCENARIO, "--seed", 3, "--rules", rules, "-o", "a.xml")
            self.write("b.xml", disguised(self.read("a.xml"), owner, 3))
            for call in self.CALLS:
                self.assert_same(["a.xml", "b.xml"], *call, "--side", enemy)


tap.main()
