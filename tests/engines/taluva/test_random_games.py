"""Properties of whole seeded games, played through `legal-moves` and `validate` alone."""

import json
import random
from collections import Counter

import pytest

from rulesref.engines.taluva.options import OPTIONS
from tests.engines.taluva.random_games import TILES, game
from tests.engines.taluva.table import JUDGE, PASS, VARIANT, as_set, build, place

PIECES = {"hut": 20, "temple": 3, "tower": 2}
every_game = pytest.mark.parametrize(
    ("variant", "seed"), [(variant, seed) for variant in (None, VARIANT) for seed in range(4)]
)


def stray_move(chance, body):
    """A move of the right half of the turn, legal or not."""
    played, hexes = body["move"], body["position"].get("hexes") or [{"at": [0, 0], "terrain": "volcano"}]
    if played["type"] != "place":
        return chance.choice([PASS, *[build(kind, *chance.choice(hexes)["at"]) for kind in [*PIECES] * 3]])
    q, r = chance.choice([cell for cell in hexes if cell["terrain"] == "volcano"])["at"]
    reach = chance.choice([0, 0, 2])
    shifted = q + chance.randint(-reach, reach), r + chance.randint(-reach, reach)
    return place(*shifted, chance.randrange(6), played["terrains"])


@every_game
def test_the_game_ends_with_the_winners_that_the_score_names(variant, seed):
    body, _, verdict = game(variant, seed)[-1]
    final = {"variant": variant, "options": body["options"], "position": verdict["position"]}
    assert JUDGE.score(final).winners == verdict["outcome"]["winners"]
    assert JUDGE.legal_moves(final).moves == []


@pytest.mark.long
@every_game
def test_a_move_is_legal_exactly_when_it_is_listed(variant, seed):
    chance = random.Random(seed)
    for body, moves, _ in game(variant, seed):
        listed = as_set(moves)
        for move in [
            *chance.sample(moves, min(8, len(moves))),
            *(stray_move(chance, body) for _ in range(8)),
        ]:
            verdict = JUDGE.validate(body | {"move": move}).to_json()
            assert verdict["verdict"] == ("legal" if as_set([move]) <= listed else "illegal")
            assert as_set(verdict["suggestions"]) <= listed
            if verdict["violations"]:
                assert len(as_set(verdict["suggestions"])) == min(3, len(moves))


@every_game
def test_tiles_and_pieces_are_conserved(variant, seed):
    def standing(position):
        counts = Counter()
        for cell in position.get("hexes", []):
            if building := cell.get("building"):
                piled = building["kind"] == "hut" and not variant
                counts[building["owner"], building["kind"]] += cell["level"] if piled else 1
        return counts

    buried = Counter()
    for body, _, verdict in game(variant, seed):
        position = verdict["position"]
        assert sum(cell["level"] for cell in position["hexes"]) == 3 * (TILES - position["tiles_left"])
        buried += standing(body["position"]) - standing(position)
        built = Counter({(p, kind): n for p, own in enumerate(position["built"]) for kind, n in own.items()})
        assert +built == standing(position) + buried
        assert all(number <= PIECES[kind] for (_, kind), number in built.items())
    assert {kind for _, kind in buried} <= {"hut"}


@pytest.mark.long
@every_game
def test_depends_on_names_exactly_the_readings_that_flip_the_verdict(variant, seed):
    chance = random.Random(seed)
    for body, _, _ in game(variant, seed)[-12:]:
        body = body | {"move": stray_move(chance, body)}
        verdict = JUDGE.validate(body)
        flips = {
            (option.name, value)
            for option in OPTIONS
            for value in option.values
            if JUDGE.validate(body | {"options": body["options"] | {option.name: value}}).verdict
            != verdict.verdict
        }
        assert {(dependency.option, dependency.value) for dependency in verdict.depends_on} == flips


@pytest.mark.long
@every_game
def test_a_replay_depends_on_exactly_the_readings_that_change_it(variant, seed):
    steps = game(variant, seed)
    moves = [body["move"] for body, _, _ in steps]
    start = {name: value for name, value in steps[0][0].items() if name != "move"}
    for options in (start["options"], {}):
        body = start | {"options": options, "moves": moves}
        replay = JUDGE.replay(body)
        others = {
            (option.name, value): JUDGE.replay(body | {"options": options | {option.name: value}}).verdict
            for option in OPTIONS
            for value in option.values
        }
        flips = {reading: verdict for reading, verdict in others.items() if verdict != replay.verdict}
        assert {(found.option, found.value): found.verdict for found in replay.depends_on} == flips


@every_game
def test_every_legal_move_cites_a_rule(variant, seed):
    assert all(verdict["effects"] for _, _, verdict in game(variant, seed))


@every_game
def test_a_reply_encodes_as_its_plain_json_does(variant, seed):
    for body, _, verdict in game(variant, seed):
        assert json.loads(json.dumps(JUDGE.validate(body).to_reply(str))) == verdict
