"""Two games that differ only in one side's secrets give the other side the same bytes."""

import random
import re
import xml.etree.ElementTree as ET

import tap
from commands import GAME, SCENARIO, CommandTest, edited

MILL, STEPS = SCENARIO.read_text(), GAME.read_text()
REFERENCES = "id counter unit by target leader spotter attacker defender victim formation among"


def other_american_secrets():
    scenario = edited(
        MILL,
        # A real counter and a fake change places.
        ('<hip id="us-h1" number="1" at="250,1050">', '<hip id="us-f1" number="9" at="300,1150">'),
        ('<fake id="us-f1" at="300,1150"/>', '<fake id="us-h1" at="250,1050"/>'),
        ('name="Charlie" type="rifle" quality="3"', 'name="Dog" type="mortar" quality="6"'),
        ('name="Sherman" type="tank" quality="4"', 'name="Stuart" type="tank" quality="5"'),
        ('at="200,330">', 'at="200,330"><unit id="extra" type="leader"/><!-- Good view. -->'),
        ('"Baker Battery" type="battery"', '"Long Toms" type="howitzer"'),
        ('<unit id="us-guns"', '<unit id="flag-1" type="tank" arrives="3"/><unit id="us-guns"'),
        ('name="1st Platoon" command-dice="3"', 'name="Rangers" command-dice="5"'),
        ('formation="us-platoon" at="320,700"', 'activation="6" at="320,700"'),
        ("0,0 350,0 350,1500 0,1500", "0,0 400,0 0,1500"),
        ("A battery of 105s is on call.", "A much longer briefing. " * 200),
    )
    game = edited(
        STEPS,
        ('spotter="us-fo"', 'spotter="us-lt"'),
        ('scatter="200" error-die="3" error="1"', 'scatter="200" error-die="6" error="1"'),
        ('<command side="us" dice="3" points="11"/>', ""),
        (
            'side="us" dice="4" points="12"/>',
            'side="us" dice="1" points="9"/><note side="us">Go</note>',
        ),
        (
            '<move counter="us-2" path="500,800"/>',
            '<move counter="us-2" path="500,800" points-left="4"/>',
        ),
        (
            '<turn number="2" side="de"/>',
            '<rally unit="us-3" dice="1"/><turn number="2" side="de"/>',
        ),
        ("</melee>", "<!-- At last. --></melee>"),
    )
    return scenario, game


def other_german_secrets():
    scenario = edited(
        MILL,
        ('<hip id="de-h3" number="3" at="1000,450">', '<hip id="de-f2" number="7" at="1250,1100">'),
        ('<fake id="de-f2" at="1250,1100"/>', '<fake id="de-h3" at="1000,450"/>'),
        ('name="Panzerschreck" type="anti-tank"', 'name="Tiger" type="tank"'),
        ('"de-h1" number="1"', '"de-h1" number="8"'),
        ("820,0 1500,0", "900,0 1500,0"),
        ("Hold your fire", "Open fire"),
        ("The mill is the key", "The bridge is the key"),
    )
    game = edited(
        STEPS,
        ("The fake should draw the tank south.", "This one is real."),
        ('side="de" dice="6" points="16"', 'side="de" dice="1" points="11"'),
        (
            '<attack target="de-mg" dice="4 5"/>',
            '<attack target="de-at" dice="6 6"/><attack target="de-mg" dice="4 5"/>',
        ),
        ('target="us-2" dice="2 2"', 'target="us-2" dice="2 2" firepower="8" shift="1"'),
    )
    return scenario, game


def disguised(text, side_id, seed):
    """A whole game with one side's ids, numbers, order and unseen units all changed."""
    chance = random.Random(seed)
    game = ET.fromstring(text)
    side = game.find(f"scenario/side[@id='{side_id}']")
    shown = {reveal.get("counter") for reveal in game.iter("reveal")}
    hips = side.findall("hip")
    for hip, number in zip(hips, chance.sample(range(1, 11), len(hips))):
        hip.set("number", str(number))
        for unit in [] if hip.get("id") in shown else hip.findall("unit"):
            unit.attrib.update(name="Somebody else", quality="6")
    ids = [node.get("id") for node in side.iter() if node is not side and node.get("id")]
    aliases = [f"{kind}-{n}" for kind in ("flag", "unit") for n in range(1, 50)]
    new_ids = dict(zip(ids, chance.sample(aliases, len(ids))))
    for node in game.iter():
        for key in set(REFERENCES.split()) & set(node.attrib):
            node.set(key, " ".join(new_ids.get(word, word) for word in node.get(key).split()))
    for parent in [side, *hips, *game[2:]]:
        if parent.tag != "end":
            parent[:] = chance.sample(list(parent), len(parent))
    return ET.tostring(game)


