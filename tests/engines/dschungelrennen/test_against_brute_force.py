"""The memoised search against plain recursion, under each reading alone and under mixtures."""

import random

import pytest

from tests.engines.dschungelrennen.brute_force import all_turns
from tests.engines.dschungelrennen.helpers import (
    ANIMALS,
    JUDGE,
    ROLLS,
    legal_moves,
    random_race,
    standing,
    validate,
)

ALTERNATIVES = {option.name: list(option.values)[1] for option in JUDGE.engine.options}
READINGS = ["default", *ALTERNATIVES, "mixed"]


def cases(reading, count):
    rng = random.Random(reading)
    for _ in range(count):
        options = {
            name: value
            for name, value in ALTERNATIVES.items()
            if name == reading or (reading == "mixed" and rng.random() < 0.5)
        }
        position, roll = random_race(rng), rng.choice(ROLLS)
        yield rng, position, roll, options, all_turns(position, roll, options)


def near(rng, steps):
    """The steps with one changed, dropped or added."""
    cut = rng.randint(0, len(steps))
    return (*steps[:cut], *rng.sample(ANIMALS, rng.randint(0, 1)), *steps[cut + rng.randint(0, 1) :])


@pytest.mark.long
@pytest.mark.parametrize("reading", READINGS)
def test_one_move_is_listed_for_each_distinct_result(reading):
    for _, position, roll, options, turns in cases(reading, 150):
        listed = [
            tuple(turns[tuple(m["steps"])].items()) for m in legal_moves(position, roll, options)["moves"]
        ]
        assert len(listed) == len(set(listed))
        assert set(listed) == {tuple(result.items()) for result in turns.values()}, (position, roll, options)


@pytest.mark.long
@pytest.mark.parametrize("reading", READINGS)
def test_steps_are_legal_exactly_when_some_turn_takes_them(reading):
    for rng, position, roll, options, turns in cases(reading, 80):
        known = rng.choice(sorted(turns))
        for steps in (known, near(rng, known), near(rng, known), near(rng, near(rng, known))):
            verdict = validate(position, {"roll": roll, "steps": list(steps)}, options)
            assert verdict["verdict"] == ("legal" if steps in turns else "illegal"), (position, roll, steps)
            if steps in turns:
                assert standing(verdict["position"], position["to_move"]) == turns[steps]
            else:
                assert verdict["suggestions"]
                assert all(tuple(move["steps"]) in turns for move in verdict["suggestions"])


@pytest.mark.long
@pytest.mark.parametrize("reading", READINGS)
def test_a_landing_is_legal_exactly_when_some_turn_ends_there(reading):
    for rng, position, roll, options, turns in cases(reading, 60):
        known = turns[rng.choice(sorted(turns))]
        shifted = known | {rng.choice(ANIMALS): rng.choice(["podium", *range(position["board"]["length"])])}
        for whole in (known, shifted):
            for landed in (whole, dict(rng.sample(sorted(whole.items()), 2))):
                verdict = validate(position, {"roll": roll, "landed": landed}, options)
                possible = any(landed.items() <= result.items() for result in turns.values())
                assert verdict["verdict"] == ("legal" if possible else "illegal"), (position, roll, landed)
                if possible:
                    result = turns[tuple(verdict["move"]["steps"])]
                    assert landed.items() <= result.items()
                    assert standing(verdict["position"], position["to_move"]) == result


@pytest.mark.long
def test_depends_on_names_exactly_the_options_that_flip_the_verdict():
    flipped = set()
    for rng, position, roll, _, turns in cases("default", 200):
        others = {name: all_turns(position, roll, {name: value}) for name, value in ALTERNATIVES.items()}
        disputed = sorted({steps for other in others.values() for steps in other.keys() ^ turns.keys()})
        steps = rng.choice(disputed or sorted(turns))
        expected = {name for name, other in others.items() if (steps in other) != (steps in turns)}
        verdict = validate(position, {"roll": roll, "steps": list(steps)})
        assert {found["option"] for found in verdict["depends_on"]} == expected, (position, roll, steps)
        flipped |= expected
    assert flipped == ALTERNATIVES.keys()


@pytest.mark.parametrize("reading", ["default", "mixed"])
def test_given_steps_narrow_the_list_to_the_turns_that_begin_with_them(reading):
    for rng, position, roll, options, turns in cases(reading, 150):
        opening = near(rng, rng.choice(sorted(turns)))[: rng.randint(1, 4)]
        moves = legal_moves(position, roll, options, steps=list(opening))["moves"]
        fitting = {
            steps: tuple(end.items()) for steps, end in turns.items() if steps[: len(opening)] == opening
        }
        assert {fitting[tuple(move["steps"])] for move in moves} == set(fitting.values())
