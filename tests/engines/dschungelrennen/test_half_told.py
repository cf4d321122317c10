"""A verdict or a winner holds however the untold is completed, unless its summary says otherwise."""

import random
from copy import deepcopy
from itertools import product

import pytest

from tests.engines.dschungelrennen.helpers import (
    ANIMALS,
    JUDGE,
    ROLLS,
    legal_moves,
    play,
    race,
    random_race,
    score,
    standing,
    validate,
)

AT_START = dict.fromkeys(ANIMALS, 0)
FIRST_PRIZES = dict(zip(ANIMALS, (10, 8, 8, 6, 6), strict=True))


def stated(reply):
    """The assumptions that the summary states."""
    return [fact for fact in reply["assumed"] if fact["statement"][1:-1] in reply["summary"]]


def test_a_refusal_that_rests_on_animals_nobody_mentioned_names_them():
    verdict = play(race({"elephant": 9, "bear": 3}, home="tiger"), "tiger-2", "bear bear")
    assert verdict["verdict"] == "illegal"
    assert verdict["summary"].endswith(
        "This assumes that Player 1's crocodile and monkey were still at the start."
    )


@pytest.mark.parametrize(
    ("position", "roll", "steps"),
    [
        (race({"bear": 4}), "bear-monkey-1", "bear"),
        (race({"bear": 4, "tiger": 9}, jokers={7: 2}), "bear-monkey-1", "tiger"),
        (race({"bear": 0, "monkey": 0}, jokers={2: 2}), "bear-monkey-2", "bear monkey"),
        (race({"elephant": 9, "bear": 3}, home="tiger"), "tiger-2", "elephant elephant"),
    ],
)
def test_left_out_animals_that_decide_nothing_stay_out_of_the_summary(position, roll, steps):
    verdict = play(position, roll, steps)
    assert verdict["assumed"]
    assert "assumes" not in verdict["summary"]


def test_two_leapfrogging_mates_reach_further_than_their_steps():
    position = race({"monkey": 1, "crocodile": 2}, {"monkey": 4}, jokers={7: 1})
    position["players"] = [AT_START | team for team in position["players"]]
    del position["players"][1]["bear"]
    assert "not mentioned" in play(position, "joker-3", "monkey crocodile monkey")["summary"]


def test_an_animal_said_to_be_at_the_start_is_not_assumed_to_be_there_later():
    first = play(race(AT_START, AT_START, jokers={3: 1}), "tiger-2", "tiger tiger")
    assert first["assumed"] == play(first["position"], "bear-monkey-1", "bear")["assumed"] == []


def test_whose_turn_it_is_is_stated_only_where_it_matters():
    position = race(AT_START | {"bear": 3}, AT_START, to_move=None)
    assert play(position, "bear-monkey-2", "bear monkey")["summary"].endswith("it is Player 1's turn.")
    assert "assumes" not in play(position, "tiger-2", "tiger tiger")["summary"]


def test_a_replay_states_what_an_earlier_turn_assumed():
    moves = [{"roll": "tiger-2", "steps": ["tiger"] * 2}, {"roll": "tiger-2", "steps": ["bear"]}]
    position = race({}, AT_START)
    replay = JUDGE.replay({"position": position, "moves": moves, "names": ["Ana", "Ben"]})
    assert (replay.played, replay.summary.endswith("Ana's tiger was still at the start.")) == (1, True)


def whole_race(rng):
    """Every animal is placed. Half the tracks are long, so that a far animal need not matter."""
    position = random_race(rng)
    if rng.random() < 0.5:
        position["board"] = {
            "length": 40,
            "jokers": {str(rng.randint(1, 30)): 1} if rng.random() < 0.6 else {},
        }
    for player in range(len(position["players"])):
        position["players"][player] = {
            a: at for a, at in standing(position, player).items() if at != "podium"
        }
    return position


def some_move(rng, position, options):
    roll = rng.choice(ROLLS)
    move = rng.choice(legal_moves(position, roll, options)["moves"])
    if rng.random() < 0.2:
        ends = standing(validate(position, move, options)["position"], position["to_move"] or 0)
        return {"roll": roll, "landed": dict(rng.sample(sorted(ends.items()), rng.randint(1, 5)))}
    if rng.random() < 0.5:
        move["steps"] = move["steps"][: rng.randint(0, 3)] + rng.choices(ANIMALS, k=rng.randint(0, 2))
    return move


def without(position, pieces):
    sketch = deepcopy(position)
    for player, animal in pieces:
        sketch["players"][player].pop(animal, None)
        sketch["podiums"][animal] = [owner for owner in sketch["podiums"].get(animal, []) if owner != player]
    return sketch


def completed(rng, sketch, pieces):
    """The sketch with these animals put anywhere, most often just ahead of an animal or of the start."""
    whole = deepcopy(sketch)
    for player, animal in pieces:
        taken = [at for team in whole["players"] for at in team.values()]
        free = [at for at in range(1, whole["board"]["length"] + 1) if at not in taken]
        near = [at for at in free if at == 1 or at - 1 in taken]
        place = rng.choice(rng.choice([near, near, free, [0], ["podium"]]) or [0])
        if place == "podium":
            whole["podiums"][animal].insert(0, player)
        else:
            whole["players"][player][animal] = place
    return whole


