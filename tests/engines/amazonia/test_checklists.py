"""The shipped checklists rule as the engine does, when their questions are answered from the position."""

import random
from itertools import product

import pytest

from rulesref.engines.amazonia.options import OPTIONS
from rulesref.referee import aids
from tests.engines.amazonia.table import ANIMALS, END_TURN, GAME, cell, legal, validate

pytestmark = pytest.mark.django_db

CASES = 50
TERRAINS = ["forest", "river", "marsh"]
STEPS = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)]
RESOURCES = ["currency", "leaf", "water", "fruit"]
TOKENS = [f"{resource}-{value}" for resource in RESOURCES for value in (1, 2, 3, 4)]
BONUSES = ["seed", "compost", "relocate", "special-tile", "draw", "renew"]
FREE_PIECES = ["tree", "flower", "special-tile"]
LAST_SPACE = {"terrain": 9, "tree": 10, "flower": 10}


def around(at):
    return [(at[0] + q, at[1] + r) for q, r in STEPS]


class Table:
    """A random table, and what a player sees on it."""

    def __init__(self, rng, variant):
        self.rng, self.variant = rng, variant
        hexes = [(0, 0), *around((0, 0)), *rng.sample([(2, 0), (2, -1), (-2, 1), (0, 2)], 2)]
        self.terrain = {at: rng.choice(TERRAINS) for at in hexes}
        plants = {"forest": "tree", "river": "flower", "marsh": "leaf-frog"}
        self.life = {at: plants[self.terrain[at]] for at in hexes if rng.random() < 0.3}
        self.seat = {
            "jungle": [cell(*at, self.terrain[at], self.life.get(at)) for at in hexes],
            "tracks": {track: rng.choice([0, 1, 2, last - 1, last]) for track, last in LAST_SPACE.items()},
        }
        self.position = {
            "players": 1 if variant == "solo" else rng.randint(2, 4),
            "to_move": 0,
            "seats": [self.seat],
            "refuge": dict.fromkeys(ANIMALS, 1),
        }

    def some_hex(self):
        return self.rng.choice([*self.terrain, (1, 1), (5, 5)])

    def track_ended(self, track):
        return self.seat["tracks"][track] == LAST_SPACE[track]

    def buy(self, action, item):
        """The move, and whether its payment covers the price shown."""
        rng = self.rng
        resource, amount, seeds = rng.choice(RESOURCES), rng.randint(1, 3), rng.randint(0, 2)
        tokens = rng.choices(TOKENS, k=rng.randint(1, 4))
        self.seat |= {"play_area": tokens, "seeds": seeds}
        values = [int(token[-1]) for token in tokens if token.startswith(resource)]
        paid = sum(values) + (len(tokens) - len(values)) // 2 + seeds >= amount
        items = [{**item, "price": {resource: amount}}]
        return {"type": action, "items": items, "pay": {"tokens": tokens, "seeds": seeds}}, paid


def place_a_tile(table):
    middle = table.rng.choice([at for at in product(range(-4, 5), repeat=2) if 3 <= distance(at) <= 4])
    tile = [middle, *around(middle)]
    move, paid = table.buy("place-terrain", {"tile": [cell(*at, "forest") for at in tile]})
    return move, {
        "overlaps": any(at in table.terrain for at in tile),
        "tile_touches": sum(any(near in table.terrain for near in around(at)) for at in tile) >= 2,
        "jungle_touches": sum(any(near in tile for near in around(at)) for at in table.terrain) >= 2,
        "track_ended": table.track_ended("terrain"),
        "paid": paid,
    }


def distance(at):
    return max(abs(at[0]), abs(at[1]), abs(sum(at)))


def place_a_plant(table):
    plant, terrain = table.rng.choice([("tree", "forest"), ("flower", "river")])
    at = table.some_hex()
    room = any(ground == terrain and spot not in table.life for spot, ground in table.terrain.items())
    move, paid = table.buy(f"place-{plant}", {"at": list(at)} if room else {})
    return move, {
        "plant": plant,
        "ground": table.terrain.get(at, "outside") if room else "no-room",
        "occupied": at in table.life,
        "track_ended": table.track_ended(plant),
        "paid": paid,
    }


def place_an_animal(table):
    rng, first = table.rng, table.some_hex()
    hexes = rng.choice([[first], [first], [first, rng.choice([*around(first), (-1, -1)])]])
    card = [table.terrain.get(at, "river") if rng.random() < 0.8 else rng.choice(TERRAINS) for at in hexes]
    item = {"hexes": [list(at) for at in hexes], "footprint": card}
    answers = {
        "suits": sorted(card) == sorted(table.terrain.get(at, "outside") for at in hexes)
        and all(at in around(first) for at in hexes[1:]),
        "occupied": any(at in table.life for at in hexes),
    }
    if rng.random() < 0.4:
        met, table.seat["unique_placed"] = rng.random() < 0.7, rng.random() < 0.3
        move = {"type": "place-animal", "items": [{**item, "kind": "unique", "condition_met": met}]}
        placed = table.seat["unique_placed"]
        return move, answers | {"animal": "unique", "conditions_met": met, "placed_before": placed}
    species = rng.choice(ANIMALS)
    left = table.position["refuge"][species] = rng.randint(0, 3)
    move, paid = table.buy("place-animal", {**item, "kind": species})
    return move, answers | {"animal": "base", "paid": paid, "meeple_left": left > 0}