class SecretTest(CommandTest):
    def write_game(self, folder, scenario, game):
        self.write(f"{folder}/mill.scenario.xml", scenario)
        return self.write(f"{folder}/mill.game.xml", game)

    def output(self, file, command, name, *flags):
        if name:
            done = self.cli(command, file, "-o", name, *flags)
            return self.read(name), done.stderr
        done = self.cli(command, file, *flags)
        return done.stdout, done.stderr

    def assert_same(self, files, *call):
        first, *others = [self.output(file, *call) for file in files]
        self.assertTrue(all(other == first for other in others), f"{call} differs")

    def assert_same_copy(self, files, side):
        first, *others = [self.formatted(file, "--side", side) for file in files]
        for other in others:
            self.assertEqual(other, first)
        return first


class TheExample(SecretTest):
    def svg(self, file, *flags):
        """Without the page's number, which counts the pictures that the session has drawn."""
        done = self.cli_in_session("render", file, "-o", "out.svg", *flags)
        return re.sub(rb'<g id="surface\d+">', b"<g>", self.read("out.svg"), count=1), done.stderr

    def compare_everything(self, changed, owner, enemy):
        scenario, game = changed
        files = [self.write_game("a", MILL, STEPS), self.write_game("b", scenario, game)]
        files.append(self.write("c.xml", disguised(self.formatted(files[1]), owner, 1)))
        scenarios = ["a/mill.scenario.xml", "b/mill.scenario.xml"]
        side = ["--side", enemy]
        self.assert_same_copy(files, enemy)
        self.assert_same_copy(scenarios, enemy)
        self.assert_same(scenarios, "sheets", "out.pdf", *side)
        self.assertNotEqual(
            *[self.output(f, "sheets", "out.pdf", "--side", owner) for f in scenarios]
        )
        for step in range(self.state(GAME, *side)["steps"] + 1):
            flags = [*side, "--step", step]
            self.assert_same(files, "state", None, *flags)
            self.assert_same(files, "state", None, "--json", *flags)
            for name in ("out.png", "out.pdf"):
                self.assert_same(files[::2], "render", name, "--width", 500, *flags)
            first, other = [self.svg(file, "--width", 500, *flags) for file in files[::2]]
            self.assertTrue(first == other, f"The SVG of step {step} differs")
        self.assert_same(files[::2], "render", "out.svg", "--width", 500, *side)

    def test_american_secrets(self):
        self.compare_everything(other_american_secrets(), "us", "de")

    def test_german_secrets(self):
        self.compare_everything(other_german_secrets(), "de", "us")

    def test_only_its_own_side_sees_the_line_from_a_hidden_spotter(self):
        other = edited(STEPS, ('spotter="us-fo"', 'spotter="us-3"'))
        files = [self.write_game("a", MILL, STEPS), self.write_game("b", MILL, other)]
        self.assertNotEqual(
            *[self.output(f, "render", "out.png", "--side", "us", "--step", 7) for f in files]
        )
        self.assert_same(files, "render", "out.png", "--side", "de", "--step", 6)

    def test_a_copy_names_no_secret(self):
        secrets = {
            "de": ["us-", "Charlie", "Observer", "Sherman", "Baker", "105s", "1st Platoon", "<!--"],
            "us": ["de-", "Waldrand", "Panzerschreck", "No relief", "2. Zug", "tank south", "<!--"],
        }
        for side, words in secrets.items():
            copy = ET.fromstring(self.formatted(GAME, "--side", side))
            self.assertEqual(copy.get("view"), side)
            copy.remove(copy.find("rules"))
            for word in words:
                self.assertNotIn(word, ET.tostring(copy, "unicode"))
            self.assertNotIn("<!--", self.formatted(GAME, "--side", side))

    def test_a_copy_validates_and_replays_as_its_side_saw_the_game(self):
        for side, other in (("us", "de"), ("de", "us")):
            self.cli("format", GAME, "--side", side, "-o", "copy.xml")
            self.assertEqual(self.cli("validate", "copy.xml").stderr, "")
            for step in range(self.state("copy.xml")["steps"] + 1):
                self.assertEqual(
                    self.state("copy.xml", "--step", step),
                    self.state(GAME, "--side", side, "--step", step),
                )
            self.assert_same_copy([GAME, "copy.xml"], side)
            self.cli("state", "copy.xml", "--side", other, status=1)
            self.cli("audit", "copy.xml", status=1)

    def test_standard_error_gives_nothing_away(self):
        self.write("a.xml", edited(MILL, ('<fake id="de-f1"', '<hip id="de-f1" number="9"')))
        self.assertIn("warning", self.cli("state", "a.xml").stderr)
        self.assertEqual(self.cli("state", "a.xml", "--side", "us").stderr, "")
        complaints = set()
        for fault in [('"anti-tank"', '"tiger"'), ('<hip id="de-h4"', "<hip"), ("2. Zug", "<")]:
            self.write("a.xml", edited(MILL, fault))
            for command in ("format", "render", "sheets"):
                complaints.add(
                    self.cli(command, "a.xml", "--side", "us", "-o", "-", status=1).stderr
                )
        self.assertEqual(len(complaints), 1)