def vouched_for(reply, pieces, mover):
    """The hidden animals that the summary says were at the start."""
    statements = " ".join(fact["statement"] for fact in stated(reply))
    if "not mentioned" in statements:
        return pieces
    return [(player, animal) for player, animal in pieces if player == mover and animal in statements]


@pytest.mark.long
@pytest.mark.parametrize("hidden", ["own animals", "rivals", "finishers", "any animals", "the turn", "all"])
def test_no_completion_contradicts_a_verdict_and_its_summary(hidden):
    rng, unqualified = random.Random(hidden), set()
    for _ in range(120):
        whole = whole_race(rng)
        options = {o.name: rng.choice(list(o.values)) for o in JUDGE.engine.options if rng.random() < 0.3}
        turn_hidden = hidden in ("the turn", "all")
        mover = 0 if turn_hidden else whole["to_move"]
        candidates = {
            "own animals": [(mover, animal) for animal in ANIMALS],
            "rivals": [(p, a) for p in range(len(whole["players"])) if p != mover for a in ANIMALS],
            "finishers": [(p, animal) for animal, owners in whole["podiums"].items() for p in owners],
            "the turn": [],
        }.get(hidden, list(product(range(len(whole["players"])), ANIMALS)))
        pieces = rng.sample(candidates, min(len(candidates), rng.randint(1, 4)))
        sketch = without(whole, pieces) | {"to_move": None if turn_hidden else mover}
        move = some_move(rng, sketch, options)
        verdict = validate(sketch, move, options)
        assert stated(verdict) == [fact for fact in verdict["assumed"] if fact["decisive"]]
        loose = [piece for piece in pieces if piece not in vouched_for(verdict, pieces, mover)]
        any_turn = turn_hidden and all(fact["pointer"] != "/position/to_move" for fact in stated(verdict))
        if not (loose or any_turn):
            continue
        unqualified.add(verdict["verdict"])
        for _ in range(4):
            table = completed(rng, sketch, loose)
            table["to_move"] = rng.randrange(len(table["players"])) if any_turn else mover
            truth = validate(table, move, options)
            over = all(table["podiums"].get(animal) for animal in ANIMALS)
            if not over or any(sketch["podiums"].values()):
                assert truth["verdict"] == verdict["verdict"], str((sketch, move, options, table))
                assert over or truth["outcome"] == verdict["outcome"]
    assert unqualified == {"legal", "illegal"}


@pytest.mark.parametrize("rounds", [1, 3])
def test_a_winner_is_named_exactly_when_every_prize_up_to_the_first_gives_the_same(rounds):
    rng, seen = random.Random(rounds), set()
    for _ in range(80):
        seats = rng.randint(2, 5)
        sheet = [{a: rng.sample(range(seats), rng.randint(1, seats)) for a in ANIMALS} for _ in range(rounds)]
        points = {a: [most, rng.randint(0, most), rng.randint(0, most)] for a, most in FIRST_PRIZES.items()}
        hidden = rng.sample(list(product(ANIMALS, (1, 2))), rng.randint(1, 5))

        def priced(values, hidden=hidden, points=points):
            changed = dict(zip(hidden, values, strict=True))
            return {a: [changed.get((a, place), points[a][place]) for place in range(3)] for a in ANIMALS}

        told = priced([None] * len(hidden))
        scores = score(rounds=[{"players": [{}] * seats, "podiums": p, "points": told} for p in sheet])
        # Totals are linear in each prize, so the extremes are enough.
        within = {winners(sheet, priced(v)) for v in product(*((0, FIRST_PRIZES[a]) for a, _ in hidden))}
        beyond = {winners(sheet, priced(v)) for v in product((0, 999), repeat=len(hidden))}
        assert tuple(scores["winners"]) == (min(within) if len(within) == 1 else ()), (sheet, told)
        assert bool(stated(scores)) == (len(within) == 1 < len(beyond))
        assert scores["winners"] or all(fact["question"] in scores["summary"] for fact in scores["missing"])
        seen.add((bool(scores["winners"]), bool(stated(scores))))
    assert seen == {(False, False), (True, False), (True, True)}


def winners(sheet, points):
    totals = [0] * 5
    for podiums in sheet:
        for animal, owners in podiums.items():
            for place, owner in enumerate(owners):
                totals[owner] += points[animal][min(place, 2)]
    return tuple(player for player, total in enumerate(totals) if total == max(totals))


def test_a_sheet_with_a_podium_left_out_names_only_a_leader_and_says_why():
    scores = score(position={"podiums": {"tiger": [0], "elephant": [1], "crocodile": [0]}})
    assert (
        scores["summary"]
        == "Player 1 leads with 18 points. This assumes that no bear or monkey has finished."
    )
