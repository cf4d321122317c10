"""Taluva's answers to the questions that every game answers."""

from collections.abc import Iterable

from rulesref.engines.engine import Engine, Tables
from rulesref.engines.options import Reading
from rulesref.engines.taluva import assumptions, checks, choices, drawing, play, points, ranking
from rulesref.engines.taluva.base import BaseGame
from rulesref.engines.taluva.findings import Fault, Note
from rulesref.engines.taluva.moves import Given, Move, Place
from rulesref.engines.taluva.numbers import Numbers
from rulesref.engines.taluva.options import OPTIONS, VARIANT
from rulesref.engines.taluva.position import Position, Scoring
from rulesref.engines.taluva.ruleset import ORIGIN, Ruleset
from rulesref.engines.taluva.state import State
from rulesref.engines.taluva.variant import PlacementAndScoring
from rulesref.engines.verdicts import Assumption, LegalMoves, Scores


class Taluva(Engine[Position, Move, Given, Scoring]):
    game = "taluva"
    variants = (VARIANT,)
    options = OPTIONS
    faults = Fault
    notes = Note
    position_type = Position
    move_type = Move
    given_type = Given
    scoring_type = Scoring
    scoring_example = {
        "variant": VARIANT,
        "position": {
            "players": 2,
            "hexes": [
                {"at": [0, 0], "terrain": "lake", "level": 1},
                {"at": [1, 0], "terrain": "sand", "level": 2, "building": {"kind": "temple", "owner": 0}},
                {"at": [2, 0], "terrain": "jungle", "level": 1, "building": {"kind": "hut", "owner": 1}},
            ],
        },
    }

    def __init__(self, tables: Tables) -> None:
        super().__init__(tables)
        self.numbers = Numbers.read(tables)

    def check_position(self, position: Position, reading: Reading) -> None:
        checks.check_position(position, self.numbers, reading)

    def judge(self, position: Position, move: Move, reading: Reading) -> play.TaluvaJudgement:
        return play.judge(position, move, self._rules(position, reading, move))

    def legal_moves(self, position: Position, given: Given | None, reading: Reading) -> LegalMoves[Move]:
        tile = given.tile if given else None
        # A drawn tile tells the phase as a placement would.
        hint = Place(type="place", volcano=ORIGIN, direction=0, terrains=tile) if tile else None
        return choices.legal_moves(position, tile, self._rules(position, reading, hint))

    def nearby_moves(self, position: Position, move: Move, reading: Reading) -> Iterable[Move]:
        return choices.nearby_moves(move, self._rules(position, reading, move))

    def score(self, scoring: Scoring, reading: Reading) -> Scores:
        position = scoring.position
        self.check_position(position, reading)
        rules = self._rules(position, reading)
        state, ended = rules.state, rules.ending()
        if rules.variant:
            scores = points.scores(state, self.numbers, reading)
        else:
            scores = ranking.scores(position, state, ended)
        if not scores.missing:
            scores.assumed += assumptions.about_the_result(position, state)
        if not ended:
            statement = "The island is scored as it stands, as if the game ended now."
            scores.assumed.append(Assumption(pointer="/position/tiles_left", statement=statement))
        return scores

    def diagram(
        self, position: Position, move: Move | None, judgement: play.TaluvaJudgement | None, reading: Reading
    ) -> str:
        return drawing.draw(self._rules(position, reading, move), move, judgement)

    def _rules(self, position: Position, reading: Reading, move: Move | None = None) -> Ruleset:
        ruleset = PlacementAndScoring if reading.variant else BaseGame
        state = State.of(position, self.numbers, variant=ruleset.variant, move=move)
        return ruleset(state, self.numbers, reading)
