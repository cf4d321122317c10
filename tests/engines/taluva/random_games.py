"""Whole seeded games, played through `legal-moves` and `validate` alone."""

import random
from functools import cache

from rulesref.engines.taluva.options import OPTIONS
from tests.engines.taluva.corners import TERRAINS
from tests.engines.taluva.table import JUDGE

TILES = 18


def preference(move, position):
    """Uniform play seldom stacks or builds anything but huts."""
    if move["type"] == "place":
        return 60 if any(cell["at"] == move["volcano"] for cell in position.get("hexes", [])) else 1
    return {"temple": 8, "tower": 20, "pass": 0.2}.get(move["type"], 1)


@cache
def game(variant, seed):
    """Each step's request, its legal moves and its verdict. Odd seeds play under random readings."""
    chance = random.Random(seed)
    options = {option.name: chance.choice(list(option.values)) for option in OPTIONS if seed % 2}
    position, steps = {"players": 2 + seed % 3, "tiles": TILES}, []
    while not steps or not steps[-1][2]["outcome"]:
        assert len(steps) < 2 * TILES
        body = {"variant": variant, "options": options, "position": position}
        moves = JUDGE.legal_moves(body | {"given": {"tile": chance.choices(TERRAINS, k=2)}}).to_json()[
            "moves"
        ]
        body["move"] = chance.choices(moves, [preference(move, position) for move in moves])[0]
        steps.append((body, moves, JUDGE.validate(body).to_json()))
        position = steps[-1][2]["position"]
    return steps
