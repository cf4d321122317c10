"""Life of the Amazonia, behind the interface that every game shares."""

from collections.abc import Iterator
from itertools import islice

from rulesref.engines.amazonia.checks import check_position
from rulesref.engines.amazonia.citations import Fault, Note
from rulesref.engines.amazonia.diagram.drawing import draw_table
from rulesref.engines.amazonia.legal_moves import list_moves
from rulesref.engines.amazonia.options import OPTIONS
from rulesref.engines.amazonia.printed import Printed
from rulesref.engines.amazonia.rules.context import MoveContext, player_count
from rulesref.engines.amazonia.rules.tokens import complete_draw
from rulesref.engines.amazonia.rules.turns import judge_move
from rulesref.engines.amazonia.schema import AnyMove, Given, Move, PlayerMove, Position, Scoring
from rulesref.engines.amazonia.scoring import Scorer
from rulesref.engines.amazonia.suggestions import candidates
from rulesref.engines.amazonia.vocabulary import LIGHTNING, SOLO
from rulesref.engines.engine import Engine, Judgement, Tables
from rulesref.engines.options import Reading
from rulesref.engines.verdicts import LegalMoves, Scores
from rulesref.problems import InvalidInput

MAX_CANDIDATES = 24


class AmazoniaEngine(Engine[Position, AnyMove, Given, Scoring]):
    game = "life-of-the-amazonia"
    variants = (LIGHTNING, SOLO)
    options = OPTIONS
    faults = Fault
    notes = Note
    position_type = Position
    move_type = Move
    given_type = Given
    scoring_type = Scoring
    scoring_example = {
        "scorepad": [
            {
                "animals": {"woodpecker": 8, "tamarin": 12, "toucan": 8, "macaw": 10, "jaguar": 24},
                "scenery": 22,
                "tracks": {"terrain": 0, "tree": 6, "flower": 2},
                "seeds": 2,
            },
            {"animals": {"caiman": 30, "giant-otter": 36}, "scenery": 15, "end_game_bonus": True},
        ]
    }

    def __init__(self, tables: Tables) -> None:
        super().__init__(tables)
        self.printed = Printed(tables)

    def _context(self, position: Position, reading: Reading, move: AnyMove | None = None) -> MoveContext:
        ctx = MoveContext(
            self.printed, position, reading, move.player if isinstance(move, PlayerMove) else None
        )
        complete_draw(ctx.seat, self.printed.draw)
        return ctx

    def check_position(self, position: Position, reading: Reading) -> None:
        check_position(self.printed, position, reading)

    def judge(self, position: Position, move: AnyMove, reading: Reading) -> Judgement[Position, AnyMove]:
        return judge_move(self._context(position, reading, move), move)

    def legal_moves(self, position: Position, given: Given | None, reading: Reading) -> LegalMoves[AnyMove]:
        return list_moves(self._context(position, reading), given or Given())

    def nearby_moves(self, position: Position, move: AnyMove, reading: Reading) -> Iterator[AnyMove]:
        offered: list[object] = []
        ctx = self._context(position, reading, move)
        for candidate in islice(candidates(ctx, move), MAX_CANDIDATES):
            if isinstance(candidate, PlayerMove) and ctx.player != position.to_move:
                candidate.player = ctx.player
            try:
                judgement = self.judge(position, candidate, reading)
            except InvalidInput:
                # The other move would pass a limit, which is no fault of the move that was sent.
                continue
            complete = judgement.move or candidate
            # One payment for each thing bought is enough.
            if (
                judgement.verdict == "legal"
                and (bought := getattr(complete, "items", complete)) not in offered
            ):
                offered.append(bought)
                yield complete

    def score(self, scoring: Scoring, reading: Reading) -> Scores:
        position, scorepad, pointer = scoring.position, scoring.scorepad, "/scorepad"
        if position is None:
            if scorepad is None:
                raise InvalidInput.at(pointer, "Give a scorepad, a position, or both.")
            players = len(scorepad)
        else:
            self.check_position(position, reading)
            if scorepad is None and position.scorepad:
                scorepad, pointer = position.scorepad, "/position/scorepad"
            players = player_count(position.model_copy(update={"scorepad": scorepad}), reading.variant)
        return Scorer(self.printed, reading.variant == SOLO, position, pointer).score(scorepad, players)

    def diagram(
        self,
        position: Position,
        move: AnyMove | None,
        judgement: Judgement[Position, AnyMove] | None,
        reading: Reading,
    ) -> str:
        return draw_table(self._context(position, reading, move), move, judgement or Judgement())
