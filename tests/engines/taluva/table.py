"""Short ways to write Taluva positions and moves, and to ask the referee."""

import json

from rulesref.engines.hexgrid import step
from rulesref.referee import judge_for

VARIANT = "placement-and-scoring"
JUDGE = judge_for("taluva")


def cell(q, r, terrain="jungle", level=1, **building):
    """One hex. `hut=1` puts player 1's hut on it."""
    written = {"at": [q, r], "terrain": terrain, "level": level}
    for kind, owner in building.items():
        written["building"] = {"kind": kind, "owner": owner}
    return written


def volcano(q, r, level=1, **direction):
    return cell(q, r, "volcano", level) | direction


def row(length, r=0, **building):
    return [cell(q, r, **building) for q in range(length)]


def place(q, r, direction, terrains=("jungle", "sand")):
    return {"type": "place", "volcano": [q, r], "direction": direction, "terrains": list(terrains)}


def build(kind, q, r):
    return {"type": kind, "at": [q, r]}


def expand(q, r, terrain, **hexes):
    return {"type": "expand", "settlement": [q, r], "terrain": terrain, **hexes}


PASS = {"type": "pass"}


def request(hexes, move=None, variant=None, options=None, **fields):
    body = {"position": {"hexes": hexes, **fields}, "move": move, "variant": variant, "options": options}
    return {name: value for name, value in body.items() if value is not None}


def ask(*arguments, **fields):
    return JUDGE.validate(request(*arguments, **fields)).to_json()


def codes(verdict):
    return [violation["code"] for violation in verdict["violations"]]


def pointers(facts):
    return [fact["pointer"] for fact in facts]


def as_set(moves):
    return {json.dumps(move, sort_keys=True) for move in moves}


def ridge(level=1, first=None, second=None):
    """Ground on which `ERUPTION` is legal; the two terrains that it covers take `{"hut": 0}` and the like."""
    return [
        volcano(0, 0, level, direction=3),
        cell(-1, 0, "sand", level),
        cell(-1, 1, "sand", level),
        cell(1, 0, "jungle", level, **(first or {})),
        cell(1, -1, "jungle", level, **(second or {})),
        volcano(2, -1, level, direction=3),
    ]


def three_tiles():
    """Ground on which `ERUPTION` rests on three different tiles."""
    return [
        *[volcano(0, 0, direction=3), cell(-1, 0), cell(-1, 1)],
        *[volcano(1, 0, direction=5), cell(1, 1), cell(2, 0)],
        *[volcano(1, -1, direction=1), cell(2, -2), cell(1, -2)],
    ]


ERUPTION = place(0, 0, 0)


def walled_volcano():
    """One volcano, with terrain all round it, so that no other can go beside it."""
    return [volcano(0, 0, direction=0), *(cell(*step((0, 0), direction)) for direction in range(6))]
