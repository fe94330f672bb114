"""Files at the limits and past them, and the commands that each should strain."""

import math
import random

import relief

RENDER = "render {} -o out.png"
VECTOR = "render {} -o out.svg"
SHEET = "sheets {} -o out.pdf"
PLAY = "play {} --seed 1 -o out.xml"
VIEW = "format {} --side red -o out.xml"
AUDIT = "audit {}"
REPORT = "report {} -o out.pdf"
VALIDATE = "validate {}"
SIGHT = "sight {} --from 1,1"

RED = '<unit id="r" type="rifle" at="1,1"/>'
BLUE = '<unit id="b" type="rifle" at="200,200"/>'
TABLE = 'width="1500" height="1500"'
SMOKE = '<marker id="m{}" type="smoke" at="{x},{y}" radius="9"/>'


def scenario(terrain="", table=TABLE, red=RED, blue=BLUE, more="", turns=1):
    return (
        f'<scenario version="1" turns="{turns}" first="red">\n<map {table}>{terrain}</map>\n{more}'
        f'<side id="red">{red}</side>\n<side id="blue">{blue}</side>\n</scenario>\n'
    )


def game(steps, **setup):
    return f'<game version="1">{scenario(**setup)}<turn number="1" side="red"/>\n{steps}</game>\n'


def rules(content):
    return f'<rules version="1" extends="suppression">{content}</rules>\n'


def newer(text):
    return text.replace('version="1"', 'version="2"')


def action(lines, more=""):
    return newer(rules(f'<action id="a" name="A">{lines}</action>{more}'))


def many(count, pattern):
    return "".join(pattern.format(n, x=n % 1499, y=n * 7 % 1499) + "\n" for n in range(count))


def scribble(count, size=1500):
    """Points at random, so that nearly every side crosses thousands of others."""
    dice = random.Random(1)
    return " ".join(f"{dice.randrange(size)},{dice.randrange(size)}" for _ in range(count))


def circle(count):
    turns = (2 * math.pi * n / count for n in range(count))
    return " ".join(f"{750 + 700 * math.cos(t):.2f},{750 + 700 * math.sin(t):.2f}" for t in turns)


def area(terrain, points):
    return f'<area terrain="{terrain}" points="{points}"/>\n'


def line(terrain, points, width=3):
    return f'<line terrain="{terrain}" width="{width}" points="{points}"/>\n'


def crags(points, spacing, table=TABLE):
    """Heights at random, from the lowest that there may be to the highest."""
    dice = random.Random(1)
    heights = relief.grid(points, points, spacing, lambda x, y: dice.randint(-12000, 12000))
    return relief.added(scenario("", table), heights, spacing)


WORLD = "-1000000,-1000000 1000000,-1000000 1000000,1000000 -1000000,1000000"
WORDS = "lorem ipsum " * 100000
VAST = 'width="100000" height="100000"'
SPECK = 'width="1" height="1"'
ON_SPECK = {"red": RED, "blue": '<unit id="b" type="rifle" at="0,0"/>'}
GROUND = ["woods", "field", "marsh", "rough", "hill", "water"]
STRIPS = ["hedge", "wall", "railway", "trench", "track", "bridge"]
EVERYWHERE = "".join(area(t, WORLD) for t in GROUND) + "".join(line(t, WORLD, 0.1) for t in STRIPS)

