"""Plays whole games through legal-moves and validate. The tiles and cards are made up for the test."""

import random
from collections import Counter
from functools import cache

from tests.engines.amazonia.table import ANIMALS, cell, legal, legal_moves

START = [
    cell(0, 0, "forest"),
    cell(1, 0, "river", bonus="draw"),
    cell(0, 1, "marsh"),
    cell(-1, 1, "forest", bonus="relocate"),
    cell(-1, 0, "river"),
    cell(0, -1, "marsh", bonus="special-tile"),
    cell(1, -1, "forest", bonus="seed"),
]
SHAPES = [[(0, 0), (1, 0), (0, 1), (1, 1)], [(0, 0), (1, 0), (2, 0), (1, -1), (1, 1)]]
BONUSES = [None] * 12 + ["relocate", "compost", "special-tile", "seed", "draw", "renew"]
APPETITE = {"use-bonus": 30, "place-animal": 60, "place-terrain": 10, "buy-token": 8, "end-turn": 0.05}


def offers(rng):
    tile = [
        cell(q, r, rng.choice(["forest", "river", "marsh"]), bonus=rng.choice(BONUSES))
        for q, r in rng.choice(SHAPES)
    ]
    insect = {"kind": "insect", "price": {"water": 1}, "effect": {"tokens": ["fruit-4"], "bonuses": ["seed"]}}
    return {"tiles": [tile], "cards": [insect, {"kind": "scenery", "price": {"leaf": 2, "water": 1}}]}


def deal(rng, seat, count):
    """A draw that is possible when nothing is kept."""
    bag, boat = (rng.sample(pile, len(pile)) for pile in (seat["bag"], seat["boat"] + seat["play_area"]))
    return (bag + boat)[:count]


def given_for(rng, position, variant):
    if position.get("phase") == "scoring":
        column = {"animals": dict.fromkeys(ANIMALS, 3)}
        if variant == "solo":
            column |= {"scenario": -3, "targets": {"gold": 30, "silver": 0, "bronze": -30}}
        return {"scorepad": [column | {"scenery": rng.randrange(30)} for _ in position["seats"]]}
    if "seats" not in position:
        hand = ["currency-1", "currency-2", "leaf-1", "water-1", "fruit-2"]
        return {"seats": [{"draw": hand, "jungle": START}] * position["players"]}
    seat = position["seats"][position["to_move"]]
    given = offers(rng) | {"draw": deal(rng, seat, 5), "power": {"bonuses": ["draw"]}}
    if pile := seat["bag"] or seat["boat"]:
        given["bonus_draw"] = rng.choice(pile)
    if rng.random() < 0.2:
        given["unique"] = ["any", "any"]
    if variant == "solo" and rng.random() < 0.3:
        given["black_comet"] = {"removes": [rng.choice(ANIMALS)], "tree": 1}
    return given


def choose(rng, moves):
    """Favour what brings the end nearer, and weigh each type of move alike however many forms it has."""
    forms = Counter(move["type"] for move in moves)
    return rng.choices(moves, [APPETITE.get(move["type"], 1) / forms[move["type"]] for move in moves])[0]


def play(seed, variant, players):
    """Yield the position, the given, the listed moves, the move chosen and its verdict, for a whole game."""
    rng = random.Random(seed)
    position = {"players": players}
    if variant == "lightning":
        position["refuge"] = dict.fromkeys(ANIMALS, 2)
    for _ in range(3000):
        given = given_for(rng, position, variant)
        listing = legal_moves(position, given, variant=variant)
        move = choose(rng, listing["moves"])
        verdict = legal(position, move, variant=variant)
        yield position, given, listing, move, verdict
        position = verdict["position"]
        if position["phase"] == "over":
            return
    raise AssertionError("The game did not end.")


@cache
def record(seed, variant, players):
    return list(play(seed, variant, players))
