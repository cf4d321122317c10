"""One small position for each violation."""

import pytest

from rulesref.engines.amazonia.citations import Fault
from rulesref.packs.shipped import shipped_pack
from tests.engines.amazonia.table import END_TURN, GAME, buy, cell, legal, position, tokens, use, validate

GLADE = {
    "jungle": [cell(0, 0, "forest", "tree"), cell(1, 0, "river"), cell(0, 1, "marsh", "unique")],
    "tracks": {"terrain": 0, "tree": 0, "flower": 0, "storage": 0},
}
FULL = {"jungle": [cell(0, 0, "forest", "tree")], "tracks": {"tree": 1}}
SCORE = {"type": "score", "scorepad": [{}]}
LIGHTNING, SOLO = {"variant": "lightning"}, {"variant": "solo"}
UNIQUE = {"kind": "unique", "condition_met": True}


def tile(*hexes):
    return buy("place-terrain", [{"tile": [cell(q, r, "forest") for q, r in hexes]}], "L1")


CASES = {
    Fault.GAME_OVER: (position(phase="scoring"), END_TURN),
    Fault.LIGHTNING_OVER: (position(phase="free-placements"), buy("buy-token", ["leaf-2"], "C3"), LIGHTNING),
    Fault.SOLO_OVER: ({"phase": "over"}, END_TURN, SOLO),
    Fault.GAME_NOT_OVER: (position(), SCORE),
    Fault.SOLO_NOT_OVER: ({}, SCORE, SOLO),
    Fault.ALREADY_SET_UP: (position(), {"type": "setup"}),
    Fault.NOT_YOUR_TURN: (position(to_move=0), END_TURN | {"player": 1}),
    Fault.MIXED_ACTIONS: (position(), buy("buy-token", ["leaf-2", "compost"], "C4 C4")),
    Fault.MIXED_ITEMS: (
        position(),
        buy("buy-token", ["leaf-2", "water-2"], "C4 C2"),
        {"options": {"mixed-repeats": "identical-only"}},
    ),
    Fault.UNDERPAID: (position(), buy("buy-token", ["leaf-2"], "C2")),
    Fault.TOKEN_NOT_HELD: (position({"play_area": tokens("C2 L4")}), buy("buy-token", ["leaf-2"], "C2 C2")),
    Fault.SEEDS_NOT_HELD: (position(), buy("buy-token", ["currency-3"], "", seeds=5)),
    Fault.TOKEN_NOT_FOR_SALE: (position(), buy("buy-token", ["leaf-1"], "C4")),
    Fault.SUPPLY_EMPTY: (position(supply={"leaf-2": 1}), buy("buy-token", ["leaf-2"] * 2, "C4 C2")),
    Fault.TRACK_END: (position({"tracks": {"terrain": 9}}), buy("place-terrain", [{}], "L4 L4")),
    Fault.STORAGE_FULL: (position({"tracks": {"storage": 2}}), buy("increase-storage", [{}], "W4")),
    Fault.SCENERY_LIMIT: (
        position({"scenery": 4}),
        buy("buy-nature-card", [{"kind": "scenery", "price": {"leaf": 1}}], "L1"),
    ),
    Fault.TILE_CONTACT: (position(FULL | {"tracks": {"terrain": 0}}), tile((1, 0), (2, 0))),
    Fault.TILE_OVERLAP: (position(GLADE), tile((1, 0), (1, 1))),
    Fault.TREE_NEEDS_FOREST: (position(GLADE), buy("place-tree", [{"at": [1, 0]}], "L1")),
    Fault.FLOWER_NEEDS_RIVER: (position(GLADE), buy("place-flower", [{"at": [5, 5]}], "W1")),
    Fault.WRONG_FOOTPRINT: (
        position(GLADE),
        buy("place-animal", [{"kind": "caiman", "at": [1, 0]}], "F4 F2 W2"),
    ),
    Fault.UNIQUE_FOOTPRINT: (
        position({"jungle": [cell(0, 0, "river")]}),
        buy("place-animal", [UNIQUE | {"at": [0, 0], "footprint": ["forest"]}], ""),
    ),
    Fault.HEX_OCCUPIED: (position(GLADE), buy("place-animal", [{"kind": "tamarin", "at": [0, 0]}], "F3 F2")),
    Fault.NO_ROOM_FOR_PLANT: (position(FULL), buy("place-tree", [{}], "L2")),
    Fault.NO_ROOM_FOR_ANIMAL: (position(GLADE), buy("place-animal", ["jaguar"], "F4 F4 F2")),
    Fault.ANIMAL_SOLD_OUT: (position(refuge={"tamarin": 0}), buy("place-animal", ["tamarin"], "F3 F2")),
    Fault.UNIQUE_CONDITION: (position(), buy("place-animal", [UNIQUE | {"condition_met": False}], "")),
    Fault.UNIQUE_ALREADY_PLACED: (position(GLADE), buy("place-animal", [UNIQUE | {"at": [1, 0]}], "")),
    Fault.POWER_INACTIVE: (position({"unique_placed": False}), {"type": "use-power"}),
    Fault.POWER_USED: (position(GLADE, power_used=True), {"type": "use-power"}),
    Fault.BONUS_NOT_FOR_SALE: (position(), buy("buy-bonus", ["draw"], "C4")),
    Fault.BONUS_BOUGHT_TWICE: (position(), buy("buy-bonus", ["seed", "seed"], "L4 L2")),
    Fault.BONUS_NOT_EARNED: (position(pending_bonuses=["draw"]), use("renew")),
    Fault.NOTHING_TO_RELOCATE: (position(GLADE), use("relocate", origin=[1, 0])),
    Fault.RELOCATE_BLOCKED: (position(GLADE), use("relocate", origin=[0, 0])),
    Fault.RELOCATE_TERRAIN: (position(GLADE), use("relocate", origin=[0, 0], at=[1, 0])),
    Fault.RELOCATE_UNIQUE: (position(GLADE), use("relocate", origin=[0, 1], at=[1, 0])),
    Fault.CANNOT_COMPOST: (position(), use("compost", token="leaf-1", source="bag")),
    Fault.SPECIAL_TILE_SITE: (position(GLADE), use("special-tile", at=[0, 0], terrain="river")),
    Fault.RENEW_LIMIT: (position(), use("renew", replace=3)),
    Fault.STORAGE_LIMIT: (position(GLADE), END_TURN | {"keep": tokens("L1 L1")}),
    Fault.KEPT_NOT_HELD: (position({"play_area": []}), END_TURN | {"keep": tokens("L1")}),
    Fault.DRAW_COUNT: (position(), END_TURN | {"keep": tokens("L1"), "draw": tokens("C1 C1 C1 W1")}),
    Fault.NOT_IN_BAG: (position({"bag": tokens("C1"), "boat": tokens("F2")}), use("draw", token="fruit-2")),
    Fault.NO_FREE_PLACEMENT: (
        position(phase="actions"),
        {"type": "place-free", "items": [{"kind": "tree"}]},
        LIGHTNING,
    ),
    Fault.FREE_PLACEMENT_OWED: (
        position(GLADE, phase="free-placements", free_pieces=["flower"], end_game_bonus=0),
        END_TURN,
        LIGHTNING,
    ),
}