# From a name to a function that gives the file, and then the commands.
EXTREMES = {
    "woods_of_a_continent": (lambda: scenario(EVERYWHERE, VAST), RENDER, VECTOR, PLAY),
    "a_speck_of_a_continent": (lambda: scenario(EVERYWHERE, SPECK, **ON_SPECK), RENDER, VECTOR),
    "fine_grid": (lambda: scenario("", VAST + ' metres-per-cm="0.01"'), RENDER, SHEET, PLAY),
    "coarse_grid": (lambda: scenario("", TABLE + ' metres-per-cm="10000"'), RENDER, SHEET, PLAY),
    "thread_of_a_table": (
        lambda: scenario(EVERYWHERE, 'width="100000" height="1" grid="hexes"', **ON_SPECK),
        RENDER,
        SHEET,
    ),
    "scribbled_woods": (lambda: scenario(area("woods", scribble(100000))), RENDER, VECTOR, PLAY),
    "scribbled_hill": (lambda: scenario(area("hill", scribble(100000))), RENDER),
    "scribbled_hedge": (lambda: scenario(line("hedge", scribble(100000))), RENDER, PLAY),
    "scribbled_zone": (
        lambda: scenario(red=f'<setup-zone points="{scribble(100000)}"/>{RED}'),
        RENDER,
    ),
    "scribbled_move": (
        lambda: game(f'<move counter="r" path="{scribble(100000)}"/>'),
        RENDER,
        AUDIT,
    ),
    "round_woods": (lambda: scenario(area("woods", circle(100000))), RENDER, PLAY),
    "holes": (
        lambda: scenario(
            '<area terrain="woods" points="0,0 1500,0 1500,1500">'
            + many(50000, '<hole points="{x},{y} {x}.5,{y} {x},{y}.5"/>')
            + "</area>"
        ),
        RENDER,
    ),
    "crags": (lambda: crags(101, 15), RENDER, PLAY, SIGHT),
    "crags_on_a_speck": (lambda: crags(9, 0.01, VAST), RENDER, PLAY, SIGHT),
    "woods_upon_woods": (lambda: scenario(area("woods", "0,0 1500,0 0,1500") * 200), RENDER),
    "labels": (lambda: scenario(many(50000, '<label at="{x},{y}">Farm {}</label>')), RENDER),
    "long_label": (lambda: scenario(f'<label at="9,9">{WORDS}</label>'), RENDER),
    "long_name": (
        lambda: scenario(red=f'<unit id="r" name="{WORDS}" type="rifle" at="1,1"/>'),
        RENDER,
        SHEET,
    ),
    "long_briefing": (lambda: scenario(more=f"<briefing>{'x' * 100000}</briefing>"), SHEET),
    "one_stack": (
        lambda: scenario(red=many(9999, '<unit id="u{}" type="rifle" at="9,9"/>')),
        RENDER,
        VIEW,
        PLAY,
    ),
    "weapons": (
        lambda: scenario(red=RED.replace("/>", ">" + '<weapon type="mortar"/>' * 100 + "</unit>")),
        SHEET,
        PLAY,
    ),
    "sides": (lambda: scenario(more=many(198, '<side id="s{}"/>')), SHEET, PLAY),
    "objectives": (lambda: scenario(more=many(1000, '<objective id="o{}" at="{x},{y}"/>')), RENDER, PLAY),
    "platoons": (lambda: scenario(red=many(50000, '<formation id="f{0}"/><player id="p{0}"/>')), VIEW),
    "types": (lambda: rules(many(4900, '<unit-type id="t{}" like="rifle" name="T"/>')), VALIDATE),
    "notes": (lambda: game("<note>a</note>" * 100000), RENDER, VIEW),
    "effects": (
        lambda: game(
            '<fire by="r" target="b" dice="1 1">'
            + '<condition unit="b" suppression="1"/>' * 50000
            + "</fire>"
        ),
        RENDER,
        AUDIT,
    ),
    "endless_melee": (
        lambda: game(f'<melee attacker="r" defender="b" dice="{"1 " * 100000}"/>'),
        RENDER,
        REPORT,
    ),
    "a_million_turns": (lambda: scenario(turns=1000000), SHEET),
    "dice_of_every_commander": (
        lambda: rules('<command-points dice="12" per-quality="999" every-commander="true"/>'),
        "odds command --quality 9 --rules {}",
    ),
}

SQUARE = "0,0 9,0 9,9"
TALL = 'width="1" height="100000"'
FAR = "odds sniper --concealed 41 --open 1 --rules {}"

