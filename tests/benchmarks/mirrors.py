"""Mirrored tables the size of the ford, each made from a number. East is the image of west."""

import random

WIDTH, HEIGHT = 1000, 600
RULES = ["suppression", "command-dice", "morschauser", "leader-roll", "cards", "buckets"]
AREAS = [
    ("woods", 60),
    ("woods", 45),
    ("orchard", 45),
    ("rough", 40),
    ("building", 14),
    ("building", 14),
    ("stone-building", 16),
]


def _both(element, attributes, points):
    for flipped in points, [(WIDTH - x, y) for x, y in points]:
        path = " ".join(f"{x},{y}" for x, y in flipped)
        yield f'<{element} {attributes} points="{path}"/>'


def _ground(dice):
    for terrain, size in [("hill", 70)] + AREAS:
        x, y = dice.randint(180, 495 - size), dice.randint(size, HEIGHT - size)
        corners = [(x + a * size, y + b * size) for a, b in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
        yield from _both("area", f'terrain="{terrain}"', corners)
    for terrain in "hedge", "wall":
        x, y = dice.randint(250, 460), dice.randint(20, 440)
        yield from _both("line", f'terrain="{terrain}"', [(x, y), (x + 20, y + 140)])
    y = dice.randint(150, 450)
    yield f'<line terrain="road" points="0,{y} {WIDTH},{y}"/>'


def _objectives(dice):
    x, y = dice.randint(300, 420), dice.randint(80, 520)
    places = [(500, dice.randint(100, 500), 2), (x, y, 1), (WIDTH - x, y, 1)]
    for name, (x, y, value) in zip(("middle", "west-post", "east-post"), places):
        yield f'<objective id="{name}" at="{x},{y}" radius="50" value="{value}"/>'


def _side(side, types, places, goal):
    at = [f'at="{x if side == "west" else WIDTH - x},{y}"' for x, y in places]
    enemy = "east" if side == "west" else "west"
    yield f'<side id="{side}">{goal.format(enemy=enemy)}'
    yield f'<unit id="{side}-hq" type="leader" rating="1" {at[0]}/>'
    for i, kind in enumerate(types, 1):
        if i < len(types):
            yield f'<unit id="{side}-{i}" type="{kind}" {at[i]}/>'
        else:
            yield f'<hip id="{side}-hip" number="1" {at[i]}>'
            yield f'<unit id="{side}-{i}" type="{kind}"/></hip>'
    yield f'<fake id="{side}-fake" {at[-1]}/></side>'


def rules_of(number):
    return RULES[number % len(RULES)]


def table(number):
    dice = random.Random(number)
    types = ["rifle", "rifle", "machine-gun", dice.choice(["rifle", "mortar", "scout-car"])]
    dice.shuffle(types)
    places = [(dice.randint(30, 150), y) for y in dice.sample(range(60, 560, 40), len(types) + 2)]
    goal = dice.choice(
        [
            "",
            "",
            '<goal kind="destroy" units="{enemy}-hq" value="3"/>',
            '<goal kind="exit" edge="{enemy}" count="1" value="3"/>',
            '<goal kind="hold" objective="{enemy}-post" value="3" secret="true"/>',
        ]
    )
    rules = rules_of(number)
    turns = 3 if rules == "command-dice" else 5
    return "\n".join(
        [
            f'<scenario version="2" title="Mirror {number}" rules="{rules}" turns="{turns}">',
            f'<map width="{WIDTH}" height="{HEIGHT}" metres-per-cm="10">',
            *_ground(dice),
            "</map>",
            *_objectives(dice),
            *_side("west", types, places, goal),
            *_side("east", types, places, goal),
            "</scenario>",
        ]
    )
