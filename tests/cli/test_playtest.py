"""playtest: its figures against the games that they sum up, trials, sweeps and wrong usage."""

import csv
import io
import json
import statistics
import xml.etree.ElementTree as ET
from collections import Counter

import tap
from commands import CLI, SCENARIO, CommandTest, edited

ACTIONS = {"enter", "move", "spot", "fire", "artillery", "melee", "rally"}
CAUSES = {"fire": "fire", "artillery": "artillery", "melee": "melee", "sniper": "snipers"}

ISLANDS = """<scenario version="1" turns="5"><map width="1500" height="600">
<area terrain="water" points="200,-10 1300,-10 1300,610 200,610"/></map>
<side id="red"><unit id="r" type="rifle" at="100,300"/></side>
<side id="blue"><unit id="b" type="rifle" at="1400,300"/></side></scenario>"""


def first_game_seed(seed):
    """SplitMix64's first output, as a die of 2^31 - 1 faces."""
    mask = 2**64 - 1
    mix = (seed + 0x9E3779B97F4A7C15) & mask
    mix = ((mix ^ mix >> 30) * 0xBF58476D1CE4E5B9) & mask
    mix = ((mix ^ mix >> 27) * 0x94D049BB133111EB) & mask
    return (mix ^ mix >> 31) % (2**31 - 1) + 1


def measure(game):
    """Counts from the file of one game, by (measure, side)."""
    owner = {
        piece.get("id"): side.get("id") for side in game.iter("side") for piece in side.iter()
    }
    counts, status, last, run = Counter(), {}, None, 0
    for step in game:
        actor = next((step.get(a) for a in ("counter", "by", "attacker", "unit") if step.get(a)), 0)
        if step.tag in ACTIONS:
            side = owner[actor]
            enemy = "de" if side == "us" else "us"
            for unit, state in status.items():
                counts[f"{state} actions", owner[unit]] += 1
            if step.get("reaction"):
                counts["reactions", side] += 1
            else:
                counts["orders", side] += 1
                counts["length", None] += 1
                counts["handovers", None] += last not in (None, side)
                run, last = run + 1 if side == last else 1, side
                counts["longest-wait", enemy] = max(counts["longest-wait", enemy], run)
        for condition in step.findall("condition"):
            unit, state = condition.get("unit"), condition.get("status")
            if state != status.get(unit, "fresh"):
                name = {"eliminated": "losses", "routed": "routs", "fresh": "recoveries"}.get(state)
                counts[name, owner[unit]] += 1
                if state == "eliminated":
                    counts[f"lost-to-{CAUSES[step.tag]}", owner[unit]] += 1
            status[unit] = state
    actions = counts["length", None] + counts["reactions", "us"] + counts["reactions", "de"]
    for side in ("us", "de"):
        on_table = 6 * actions - counts["eliminated actions", side]
        for state in ("pinned", "routed"):
            counts[state, side] = counts[f"{state} actions", side] / on_table
    counts["turns", None] = int(game.findall("turn")[-1].get("number"))
    counts["wins", game.find("end").get("winner")] = 1
    for score in game.iter("score"):
        counts["points", score.get("side")] = int(score.get("points"))
    return counts


def by_subject(figures):
    return {(figure["measure"], figure["side"]): figure for figure in figures}