def test_every_violation_has_a_case():
    assert set(CASES) == set(Fault)


@pytest.mark.parametrize("fault", CASES, ids=lambda fault: fault.name)
def test_a_case_provokes_its_violation_alone(fault):
    start, move, request = (*CASES[fault], {})[:3]
    verdict = validate(start, move, **request)
    assert [(found["code"], found["rule"]) for found in verdict["violations"]] == [(fault.code, fault.rule)]
    for suggestion in verdict["suggestions"]:
        legal(start, suggestion, **request)
    entries, variant = shipped_pack(GAME).entries, request.get("variant")
    assert next(entry for entry in entries if entry.slug == fault.rule).variant in (None, variant)
    assert not any(fault.rule in entry.replaces for entry in entries if entry.variant == variant)


def test_every_broken_rule_is_reported_with_its_hex():
    seat = GLADE | {"play_area": [], "seeds": 0}
    move = buy("place-animal", [{"kind": "leaf-frog", "at": [0, 0]}], "F2")
    verdict = validate(position(seat, refuge={"leaf-frog": 0}), move)
    assert {found["code"]: found["where"] for found in verdict["violations"]} == {
        "token-not-held": [],
        "underpaid": [],
        "wrong-footprint": [[0, 0]],
        "hex-occupied": [[0, 0]],
        "animal-sold-out": [],
    }


def test_a_piece_on_the_wrong_hex_is_suggested_on_the_nearest_right_one():
    jungle = [cell(q, 0, terrain) for q, terrain in enumerate(["forest", "marsh", "river", "forest"])]
    start = position({"jungle": jungle, "tracks": {"tree": 0}})
    suggestions = validate(start, buy("place-tree", [{"at": [2, 0]}], "L1"))["suggestions"]
    assert [move["items"][0]["at"] for move in suggestions] == [[3, 0], [0, 0]]
