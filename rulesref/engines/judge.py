"""Runs an engine on JSON requests, doing once what is the same for every game."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any, TypeVar

from rulesref.engines.engine import AnyEngine
from rulesref.engines.options import Option, Reading
from rulesref.engines.phrases import using_names, with_assumptions
from rulesref.engines.requests import Request, RequestTypes
from rulesref.engines.runs import AnyJudgement, Run
from rulesref.engines.verdicts import (
    Assumption,
    Dependency,
    LegalMoves,
    Replay,
    ScoreDependency,
    Scores,
    Verdict,
)
from rulesref.problems import InvalidInput, Problem, json_pointer, parse, unknown

MAX_SUGGESTIONS = 3

ResultT = TypeVar("ResultT")


class Judge:
    """Each method takes the body of the route of the same name, and raises InvalidInput for a bad one."""

    def __init__(self, engine: AnyEngine) -> None:
        self.engine = engine
        self.requests = RequestTypes.of(type(engine))

    def validate(self, body: object) -> Verdict[Any, Any]:
        request = parse(self.requests.validate, body)
        reading = self._reading(request)
        with using_names(request.names):

            def judge(reading: Reading) -> AnyJudgement:
                self.engine.check_position(request.position, reading)
                return self.engine.judge(request.position, request.move, reading)

            judgement = judge(reading)
            return Verdict(
                **_verdict_fields(judgement),
                depends_on=_dependencies(judgement, reading, judge),
                suggestions=self._suggestions(judgement, request.position, request.move, reading),
            )

    def legal_moves(self, body: object) -> LegalMoves[Any]:
        request = parse(self.requests.legal_moves, body)
        reading = self._reading(request)
        with using_names(request.names):
            self.engine.check_position(request.position, reading)
            listed = self.engine.legal_moves(request.position, request.given, reading)
            listed.assumed = _merged(listed.assumed)
            return listed

    def replay(self, body: object) -> Replay[Any, Any]:
        request = parse(self.requests.replay, body)
        reading = self._reading(request)
        with using_names(request.names):
            self.engine.check_position(request.position, reading)
            run = Run(self.engine, request.position, request.moves, reading)
            judgement, played = run.judgement, run.played
            stopped = played < len(request.moves)
            return Replay(
                **_verdict_fields(judgement),
                played=played,
                depends_on=_dependencies(judgement, reading, run.under),
                suggestions=self._suggestions(judgement, run.position, request.moves[played], reading)
                if stopped
                else [],
            )

    def score(self, body: object) -> Scores:
        request = parse(self.requests.score, body)
        reading = self._reading(request)
        with using_names(request.names):
            scores = self.engine.score(request, reading)
            scores.assumed = _merged(scores.assumed)
            scores.summary = with_assumptions(scores.summary, scores.assumed)
            scores.depends_on = [
                ScoreDependency(
                    option=option.name,
                    value=value,
                    totals=_totals(other),
                    winners=other.winners,
                    rule=option.rule,
                )
                for option, value, other in _rerun(reading, lambda other: self.engine.score(request, other))
                if (_totals(other), other.winners) != (_totals(scores), scores.winners)
            ]
            return scores

    def diagram(self, body: object) -> str:
        request = parse(self.requests.diagram, body)
        reading = self._reading(request)
        with using_names(request.names):
            position, move = request.position, request.move
            self.engine.check_position(position, reading)
            judgement = None if move is None else self.engine.judge(position, move, reading)
            return self.engine.diagram(position, move, judgement, reading)

    def check_options(self, chosen: dict[str, str]) -> None:
        """Raise InvalidInput for an option or a value that the engine does not have."""
        known = {option.name: option for option in self.engine.options}
        problems = []
        for name, value in chosen.items():
            pointer = json_pointer("options", name)
            if name not in known:
                problems.append(Problem(pointer, unknown("option", name, known)))
            elif value not in known[name].values:
                problems.append(Problem(pointer, unknown("value", value, known[name].values)))
        if problems:
            raise InvalidInput(*problems)

    def _reading(self, request: Request) -> Reading:
        if request.variant is not None and request.variant not in self.engine.variants:
            raise InvalidInput.at("/variant", unknown("variant", request.variant, self.engine.variants))
        if request.options:
            self.check_options(request.options)
        return Reading(request.variant, request.options)

    def _suggestions(self, judgement: AnyJudgement, position: Any, move: Any, reading: Reading) -> list[Any]:
        if judgement.verdict != "illegal":
            return []
        return list(islice(self.engine.nearby_moves(position, move, reading), MAX_SUGGESTIONS))


def _rerun(reading: Reading, run: Callable[[Reading], ResultT]) -> Iterator[tuple[Option, str, ResultT]]:
    for option, value, other in reading.alternatives():
        try:
            yield option, value, run(other)
        except InvalidInput:
            # Under that reading the position could not have arisen, so there is no answer to compare.
            continue


def _dependencies(
    judgement: AnyJudgement, reading: Reading, judge: Callable[[Reading], AnyJudgement]
) -> list[Dependency]:
    return [
        Dependency(option=option.name, value=value, verdict=other.verdict, rule=option.rule)
        for option, value, other in _rerun(reading, judge)
        if other.verdict != judgement.verdict
    ]


def _totals(scores: Scores) -> list[int]:
    return [score.total for score in scores.scores]


def _merged(assumed: list[Assumption]) -> list[Assumption]:
    """Each statement once, and decisive if it ever was."""
    merged: dict[str, Assumption] = {}
    for fact in assumed:
        if fact.statement not in merged or (fact.decisive and not merged[fact.statement].decisive):
            merged[fact.statement] = fact
    return list(merged.values())


def _verdict_fields(judgement: AnyJudgement) -> dict[str, Any]:
    legal, assumed = judgement.verdict == "legal", _merged(judgement.assumed)
    summary = judgement.summary or _summary(judgement)
    return {
        "verdict": judgement.verdict,
        "summary": summary if judgement.verdict == "undetermined" else with_assumptions(summary, assumed),
        "violations": judgement.violations,
        "missing": [] if judgement.violations and not judgement.outcome else judgement.missing,
        "assumed": assumed,
        "effects": judgement.effects if legal else [],
        "move": judgement.move,
        "position": judgement.position if legal else None,
        "outcome": judgement.outcome,
    }


def _summary(judgement: AnyJudgement) -> str:
    match judgement.verdict:
        case "illegal":
            return " ".join(violation.message for violation in judgement.violations)
        case "undetermined":
            return " ".join(["That depends.", *(fact.question for fact in judgement.missing)])
        case "legal":
            return " ".join(["The move is legal.", *(effect.message for effect in judgement.effects)])
