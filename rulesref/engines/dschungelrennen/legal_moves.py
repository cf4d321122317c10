"""Lists the legal moves of a roll."""

from collections.abc import Sequence

from rulesref.engines.dschungelrennen.rules.assumptions import Reliance, about_the_animals, about_the_turn
from rulesref.engines.dschungelrennen.rules.move_judge import MoveJudge, ask_board, ask_jokers
from rulesref.engines.dschungelrennen.rules.race import Race
from rulesref.engines.dschungelrennen.rules.search import Budget, Search, TooManyStates, state_limit
from rulesref.engines.dschungelrennen.rules.turn import Face, State, Turn
from rulesref.engines.dschungelrennen.schema import ANIMALS, Animal, Move, Roll
from rulesref.engines.dschungelrennen.scoring import Scorer
from rulesref.engines.options import Reading
from rulesref.engines.phrases import ask
from rulesref.engines.verdicts import LegalMoves

MAX_STATES_LISTED = 100_000
MAX_MOVES_LISTED = 40_000
SAMPLE_SIZE = 500


def list_moves(
    race: Race, roll: Roll, opening: Sequence[Animal], face: Face, reading: Reading, scorer: Scorer
) -> LegalMoves[Move]:
    turn = Turn(race, face, reading, race.least_length, race.jokers or {})
    budget = Budget(state_limit(race, MAX_STATES_LISTED))
    search = Search(turn, budget, opening=[ANIMALS.index(animal) for animal in opening])
    endings, complete = certain_endings(turn, search)
    missing = ask_board(race) if turn.saw_finish else [ask_jokers()] if race.jokers is None else []
    if not complete:
        del endings[SAMPLE_SIZE:]
        question = (
            f"This turn can end in too many ways to list, so these are only {len(endings)} of them. "
            "Which steps does it begin with?"
        )
        missing.append(ask("/given/steps", question))
    moves = [Move(roll=roll, steps=search.steps_to(ending)) for ending in endings]
    if race.jokers is None:
        moves = [m for m in moves if MoveJudge(race, m, face, reading, scorer).decide().verdict == "legal"]
    assumed = [*about_the_turn(race), *about_the_animals(race, Reliance())]
    return LegalMoves(moves=moves, missing=missing, assumed=assumed)


def certain_endings(turn: Turn, search: Search) -> tuple[list[State], bool]:
    """The endings found within the bounds, and whether the search was complete."""
    endings: list[State] = []
    try:
        for ending in search.endings():
            if len(endings) == MAX_MOVES_LISTED:
                return endings, False
            # On a track of unknown length, a step past the last known space may or may not finish.
            if turn.race.length or not turn.finishers(ending.places):
                endings.append(ending)
    except TooManyStates:
        return endings, False
    return endings, True
