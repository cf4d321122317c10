"""The Placement and Scoring Variant, and the disputed readings of both games."""

import pytest

from rulesref.engines.taluva.options import OPTIONS
from tests.engines.taluva.table import (
    ERUPTION,
    JUDGE,
    PASS,
    VARIANT,
    ask,
    build,
    cell,
    codes,
    place,
    pointers,
    request,
    ridge,
    row,
    three_tiles,
    volcano,
    walled_volcano,
)


def test_a_new_game_uses_the_whole_box():
    assert ask([], ERUPTION, VARIANT, players=2)["position"]["tiles_left"] == 47


def test_a_higher_volcano_counts_as_a_neighbour():
    assert ask(ridge(3), place(0, 1, 5), VARIANT)["verdict"] == "legal"


def test_a_stacked_volcano_needs_no_neighbour_and_may_bury_a_lone_hut():
    assert ask(ridge(first={"hut": 1}), ERUPTION, VARIANT)["verdict"] == "legal"


def test_two_huts_of_different_players_may_be_buried():
    assert ask(ridge(first={"hut": 0}, second={"hut": 1}), ERUPTION, VARIANT)["verdict"] == "legal"


def test_a_gap_too_small_for_a_tile_is_no_room_beside_a_volcano():
    hexes = [hex_ for hex_ in walled_volcano() if hex_["at"] != [-1, 0]]
    hexes += [cell(-2, 0)]
    verdict = ask(hexes, place(2, 0, 0), VARIANT)
    assert [effect["code"] for effect in verdict["effects"]] == ["laid-away-from-volcanoes"]


def test_a_hut_is_one_piece_on_any_level_and_beside_any_other():
    verdict = ask(ridge(4, first={"hut": 0}), build("hut", 1, -1), VARIANT)
    assert verdict["position"]["built"][0]["hut"] == 2


@pytest.mark.parametrize(("huts", "verdict"), [(3, "illegal"), (4, "legal")])
def test_a_second_temple_takes_four_huts(huts, verdict):
    hexes = [*row(huts, hut=0), cell(0, 2, temple=0), cell(5, 5)]
    assert ask(hexes, build("temple", 5, 5), VARIANT)["verdict"] == verdict


def test_the_quota_is_tested_after_the_tile_has_buried_huts():
    laid = ask([*ridge(first={"hut": 0}), cell(4, 0, hut=0)], ERUPTION, VARIANT)["position"]
    body = {"variant": VARIANT, "position": laid, "move": build("temple", 1, 0)}
    assert codes(JUDGE.validate(body).to_json()) == ["temple-quota"]


def test_a_tile_of_rock_and_lake_leaves_only_a_pass():
    laid = ask([], place(0, 0, 0, ["rock", "lake"]), VARIANT)["position"]
    assert JUDGE.legal_moves({"variant": VARIANT, "position": laid}).to_json()["moves"] == [PASS]


def test_using_up_two_kinds_does_not_end_the_game():
    verdict = ask(ridge(), build("hut", 1, 0), VARIANT, built=[{"hut": 19, "temple": 3}])
    assert (verdict["verdict"], verdict["outcome"]) == ("legal", None)


def test_without_the_last_build_the_final_tile_ends_the_game():
    verdict = ask(ridge(), ERUPTION, VARIANT, {"last-turn-build": "forbidden"}, tiles_left=1)
    assert verdict["outcome"] == {"reason": "tiles_exhausted", "winners": [0, 1]}


def test_an_eruption_that_may_be_open_is_asked_about_before_going_elsewhere():
    temples = [cell(0, -1, temple=0), cell(-1, 0, temple=0), cell(-1, 1, temple=1), cell(0, 1, temple=1)]
    hexes = [volcano(0, 0), cell(1, 0), cell(1, -1), *temples]
    verdict = ask(hexes, place(2, 0, 0), VARIANT, {"fallback-trigger": "no-place-at-all"})
    assert (verdict["verdict"], pointers(verdict["missing"])) == (
        "undetermined",
        ["/position/answers/one-tile:0,0:1,0:1,-1"],
    )


TWO_HUTS = [*row(2, hut=0), cell(0, 2, level=3)]
BETWEEN = [*row(3, hut=0), cell(3, 0), cell(4, 0, temple=0)]
FLIPS = {
    ("hut-beside-own-settlement", "allowed"): request([cell(0, 0, hut=0), cell(1, 0)], build("hut", 1, 0)),
    ("last-player-standing", "plays-on"): request(ridge(), ERUPTION, eliminated=[1]),
    ("temple-or-tower-between-settlements", "forbidden"): request(BETWEEN, build("temple", 3, 0)),
    ("build-site", "anywhere"): request(ridge(), build("hut", 1, 0), VARIANT, last_tile=[[-1, 0]]),
    ("quota-huts", "ever-built"): request(ridge(), build("temple", 1, 0), VARIANT, built=[{"hut": 2}]),
    ("quota-huts", "in-supply"): request(TWO_HUTS, build("temple", 0, 2), VARIANT, built=[{"hut": 19}]),
    ("quota-shared", "shared"): request([*TWO_HUTS, cell(3, 3, temple=0)], build("tower", 0, 2), VARIANT),
    ("fallback-trigger", "no-place-at-all"): request(walled_volcano(), place(2, 0, 0), VARIANT),
    ("stack-support", "exactly-two"): request(three_tiles(), ERUPTION, VARIANT),
    ("terrain-names", "rock-too"): request([cell(0, 0, "rock")], build("hut", 0, 0), VARIANT),
    ("cover-two-huts", "opponents-only"): request(
        ridge(first={"hut": 0}, second={"hut": 0}), ERUPTION, VARIANT
    ),
    ("covered-huts", "return-to-supply"): request(ridge(), build("hut", 1, 0), VARIANT, built=[{"hut": 20}]),
    ("last-turn-build", "forbidden"): request(ridge(), build("hut", 1, 0), VARIANT, tiles_left=0),
}
LAKESIDE = [cell(0, 0, hut=0), cell(1, 0, "lake"), cell(1, -1, "lake"), cell(5, 5, temple=1)]
RESCORES = {
    ("covered-huts", "keep-point"): ([3, 4], [1]),
    ("lake-count", "connected"): ([2, 2], [0, 1]),
}


@pytest.mark.parametrize(("option", "value"), FLIPS)
def test_a_reading_flips_a_verdict_and_says_so(option, value):
    body = FLIPS[option, value]
    default, other = JUDGE.validate(body), JUDGE.validate(body | {"options": {option: value}})
    assert {default.verdict, other.verdict} == {"legal", "illegal"}
    assert (option, value, other.verdict) in [(d.option, d.value, d.verdict) for d in default.depends_on]
    assert option in [dependency.option for dependency in other.depends_on]


def test_readings_change_a_score_and_say_so():
    scores = JUDGE.score(request(LAKESIDE, variant=VARIANT, built=[{}, {"hut": 2}]))
    assert [sheet.total for sheet in scores.scores] == [3, 2]
    assert {(d.option, d.value): (d.totals, d.winners) for d in scores.depends_on} == RESCORES


def test_every_reading_is_shown_to_matter():
    assert FLIPS.keys() | RESCORES.keys() == {
        (o.name, value) for o in OPTIONS for value in list(o.values)[1:]
    }
