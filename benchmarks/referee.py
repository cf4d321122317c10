"""Judging late Taluva positions over HTTP beside an empty view, and how replay time grows with the moves."""

import sys
import time

from benchmarks.harness import (
    EMPTY_VIEW,
    SHARED,
    baseline,
    median_rates,
    ours,
    post,
    print_table,
    report_shares,
)
from rulesref.referee import judge_for
from tests.engines.taluva.records import moves_of, read_games, start_of

SHARE_OF_EMPTY_VIEW = 0.22
LATE_MOVES = 8
LONG_GAME = 90
REPLAY_LENGTHS = (15, 30, 60, 90)
# Linear growth keeps the cost of a move level; quadratic growth would multiply it by six.
MOST_GROWTH_PER_MOVE = 1.5
ROUNDS = 9

JUDGE = judge_for("taluva")


def spoiled(move, position):
    """The same type of move, aimed at a building: illegal, so its verdict carries suggestions."""
    taken = [cell["at"] for cell in position["hexes"] if "building" in cell][-1]
    if move["type"] == "expand":
        return {"type": "hut", "at": taken}
    return move | {"volcano" if move["type"] == "place" else "at": taken}


def late_requests(games):
    """The last moves of each game, as played and as spoiled, by the verdict that they get."""
    requests = {"legal": [], "illegal": []}
    for game in games:
        moves = moves_of(game)
        for played in range(len(moves) - LATE_MOVES, len(moves)):
            position = JUDGE.replay({"position": start_of(game), "moves": moves[:played]}).to_json()[
                "position"
            ]
            for move in moves[played], spoiled(moves[played], position):
                body = {"position": position, "move": move}
                requests[JUDGE.validate(body).verdict].append(post("/api/v1/games/taluva/validate/", body))
    return requests


def validate_is_fast(games):
    cases = {f"validate, {verdict}": requests for verdict, requests in late_requests(games).items()}
    with ours() as server, baseline() as peer:
        loads = {name: (server, requests) for name, requests in cases.items()}
        rates = median_rates({"empty view": (peer, EMPTY_VIEW), **loads})
    return report_shares(rates, "empty view", dict.fromkeys(cases, SHARE_OF_EMPTY_VIEW))


def replay_seconds(games, length):
    bodies = [{"position": start_of(game), "moves": moves_of(game)[:length]} for game in games]
    started = time.process_time()
    for body in bodies:
        JUDGE.replay(body).to_json()
    return (time.process_time() - started) / len(bodies)


def replay_is_linear(games):
    rounds = [[replay_seconds(games, length) for length in REPLAY_LENGTHS] for _ in range(ROUNDS)]
    seconds = [min(column) for column in zip(*rounds, strict=True)]
    per_move = [spent / length for spent, length in zip(seconds, REPLAY_LENGTHS, strict=True)]
    growth = [cost / per_move[0] for cost in per_move]
    rows = [
        [
            length,
            f"{spent * 1000:.2f}",
            f"{ratio:.2f}",
            MOST_GROWTH_PER_MOVE,
            "MISSED" * (ratio > MOST_GROWTH_PER_MOVE),
        ]
        for length, spent, ratio in zip(REPLAY_LENGTHS, seconds, growth, strict=True)
    ]
    print_table(["Moves replayed", "CPU ms", "Relative cost of a move", "At most", ""], rows)
    return max(growth) <= MOST_GROWTH_PER_MOVE


def main():
    if not SHARED.is_dir():
        sys.exit("This benchmark needs the recorded games in ../shared.")
    games = [game for game in read_games(SHARED) if len(moves_of(game)) >= LONG_GAME]
    met = [replay_is_linear(games), validate_is_fast(games)]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
