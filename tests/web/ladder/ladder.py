"""A tiny game from another package, on which the page shell is tested apart from any real game."""

from typing import Annotated

from pydantic import Field

from rulesref.engines import svg
from rulesref.engines.engine import Engine, Judgement
from rulesref.engines.model import Model
from rulesref.engines.options import Option
from rulesref.engines.verdicts import Assumption, Citation, Missing, Outcome, PlayerScore, ScoreLine, Scores
from rulesref.problems import InvalidInput

LEAP = Option(
    "leap", "May you climb three rungs?", {"no": "Two at most.", "yes": "Three is fine."}, "leaping"
)
GREASED_RUNG = 5


class Position(Model):
    at: int = 0
    rungs: Annotated[int, Field(ge=1, le=60)] = 6
    grip: int | None = None


class Move(Model):
    to: int


class Sheet(Model):
    heights: Annotated[list[int], Field(min_length=1)]
    prize: int | None = None


class Fault(Citation):
    TOO_FAR = ("too-far", "climbing")


class Ladder(Engine):
    game = "ladder"
    options = (LEAP,)
    faults = Fault
    position_type, move_type, scoring_type = Position, Move, Sheet

    def check_position(self, position, reading):
        if position.at > position.rungs:
            raise InvalidInput.at("/position/at", "The ladder is not that long.")

    def judge(self, position, move, reading):
        if move.to - position.at > (3 if reading[LEAP] == "yes" else 2):
            return Judgement(violations=[Fault.TOO_FAR.found(f"Rung {move.to} is out of reach.", move.to)])
        if move.to == GREASED_RUNG and position.grip is None:
            return Judgement(
                missing=[Missing(pointer="/position/grip", question="What grip?", expects="integer")]
            )
        return Judgement(
            position=position.model_copy(update={"at": move.to}),
            assumed=[Assumption(pointer="/position", statement="The ladder stands firm.")],
            outcome=Outcome(reason="top_reached", winners=[0]) if move.to == position.rungs else None,
        )

    def legal_moves(self, position, given, reading):
        raise NotImplementedError

    def nearby_moves(self, position, move, reading):
        return [Move(to=position.at + 1)]

    def score(self, scoring, reading):
        best = max(scoring.heights)
        scores = []
        for player, height in enumerate(scoring.heights):
            lines = [ScoreLine(label="Height", points=height, rule="climbing")]
            if height == best and scoring.prize:
                lines.append(ScoreLine(label="Prize", points=scoring.prize, rule="climbing"))
            scores.append(PlayerScore(player=player, total=sum(line.points for line in lines), lines=lines))
        asked = [Missing(pointer="/prize", question="What prize?", expects="integer")]
        return Scores(
            scores=scores,
            winners=[scoring.heights.index(best)],
            summary="The highest wins.",
            missing=asked if scoring.prize is None else [],
        )

    def diagram(self, position, move, judgement, reading):
        def rung(number):
            fill = "black" if number == position.at else "tan"
            box = {"x": 50 * (number - 1), "width": 48, "height": 48}
            return svg.element("rect", **box, fill=fill, data_spot=number, aria_label=f"Rung {number}")

        rungs = map(rung, range(1, position.rungs + 1))
        return svg.document(f"On rung {position.at}", (0, 0, 50 * position.rungs, 48), *rungs)
