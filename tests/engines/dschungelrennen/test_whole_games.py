"""Games played from the first roll to the winner, through listing and validating alone."""

import random
from pathlib import Path

import pytest
import yaml

from tests.engines.dschungelrennen.helpers import (
    ANIMALS,
    JUDGE,
    POINTS,
    ROLLS,
    legal_moves,
    race,
    score,
    standing,
    validate,
)


def progress(position, player):
    return [999 if at == "podium" else at for at in standing(position, player).values()]


def check_turn(before, after, options):
    mover, seats = before["to_move"], range(len(before["players"]))
    assert after["to_move"] == (mover + 1) % len(seats)
    assert all(progress(after, seat) == progress(before, seat) for seat in seats if seat != mover)
    steps = list(zip(progress(before, mover), progress(after, mover), strict=True))
    assert all(was <= now for was, now in steps)
    assert any(was < now for was, now in steps)
    assert sum(was == 0 < now for was, now in steps) <= 1 or options.get("entry-limit-scope") == "roll-only"
    spaces = [at for team in after["players"] for at in team.values()]
    assert len(spaces) == len(set(spaces))
    for animal in ANIMALS:
        earlier, owners = before["podiums"].get(animal, []), after["podiums"].get(animal, [])
        assert owners in (earlier, [*earlier, mover])
        assert not any(animal in after["players"][owner] for owner in owners)


@pytest.mark.long
@pytest.mark.parametrize("seed", range(8))
def test_a_random_game_ends_with_the_best_scorer_winning(seed):
    rng = random.Random(seed)
    options = {o.name: rng.choice(list(o.values)) for o in JUDGE.engine.options} if seed % 2 else {}
    start = race(length=24, jokers={6: 2, 14: 1, 20: 2}, players=[{}] * (2 + seed // 2), points=POINTS)
    position, moves, outcome = start, [], None
    while outcome is None:
        listed = legal_moves(position, rng.choice(ROLLS), options)["moves"]
        for move in rng.sample(listed, min(4, len(listed))):
            verdict = validate(position, move, options)
            assert verdict["verdict"] == "legal"
            check_turn(position, verdict["position"], options)
        position, outcome = verdict["position"], verdict["outcome"]
        moves.append(move)
    totals = [player["total"] for player in score(position=position)["scores"]]
    assert outcome["winners"] == [seat for seat, total in enumerate(totals) if total == max(totals)]
    assert position["podiums"].keys() == set(ANIMALS)
    replay = JUDGE.replay({"position": start, "moves": [*moves, moves[0]], "options": options}).to_json()
    assert (replay["played"], replay["violations"][0]["code"]) == (len(moves), "game-over")


def test_the_recorded_game():
    record = yaml.safe_load(Path(__file__).with_name("recorded_game.yaml").read_text())
    position = record["position"]
    assert len(record["turns"]) > 15
    for turn in record["turns"]:
        verdict = validate(position, {"roll": turn["roll"], "steps": turn["steps"]})
        assert verdict["position"]["players"][position["to_move"]] == turn["team"], turn
        position = verdict["position"]
    assert (position["podiums"], verdict["outcome"]["winners"]) == (record["podiums"], record["winners"])
    assert [player["total"] for player in score(position=position)["scores"]] == record["totals"]
