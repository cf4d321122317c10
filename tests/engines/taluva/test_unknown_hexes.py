"""Sketches that list their bare hexes, and the questions that they raise."""

import pytest

from rulesref.engines.hexgrid import border
from rulesref.engines.testing import answered, check_request
from rulesref.packs.shipped import shipped_pack
from rulesref.problems import InvalidInput
from tests.engines.taluva.table import (
    ERUPTION,
    JUDGE,
    PASS,
    VARIANT,
    build,
    cell,
    codes,
    expand,
    place,
    request,
    ridge,
    row,
    volcano,
)

TURN = {"players": 2, "to_move": 0, "tiles_left": 9}


def sketch(hexes, move=None, variant=None, options=None, bare=(), **fields):
    return request(hexes, move, variant, options, partial=True, bare=list(bare), **TURN | fields)


def ring(hexes):
    return [list(at) for at in sorted(border(tuple(hex_["at"]) for hex_ in hexes))]


def dialogue(ask, body, *answers):
    """The questions that are asked, and the reply once they are answered."""
    questions = []
    for answer in answers:
        fact = ask(body).missing[0]
        assert fact.expects == {bool: "boolean", int: "integer", str: "choice"}[type(answer)]
        questions.append(fact.question)
        body = answered(body, fact.pointer, answer)
    return questions, ask(body).to_json()


LONE_HUT = sketch(ridge(first={"hut": 1}), ERUPTION)
THREE_HUTS = sketch([*row(3, hut=0), cell(3, 0)], build("temple", 3, 0), bare=ring([cell(3, 0)])[1:])
ONE_HUT = sketch([cell(2, 0, hut=0), cell(3, 0)], build("temple", 3, 0), bare=ring([cell(3, 0)])[1:])
THREE_HEXES = sketch([volcano(0, 0), cell(1, 0), cell(1, -1)], ERUPTION)
QUOTA = sketch([cell(0, 0), cell(1, 0, hut=0)], build("temple", 0, 0), VARIANT)
EXPANSION = sketch([cell(0, 0, hut=0), cell(1, 0, "sand")], expand(0, 0, "sand"), built=[{"hut": 16}])
AWAY = sketch([volcano(0, 0), cell(1, 0)], place(2, 0, 0), VARIANT)
DIALOGUES = [
    (LONE_HUT, [True], "go on beyond the sketch", []),
    (LONE_HUT, [False], "go on beyond the sketch", ["covers-whole-settlement"]),
    (THREE_HUTS, [True], "have a temple", ["settlement-has-temple"]),
    (THREE_HUTS, [False], "have a temple", []),
    (ONE_HUT, [False], "go on beyond the sketch", ["settlement-too-small"]),
    (ONE_HUT, [True, False], "3 hexes or more", ["settlement-too-small"]),
    (ONE_HUT, [True, True, False], "have a temple", []),
    (sketch([cell(0, 0, hut=0), cell(1, 0, level=3)], build("tower", 1, 0)), [False], "have a tower", []),
    (THREE_HEXES, [True], "all one tile", ["exactly-on-one-tile"]),
    (THREE_HEXES, [False], "all one tile", []),
    (QUOTA, [1], "How many huts of Player 1 stand", ["temple-quota"]),
    (QUOTA, [6], "How many huts of Player 1 stand", []),
    (QUOTA, [3, 1], "How many temples", ["temple-quota"]),
    (sketch([cell(0, 0)], build("hut", 0, 0)), [True], "stand next to", ["hut-beside-own-settlement"]),
    (sketch([cell(0, 0)], build("hut", 4, 4)), ["bare table"], "What is at (4, 4)?", ["off-island"]),
    (sketch([cell(0, 0)], build("hut", 4, 4)), ["rock", 2], "On which level", ["hut-too-high"]),
    (EXPANSION, [False], "any free sand hex", []),
    (EXPANSION, [True, 3], "how many huts", []),
    (EXPANSION, [True, 4], "how many huts", ["not-enough-huts"]),
    (sketch(ridge(2), PASS), [True], "build anywhere", ["must-build"]),
    (sketch(ridge(), place(9, 0, 0)), [False], "touch the island", ["not-touching-island"]),
    (sketch([], place(9, 0, 0)), [True], "first tile", []),
    (AWAY, [True], "a volcano next to", []),
    (AWAY, [False, True], "room anywhere", ["volcano-not-beside-volcano"]),
    (AWAY, [False, False], "room anywhere", []),
]


@pytest.mark.parametrize(("body", "answers", "last_question", "broken"), DIALOGUES)
def test_answers_settle_a_verdict(body, answers, last_question, broken):
    questions, verdict = dialogue(JUDGE.validate, body, *answers)
    assert last_question in questions[-1]
    assert (verdict["verdict"], codes(verdict)) == ("illegal" if broken else "legal", broken)


@pytest.mark.parametrize("body", [LONE_HUT, ONE_HUT, THREE_HEXES, QUOTA, EXPANSION, AWAY])
def test_a_sketch_keeps_the_contract_of_every_engine(body):
    check_request(JUDGE, shipped_pack("taluva"), body, "undetermined")


