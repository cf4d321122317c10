"""One small position for each way to break a rule."""

import pytest

from rulesref.engines.taluva.citations import Fault
from rulesref.packs.shipped import shipped_pack
from tests.engines.taluva.table import (
    ERUPTION,
    JUDGE,
    PASS,
    VARIANT,
    ask,
    build,
    cell,
    codes,
    expand,
    place,
    request,
    ridge,
    row,
    three_tiles,
    volcano,
    walled_volcano,
)

ONE_TILE = [volcano(0, 0), cell(1, 0), cell(1, -1)]
HUT_AND_SAND = [cell(0, 0, hut=0), cell(1, 0, "sand", 2), cell(0, 1, "sand"), cell(2, 0, "sand")]
TEMPLE = [*ridge(first={"temple": 1}), cell(2, 0, hut=1)]
TOWER = [*ridge(3, first={"tower": 0}), cell(2, 0, hut=0)]

# Each case: the fault, the request, and the hexes that it must point at.
SHARED = [
    ("GAME_OVER", request(ONE_TILE, place(0, 1, 5), tiles=1), []),
    ("TILE_NOT_LAID", request([], build("hut", 1, 0), players=2, tiles=24), []),
    ("TILE_ALREADY_LAID", request(ONE_TILE, place(0, 1, 5), phase="build"), []),
    ("FIRST_TILE_OFF_ORIGIN", request([], place(1, 0, 0)), [[1, 0]]),
    ("NOT_TOUCHING", request(walled_volcano(), place(5, 0, 0)), [[5, 0], [6, 0], [6, -1]]),
    ("NOT_ON_VOLCANO", request(ridge(), place(1, 0, 2)), [[1, 0]]),
    ("OVERHANG", request(ridge(), place(0, 0, 1)), [[0, -1]]),
    ("UNEVEN_LEVELS", request([*ONE_TILE[:2], cell(1, -1, level=2)], ERUPTION), [[0, 0], [1, 0], [1, -1]]),
    ("ON_ONE_TILE", request(ONE_TILE, ERUPTION), [[0, 0], [1, 0], [1, -1]]),
    ("COVERS_TEMPLE", request(TEMPLE, ERUPTION), [[1, 0]]),
    ("COVERS_TOWER", request(TOWER, ERUPTION), [[1, 0]]),
    ("OFF_ISLAND", request(ONE_TILE, build("hut", 4, 4)), [[4, 4]]),
    ("ON_VOLCANO", request(ONE_TILE, build("hut", 0, 0)), [[0, 0]]),
    ("OCCUPIED", request([cell(0, 0, hut=1)], build("hut", 0, 0)), [[0, 0]]),
    ("SUPPLY_EMPTY", request(ONE_TILE, build("hut", 1, 0), built=[{"hut": 20}]), [[1, 0]]),
    ("TOWER_TOO_LOW", request([*row(2, hut=0), cell(2, 0, level=2)], build("tower", 2, 0)), [[2, 0]]),
]
BASE = [
    ("COVERS_SETTLEMENT", request(ridge(first={"hut": 1}, second={"hut": 1}), ERUPTION), [[1, -1], [1, 0]]),
    ("MUST_BUILD", request(ONE_TILE, PASS), []),
    ("HUT_TOO_HIGH", request(ridge(2), build("hut", 1, 0)), [[1, 0]]),
    ("HUT_BESIDE_OWN", request(HUT_AND_SAND, build("hut", 0, 1)), [[0, 1], [0, 0]]),
    ("NOT_OWN_SETTLEMENT", request(HUT_AND_SAND, expand(0, 0, "sand"), to_move=1), [[0, 0]]),
    ("NOTHING_TO_FILL", request(HUT_AND_SAND, expand(0, 0, "lake")), [[0, 0]]),
    ("ON_VOLCANO", request([cell(0, 0, hut=0), volcano(1, 0)], expand(0, 0, "volcano")), [[1, 0]]),
    ("HEX_LEFT_OUT", request(HUT_AND_SAND, expand(0, 0, "sand", hexes=[[1, 0]])), [[0, 1]]),
    (
        "HEX_OUT_OF_REACH",
        request(HUT_AND_SAND, expand(0, 0, "sand", hexes=[[1, 0], [0, 1], [2, 0]])),
        [[2, 0]],
    ),
    ("NOT_ENOUGH_HUTS", request(HUT_AND_SAND, expand(0, 0, "sand"), built=[{"hut": 18}]), [[0, 1], [1, 0]]),
    ("TEMPLE_ALONE", request([*row(3, hut=1), cell(3, 0)], build("temple", 3, 0)), [[3, 0]]),
    ("SETTLEMENT_TOO_SMALL", request([*row(2, hut=0), cell(2, 0)], build("temple", 2, 0)), [[0, 0], [1, 0]]),
    (
        "SECOND_TEMPLE",
        request([*row(3, hut=0), cell(3, 0), cell(0, 1, temple=0)], build("temple", 3, 0)),
        [[0, 1]],
    ),
    ("TOWER_ALONE", request(ridge(3), build("tower", 1, 0)), [[1, 0]]),
    ("SECOND_TOWER", request(ridge(3, first={"tower": 0}), build("tower", 1, -1)), [[1, 0]]),
]
VARIANT_ONLY = [
    ("NOT_BESIDE_VOLCANO", request(ONE_TILE, place(2, 0, 0)), [[2, 0]]),
    ("COVERS_TWO_HUTS", request(ridge(first={"hut": 1}, second={"hut": 1}), ERUPTION), [[1, 0], [1, -1]]),
    (
        "ON_THREE_TILES",
        request(three_tiles(), ERUPTION, options={"stack-support": "exactly-two"}),
        [[0, 0], [1, 0], [1, -1]],
    ),
    ("WRONG_TERRAIN", request([cell(0, 0, "rock")], build("hut", 0, 0)), [[0, 0]]),
    ("NOT_ON_NEW_TILE", request(ridge(), build("hut", 1, 0), last_tile=[[-1, 0], [-1, 1]]), [[1, 0]]),
    ("TEMPLE_QUOTA", request(HUT_AND_SAND, build("temple", 2, 0)), [[2, 0]]),
    ("TOWER_QUOTA", request(ridge(3), build("tower", 1, 0)), [[1, 0]]),
    ("NO_EXPANSIONS", request(HUT_AND_SAND, expand(0, 0, "sand")), [[0, 0]]),
]
CASES = [(Fault[name], body, where) for name, body, where in SHARED + BASE] + [
    (Fault[name].in_variant(), body | {"variant": VARIANT}, where)
    for name, body, where in SHARED + VARIANT_ONLY
]


