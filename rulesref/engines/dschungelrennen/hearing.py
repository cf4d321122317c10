"""Rules on one move, on every board that the position leaves possible."""

from collections.abc import Mapping
from dataclasses import dataclass

from rulesref.engines.dschungelrennen.citations import Fault, Note
from rulesref.engines.dschungelrennen.claims import LandedClaim, claim_of
from rulesref.engines.dschungelrennen.effects import effects_of
from rulesref.engines.dschungelrennen.race import HOME, Race
from rulesref.engines.dschungelrennen.scoring import Scorer
from rulesref.engines.dschungelrennen.search import Budget, TooManyStates, steps_along
from rulesref.engines.dschungelrennen.shapes import MAX_LENGTH, Move, Position
from rulesref.engines.dschungelrennen.turn import TEAM, Face, State, Turn
from rulesref.engines.dschungelrennen.wording import count, listing, spaces
from rulesref.engines.engine import Judgement
from rulesref.engines.options import Reading
from rulesref.engines.verdicts import Assumption, Finding, Missing, Outcome
from rulesref.problems import InvalidInput

MAX_STATES_JUDGED = 30_000
"""Well below the bound on listing, because a move is judged again under each other reading."""

RaceJudgement = Judgement[Position, Move]


def ask_length() -> Missing:
    question = "How many spaces long is the track?"
    return Missing(pointer="/position/board/length", question=question, expects="integer")


def ask_jokers() -> Missing:
    question = "Which spaces are joker spaces, and how many bonus steps does each give?"
    return Missing(pointer="/position/board/jokers", question=question)


def ask_board(race: Race) -> list[Missing]:
    return [
        *([ask_length()] if race.length is None else []),
        *([ask_jokers()] if race.jokers is None else []),
    ]


@dataclass(frozen=True, slots=True)
class _Fit:
    """How a move fares on one set of joker spaces. Without a path, it fits on no length of track."""

    turn: Turn
    path: list[State] | None
    hangs_on_length: bool = False


class Hearing:
    def __init__(self, race: Race, move: Move, face: Face, reading: Reading, scorer: Scorer) -> None:
        self.race, self.move, self.face, self.reading, self.scorer = race, move, face, reading, scorer
        self.claim = claim_of(race, move)
        self.budget = Budget(MAX_STATES_JUDGED)
        named = self.claim.goals.values() if isinstance(self.claim, LandedClaim) else ()
        self.least_length = max([race.least_length, *(space for space in named if space != HOME)])

    def judge(self) -> RaceJudgement:
        if self.race.over:
            message = "The game is over: 1st place is taken on all five podiums."
            return Judgement(violations=[Fault.GAME_OVER.found(message)])
        try:
            judgement = self._decide()
        except TooManyStates:
            judgement = Judgement(missing=ask_board(self.race) or [self._ask_steps()])
        judgement.assumed[:0] = self.race.assumptions()
        return judgement

    def turn(self, length: int, jokers: Mapping[int, int] | None) -> Turn:
        return Turn(self.race, self.face, self.reading, length, jokers)

    def _decide(self) -> RaceJudgement:
        if faults := self.claim.plain_faults(self.turn(self.least_length, self.race.jokers)):
            return Judgement(violations=faults)
        fit = self._fit(self.race.jokers)
        if fit.path is None:
            return Judgement(violations=self.claim.faults(fit.turn))
        if self.race.jokers is None:
            return self._decide_without_jokers(fit)
        return Judgement(missing=[ask_length()]) if fit.hangs_on_length else self._legal(fit.turn, fit.path)

    def _decide_without_jokers(self, any_jokers: _Fit) -> RaceJudgement:
        """Some joker spaces would allow the move. See whether it needs any, or is spoilt by any."""
        fit = self._fit({})
        if fit.path is None:
            return Judgement(missing=ask_board(self.race) if any_jokers.hangs_on_length else [ask_jokers()])
        stops = any_jokers.turn.paying(fit.path[-1])
        could_owe_steps = bool(stops) and fit.turn.bonus_is_mandatory
        board_given = self.race.position.board is not None
        if fit.hangs_on_length:
            return Judgement(missing=[ask_length()] if board_given else ask_board(self.race))
        if could_owe_steps and not board_given:
            return Judgement(missing=[ask_jokers()])
        judgement = self._legal(fit.turn, fit.path)
        if could_owe_steps:
            statement = f"There is no joker on {spaces(stops)}."
            judgement.assumed.append(Assumption(pointer="/position/board/jokers", statement=statement))
        return judgement

    def _fit(self, jokers: Mapping[int, int] | None) -> _Fit:
        """Try ever longer tracks, until the move fits or the finish line is too far away to matter."""
        length = self.least_length
        while True:
            turn = self.turn(length, jokers)
            path = self.claim.path(turn, self.budget)
            if self.race.length:
                return _Fit(turn, path)
            if path:
                finishes = bool(turn.finishers(path[-1].places))
                return _Fit(turn, path, hangs_on_length=finishes or length > self.least_length)
            if not turn.saw_finish or length == MAX_LENGTH:
                return _Fit(turn, None)
            length += 1

    def _legal(self, turn: Turn, path: list[State]) -> RaceJudgement:
        places = path[-1].places
        position = self.race.after(places)
        judgement: RaceJudgement = Judgement(position=position, effects=list(effects_of(turn, path)))
        if isinstance(self.claim, LandedClaim):
            steps = steps_along(path)
            judgement.move = Move(roll=self.move.roll, steps=steps)
            others = [a for a in TEAM if a not in self.claim.goals and places[a] != turn.before[a]]
            proviso = ", but only if other animals move too" if others else ""
            opening = f"The turn can end there{proviso}, in {count(len(steps), 'step')}: {listing(steps)}."
            if others:
                statement = "Animals that `landed` leaves out were free to move."
                judgement.assumed.append(Assumption(pointer="/move/landed", statement=statement))
        else:
            opening = "The move is legal."
        if (after := Race(position)).over:
            judgement.effects.append(self._end(after, judgement))
        judgement.summary = " ".join([opening, *(effect.message for effect in judgement.effects)])
        return judgement

    def _end(self, race: Race, judgement: RaceJudgement) -> Finding:
        scores = self.scorer.score({"/position": race})
        judgement.outcome = Outcome(reason="all_first_places_taken", winners=scores.winners)
        judgement.missing = [] if scores.winners else scores.missing
        return Note.GAME_ENDS.found(f"All five 1st places are taken, so the game ends. {scores.summary}")

    def _ask_steps(self) -> Missing:
        if not isinstance(self.claim, LandedClaim):
            detail = f"The bonuses of this turn can be combined in more than {MAX_STATES_JUDGED:,} ways."
            raise InvalidInput.at("/position/board/jokers", detail)
        question = (
            "There are too many orders of steps to try. Which `steps` were taken, in place of `landed`?"
        )
        return Missing(pointer="/move", question=question)