class Steps(SecretTest):
    """Blue looks on while Red's secrets vary."""

    HIP = '<hip id="{0}" number="{1}" at="50,50"><unit id="in-{0}" type="{2}">{3}</unit></hip>'

    def seen_by_blue(self, *variants):
        files = [
            self.write(
                f"{n}.xml",
                '<game version="2"><scenario version="2"><map width="500" height="500"/>'
                f'<side id="red"><unit id="open" type="rifle" at="70,70"/>{forces}</side>'
                '<side id="blue"><unit id="me" type="rifle" at="99,99"/>'
                f'<unit id="guns" type="battery"/></side></scenario>{steps}</game>',
            )
            for n, (forces, steps) in enumerate(variants)
        ]
        self.assert_same(files, "render", "out.png", "--side", "blue", "--width", 300)
        return ET.fromstring(self.assert_same_copy(files, "blue"))

    def hip(self, name="a", number=1, kind="rifle", weapon=""):
        return self.HIP.format(name, number, kind, weapon)

    def test_either_flag_of_a_stack_may_move(self):
        fake, move = '<fake id="b" at="50,50"/>', '<move counter="{}" path="60,50"/>'
        copy = self.seen_by_blue(
            (self.hip() + fake, move.format("a")),
            (self.hip() + fake, move.format("b")),
            (fake + self.hip(), move.format("a")),
            (fake + self.hip(), move.format("in-a")),
        )
        self.assertEqual(len(copy.findall("move")), 1)

    def test_a_stack_gives_its_types_away_in_no_telling_order(self):
        a, b = self.hip("a", 1, "tank"), self.hip("b", 2, "rifle")
        reveal = '<reveal counter="{}" extent="type"/>'
        step = f'<spot by="me" target="open">{reveal * 2}</spot>'
        copy = self.seen_by_blue((a + b, step.format("a", "b")), (b + a, step.format("b", "a")))
        self.assertCountEqual([r.get("types") for r in copy.iterfind("spot/reveal")], ["tank", "rifle"])

    def test_a_goal_names_hidden_units_in_no_telling_order(self):
        forces = self.hip("a", 1, "tank") + self.hip("b", 2, "rifle") + '<goal kind="exit" edge="east" units="{}"/>'
        copy = self.seen_by_blue((forces.format("in-a in-b"), ""), (forces.format("in-b in-a"), ""))
        self.assertEqual(copy.find("scenario/side/goal").get("types"), "rifle tank")

    def test_carriers_show_their_passengers_in_no_telling_order(self):
        def aboard(truck, *kinds):
            return "".join(f'<unit id="{truck}-{kind}" type="{kind}" aboard="{truck}"/>' for kind in kinds)

        trucks = '<hip id="a" number="1" at="50,50"><unit id="s" type="truck"/><unit id="t" type="truck"/></hip>'
        spot = '<spot by="me" target="a"><reveal counter="a"/></spot>'
        copy = self.seen_by_blue(
            (trucks + aboard("s", "rifle", "leader") + aboard("t", "observer", "rifle"), spot),
            (trucks + aboard("s", "leader", "rifle") + aboard("t", "rifle", "observer"), spot),
        )
        self.assertEqual(len(copy.findall("spot//unit")), 6)

    def test_a_unit_comes_into_sight_with_its_state_but_not_its_past(self):
        hurt = '<action side="red" name="A" secret="true"><condition unit="in-a" suppression="{}"/></action>'
        spot = '<spot by="me" target="a"><reveal counter="a"/></spot>'
        copy = self.seen_by_blue(
            (self.hip(), hurt.format(1) + spot), (self.hip(), hurt.format(3) + hurt.format(1) + spot)
        )
        self.assertEqual([c.get("suppression") for c in copy.iter("condition")], ["1"])

    def test_a_miss_does_not_tell_a_tank_from_a_fake(self):
        fire = '<fire by="me" target="{}" dice="6 6" {}/>'
        self.seen_by_blue(
            ('<fake id="a" at="50,50"/>', fire.format("a", "")),
            (self.hip(kind="tank"), fire.format("a", 'firepower="0" shift="-2"')),
            (self.hip(), fire.format("in-a", 'firepower="4" shift="0"')),
        )

    def test_a_shell_does_not_count_the_units_that_it_missed(self):
        shell = (
            '<artillery by="guns" spotter="me" mission="effect" aim="50,50" impact="50,50">'
            "{}</artillery>"
        )
        self.seen_by_blue(
            ('<fake id="a" at="50,50"/>', shell.format("")),
            ('<fake id="a" at="50,50"/>', shell.format('<attack target="a" dice="6 6"/>')),
            (self.hip(), shell.format('<attack target="in-a" dice="6 5" shift="1"/>')),
        )

    def test_a_shell_hits_units_in_no_telling_order(self):
        shell = '<artillery by="guns" spotter="me" mission="effect" aim="70,70" impact="70,70">{}{}</artillery>'
        hit = '<attack target="{0}" dice="1 {1}"/><condition unit="{0}" suppression="{1}"/>'
        first, second = hit.format("open", 1), hit.format("other", 2)
        other = '<unit id="other" type="rifle" at="75,70"/>'
        copy = self.seen_by_blue((other, shell.format(first, second)), (other, shell.format(second, first)))
        self.assertEqual(len(copy.findall("artillery/condition")), 2)

    def test_a_shell_s_working_does_not_tell_of_its_guns_or_of_a_hidden_target(self):
        shell = '<artillery by="{}" mission="effect" aim="70,70" impact="70,70">{}</artillery>'
        guns = '<unit id="g" type="battery"/>'
        on_me = '<attack target="me" dice="1 1" {}/>'
        on_hip = '<attack target="in-a" dice="1 1" {}/><reveal counter="a"/>'
        for forces, by, attack in (guns, "g", on_me), (self.hip(), "guns", on_hip):
            workings = "", 'firepower="8" shift="1"'
            copy = self.seen_by_blue(*((forces, shell.format(by, attack.format(w))) for w in workings))
            self.assertEqual(len(copy.findall("artillery/attack")), 1)

    def test_a_hidden_leader_leaves_no_gap(self):
        fire = '<fire by="open" target="me" dice="6 6" firepower="4" {}/>'
        rally = '<rally unit="open" {}/>'
        leader = self.hip(kind="leader")
        self.seen_by_blue(
            (leader, rally.format('dice="3"') + fire.format('shift="0"')),
            (leader, rally.format('leader="in-a"') + fire.format('leader="in-a" shift="1"')),
        )

    def test_a_fire_group_shows_only_its_open_units_and_in_no_telling_order(self):
        forces = self.hip() + "".join(f'<unit id="{n}" type="rifle" at="{x},70"/>' for n, x in (("p", 72), ("q", 74)))
        fire = '<fire by="open" target="me" dice="6 6" with="{}"/>'
        copy = self.seen_by_blue(*((forces, fire.format(group)) for group in ("p q", "q in-a p")))
        self.assertEqual(len(copy.find("fire").get("with").split()), 2)

    def test_markers_are_placed_in_no_telling_order(self):
        smoke, wire = (f'<marker id="{kind}" type="{kind}" at="9,9" radius="5"/>' for kind in ("smoke", "wire"))
        action = '<action side="red" name="A"><place>{}</place></action>'
        copy = self.seen_by_blue(("", action.format(smoke + wire)), ("", action.format(wire + smoke)))
        self.assertEqual(len(copy.findall("action/place/marker")), 2)

    def test_the_times_of_a_side_s_own_steps_do_not_tell_of_unseen_ones(self):
        move = '<move counter="me" path="90,90" time="2024-05-04T10:{}:00Z"/>'
        self.seen_by_blue(("", move.format(10)), ("", move.format(50)))

    def test_a_firer_that_stays_hidden_shows_no_weapon(self):
        fire = '<fire by="in-a" target="me" dice="6 6" {}/>'
        armed = self.hip(weapon='<weapon type="machine-gun"/>')
        self.seen_by_blue(
            (self.hip(), fire.format("")), (armed, fire.format('weapon="machine-gun"'))
        )

    def test_unseen_guns_show_no_working(self):
        guns = '<unit id="g" type="battery"/>'
        shell = '<artillery by="g" mission="ranging" aim="9,9" impact="9,34" {}/>'
        self.seen_by_blue(
            (guns, shell.format('spotter="open" area-length="80" area-width="80"')),
            (guns, shell.format('spotter="open" error-die="3" greatest-error="75"')),
            (guns, shell.format("")),
        )

    def test_what_hidden_units_do_in_private_takes_no_step(self):
        private = (
            '<spot by="in-a" target="me" dice="6"/><activate counter="in-a"/>'
            '<assign unit="in-a" die="4"/><tie-break among="in-a me" dice="1 2"/>'
            '<rally unit="in-a" dice="2"><condition unit="in-a" suppression="0"/></rally>'
        )
        copy = self.seen_by_blue((self.hip(), ""), (self.hip(), private))
        self.assertEqual([part.tag for part in copy], ["scenario", "rules"])

    def test_a_reinforcement_is_unknown_until_it_enters(self):
        tank, other = '<unit id="t" type="tank" arrives="{}"/>', '<unit id="x" type="rifle"/>'
        enter = '<enter counter="t" at="0,9"/>'
        copy = self.seen_by_blue((tank.format(1), enter), (other + tank.format(2), enter))
        self.assertEqual(copy.find("enter/unit").get("type"), "tank")


