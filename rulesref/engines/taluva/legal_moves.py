"""Lists the legal moves."""

from collections.abc import Iterator

from rulesref.engines.phrases import ask
from rulesref.engines.taluva.rules import assumptions
from rulesref.engines.taluva.rules.play import has_room
from rulesref.engines.taluva.rules.ruleset import Ruleset, weightiest
from rulesref.engines.taluva.schema import Move, Pass, Tile
from rulesref.engines.verdicts import LegalMoves, Missing


def legal_moves(tile: Tile | None, rules: Ruleset) -> LegalMoves[Move]:
    """The moves on and beside the board that are legal as they are, and the questions that others hang on."""
    if rules.ending():
        return LegalMoves()
    found = list(_builds(rules) if rules.state.phase == "build" else _placements(tile, rules))
    return LegalMoves(
        moves=[move for move in found if not isinstance(move, Missing)],
        missing=list({fact.pointer: fact for fact in found if isinstance(fact, Missing)}.values()),
        assumed=list(assumptions.about_the_listing(rules)),
    )


def _builds(rules: Ruleset) -> Iterator[Move | Missing]:
    yield from rules.builds(sorted(rules.board.cells))
    move = Pass(type="pass")
    if not isinstance(objection := weightiest(rules.build_objections(move)), tuple):
        yield objection or move


def _placements(tile: Tile | None, rules: Ruleset) -> Iterator[Move | Missing]:
    if tile is None:
        yield ask("/given/tile", "Which tile was drawn? Name its two terrains, in order.")
    elif has_room(rules.state):
        for at in sorted(rules.volcano_sites()):
            yield from rules.placements(at, tile)
