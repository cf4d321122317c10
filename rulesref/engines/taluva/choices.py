"""Lists the legal moves: all of them, or those nearest to an illegal one."""

from collections.abc import Iterator
from itertools import product

from rulesref.engines.hexgrid import Hex, distance
from rulesref.engines.taluva import assumptions
from rulesref.engines.taluva.moves import Build, Expand, Move, Pass, Place, Tile
from rulesref.engines.taluva.play import has_room
from rulesref.engines.taluva.position import Position
from rulesref.engines.taluva.ruleset import ORIGIN, Ruleset
from rulesref.engines.verdicts import Assumption, LegalMoves, Missing

NEARBY = 4
_SQUARE = product(range(-NEARBY, NEARBY + 1), repeat=2)
_SPIRAL = sorted(
    ((q, r) for q, r in _SQUARE if distance((q, r), ORIGIN) <= NEARBY), key=lambda at: distance(at, ORIGIN)
)
_LEAST_TURNED = [sorted(range(6), key=lambda other: abs((other - own + 3) % 6 - 3)) for own in range(6)]


def legal_moves(position: Position, tile: Tile | None, rules: Ruleset) -> LegalMoves[Move]:
    state = rules.state
    if rules.ending():
        return LegalMoves()
    moves: list[Move] = []
    missing: dict[str, Missing] = {}
    assumed = list(assumptions.about_the_turn(position, state))
    if state.phase == "build":
        moves += rules.builds(sorted(rules.board.cells))
        moves += [Pass(type="pass")] * rules.may_pass()
        assumed += assumptions.about_the_supply(position, [state.mover])
        if rules.variant and state.last_tile is None:
            statement = "The hex that is built on belongs to the tile just laid."
            assumed.append(Assumption(pointer="/position/last_tile", statement=statement))
    elif tile is None:
        question = "Which tile was drawn? Name its two terrains, in order."
        return LegalMoves(missing=[Missing(pointer="/given/tile", question=question)], assumed=assumed)
    elif has_room(state):
        for found in (found for at in sorted(rules.volcano_sites()) for found in rules.placements(at, tile)):
            if isinstance(found, Missing):
                missing.setdefault(found.pointer, found)
            else:
                moves.append(found)
    if state.partial:
        assumed.append(assumptions.nothing_beyond_the_sketch())
    return LegalMoves(moves=moves, missing=list(missing.values()), assumed=assumed)


def nearby_moves(move: Move, rules: Ruleset) -> Iterator[Move]:
    """Lazy, as only the first few are drawn."""
    if rules.ending():
        return
    if rules.state.phase == "build":
        yield from _nearby_builds(move, rules)
    elif isinstance(move, Place) and has_room(rules.state):
        directions = _LEAST_TURNED[move.direction]
        for at in _volcano_sites_around(move.volcano, rules):
            if rules.board.is_volcano(at) or at not in rules.board.cells:
                found = rules.placements(at, move.terrains, directions)
                yield from (place for place in found if isinstance(place, Place))


def _volcano_sites_around(centre: Hex, rules: Ruleset) -> Iterator[Hex]:
    """Search outwards, and look at the whole island only if that finds too little."""
    cells = rules.board.cells
    if not any((centre[0] + dq, centre[1] + dr) in cells for dq, dr in _SPIRAL[:19]):
        centre = min(cells, key=lambda at: distance(at, centre), default=ORIGIN)
    q, r = centre
    for dq, dr in _SPIRAL:
        yield q + dq, r + dr
    further = [at for at in rules.volcano_sites() if distance(at, centre) > NEARBY]
    yield from sorted(further, key=lambda at: (distance(at, centre), at))


def _nearby_builds(move: Move, rules: Ruleset) -> Iterator[Move]:
    """The same type of build elsewhere comes first, then any other."""
    match move:
        case Build():
            q, r = move.at
        case Expand():
            q, r = move.settlement
        case _:
            q, r = rules.state.last_tile[0] if rules.state.last_tile else ORIGIN
    cells, buildings = rules.board.cells, rules.board.buildings
    free = [at for at, cell in cells.items() if at not in buildings and cell["terrain"] != "volcano"]
    free.sort(key=lambda at: abs(at[0] - q) + abs(at[1] - r) + abs(at[0] - q + at[1] - r))
    yield from rules.builds(free, only=move.type)
    yield from (other for other in rules.builds(free) if other.type != move.type)
    if rules.may_pass():
        yield Pass(type="pass")