class Recording(SecretTest):
    GAME = (
        '<game version="2" {}><scenario version="2"><map width="500" height="500"/>'
        '<side id="red"><fake id="a" at="50,50"/><fake id="b" at="90,90"/></side>'
        '<side id="blue"/><side id="green"/></scenario>{}</game>'
    )

    def test_a_copy_says_nothing_of_how_or_where_it_was_recorded(self):
        recorded = (
            'entry="rolled" curtain="true" computer="red" temper="careful" seed="x" '
            'xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" '
            'xsi:noNamespaceSchemaLocation="ambush/game.xsd"'
        )
        files = [self.write(f"{n}.xml", self.GAME.format(how, "")) for n, how in enumerate(["", recorded])]
        self.assert_same_copy(files, "blue")

    def test_a_copy_of_a_scenario_does_not_say_where_its_schema_is_kept(self):
        schema = 'xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="ambush/a.xsd"'
        file = self.write("a.xml", edited(MILL, ("<scenario ", f"<scenario {schema} ")))
        self.assertIn("ambush/", self.formatted(file))
        self.assertNotIn("ambush/", self.formatted(file, "--side", "de"))

    def test_a_third_side_is_not_told_what_a_take_back_revealed(self):
        take_back = '<take-back side="blue" revealed="{}"/>'
        files = [self.write(f"{flag}.xml", self.GAME.format("", take_back.format(flag))) for flag in "ab"]
        self.assertIn("<take-back", self.assert_same_copy(files, "green"))
        self.assertNotEqual(*[self.formatted(file, "--side", "blue") for file in files])

    def test_a_side_s_note_is_for_it_alone(self):
        file = self.write("a.xml", self.GAME.format("", '<note side="red">Ambush</note>'))
        self.assertIn("Ambush", self.formatted(file, "--side", "red"))
        self.assertNotIn("Ambush", self.formatted(file, "--side", "blue"))


class PlayedGames(SecretTest):
    def test_every_ruleset(self):
        rulesets = ["suppression", "leader-roll", "hex-artillery", "command-dice", "morschauser"]
        for seed, rules in enumerate(rulesets):
            self.cli("play", SCENARIO, "--seed", seed, "--rules", rules, "-o", "a.xml")
            for owner, enemy in (("us", "de"), ("de", "us")):
                with self.subTest(rules=rules, enemy=enemy):
                    self.write("b.xml", disguised(self.read("a.xml"), owner, seed))
                    self.write("copy.xml", self.assert_same_copy(["a.xml", "b.xml"], enemy))
                    self.assertEqual(self.cli("validate", "copy.xml").stderr, "")


if __name__ == "__main__":
    tap.main()