# Likewise, with the command and then what its refusal must say.
EXCESSES = {
    "size": (lambda: scenario() + " " * (128 << 20), VALIDATE, "limit of 128 MB"),
    "nesting": (lambda: scenario("<a>" * 1000000), VALIDATE, "at most 32 deep"),
    "elements": (lambda: game("<note/>" * 2000000), VALIDATE, "limit of 2000000 elements"),
    "comments": (lambda: scenario("<!---->" * 2000000), VALIDATE, "limit of 2000000 elements"),
    "attributes": (
        lambda: scenario("", TABLE + many(100000, ' a{}=""')),
        VALIDATE,
        "limit of 100 attributes",
    ),
    "points_of_a_line": (lambda: scenario(line("road", "1,1 " * 100001)), VALIDATE, "100000 points"),
    "points": (
        lambda: scenario(line("road", "1,1 " * 100000) * 100),
        VALIDATE,
        "limit of 10000000 points",
    ),
    "features": (lambda: scenario(area("woods", SQUARE) * 500001), VALIDATE, "limit of 500000 areas"),
    "units": (
        lambda: scenario(red=many(10000, '<unit id="u{}" type="rifle"/>') * 20),
        VALIDATE,
        "limit of 10000 counters",
    ),
    "steps": (lambda: game('<pass side="red"/>' * 1000000), VALIDATE, "limit of 1000000 steps"),
    "sides": (lambda: scenario(more=many(199, '<side id="s{}"/>')), VALIDATE, "limit of 200 sides"),
    "objectives": (
        lambda: scenario(more=many(1001, '<objective id="o{}" at="9,9"/>')),
        VALIDATE,
        "limit of 1000 objectives",
    ),
    "weapons": (
        lambda: scenario(red=RED.replace("/>", ">" + '<weapon type="mortar"/>' * 101 + "</unit>")),
        VALIDATE,
        "limit of 100 weapons",
    ),
    "goals": (lambda: newer(scenario(red=RED + '<goal kind="destroy"/>' * 65)), VALIDATE, "limit of 64 goals"),
    "markers": (lambda: newer(scenario(more=many(5001, SMOKE))), VALIDATE, "limit of 5000 markers"),
    "markers_in_play": (
        lambda: newer(game(f'<action side="red" name="A"><place>{many(5001, SMOKE)}</place></action>')),
        VALIDATE,
        "limit of 5000 markers",
    ),
    "name_of_a_track": (
        lambda: newer(game(f'<action side="red" name="A"><track unit="r" name="{"x" * 41}" value="1"/></action>')),
        VALIDATE,
        "1 to 40 letters",
    ),
    "rolls": (lambda: action(many(65, '<roll id="r{}" dice="D6"/>')), VALIDATE, "limit of 64 rolls"),
    "expression": (
        lambda: action(f'<number id="n" value="{"1 + " * 250}1"/>'),
        VALIDATE,
        "limit of 1000 bytes",
    ),
    "operations": (
        lambda: action(many(2100, '<number id="n{0}" value="unit.quality + 9{0}"/>')),
        VALIDATE,
        "limit of 4000 operations",
    ),
    "calls": (
        lambda: action(
            '<call procedure="p0"/>',
            "".join(f'<procedure id="p{n}"><call procedure="p{n + 1}"/></procedure>' for n in range(13))
            + '<procedure id="p13"/>',
        ),
        VALIDATE,
        "limit of 12 procedures",
    ),
    "steps_of_a_web_page": (
        lambda: game('<pass side="red"/>' * 50000),
        "report {} -o out.html",
        "at most 50000 steps",
    ),
    "steps_of_an_animation": (
        lambda: game('<move counter="r" path="9,9"/>' * 3001),
        "report {} -o out.gif",
        "at most 3000 steps",
    ),
    "turns_in_markdown": (
        lambda: game(many(200, '<turn number="1{}" side="red"/>')),
        "report {} -o out.md",
        "at most 200 turns",
    ),
    "rules": (lambda: rules("<melee/>" * 5001), VALIDATE, "limit of 5000 elements"),
    "inherited_rules": (
        lambda: rules(many(4999, '<terrain id="t{}" name="T"/>')),
        VALIDATE,
        "inherit, these rules pass the limit of 5000 elements",
    ),
    "table": (lambda: scenario("", 'width="100001" height="9"'), VALIDATE, "from 1 to 100000"),
    "relief": (lambda: crags(2, 9).replace('rows="2"', 'rows="1002"'), VALIDATE, "from 2 to 1001"),
    "layers": (lambda: crags(251, 6), SHEET + " --kind relief", "too ragged"),
    "picture_width": (scenario, RENDER + " --width 12001", "limits of 16 and 12000"),
    "picture_height": (
        lambda: scenario("", TALL, **ON_SPECK),
        RENDER + " --width 99",
        "limit of 12000 a side",
    ),
    "pages": (lambda: scenario("", VAST), SHEET + " --kind map", "the limit is 2000"),
    "pages_of_a_report": (
        lambda: game(many(3000, '<turn number="1{}" side="red"/>')),
        REPORT,
        "2000 pages",
    ),
    "dice_of_a_sniper": (lambda: rules(""), FAR, "limits of 0 and 40"),
    "dice_of_a_commander": (
        lambda: rules('<command-points dice="13"/>'),
        "odds command --quality 4 --rules {}",
        "to 12",
    ),
}
