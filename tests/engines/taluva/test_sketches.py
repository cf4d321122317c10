"""Positions that leave things out, and positions that cannot be."""

import pytest

from rulesref.problems import InvalidInput
from tests.engines.taluva.table import (
    ERUPTION,
    JUDGE,
    VARIANT,
    ask,
    build,
    cell,
    codes,
    expand,
    place,
    pointers,
    request,
    ridge,
    row,
    volcano,
    walled_volcano,
)

BARE = "/position/hexes"
ONE_TILE = "/position/answers/one-tile:0,0:1,0:1,-1"
FLOWER = [volcano(0, 0), *walled_volcano()[1:]]
# The second volcano can only own (2, 0) and (2, -1), which leaves the first with (1, 0) and (1, -1).
TWO_TILES = [volcano(0, 0), cell(1, 0), cell(1, -1), volcano(3, -1), cell(2, 0), cell(2, -1)]


def test_a_direction_is_asked_for_when_it_decides_and_the_answer_settles_it():
    verdict = ask(FLOWER, ERUPTION)
    assert (verdict["verdict"], pointers(verdict["missing"])) == ("undetermined", [ONE_TILE])
    assert codes(ask([volcano(0, 0, direction=0), *FLOWER[1:]], ERUPTION)) == ["exactly-on-one-tile"]
    assert ask([volcano(0, 0, direction=1), *FLOWER[1:]], ERUPTION)["verdict"] == "legal"


def test_no_direction_is_asked_for_when_a_temple_decides():
    verdict = ask([FLOWER[0], cell(1, 0, temple=1), *FLOWER[2:5], cell(0, 1, hut=1)], ERUPTION)
    assert (codes(verdict), verdict["missing"]) == (["covers-temple"], [])


def test_other_volcanoes_settle_which_tile_a_hex_is_on():
    assert codes(ask(TWO_TILES, ERUPTION)) == ["exactly-on-one-tile"]
    undirected = [{k: v for k, v in hex_.items() if k != "direction"} for hex_ in ridge()]
    assert ask(undirected, ERUPTION)["verdict"] == "legal"


def test_a_sketch_that_is_not_whole_tiles_never_proves_an_exact_match():
    assert ask(TWO_TILES[:3] + TWO_TILES[4:], ERUPTION)["verdict"] == "undetermined"


def test_a_partial_sketch_of_just_the_covered_hexes_is_not_blamed_for_a_guess():
    hexes = [volcano(0, 0), cell(1, 0, temple=1), cell(1, -1)]
    assert "exactly-on-one-tile" not in codes(ask(hexes, ERUPTION, partial=True))


def test_the_edge_of_a_sketch_is_reported_only_where_it_mattered():
    lone_hut = ask(ridge(first={"hut": 1}), ERUPTION, partial=True)
    assert codes(lone_hut) == ["covers-whole-settlement"]
    assert BARE in pointers(lone_hut["assumed"])
    assert BARE not in pointers(ask(ridge(first={"hut": 1}), ERUPTION)["assumed"])
    assert BARE not in pointers(ask(ridge(), build("hut", 0, 0), partial=True)["assumed"])
    inland = [cell(0, 0), *FLOWER[1:]]
    assert BARE not in pointers(ask(inland, build("hut", 0, 0), partial=True)["assumed"])
    assert BARE in pointers(ask(inland, build("hut", 1, 0), partial=True)["assumed"])


def test_a_corner_of_the_island_eliminates_nobody():
    verdict = ask(ridge(2), ERUPTION, partial=True)
    assert (verdict["position"]["eliminated"], verdict["outcome"]) == ([], None)
    assert "/position/partial" in pointers(verdict["assumed"])


@pytest.mark.parametrize(
    ("move", "fields", "key"),
    [
        ({"type": "pass"}, {}, "can-build:0"),
        (place(1, 0, 0), {"variant": VARIANT}, "beside-volcano:1,0"),
        (build("temple", 0, 0), {"variant": VARIANT, "built": [{"hut": 4}]}, "huts-standing:0"),
    ],
)
def test_the_rest_of_the_island_is_asked_for_when_the_sketch_cannot_tell(move, fields, key):
    verdict = ask([cell(0, 0, "sand", level=2)], move, partial=True, **fields)
    assert (verdict["verdict"], pointers(verdict["missing"])) == (
        "undetermined",
        [f"/position/answers/{key}"],
    )


def test_the_mover_is_the_owner_of_the_settlement_that_expands():
    verdict = ask([cell(0, 0, hut=2), cell(1, 0)], expand(0, 0, "jungle"))
    assert verdict["position"]["built"][2]["hut"] == 2
    assert "It is Player 3's turn." in [fact["statement"] for fact in verdict["assumed"]]


def test_a_tile_laid_where_a_volcano_was_said_to_point_leaves_a_usable_position():
    laid = ask([volcano(0, 0, direction=0)], place(1, 0, 0), partial=True)["position"]
    assert JUDGE.validate({"position": laid, "move": build("hut", 2, 0)}).verdict == "legal"


def test_no_move_is_listed_past_the_coordinate_limit():
    body = request([cell(1000, -1000)])
    moves = JUDGE.legal_moves(body | {"given": {"tile": ["sand", "sand"]}}).to_json()["moves"]
    assert moves
    for move in moves:
        assert JUDGE.legal_moves(
            {"position": JUDGE.validate(body | {"move": move}).to_json()["position"]}
        ).moves


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        (request([cell(0, 0), cell(0, 0, "sand")]), "hexes/1/at"),
        (request([cell(0, 0, "volcano", hut=0)]), "hexes/0/building"),
        (request([cell(0, 0, level=0)]), "hexes/0/level"),
        (request([cell(0, 0, level=10**6)]), "hexes/0/level"),
        (request([cell(0, 0, "swamp")]), "hexes/0/terrain"),
        (request([cell(0, 0) | {"hieght": 2}]), "hexes/0/hieght"),
        (request([cell(0, 0) | {"direction": 2}]), "hexes/0/direction"),
        (request([volcano(0, 0, 2, direction=0), cell(1, 0)]), "hexes/0/direction"),
        (request([cell(0, 0, level=2, tower=0)]), "hexes/0/level"),
        (request([cell(0, 0, "lake", hut=0)], variant=VARIANT), "hexes/0/building"),
        (request([cell(0, 0, hut=2)], players=2), "hexes/0/building/owner"),
        (request(row(4, temple=0)), "hexes"),
        (request(row(7, level=3, hut=0)), "hexes"),
        (request(row(601)), "hexes"),
        (request(row(600)), "hexes"),
        (request(row(7), tiles=2), "hexes"),
        (request(row(6), tiles=4, tiles_left=3), "tiles_left"),
        (request(row(2, hut=0), built=[{"hut": 1}]), "built/0/hut"),
        (request(row(2), built=[{"tower": 3}]), "built/0/tower"),
        (request(row(2), players=2, built=[{}, {}, {}]), "built/2"),
        (request(row(2), players=5), "players"),
        (request(row(2), players=2, to_move=2), "to_move"),
        (request(row(2), players=3, to_move=1, eliminated=[1]), "to_move"),
        (request(row(2), eliminated=[1, 1]), "eliminated/1"),
        (request(row(2), eliminated=[1], variant=VARIANT), "eliminated"),
        (request(row(2), last_tile=[[7, 7]]), "last_tile/0"),
        (request([], phase="build"), "phase"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(body, pointer):
    with pytest.raises(InvalidInput) as refusal:
        JUDGE.validate(body | {"move": place(0, 1, 5)})
    assert [problem.pointer for problem in refusal.value.problems] == [f"/position/{pointer}"]
