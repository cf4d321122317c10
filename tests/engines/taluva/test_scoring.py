import pytest

from tests.engines.taluva.table import JUDGE, VARIANT, cell, pointers, request, ridge


def score(hexes, variant=None, **fields):
    return JUDGE.score(request(hexes, variant=variant, **fields)).to_json()


def seat(temple, tower, hut):
    return {"temple": temple, "tower": tower, "hut": hut}


def test_the_worked_examples_score_1_4_and_7_line_by_line():
    hexes = [
        cell(9, 0, hut=0),
        cell(2, 0, level=2, temple=1),
        cell(1, 0, "lake"),
        cell(0, 0, level=3, tower=2),
        cell(-1, 0, "lake", 4),
    ]
    scores = score(hexes, VARIANT)
    assert ([sheet["total"] for sheet in scores["scores"]], scores["winners"]) == ([1, 4, 7], [2])
    assert scores["scores"][2]["lines"] == [
        {"label": "Tower at (0, 0)", "points": 3, "rule": "tower-points"},
        {"label": "Tower at (0, 0): on level 3", "points": 2, "rule": "height-bonus"},
        {"label": "Tower at (0, 0): beside 2 lakes", "points": 2, "rule": "lake-bonus"},
    ]


def test_lakes_joined_out_of_the_buildings_sight_are_one_lake_when_read_so():
    lakes = [cell(q, r, "lake") for q, r in [(1, 0), (2, -1), (2, -2), (1, -2), (0, -1), (-1, 1)]]
    scores = score([cell(0, 0, hut=0), *lakes], VARIANT, options={"lake-count": "connected"})
    assert scores["scores"][0]["total"] == 3


def test_a_tie_on_points_is_shared():
    assert score([cell(0, 0, temple=0), cell(2, 0, level=2, hut=1)], VARIANT)["winners"] == [0, 1]


@pytest.mark.parametrize(
    ("built", "winners", "why"),
    [
        ([seat(2, 0, 3), seat(1, 1, 19)], [0], "wins on temples"),
        ([seat(1, 0, 19), seat(1, 1, 3)], [1], "wins on towers"),
        ([seat(1, 1, 8), seat(1, 1, 7)], [0], "wins on huts"),
        ([seat(1, 1, 8), seat(1, 1, 8)], [0, 1], "share the win"),
    ],
)
def test_the_base_game_ranks_by_temples_then_towers_then_huts(built, winners, why):
    scores = score(ridge(), built=built, tiles_left=0, phase="place")
    assert scores["winners"] == winners
    assert why in scores["summary"]


def test_eliminated_players_rank_last_and_the_first_out_lowest():
    built = [seat(3, 1, 9), seat(0, 0, 2), seat(2, 0, 9), seat(0, 0, 1)]
    summary = score(ridge(), built=built, eliminated=[0, 2])["summary"]
    assert "Ranking: 1. Player 2, 2. Player 4, 3. Player 3, 4. Player 1." in summary


def test_buried_huts_are_asked_for_only_when_they_decide():
    tied = score(ridge(2, first={"hut": 0}))
    assert (tied["winners"], pointers(tied["missing"])) == (
        [],
        ["/position/built/0/hut", "/position/built/1/hut"],
    )
    assert score(ridge(2, first={"hut": 0}), built=[{"hut": 2}, {"hut": 3}])["winners"] == [1]
    assert score(ridge(2, first={"temple": 0}))["winners"] == [0]
    assert score(ridge(1, first={"hut": 0}))["winners"] == [0]
