"""Lists the legal moves of a roll, and those nearest to an illegal one."""

from collections.abc import Iterator
from contextlib import suppress

from rulesref.engines.dschungelrennen.hearing import Hearing, ask_board, ask_jokers
from rulesref.engines.dschungelrennen.race import Places, Race
from rulesref.engines.dschungelrennen.scoring import Scorer
from rulesref.engines.dschungelrennen.search import MAX_STATES_LISTED, Budget, Search, TooManyStates
from rulesref.engines.dschungelrennen.shapes import Move, Roll
from rulesref.engines.dschungelrennen.turn import Face, State, Turn
from rulesref.engines.options import Reading
from rulesref.engines.verdicts import LegalMoves
from rulesref.problems import InvalidInput

MAX_STATES_SUGGESTED = 3000
MAX_CANDIDATES = 40


def legal_moves(race: Race, roll: Roll, face: Face, reading: Reading, scorer: Scorer) -> LegalMoves[Move]:
    turn = Turn(race, face, reading, race.least_length, race.jokers or {})
    search = Search(turn, Budget(MAX_STATES_LISTED))
    try:
        endings = [ending for ending in search.endings() if _is_certain(turn, ending)]
    except TooManyStates:
        detail = (
            f"The bonuses within reach of this roll lead to more than {MAX_STATES_LISTED:,} positions, too "
            "many to list. Any one move can still be validated as `steps`."
        )
        raise InvalidInput.at("/position/board/jokers", detail) from None
    moves = [Move(roll=roll, steps=search.steps_to(ending)) for ending in endings]
    if race.jokers is None:
        moves = [m for m in moves if Hearing(race, m, face, reading, scorer).judge().verdict == "legal"]
    missing = ask_board(race) if turn.saw_finish else [ask_jokers()] if race.jokers is None else []
    return LegalMoves(moves=moves, missing=missing, assumed=race.assumptions())


def nearby_moves(hearing: Hearing) -> Iterator[Move]:
    """Legal moves of the same roll, by how close they end to where the claimed move would."""
    race, claim = hearing.race, hearing.claim
    turn = hearing.turn(race.least_length, race.jokers or {})
    wished = claim.trail(turn)[-1]
    search = Search(turn, Budget(MAX_STATES_SUGGESTED), first=claim.animals)
    endings = []
    with suppress(TooManyStates):
        for ending in search.endings():
            if _is_certain(turn, ending):
                endings.append(ending)
    endings.sort(key=lambda ending: _distance(turn, ending.places, wished))
    for ending in endings[:MAX_CANDIDATES]:
        move = Move(roll=hearing.move.roll, steps=search.steps_to(ending))
        if Hearing(race, move, hearing.face, hearing.reading, hearing.scorer).judge().verdict == "legal":
            yield move


def _is_certain(turn: Turn, ending: State) -> bool:
    """On a track of unknown length, a step past the last known space may or may not finish."""
    return turn.race.length is not None or not turn.finishers(ending.places)


def _distance(turn: Turn, places: Places, wished: Places) -> tuple[int, int]:
    """How far off the animals end that were meant to move, and how many in all end elsewhere."""
    beyond = turn.length + 1
    gaps = [abs(min(a, beyond) - min(b, beyond)) for a, b in zip(places, wished, strict=True)]
    meant = sum(gap for gap, was, goal in zip(gaps, turn.before, wished, strict=True) if was != goal)
    return meant, sum(gap > 0 for gap in gaps)
