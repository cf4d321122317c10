"""Works out which way volcanoes point when a sketch does not say."""

from collections import defaultdict
from collections.abc import Iterable

from rulesref.engines.hexgrid import Hex
from rulesref.engines.taluva.board import TILE_HEXES, Board, Footprint, footprint

DIRECTIONS = range(6)


def possible_directions(board: Board, level: int) -> dict[Hex, list[int]]:
    """The directions that each volcano showing on this level may have.

    Every hex that reaches the level must belong to one tile of that layer. A sketch that cannot be cut into
    whole tiles proves less: it may rule directions out, but never leaves a volcano with only one.
    """
    layer = {at for at, cell in board.cells.items() if cell["level"] >= level}
    volcanoes = [at for at in layer if board.is_volcano(at) and board.cells[at]["level"] == level]
    tiles = _conceivable_tiles(board, layer, level)
    if len(layer) % TILE_HEXES == 0 and (whole := _narrowed(tiles, layer)):
        return {at: [d for d in DIRECTIONS if footprint(at, d) in whole] for at in volcanoes}
    loose = _narrowed(tiles, volcanoes) or tiles
    return {
        at: [d for d in DIRECTIONS if footprint(at, d) in loose or not layer.issuperset(footprint(at, d))]
        for at in volcanoes
    }


def _conceivable_tiles(board: Board, layer: set[Hex], level: int) -> set[Footprint]:
    # Volcanoes lie on volcanoes all the way down, while terrain may hide either.
    terrain = {at for at in layer if not board.is_volcano(at)}
    tiles = set()
    for at in layer:
        cell = board.cells[at]
        showing = cell["level"] == level
        if showing and at in terrain:
            continue
        known = cell.get("direction") if showing else None
        for direction in DIRECTIONS if known is None else [known]:
            tile = footprint(at, direction)
            if terrain.issuperset(tile[1:]):
                tiles.add(tile)
    return tiles


def _narrowed(tiles: set[Footprint], required: Iterable[Hex]) -> set[Footprint] | None:
    """Drop every tile that would leave a required hex with none. None means that no choice works."""
    left = set(tiles)
    holding: defaultdict[Hex, set[Footprint]] = defaultdict(set)
    for tile in tiles:
        for at in tile:
            holding[at].add(tile)
    needed = set(required)
    pending = set(needed)
    while pending:
        at = pending.pop()
        if not holding[at]:
            return None
        clashing = [set().union(*(holding[part] for part in tile)) for tile in holding[at]]
        for rival in set.intersection(*clashing) - holding[at]:
            left.remove(rival)
            for part in rival:
                holding[part].remove(rival)
            pending.update(needed.intersection(rival))
    return left
