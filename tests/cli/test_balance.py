"""What decides a game, balance, scenarios in sweeps and comparisons, kept runs and summary."""

import json
import os
import re
import xml.etree.ElementTree as ET

import tap
from commands import GAME, ROOT, CommandTest, edited

DUEL = ROOT / "tests/support/duel.scenario.xml"
LANDING = ROOT / "tests/support/landing.scenario.xml"

# Nobody can reach anybody. Red holds the tower, and so wins, unless it starts on the far rock.
ISLANDS = """<scenario version="1" title="Islands" turns="1"><map width="1500" height="100">
<area terrain="water" points="100,-10 1400,-10 1400,110 100,110"/></map>
<objective id="tower" name="The tower" at="50,50" radius="80" value="2"/>
<objective id="reef" name="The reef" at="700,50" radius="20" value="1"/>
<side id="red"><unit id="r" type="rifle" at="50,50"/></side>
<side id="blue"><unit id="b" name="Castaways" type="rifle" at="1450,50"/></side></scenario>"""


def mean_of(results, measure, side=None):
    return next(f["mean"] for f in results["figures"] if (f["measure"], f["side"]) == (measure, side))


class PlaytestTest(CommandTest):
    def json(self, *arguments):
        return json.loads(self.cli(*arguments, "--json").stdout)

    def playtest(self, scenario, *flags, games=20, seed=1):
        return self.json("playtest", scenario, "--games", games, "--seed", seed, *flags)

    def duel(self, name, *changes):
        return self.write(name, edited(DUEL.read_text(), *changes))


class Findings(PlaytestTest):
    def test_idle_units_and_still_objectives_are_named(self):
        name = self.write("islands.xml", ISLANDS)
        found = {(f["kind"], f["subject"]): f for f in self.playtest(name, games=30)["findings"]}
        self.assertEqual(set(found), {("idle-unit", "b"), ("still-objective", "tower"), ("still-objective", "reef")})
        self.assertIn("“Castaways” (blue) never matters", found["idle-unit", "b"]["text"])
        self.assertIn("“The tower” never changes hands", found["still-objective", "tower"]["text"])
        self.assertEqual(found["still-objective", "reef"]["text"], "Nobody ever holds “The reef”.")
        self.assertEqual(self.playtest(name, games=29)["findings"], [])

    def test_a_bad_set_up_is_told_from_the_dice(self):
        zone = '<setup-zone id="home" points="0,0 100,0 100,100 0,100"/>'
        stranded = edited(
            ISLANDS,
            ('version="1"', 'version="2"'),
            ('radius="80"', 'radius="20"'),
            ("</map>", '<area terrain="water" points="-10,76 110,76 110,88 -10,88"/></map>'),
            ('at="50,50" radius', 'at="50,35" radius'),
            ('<unit id="r" type="rifle" at="50,50"/>', zone + '<unit id="r" type="rifle" deploys="home" at="50,95"/>'),
        )
        name = self.write("stranded.xml", stranded)
        results = self.playtest(name, "--extra-games", 100, games=30)
        self.assertEqual(results["draws"], 30)
        spreads = {(s["over"], s["side"]): s for s in results["spreads"]}
        self.assertEqual([spreads["set-up", "red"][key] for key in ("low", "high", "clear")], [0, 1, True])
        self.assertFalse(spreads["temper", "red"]["clear"])

        strongest = next(f for f in results["findings"] if f["kind"] == "strongest-set-up")
        self.assertNotIn("not clearly", strongest["text"])
        self.cli("deploy", name, "--afresh", "--side", "red", "--seed", strongest["subject"], "-o", "best.xml")
        self.assertEqual(self.playtest("best.xml")["wins"]["red"], 20)
        self.assertGreater(self.playtest(name, "--afresh")["wins"]["red"], 0)
        unplaced = self.playtest(self.write("open.xml", edited(stranded, (' at="50,95"', ""))))
        self.assertEqual((results["afresh"], unplaced["afresh"]), (False, True))
        self.assertGreater(unplaced["wins"]["red"], 0)

    def test_further_games_change_no_figure(self):
        plain, full = self.playtest(DUEL), self.playtest(DUEL, "--extra-games", 100)
        self.assertEqual(full["figures"], plain["figures"])
        self.assertNotIn("spreads", plain)
        self.assertEqual({spread["over"] for spread in full["spreads"]}, {"temper"})


