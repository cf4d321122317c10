"""Judges a move on every board that fits a partial position."""

from collections.abc import Mapping
from dataclasses import dataclass

from rulesref.engines.dschungelrennen.citations import Fault, Note
from rulesref.engines.dschungelrennen.rules.assumptions import (
    Reliance,
    about_the_animals,
    about_the_turn,
    reliance_of,
)
from rulesref.engines.dschungelrennen.rules.claims import LandedClaim, claim_of
from rulesref.engines.dschungelrennen.rules.effects import effects_of
from rulesref.engines.dschungelrennen.rules.race import HOME, Race
from rulesref.engines.dschungelrennen.rules.search import Budget, TooManyStates, state_limit, steps_along
from rulesref.engines.dschungelrennen.rules.turn import TEAM, Face, State, Turn
from rulesref.engines.dschungelrennen.rules.wording import spaces
from rulesref.engines.dschungelrennen.schema import MAX_LENGTH, Move, Position
from rulesref.engines.dschungelrennen.scoring import Scorer
from rulesref.engines.engine import Judgement
from rulesref.engines.options import Reading
from rulesref.engines.phrases import ask, assume, counted, listing
from rulesref.engines.verdicts import Missing, Outcome
from rulesref.problems import InvalidInput

MAX_STATES_JUDGED = 30_000
"""Well below the bound on listing, because a move is judged again under each other reading."""

RaceJudgement = Judgement[Position, Move]


def ask_length() -> Missing:
    return ask("/position/board/length", "How many spaces long is the track?", "integer")


def ask_jokers() -> Missing:
    question = "Which spaces are joker spaces, and how many bonus steps does each give?"
    return ask("/position/board/jokers", question)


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


class MoveJudge:
    """One move in one checked position. Raises InvalidInput for a move that makes no sense there."""

    def __init__(self, race: Race, move: Move, face: Face, reading: Reading, scorer: Scorer) -> None:
        self.race, self.move, self.face, self.reading, self.scorer = race, move, face, reading, scorer
        self.claim = claim_of(race, move)
        self.budget = Budget(
            MAX_STATES_JUDGED if move.landed is None else state_limit(race, MAX_STATES_JUDGED)
        )
        named = self.claim.goals.values() if isinstance(self.claim, LandedClaim) else ()
        self.least_length = max([race.least_length, *(space for space in named if space != HOME)])

    def judge(self) -> RaceJudgement:
        if self.race.over:
            return self._after_the_end()
        judgement = self.decide()
        reliance = self._reliance(judgement)
        turn_matters = self.race.position.to_move is None and self._turn_matters(judgement, reliance)
        judgement.assumed[:0] = [
            *about_the_turn(self.race, decisive=turn_matters),
            *about_the_animals(self.race, reliance),
        ]
        return judgement

    def decide(self) -> RaceJudgement:
        """Judge a race that is not over, without listing what is assumed of the turn and the animals."""
        try:
            return self._rule()
        except TooManyStates:
            return Judgement(missing=ask_board(self.race) or [self._ask_steps()])

    def turn(self, length: int, jokers: Mapping[int, int] | None) -> Turn:
        return Turn(self.race, self.face, self.reading, length, jokers)

    def _after_the_end(self) -> RaceJudgement:
        judgement: RaceJudgement = Judgement()
        message = (
            f"The game is over: 1st place is taken on all five podiums. {self._end(self.race, judgement)}"
        )
        judgement.violations.append(Fault.GAME_OVER.found(message))
        return judgement

    def _reliance(self, judgement: RaceJudgement) -> Reliance:
        if judgement.verdict == "undetermined" or not self.race.left_out_count():
            return Reliance()
        turn = self.turn(self.least_length, self.race.jokers)
        return reliance_of(turn, self.claim, legal=judgement.verdict == "legal")

    def _turn_matters(self, judgement: RaceJudgement, reliance: Reliance) -> bool:
        """Whether the same move by another player could be judged otherwise."""
        if judgement.verdict == "undetermined":
            return False
        if judgement.outcome or judgement.assumed:
            return True
        for player in range(1, len(self.race.teams)):
            race = Race(self.race.position.model_copy(update={"to_move": player}))
            other = MoveJudge(race, self.move, self.face, self.reading, self.scorer)
            other.budget = self.budget
            try:
                ruling = other._rule()
            except TooManyStates:
                return True
            if ruling.verdict != judgement.verdict or ruling.outcome or ruling.assumed:
                return True
            theirs = about_the_animals(race, other._reliance(ruling))
            if not reliance.everyone and any(fact.decisive for fact in theirs):
                return True
        return False

    def _rule(self) -> RaceJudgement:
        if faults := self.claim.plain_faults(self.turn(self.least_length, self.race.jokers)):
            return Judgement(violations=faults)
        fit = self._fit(self.race.jokers)
        if fit.path is None:
            return Judgement(violations=self.claim.faults(fit.turn))
        if self.race.jokers is None:
            return self._rule_without_jokers(fit)
        return Judgement(missing=[ask_length()]) if fit.hangs_on_length else self._legal(fit.turn, fit.path)

    def _rule_without_jokers(self, any_jokers: _Fit) -> RaceJudgement:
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
            judgement.assumed.append(assume("/position/board/jokers", statement, decisive=True))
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
            opening = f"The turn can end there{proviso}, in {counted(len(steps), 'step')}: {listing(steps)}."
            if others:
                statement = "The animals whose end was not given were free to move."
                judgement.assumed.append(assume("/move/landed", statement, decisive=True))
        else:
            opening = "The move is legal."
        if (after := Race(position)).over:
            message = f"All five 1st places are taken, so the game ends. {self._end(after, judgement)}"
            judgement.effects.append(Note.GAME_ENDS.found(message))
        judgement.summary = " ".join([opening, *(effect.message for effect in judgement.effects)])
        return judgement

    def _end(self, race: Race, judgement: RaceJudgement) -> str:
        """Record the outcome in the judgement, and tell it."""
        scores = self.scorer.score({"/position": race})
        judgement.outcome = Outcome(reason="all_first_places_taken", winners=scores.winners)
        judgement.missing = [] if scores.winners else scores.missing
        judgement.assumed += scores.assumed
        return scores.summary

    def _ask_steps(self) -> Missing:
        if not isinstance(self.claim, LandedClaim):
            detail = f"The bonuses of this turn can be combined in more than {MAX_STATES_JUDGED:,} ways."
            raise InvalidInput.at("/position/board/jokers", detail)
        return ask("/move", "There are too many orders of steps to try. Which animal took each step?")
