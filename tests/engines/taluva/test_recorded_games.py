"""Forty games whose every legal move was listed by another implementation."""

import pytest
from pydantic import TypeAdapter

from rulesref.engines.hexgrid import neighbours
from rulesref.engines.options import Reading
from rulesref.engines.taluva.schema import Move, Position
from tests.engines.taluva.records import as_build, as_placement, moves_of, read_games, start_of
from tests.engines.taluva.table import JUDGE, as_set, build, expand

GAMES = 40
TERRAINS = ("jungle", "clearing", "sand", "rock", "lake")
MOVES = TypeAdapter(list[Move])


@pytest.fixture(scope="module")
def games(shared):
    games = read_games(shared)
    assert len(games) == GAMES
    return games


def accepted(position, moves):
    """The moves that are not illegal. Parsing the position only once keeps this quick."""
    parsed = Position.model_validate(position)
    judged = (JUDGE.engine.judge(parsed, move, Reading()) for move in MOVES.validate_python(moves))
    return [move for move, judgement in zip(moves, judged, strict=True) if judgement.verdict != "illegal"]


def unlisted_placements(turn):
    centre = tuple(turn["placed"][:2])
    listed = set(map(tuple, turn["legal_placements"]))
    near = {(*at, direction) for at in [centre, *neighbours(centre)] for direction in range(6)}
    return [as_placement(placement, turn["tile"]) for placement in near - listed]


def unlisted_builds(turn):
    built = turn["built"]
    centre = tuple(built.get("at") or built["settlement"])
    near = [build(kind, *at) for at in [centre, *neighbours(centre)] for kind in ("hut", "temple", "tower")]
    listed = [as_build(recorded) for recorded in turn["legal_builds"]]
    grown = {(*move["settlement"], move["terrain"]) for move in listed if move["type"] == "expand"}
    idle = {(q, r, terrain) for q, r, _ in grown for terrain in TERRAINS} - grown
    return [move for move in near if move not in listed] + [expand(*choice) for choice in idle]


@pytest.mark.parametrize("index", range(GAMES))
def test_every_turn_and_the_result_match_the_record(games, index):
    game = games[index]
    position = start_of(game)
    for turn in game["turns"]:
        assert position.get("to_move", 0) == turn["player"]
        listed = JUDGE.legal_moves({"position": position, "given": {"tile": turn["tile"]}}).moves
        assert sorted([*move.volcano, move.direction] for move in listed) == sorted(turn["legal_placements"])
        assert accepted(position, unlisted_placements(turn)) == []
        move = as_placement(turn["placed"], turn["tile"])
        verdict = JUDGE.validate({"position": position, "move": move}).to_json()
        position = verdict["position"]
        if turn["built"] is None:
            assert position["eliminated"][-1] == turn["player"]
            continue
        listed = JUDGE.legal_moves({"position": position}).to_json()["moves"]
        assert len(listed) == len(turn["legal_builds"])
        assert as_set(listed) == as_set(map(as_build, turn["legal_builds"]))
        assert accepted(position, unlisted_builds(turn)) == []
        verdict = JUDGE.validate({"position": position, "move": as_build(turn["built"])}).to_json()
        assert verdict["assumed"] == []
        position = verdict["position"]
    result = game["result"]
    assert verdict["outcome"] == {"reason": result["reason"], "winners": result["winners"]}
    assert (position["built"], position["eliminated"]) == (result["built"], result["eliminated"])
    assert JUDGE.score({"position": position}).winners == result["winners"]


def test_a_whole_game_replays_in_one_call(games):
    for game in games:
        replay = JUDGE.replay({"position": start_of(game), "moves": moves_of(game)})
        assert (replay.played, replay.outcome.winners) == (len(moves_of(game)), game["result"]["winners"])


def test_a_whole_island_needs_no_directions(games):
    for game in games:
        moves = moves_of(game)
        last = max(index for index, move in enumerate(moves) if move["type"] == "place")
        position = JUDGE.replay({"position": start_of(game), "moves": moves[:last]}).to_json()["position"]
        hexes = [{k: v for k, v in cell.items() if k != "direction"} for cell in position["hexes"]]
        turn = game["turns"][-1]
        listed = JUDGE.legal_moves({"position": {"hexes": hexes}, "given": {"tile": turn["tile"]}}).moves
        assert sorted([*move.volcano, move.direction] for move in listed) == sorted(turn["legal_placements"])