class Balance(PlaytestTest):
    def test_a_proposal_is_even_in_games_of_its_own(self):
        found = self.json("balance", LANDING, "--seed", 1, "--games", 100, "-o", "even.xml")
        proposals = found["proposals"]
        self.assertGreater(found["wins"]["red"] - found["wins"]["blue"], 0.05)
        self.assertIn(len(proposals), (1, 2, 3))
        tower, reef = (int(each.get("value", 1)) for each in ET.fromstring(self.read("even.xml")).iter("objective"))
        self.assertEqual(reef, tower + 1)
        self.assertEqual([p["size"] for p in proposals], sorted(p["size"] for p in proposals))
        self.assertEqual(len({p["seed"] for p in proposals} | {"1"}), len(proposals) + 1)
        for proposal in proposals:
            gap = abs(proposal["wins"]["red"] - proposal["wins"]["blue"])
            self.assertLess(gap + 1.96 / proposal["games"] ** 0.5, 0.05)
        games = proposals[0]["games"]
        again = self.playtest("even.xml", "--jobs", 3, games=games, seed=proposals[0]["seed"])
        self.assertEqual({side: round(wins / games, 6) for side, wins in again["wins"].items()}, proposals[0]["wins"])
        self.assertTrue(self.json("balance", "even.xml", "--seed", 1, "--games", 100)["even"])

    def test_a_draw_is_no_balance(self):
        name = self.write("islands.xml", edited(ISLANDS, ('at="700,50"', 'at="1450,50"')))
        done = self.cli("balance", name, "--seed", 1, "--games", 100, "--json", "-o", "even.xml", status=3)
        self.assertEqual(json.loads(done.stdout)["proposals"], [])
        self.assertIn("nothing was written", done.stderr)
        self.assertFalse((self.folder / "even.xml").exists())

    def test_wrong_usage_is_refused_before_any_game(self):
        name = self.duel("duel.xml")
        self.assertIn("input files", self.cli("balance", name, "--seed", 1, "-o", name, status=2).stderr)
        self.assertIn("--games", self.cli("balance", name, "--seed", 1, "--games", 99, status=2).stderr)
        self.assertIn("Give its scenario", self.cli("balance", GAME, "--seed", 1, "-o", "x.xml", status=1).stderr)


class Scenarios(PlaytestTest):
    def test_a_sweep_plays_each_value_as_a_file_would(self):
        for name, values, change in (
            ("scenario/turns", "2,1", ('turns="2"', 'turns="1"')),
            ("unit/b1/quality", "4,6", ('"Oak" type="rifle" quality="4"', '"Oak" type="rifle" quality="6"')),
        ):
            first, second = self.playtest(DUEL, "--sweep", name, "--values", values)["points"]
            self.assertEqual(first["figures"], self.playtest(DUEL)["figures"])
            self.assertEqual(second["figures"], self.playtest(self.duel("other.xml", change))["figures"])
            self.assertNotEqual(first["figures"], second["figures"])

    def test_a_number_that_is_not_there_is_named(self):
        flags = "--games", 1, "--seed", 1, "--sweep", "unit/b9/quality", "--values", "3,4"
        self.assertIn("unit/b9/quality", self.cli("playtest", DUEL, *flags, status=2).stderr)

    def test_against_takes_a_scenario(self):
        other = self.duel("short.xml", ('turns="2"', 'turns="1"'))
        self.assertEqual(self.playtest(DUEL, "--against", other)["against"], self.playtest(other))
        flags = "playtest", DUEL, "--games", 2, "--seed", 1, "--against"
        self.assertIn("turns 2 → 1", self.cli(*flags, other).stdout.decode())
        strangers = self.duel("strangers.xml", ('id="blue"', 'id="green"'))
        self.assertIn("red, green", self.cli(*flags, strangers, status=1).stderr)