@pytest.mark.parametrize(("fault", "body", "where"), CASES, ids=[fault.name for fault, _, _ in CASES])
def test_a_broken_rule_is_named_placed_and_cited(fault, body, where):
    verdict = JUDGE.validate(body).to_json()
    assert verdict["verdict"] == "illegal"
    assert [(v["code"], v["rule"], v["where"]) for v in verdict["violations"]] == [
        (fault.code, fault.rule, where)
    ]
    for move in verdict["suggestions"]:
        assert JUDGE.validate(body | {"move": move}).verdict == "legal"


def test_every_fault_is_provoked():
    assert {fault for fault, _, _ in CASES} == set(Fault)


def test_no_violation_cites_a_rule_that_is_out_of_force():
    entries = shipped_pack("taluva").entries
    replaced = {slug for entry in entries for slug in entry.replaces}
    of_variant = {entry.slug for entry in entries if entry.variant}
    for fault, body, _ in CASES:
        assert fault.rule not in (replaced if "variant" in body else of_variant)


def test_every_rule_broken_is_listed():
    hexes = [cell(0, 0, level=3, tower=1), cell(1, 0, temple=0)]
    assert set(codes(ask(hexes, ERUPTION))) == {
        "covers-tower",
        "covers-temple",
        "covers-whole-settlement",
        "volcano-not-on-volcano",
        "overhang",
        "uneven-levels",
    }


def test_the_summary_says_where():
    assert ask(TEMPLE, ERUPTION)["summary"] == "The tile would bury the temple at (1, 0)."


def test_suggestions_keep_the_tile_and_start_nearest():
    suggestions = ask(ridge(), place(0, 0, 1, ["lake", "rock"]))["suggestions"]
    assert len(suggestions) == 3
    assert suggestions[0] == place(0, 0, 0, ["lake", "rock"])


def test_a_tile_far_out_at_sea_still_gets_suggestions():
    assert len(ask(ridge(), place(900, -900, 1))["suggestions"]) == 3


def test_the_same_kind_of_building_is_suggested_first():
    hexes = [*row(3, hut=0), cell(3, 0), cell(4, 0), cell(5, 0)]
    assert ask(hexes, build("temple", 5, 0))["suggestions"][:2] == [build("temple", 3, 0), build("hut", 5, 0)]
