"""Finds the legal moves nearest to an illegal one."""

from collections.abc import Iterator

from rulesref.engines.dschungelrennen.legal_moves import certain_endings
from rulesref.engines.dschungelrennen.rules.move_judge import MoveJudge
from rulesref.engines.dschungelrennen.rules.race import Places
from rulesref.engines.dschungelrennen.rules.search import Budget, Search
from rulesref.engines.dschungelrennen.rules.turn import Turn
from rulesref.engines.dschungelrennen.schema import Move

MAX_STATES_SUGGESTED = 3000
MAX_CANDIDATES = 40


def nearby_moves(judge: MoveJudge) -> Iterator[Move]:
    """Legal moves of the same roll, by how close they end to where the claimed move would."""
    race, claim = judge.race, judge.claim
    turn = judge.turn(race.least_length, race.jokers or {})
    wished = claim.trail(turn)[-1]
    search = Search(turn, Budget(MAX_STATES_SUGGESTED), first=claim.animals)
    endings, _ = certain_endings(turn, search)
    endings.sort(key=lambda ending: _distance(turn, ending.places, wished))
    for ending in endings[:MAX_CANDIDATES]:
        move = Move(roll=judge.move.roll, steps=search.steps_to(ending))
        if MoveJudge(race, move, judge.face, judge.reading, judge.scorer).decide().verdict == "legal":
            yield move


def _distance(turn: Turn, places: Places, wished: Places) -> tuple[int, int]:
    """How far off the animals end that were meant to move, and how many in all end elsewhere."""
    beyond = turn.length + 1
    gaps = [abs(min(a, beyond) - min(b, beyond)) for a, b in zip(places, wished, strict=True)]
    meant = sum(gap for gap, was, goal in zip(gaps, turn.before, wished, strict=True) if was != goal)
    return meant, sum(gap > 0 for gap in gaps)