class Playtest(CommandTest):
    def output(self, *flags, games=20, scenario=SCENARIO, **options):
        return self.cli("playtest", scenario, "--games", games, "--seed", 7, *flags, **options)

    def results(self, *flags, **options):
        return json.loads(self.output("--json", *flags, **options).stdout)

    def test_figures_are_those_of_the_games_that_play_gives(self):
        results, games = self.results(games=10), {}
        for seed in range(first_game_seed(7), first_game_seed(7) + 10):
            text = self.cli("play", SCENARIO, "--seed", seed, "-o", "-").stdout
            games[seed] = measure(ET.fromstring(text))
        unchecked = {"draws", "objectives", "shelled-by-own", "longest-idle"}
        for subject, figure in by_subject(results["figures"]).items():
            if subject[0] in unchecked:
                continue
            with self.subTest(subject):
                values = [game[subject] for game in games.values()]
                self.assertAlmostEqual(figure["mean"], statistics.mean(values), places=5)
                self.assertAlmostEqual(figure["most"], max(values), places=5)
                if subject[0] == "length":
                    reach = 2.2622 * statistics.stdev(values) / 10**0.5
                    self.assertAlmostEqual(figure["high"], figure["mean"] + reach, places=2)
        for side, enemy in (("us", "de"), ("de", "us")):
            self.assertEqual(results["wins"][side], sum(g["wins", side] for g in games.values()))
            falls = sum(fall["units"] for fall in results["falls"] if fall["side"] == side)
            self.assertEqual(falls, sum(g["losses", side] for g in games.values()))
            lead = {seed: g["points", side] - g["points", enemy] for seed, g in games.items()}
            widest = [lead[game["seed"]] for game in results["lopsided"] if game["winner"] == side]
            self.assertEqual(widest, [max(lead.values())] if results["wins"][side] else [])
        winner = results["typical"]["winner"]
        self.assertEqual(results["wins"][winner], max(results["wins"].values()))
        self.assertEqual(games[results["typical"]["seed"]]["wins", winner], 1)

    def test_results_depend_on_the_seed_and_not_on_the_jobs(self):
        one = self.output("--json", "--jobs", 1, games=150).stdout
        for jobs in (2, 7):
            self.assertEqual(self.output("--json", "--jobs", jobs, games=150).stdout, one)
        other = self.cli("playtest", SCENARIO, "--games", 150, "--seed", 8, "--json").stdout
        self.assertNotEqual(json.loads(other)["figures"], json.loads(one)["figures"])

    def test_csv_has_the_same_figures(self):
        figures = self.results()["figures"]
        rows = list(csv.DictReader(io.StringIO(self.output("--csv").stdout.decode("utf-8-sig"))))
        self.assertEqual(
            [(r["measure"], r["side"] or None, float(r["mean"]), float(r["high"])) for r in rows],
            [(f["measure"], f["side"], f["mean"], f["high"]) for f in figures],
        )

    def test_a_trial_is_the_difference_of_two_playtests(self):
        trial, second = self.results("--against", "leader-roll"), self.results("--rules", "leader-roll")
        self.assertEqual(trial["against"], second)
        before, after = by_subject(trial["figures"]), by_subject(second["figures"])
        changes = by_subject(trial["differences"])
        for subject, change in changes.items():
            difference = after[subject]["mean"] - before[subject]["mean"]
            self.assertAlmostEqual(change["mean"], difference, places=5)
            self.assertEqual(change["clear"], change["low"] > 0 or change["high"] < 0)
        self.assertGreater(changes["handovers", None]["low"], 0)

    def test_a_rule_that_is_not_used_makes_no_difference(self):
        rules = '<rules version="1" extends="suppression"><hex-accuracy turns="3"/></rules>'
        text = self.output("--against", self.write("same.rules.xml", rules)).stdout.decode()
        self.assertIn("There is no difference to be seen", text)
        self.assertIn("guide to what to try with people", text)

    def test_a_sweep_plays_each_value_as_a_rules_file_would(self):
        sweep = self.results("--sweep", "unit-type/tank/firepower", "--values", "2..8:6")
        rules = '<rules version="1" extends="suppression"><unit-type id="tank" firepower="2"/></rules>'
        weak = self.results("--rules", self.write("weak.rules.xml", rules))
        self.assertEqual([point["value"] for point in sweep["points"]], ["2", "8"])
        self.assertEqual(sweep["points"][0]["figures"], weak["figures"])
        self.assertEqual(sweep["points"][1]["figures"], self.results()["figures"])
        self.assertNotEqual(weak["figures"], sweep["points"][1]["figures"])

    def test_a_sweep_gives_fakes_an_activation_that_the_rules_leave_out(self):
        sweep = self.results("--rules", "command-dice", "--sweep", "command-dice/fake-activation", "--values", "3,6")
        rules = '<rules version="1" extends="command-dice"><command-dice fake-activation="6"/></rules>'
        early = self.results("--rules", self.write("early.rules.xml", rules))
        self.assertEqual([point["value"] for point in sweep["points"]], ["3", "6"])
        self.assertEqual(sweep["points"][1]["figures"], early["figures"])

    def test_tempers_are_set_by_side(self):
        mixed = self.results("--temper", "de=careful")
        self.assertEqual(mixed["tempers"], {"us": "bold", "de": "careful"})
        self.assertNotEqual(mixed["figures"], self.results()["figures"])

    def test_a_scenario_without_a_title_gets_a_heading(self):
        done = self.cli("playtest", self.write("islands.xml", ISLANDS), "--games", 1, "--seed", 1)
        self.assertEqual(done.stdout.decode().splitlines()[0], "Untitled Scenario")

    def test_a_stalled_game_ends_at_the_turn_limit(self):
        name = self.write("islands.xml", ISLANDS)
        for rules in ("suppression", "leader-roll", "command-dice", "morschauser"):
            results = self.results("--rules", rules, games=3, scenario=name)
            self.assertEqual(results["draws"], 3)
            self.assertEqual(by_subject(results["figures"])["turns", None]["mean"], 5)

    def test_orders_that_cost_nothing_do_not_go_on_for_ever(self):
        rules = self.write(
            "free.rules.xml",
            '<rules version="1" extends="suppression"><turn-limits moves="999" attacks="999"/>'
            '<command-points order-cost="0" reaction-cost="0"/></rules>',
        )
        for temper in ("bold", "random"):
            self.assertEqual(self.results("--rules", rules, "--temper", temper, games=2)["games"], 2)

    def test_memory_does_not_grow_with_the_games(self):
        name = self.write("short.xml", edited(ISLANDS, ('turns="5"', 'turns="1"')))

        def kilobytes(games):
            script = (
                "import resource, subprocess, sys;"
                "subprocess.run(sys.argv[1:], check=True);"
                "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
            )
            # A sanitizer would otherwise hold on to what has been freed.
            options = {"ASAN_OPTIONS": "quarantine_size_mb=0:exitcode=99"}
            command = [CLI, "playtest", name, "--games", games, "--seed", 1, "--jobs", 1]
            output = self.tool("python3", "-c", script, *command, env=options).stdout.decode()
            self.assertIn(f"{games} games from seed 1", output)
            return int(output.splitlines()[-1])

        self.assertLess(kilobytes(10000) - kilobytes(500), 1000)

    def test_nonsense_is_a_usage_error(self):
        cases = [
            (["--games", "0"], "--games"),
            (["--games", "-3"], "--games"),
            (["--games", "many"], "--games"),
            (["--games", "99999999999999999999"], "--games"),
            (["--seed", "-1"], "--seed"),
            (["--jobs", "0"], "--jobs"),
            (["--temper", "brave"], "careful"),
            (["--temper", "fr=bold"], "us, de"),
            (["--json", "--csv"], "together"),
            (["--against", "leader-rol"], "leader-roll"),
            (["--sweep", "suppression/pin-factor"], "--values"),
            (["--sweep", "suppression/pin-facter", "--values", "1,2"], "pin-factor"),
            (["--sweep", "suppression/pin-factor", "--values", "3..1"], "rising"),
            (["--sweep", "suppression/pin-factor", "--values", "1..1000"], "50"),
            (["--sweep", "hidden/counters", "--values", "1,10"], "cannot be played"),
        ]
        for flags, word in cases:
            with self.subTest(flags):
                usual = [w for f in ("--games", "--seed") if f not in flags for w in (f, 1)]
                done = self.cli("playtest", SCENARIO, *usual, *flags, status=2)
                self.assertIn(word, done.stderr)
                self.assertEqual(done.stdout, b"")


if __name__ == "__main__":
    tap.main()