class Runs(PlaytestTest):
    def keep(self, *arguments):
        done = self.cli("playtest", *arguments, "--games", 30, "--seed", 1, "--json", "--keep")
        return re.fullmatch(r"Kept as (\w+)\.\n", done.stderr)[1], json.loads(done.stdout)

    def test_runs_outlive_their_files(self):
        rules = self.write("r.xml", '<rules version="1" extends="suppression"><suppression pin-factor="2"/></rules>')
        name = self.duel("duel.xml")
        first, before = self.keep(name)
        self.duel(name, ('turns="2"', 'turns="1"'))
        second, after = self.keep(name, "--rules", rules)
        for each in name, rules:
            (self.folder / each).unlink()

        self.assertEqual([run["id"] for run in self.json("runs", "list")["runs"]], [second, first])
        shown = self.json("runs", "show", first)
        for key in "figures", "findings", "falls", "typical", "lopsided", "wins", "seed":
            self.assertEqual(shown[key], before[key])
        turns = next(d for d in self.json("runs", "compare", first, second)["differences"] if d["measure"] == "turns")
        self.assertAlmostEqual(turns["mean"], mean_of(after, "turns") - mean_of(before, "turns"), places=5)
        text = self.cli("runs", "compare", first, second).stdout.decode()
        self.assertEqual(len(re.findall("(?m)^- ", text)), 2, text)
        self.assertIn("turns 2 → 1", text)

        self.cli("runs", "restore", second, "-o", "back.xml")
        self.assertEqual(self.playtest("back.xml", games=30)["figures"], after["figures"])
        self.cli("runs", "forget", first)
        self.assertEqual({path.name[:8] for path in (self.folder / ".data/sandtable/runs").iterdir()}, {second})
        self.assertIn("No run is kept", self.cli("runs", "show", first, status=2).stderr)

    def test_the_oldest_runs_make_room(self):
        folder = self.folder / ".data/sandtable/runs"
        folder.mkdir(parents=True)
        for age in range(1000):
            (folder / f"{age:08}.run").touch()
            os.utime(folder / f"{age:08}.run", (5000 - age, 5000 - age))
        run, _ = self.keep(DUEL)
        self.assertEqual({path.stem for path in folder.glob("*.run")}, {run, *(f"{age:08}" for age in range(999))})
        with (folder / "00000005.scenario.xml").open("w") as sparse:
            sparse.truncate(501 << 20)
        self.keep(DUEL)
        self.assertEqual({path.stem for path in folder.glob("*.run")}, {run, *(f"{age:08}" for age in range(59))})

    def test_a_damaged_run_names_its_file_and_key(self):
        run, _ = self.keep(DUEL)
        path = self.folder / f".data/sandtable/runs/{run}.run"
        path.write_text(re.sub("games-won=.*", "games-won=31;", path.read_text()))
        self.assertRegex(self.cli("runs", "show", run, status=1).stderr, rf"{run}\.run: .*\[Side 1\] games-won")
        self.assertIn("No run is kept", self.cli("runs", "show", f"../runs/{run}", status=2).stderr)


class Summary(PlaytestTest):
    def games(self, *seeds):
        for seed in seeds:
            self.cli("play", DUEL, "--seed", seed, "-o", f"{seed}.xml")
        return [f"{seed}.xml" for seed in seeds]

    def test_it_counts_what_the_files_hold(self):
        names = self.games(1, 2, 3, 4, 5)
        games = [ET.fromstring(self.read(name)) for name in names]
        cut = self.write("cut.xml", re.sub(r"(?s)<end\b.*</end>", "", self.read(names[0]).decode()))
        results = self.json("summary", *names, cut, "--games", 20)
        self.assertEqual((results["games"], results["files"], results["unfinished"]), (5, names, [cut]))
        for side in "red", "blue":
            self.assertEqual(results["wins"][side], sum(g.find("end").get("winner") == side for g in games))
        last_turns = [int(game.findall("turn")[-1].get("number")) for game in games]
        self.assertAlmostEqual(mean_of(results, "turns"), sum(last_turns) / 5)
        self.assertEqual(results["computer"]["figures"], self.playtest(DUEL)["figures"])
        self.assertNotIn("computer", self.json("summary", *names, "--games", 0))

    def test_what_cannot_be_summed_up_is_refused(self):
        (name,) = self.games(1)
        self.cli("format", name, "--side", "red", "-o", "copy.xml")
        self.assertIn("copy.xml", self.cli("summary", name, "copy.xml", status=1).stderr)
        self.assertIn("The sides must be the same", self.cli("summary", name, GAME, status=1).stderr)
        self.assertIn("None of these games has ended", self.cli("summary", GAME, status=1).stderr)


if __name__ == "__main__":
    tap.main()