def test_bare_hexes_all_round_leave_nothing_to_ask():
    hexes = ridge(first={"hut": 1})
    verdict = JUDGE.validate(sketch(hexes, ERUPTION, bare=ring(hexes)))
    assert verdict.summary == "The tile would wipe out the settlement at (1, 0)."


def test_no_settlement_goes_on_when_all_its_owners_pieces_are_shown():
    built = [{}, {"hut": 1, "temple": 0, "tower": 0}]
    assert JUDGE.validate(sketch(ridge(first={"hut": 1}), ERUPTION, built=built)).verdict == "illegal"


def test_without_bare_the_summary_owns_up_only_where_unlisted_hexes_decided():
    lone_hut = JUDGE.validate(request(ridge(first={"hut": 1}), ERUPTION, partial=True))
    assert lone_hut.summary.endswith("assumes that every hex that the sketch does not show is bare table.")
    temple = JUDGE.validate(request(ridge(first={"temple": 1}), ERUPTION, partial=True))
    assert (temple.verdict, "assumes" in temple.summary) == ("illegal", False)


def test_the_hexes_under_a_tile_count_as_bare_and_then_leave_the_list():
    overhang = JUDGE.validate(sketch(ridge(), place(0, 0, 1))).to_json()
    assert (codes(overhang), "the table is bare at (0, -1)" in overhang["summary"]) == (["overhang"], True)
    laid = JUDGE.validate(sketch(ridge(), place(0, 1, 5), bare=[[0, 1], [7, 7]])).to_json()
    assert laid["position"]["bare"] == [[7, 7]]


def test_a_count_that_nobody_gave_does_not_come_back_as_a_fact():
    laid = JUDGE.validate(sketch(ridge(), ERUPTION, built=[{"hut": 5}])).to_json()
    assert laid["position"]["built"] == [{"hut": 5}, {}]


def test_an_expansion_counts_the_huts_beyond_the_sketch():
    _, verdict = dialogue(JUDGE.validate, EXPANSION, True, 2)
    assert verdict["position"]["built"][0]["hut"] == 19


def test_a_replay_asks_about_each_move_afresh():
    moves = [ERUPTION, build("hut", -1, 0)]
    body = {"position": LONE_HUT["position"], "moves": moves}
    questions, replay = dialogue(JUDGE.replay, body, True, False)
    assert questions[1] == "Does a building of Player 1 stand next to (-1, 0), beyond the sketch?"
    assert (replay["played"], codes(replay)) == (2, [])


def test_a_replay_asks_for_buried_huts_that_were_never_told():
    position = {"hexes": ridge(2, first={"hut": 0}), **TURN | {"tiles_left": 1}}
    body = {"position": position, "moves": [place(0, 1, 5), build("hut", 0, 2)]}
    assert JUDGE.replay(body).outcome.winners == []
    assert dialogue(JUDGE.replay, body, 2)[1]["missing"][0]["pointer"] == "/position/built/1/hut"
    told = answered(answered(body, "/position/built/0/hut", 2), "/position/built/1/hut", 4)
    assert JUDGE.replay(told).outcome.winners == [1]


def test_the_variant_names_no_winner_until_the_rest_of_the_island_is_known():
    body = sketch([cell(0, 0, temple=0)], variant=VARIANT)
    assert JUDGE.score(body).winners == []
    assert dialogue(JUDGE.score, body, True)[1]["winners"] == [0]
    assert dialogue(JUDGE.score, body, False, 1, 4)[1]["winners"] == [1]


def test_a_listed_move_waits_for_its_answer():
    body = sketch([cell(0, 0)])
    assert JUDGE.legal_moves(body).moves == []
    assert dialogue(JUDGE.legal_moves, body, False)[1]["moves"] == [build("hut", 0, 0)]


def test_the_first_tile_of_a_sketch_may_lie_anywhere():
    assert JUDGE.validate(request([], place(5, 5, 0), partial=True)).verdict == "legal"


def test_bare_means_nothing_without_partial():
    assert JUDGE.validate(request(ridge(first={"hut": 1}), ERUPTION, bare=[])).verdict == "illegal"


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        (sketch(ridge(), PASS, bare=[[9, 9], [0, 0]]), "bare/1"),
        (sketch([volcano(0, 0, direction=0)], PASS, bare=[[1, 0]]), "bare/0"),
        (sketch(ridge(), PASS, bare=[[9, 9]] * 2001), "bare"),
        (sketch(ridge(), PASS, answers={"gose-on:0,0": True}), "answers/gose-on:0,0"),
        (sketch(ridge(), PASS, answers={"goes-on:0,0": 1}), "answers/goes-on:0,0"),
        (sketch(ridge(), PASS, answers={"level:0,0": True}), "answers/level:0,0"),
        (sketch(ridge(), PASS, answers={"site:0,0": "swamp"}), "answers/site:0,0"),
        (answered(QUOTA, "/position/answers/huts-standing:0", 0), "answers/huts-standing:0"),
    ],
)
def test_a_sketch_that_contradicts_itself_is_refused_with_its_cause(body, pointer):
    with pytest.raises(InvalidInput) as refusal:
        JUDGE.validate(body)
    assert [problem.pointer for problem in refusal.value.problems] == [f"/position/{pointer}"]
