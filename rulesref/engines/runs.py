"""Plays moves in order, as far as they are legal."""

from collections.abc import Sequence
from typing import Any

from rulesref.engines.engine import AnyEngine, Judgement
from rulesref.engines.options import Reading
from rulesref.engines.verdicts import Assumption, Missing
from rulesref.problems import InvalidInput, Problem

AnyJudgement = Judgement[Any, Any]


class Run:
    def __init__(self, engine: AnyEngine, position: Any, moves: Sequence[Any], reading: Reading) -> None:
        self._engine, self._start, self._moves = engine, position, moves
        self._disputable: list[tuple[int, Any, AnyJudgement]] = []
        """Each move that consulted an option: its index, the position before it, and its judgement."""
        self.position = position
        """The last position reached."""
        self.played = 0
        self.judgement: AnyJudgement = Judgement(position=position, summary="No moves were given.")
        """Of the last move judged, with what every move assumed."""
        self._play(reading)

    def under(self, other: Reading) -> AnyJudgement:
        """How the run ends under another reading, which agrees with this one up to a disputable move."""
        self._engine.check_position(self._start, other)
        for index, before, judgement in self._disputable:
            again = self._engine.judge(before, self._moves[index], other)
            if again.verdict != judgement.verdict or again.position != judgement.position:
                return Run(self._engine, before, self._moves[index:], other).judgement
        return self.judgement

    def _play(self, reading: Reading) -> None:
        assumed: list[Assumption] = []
        for index, move in enumerate(self._moves):
            consulted = reading.times_consulted
            try:
                judgement = self.judgement = self._engine.judge(self.position, move, reading)
            except InvalidInput as error:
                moved = (Problem(_in_replay(p.pointer, index), p.detail) for p in error.problems)
                raise InvalidInput(*moved) from None
            if reading.times_consulted > consulted:
                self._disputable.append((index, self.position, judgement))
            facts: list[Missing | Assumption] = [*judgement.missing, *judgement.assumed, *judgement.carried]
            for fact in facts:
                fact.pointer = _in_replay(fact.pointer, index)
            for question in judgement.missing if index else ():
                # What goes under `answers` is about the moment at which it is asked.
                if question.pointer.startswith("/position") and "/answers/" not in question.pointer:
                    question.question = f"Before the first move: {question.question}"
            assumed += judgement.assumed
            if judgement.verdict != "legal":
                break
            self.position, self.played = judgement.position, index + 1
            if self.played < len(self._moves):
                assumed += judgement.carried
        self.judgement.assumed = assumed


def _in_replay(pointer: str, index: int) -> str:
    in_move = pointer == "/move" or pointer.startswith("/move/")
    return f"/moves/{index}{pointer.removeprefix('/move')}" if in_move else pointer