def buy_a_bonus(table):
    bonus = table.rng.choice(BONUSES)
    bought = table.position["bonuses_bought"] = table.rng.sample(BONUSES[:4], table.rng.randint(0, 2))
    move, paid = table.buy("buy-bonus", {"kind": bonus})
    return move, {"bonus": bonus, "bought_before": bonus in bought, "paid": paid}


def end_the_game(table):
    """Take a card's last meeple, play some turns, and then try to score."""
    rng, players, variant = table.rng, table.position["players"], table.variant
    del table.seat["jungle"]
    empty, turn = rng.choice([2, 3, 4, 4, 4]), rng.randint(17, 20)
    table.position["refuge"] |= dict.fromkeys(ANIMALS[:empty], 0)
    if variant == "solo":
        table.position["turn"] = turn
    needed = {"solo": 21 - turn, "lightning": 2 * players}.get(variant, players)
    turns = rng.choice([needed, needed - 1, rng.randint(0, needed)])
    last_meeple = {"type": "place-animal", "items": [{"kind": "jaguar", "price": {}}]}
    for move in [last_meeple, *[END_TURN] * turns]:
        table.position = legal(table.position, move, variant=variant)["position"]
    return {"type": "score", "scorepad": [{"seeds": 0}] * players}, {
        "five_empty": empty + 1 >= 5,
        "last_turns": turns >= players,
        "free_pieces_placed": turns >= 2 * players,
        "last_turn": turn + turns > 20,
    }


def place_a_free_piece(table):
    rng, at = table.rng, table.some_hex()
    piece, owed, over = (
        rng.choice(FREE_PIECES),
        rng.sample(FREE_PIECES, rng.randint(2, 3)),
        rng.random() < 0.8,
    )
    table.position["refuge"] |= dict.fromkeys(ANIMALS[:5], 0)
    table.position |= {"end_game_bonus": 0, "phase": "free-placements" if over else "actions"}
    if over:
        table.position["free_pieces"] = owed
    item = {"kind": piece, "at": list(at)} | ({"terrain": "river"} if piece == "special-tile" else {})
    beside = any(near in table.terrain for near in around(at))
    return {"type": "place-free", "items": [item]}, {
        "last_turns": over,
        "piece": piece,
        "ground": table.terrain.get(at, "beside" if beside else "apart"),
        "occupied": at in table.life,
        "placed_before": piece not in owed,
    }


def follow(checklist, seen, **request):
    """Answer only what is asked, up to the verdict."""
    answers = {}
    while (reply := aids.checklist(GAME, checklist, {"answers": answers, **request}))["missing"]:
        assert not any(asked["key"].startswith("rule:") for asked in reply["missing"])
        key = reply["missing"][0]["key"]
        answers[key] = seen[key]
    assert len(answers) <= 5
    return reply


DISPUTES = [
    *product(
        [place_a_tile, place_a_plant, place_an_animal, buy_a_bonus, end_the_game], [None, "lightning", "solo"]
    ),
    (place_a_free_piece, "lightning"),
]


@pytest.mark.parametrize(("dispute", "variant"), DISPUTES)
@pytest.mark.long
def test_a_checklist_rules_as_the_engine_does(dispute, variant):
    slug = dispute.__name__.replace("_", "-")
    options = next(each.options for each in aids.checklists(GAME) if each.id == slug)
    readings = [{option.name: each.value} for option in options for each in option.values]
    rng, verdicts, split = random.Random(f"{slug} {variant}"), set(), False
    for _ in range(CASES):
        table = Table(rng, variant)
        move, seen = dispute(table)
        rulings = set()
        for reading in readings or [{}]:
            engine = validate(table.position, move, variant=variant, options=reading)
            reply = follow(slug, seen, variant=variant, options=reading)
            assert reply["verdict"] == engine["verdict"], (table.position, move, reading, engine["summary"])
            # The engine cites one rule for any early scoring; the checklists name the step that is missing.
            field = "code" if dispute is end_the_game else "rule"
            assert cited(reply, field) <= cited(engine, field), (table.position, move)
            rulings.add(reply["verdict"])
        verdicts |= rulings
        split |= len(rulings) > 1
    assert verdicts == {"legal", "illegal"}
    assert split == bool(readings)


def cited(verdict, field):
    found = [violation[field] for violation in verdict["violations"]]
    return {(each["id"] if isinstance(each, dict) else each).split(":")[-1] for each in found}


def test_the_checklists_have_short_titles_and_the_engines_options():
    engine = {option.name: list(option.values) for option in OPTIONS}
    for checklist in aids.checklists(GAME):
        assert len(checklist.title) <= 28
        for option in checklist.options:
            assert [each.value for each in option.values] == engine[option.name]
