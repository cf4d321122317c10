import pytest

from rulesref.problems import InvalidInput
from tests.engines.amazonia.table import (
    ANIMALS,
    buy,
    cell,
    judge,
    legal,
    legal_moves,
    position,
    tokens,
    use,
    validate,
)

SEAT = "/position/seats/0"
WIDE = [cell(q, r, "forest") for q in range(20) for r in range(10)]


def refused_at(call, *arguments, **request):
    with pytest.raises(InvalidInput) as refusal:
        call(*arguments, **request)
    return refusal.value.problems[0].pointer


@pytest.mark.parametrize(
    ("start", "pointer"),
    [
        (position({"seeds": 5}), f"{SEAT}/seeds"),
        (position({"scenery": 5}), f"{SEAT}/scenery"),
        (position({"tracks": {"terrain": 10}}), f"{SEAT}/tracks/terrain"),
        (position({"play_area": ["leaf-5"]}), f"{SEAT}/play_area/0"),
        (position({"play_area": ["leaf-1"] * 31}), f"{SEAT}/play_area"),
        (position({"play_area": tokens("L1 " * 5), "kept": tokens("F2")}), f"{SEAT}/play_area"),
        (
            position({"play_area": tokens("L1 " * 5), "kept": [], "bag": tokens("C1 " * 5)}),
            f"{SEAT}/play_area",
        ),
        (position({"jungle": [cell(0, 0, "river", "toucan")] * 2}), f"{SEAT}/jungle/1/at"),
        (position({"jungle": [cell(0, 0, "river", "tree")]}), f"{SEAT}/jungle/0/life"),
        (position({"jungle": [cell(0, 0, "river", "macaw", covers=[[1, 0]])]}), f"{SEAT}/jungle/0/covers"),
        (position({"jungle": [cell(q, 0, "river", "unique") for q in (0, 2)]}), f"{SEAT}/jungle"),
        (position({"jungle": [cell(q, 0, "river", "toucan") for q in range(5)]}), "/position/seats"),
        (position(refuge={"jaguar": 4}), "/position/refuge/jaguar"),
        (position(refuge=dict.fromkeys(ANIMALS, 1), end_game_bonus=0), "/position/end_game_bonus"),
        (position(to_move=2), "/position/to_move"),
        (position(players=1), "/position/players"),
        (position(turn=3), "/position/turn"),
        (position(phase="free-placements"), "/position/phase"),
        (position(bonuses_bought=["seed", "seed"]), "/position/bonuses_bought"),
        (position(scorepad=[{}]), "/position/scorepad"),
    ],
)
def test_an_impossible_position_is_refused(start, pointer):
    assert refused_at(validate, start, {"type": "end-turn"}) == pointer


@pytest.mark.parametrize(
    ("move", "pointer"),
    [
        (buy("place-animal", [{}], ""), "/move/items/0/kind"),
        (buy("place-animal", ["jagaur"], ""), "/move/items/0/kind"),
        (buy("buy-token", ["leaf-2"] * 21, ""), "/move/items"),
        (buy("buy-token", [{"kind": "leaf-2", "at": [0, 0]}], ""), "/move/items/0/at"),
        (buy("place-animal", [{"kind": "macaw", "hexes": [[0, 0], [0, 0]]}], ""), "/move/items/0/hexes"),
        (
            buy("place-terrain", [{"tile": [cell(0, 0, "river"), cell(2, 0, "river")]}], ""),
            "/move/items/0/tile",
        ),
        ({"type": "black-comet"}, "/move/type"),
        ({"type": "end-turn", "player": 3}, "/move/player"),
        (use("special-tile", at=[-1, 0], terrain="river"), "/move"),
    ],
)
def test_a_senseless_move_or_one_past_a_limit_is_refused(move, pointer):
    assert refused_at(validate, position({"jungle": WIDE}), move) == pointer


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        ({}, "/scorepad"),
        ({"scorepad": [{"seeds": 5}]}, "/scorepad/0/seeds"),
        ({"scorepad": [{"tracks": {"tree": 5}}]}, "/scorepad/0/tracks/tree"),
        ({"scorepad": [{"end_game_bonus": True}] * 2}, "/scorepad/1/end_game_bonus"),
        ({"scorepad": [{"scenario": 3}]}, "/scorepad/0/scenario"),
        ({"scorepad": [{}, {}], "variant": "solo"}, "/scorepad"),
        ({"scorepad": [{"targets": {"gold": 1, "bronze": 2}}], "variant": "solo"}, "/scorepad/0/targets"),
    ],
)
def test_an_impossible_scorepad_is_refused(body, pointer):
    assert refused_at(judge().score, body) == pointer


def test_a_given_draw_that_the_bag_cannot_yield_is_refused():
    start = position({"play_area": [], "bag": tokens("C1 " * 5)})
    assert refused_at(legal_moves, start, {"draw": tokens("F4 " * 5)}) == "/given/draw"


def test_the_largest_position_gets_a_bounded_list_that_says_so():
    seat = {"jungle": WIDE[:190], "play_area": tokens("F4 F3 L4 W4 C4 " * 6), "seeds": 4}
    listing = legal_moves(position(seat))
    assert len(listing["moves"]) < 1500
    assert any("At most" in fact["statement"] for fact in listing["assumed"])
    legal(position(seat), listing["moves"][-1])
