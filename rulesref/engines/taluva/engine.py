"""Taluva's answers to the questions that every game answers."""

from collections.abc import Iterable

from rulesref.engines.engine import Engine, Tables
from rulesref.engines.options import Reading
from rulesref.engines.taluva import checks
from rulesref.engines.taluva.citations import Fault, Note
from rulesref.engines.taluva.diagram import drawing
from rulesref.engines.taluva.legal_moves import legal_moves
from rulesref.engines.taluva.options import OPTIONS, VARIANT
from rulesref.engines.taluva.printed import Numbers
from rulesref.engines.taluva.rules import play
from rulesref.engines.taluva.rules.base_game import BaseGame
from rulesref.engines.taluva.rules.ruleset import Ruleset
from rulesref.engines.taluva.rules.state import State
from rulesref.engines.taluva.rules.variant import PlacementAndScoring
from rulesref.engines.taluva.schema import Given, Move, Place, Position, Scoring
from rulesref.engines.taluva.scoring import score
from rulesref.engines.taluva.suggestions import nearby_moves
from rulesref.engines.taluva.vocabulary import ORIGIN
from rulesref.engines.verdicts import LegalMoves, Scores


class Taluva(Engine[Position, Move, Given, Scoring]):
    """Taluva, and the Placement and Scoring Variant by Hermes Herbert Müller."""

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
        return play.judge(move, self._rules(position, reading, move))

    def legal_moves(self, position: Position, given: Given | None, reading: Reading) -> LegalMoves[Move]:
        tile = given.tile if given else None
        # A drawn tile tells the phase as a placement would.
        hint = Place(type="place", volcano=ORIGIN, direction=0, terrains=tile) if tile else None
        return legal_moves(tile, self._rules(position, reading, hint))

    def nearby_moves(self, position: Position, move: Move, reading: Reading) -> Iterable[Move]:
        return nearby_moves(move, self._rules(position, reading, move))

    def score(self, scoring: Scoring, reading: Reading) -> Scores:
        self.check_position(scoring.position, reading)
        return score(self._rules(scoring.position, reading))

    def diagram(
        self, position: Position, move: Move | None, judgement: play.TaluvaJudgement | None, reading: Reading
    ) -> str:
        return drawing.draw(self._rules(position, reading, move), move, judgement)

    def _rules(self, position: Position, reading: Reading, move: Move | None = None) -> Ruleset:
        ruleset = PlacementAndScoring if reading.variant else BaseGame
        state = State.of(position, self.numbers, variant=ruleset.variant, move=move)
        return ruleset(state, self.numbers, reading)
