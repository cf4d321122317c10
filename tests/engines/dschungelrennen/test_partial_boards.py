"""A board that is not given, or given in part."""

import random

import pytest

from tests.engines.dschungelrennen.helpers import (
    ANIMALS,
    JUDGE,
    ROLLS,
    codes,
    legal_moves,
    play,
    pointers,
    random_race,
    standing,
    validate,
)

LENGTH, JOKERS = "/position/board/length", "/position/board/jokers"
SKETCH = {"to_move": 0, "players": [{"bear": 4, "tiger": 9}, {"elephant": 5}]}


def test_what_no_board_allows_is_illegal_without_one():
    assert codes(play(SKETCH, "elephant-crocodile-2", "elephant crocodile")) == ["second-entry"]
    assert codes(play(SKETCH, "bear-monkey-1", "tiger")) == ["wrong-animal"]


@pytest.mark.parametrize(
    ("board", "roll", "steps", "asked"),
    [
        (None, "bear-monkey-1", "bear", [JOKERS]),
        (None, "tiger-2", "tiger tiger", [LENGTH, JOKERS]),
        ({"jokers": {}}, "tiger-2", "tiger", [LENGTH]),
        ({"length": 30}, "bear-monkey-1", "bear tiger", [JOKERS]),
    ],
)
def test_only_what_decides_is_asked(board, roll, steps, asked):
    verdict = play(SKETCH | {"board": board}, roll, steps)
    assert (verdict["verdict"], pointers(verdict)) == ("undetermined", asked)


def test_the_length_is_not_needed_behind_a_known_space():
    verdict = play(SKETCH | {"board": {"jokers": {}}}, "bear-monkey-1", "bear")
    assert (verdict["verdict"], pointers(verdict, "assumed")) == ("legal", ["/position/players"])


def test_a_board_without_jokers_is_taken_to_have_none_where_the_animals_stop():
    verdict = play(SKETCH | {"board": {"length": 30}}, "bear-monkey-1", "bear")
    assert verdict["verdict"] == "legal"
    assert JOKERS in pointers(verdict, "assumed")
    assert verdict["summary"].endswith("that there is no joker on space 6.")


def test_one_team_and_no_turn_is_enough():
    verdict = play({"board": {"length": 9, "jokers": {}}, "players": [{"bear": 4}]}, "bear-monkey-1", "bear")
    assert set(pointers(verdict, "assumed")) == {"/position/to_move", "/position/players"}
    assert verdict["position"]["players"] == [{"bear": 5}, {}]


def test_listing_asks_for_the_roll():
    (fact,) = JUDGE.legal_moves({"position": SKETCH}).to_json()["missing"]
    assert (fact["pointer"], sorted(fact["choices"])) == ("/given/roll", sorted(ROLLS))


@pytest.mark.long
@pytest.mark.parametrize("kept", [(), ("length",), ("jokers",)], ids=["no board", "length", "jokers"])
def test_hiding_the_board_never_changes_a_verdict(kept):
    rng, seen = random.Random(len(kept)), set()
    for _ in range(100):
        whole, roll = random_race(rng), rng.choice(ROLLS)
        sketch = whole | {"board": {name: whole["board"][name] for name in kept} or None}
        legal = rng.choice(legal_moves(whole, roll)["moves"])
        landed = standing(validate(whole, legal)["position"], whole["to_move"])
        stray = legal["steps"][: rng.randint(0, 3)] + rng.sample(ANIMALS, rng.randint(0, 1))
        for move in (legal, {"roll": roll, "steps": stray}, {"roll": roll, "landed": landed}):
            truth, verdict = validate(whole, move), validate(sketch, move)
            seen.add(verdict["verdict"])
            if verdict["verdict"] == "undetermined":
                assert verdict["missing"]
                assert {pointer.split("/")[3] for pointer in pointers(verdict)}.isdisjoint(kept)
            elif not _assumed_wrongly(whole, verdict):
                assert verdict["verdict"] == truth["verdict"], (whole, move)
                if truth["position"]:
                    assert verdict["position"] | {"board": whole["board"]} == truth["position"]
            assert all(validate(sketch, near)["verdict"] == "legal" for near in verdict["suggestions"])
        listed = legal_moves(sketch, roll)
        assert listed["moves"] or listed["missing"]
        assert all(validate(sketch, move)["verdict"] == "legal" for move in listed["moves"][:3])
    assert seen >= {"illegal", "undetermined", *(["legal"] if kept else [])}


def _assumed_wrongly(whole, verdict):
    statements = " ".join(fact["statement"] for fact in verdict["assumed"] if fact["pointer"] == JOKERS)
    return any(word.strip(",.") in whole["board"]["jokers"] for word in statements.split())
