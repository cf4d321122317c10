"""Impossible input, and boards whose bonuses would swamp a search."""

import pytest

from rulesref.problems import InvalidInput
from tests.engines.dschungelrennen.helpers import ANIMALS, land, legal_moves, play, pointers, race, validate

MOVE = {"roll": "tiger-2", "steps": ["tiger", "tiger"]}
RICHEST = race(
    dict(zip(ANIMALS, range(1, 6), strict=True)), length=500, jokers=dict.fromkeys(range(6, 18), 20)
)


@pytest.mark.parametrize(
    ("position", "move", "pointer"),
    [
        (race({"bear": 4}, {"tiger": 4}), MOVE, "/position/players/1/tiger"),
        (race({"bear": 31}), MOVE, "/position/players/0/bear"),
        (race({"bear": -1}), MOVE, "/position/players/0/bear"),
        (race({"bear": 4}, home="bear"), MOVE, "/position/players/0/bear"),
        (race({"lion": 4}), MOVE, "/position/players/0/lion"),
        (race(podiums={"bear": [1, 1]}), MOVE, "/position/podiums/bear/1"),
        (race(podiums={"bear": [2]}), MOVE, "/position/podiums/bear/0"),
        (race(to_move=2), MOVE, "/position/to_move"),
        (race(players=[{}] * 6), MOVE, "/position/players"),
        (race(length=1_000_000), MOVE, "/position/board/length"),
        (race(jokers={31: 2}), MOVE, "/position/board/jokers/31"),
        (race(jokers={0: 2}), MOVE, "/position/board/jokers/0"),
        (race(jokers={"²": 2}), MOVE, "/position/board/jokers/²"),
        (race(jokers={7: 1000}), MOVE, "/position/board/jokers/7"),
        (race(jokers=dict.fromkeys(range(1, 14), 1)), MOVE, "/position/board/jokers"),
        (race(), {"roll": "tiger-3", "steps": []}, "/move/roll"),
        (race(), {"roll": "tiger-2"}, "/move"),
        (race(), MOVE | {"landed": {"tiger": 2}}, "/move"),
        (race(), {"roll": "tiger-2", "steps": ["tiger"] * 251}, "/move/steps"),
        (race(), {"roll": "tiger-2", "landed": {"tiger": 31}}, "/move/landed/tiger"),
        (race(), {"roll": "tiger-2", "landed": {}}, "/move/landed"),
    ],
)
def test_bad_input_is_refused_at_its_field(position, move, pointer):
    with pytest.raises(InvalidInput) as refusal:
        validate(position, move)
    assert [problem.pointer for problem in refusal.value.problems] == [pointer]


def test_too_many_results_give_a_sample_and_ask_how_the_turn_begins():
    listed = legal_moves(RICHEST, "joker-3")
    assert (len(listed["moves"]), pointers(listed)) == (500, ["/given/steps"])
    steps = listed["moves"][-1]["steps"]
    assert play(RICHEST, "joker-3", " ".join(steps))["verdict"] == "legal"
    narrowed = legal_moves(RICHEST, "joker-3", steps=steps[:-1])
    assert narrowed["missing"] == []
    assert steps in [move["steps"] for move in narrowed["moves"]]


def test_a_landing_with_too_many_orders_to_try_asks_for_the_steps():
    verdict = land(RICHEST, "joker-3", tiger=499)
    assert (verdict["verdict"], pointers(verdict)) == ("undetermined", ["/move"])
