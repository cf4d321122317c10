"""Works out how one level of the island can be cut into tiles, where a position does not say."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property

from rulesref.engines.hexgrid import Hex, border
from rulesref.engines.taluva.rules.board import Board, footprint
from rulesref.engines.taluva.vocabulary import TILE_HEXES, Footprint

DIRECTIONS = range(6)


class Layer:
    """The hexes that reach one level. Each belongs to exactly one tile of that level.

    `is_unknown` tells the hexes that may hold anything; None means that there are none. A hand sketch that
    cannot be cut into whole tiles proves less: its tiles may then reach anywhere outside the layer.
    """

    def __init__(self, board: Board, level: int, is_unknown: Callable[[Hex], bool] | None) -> None:
        self._board, self._level, self._is_unknown = board, level, is_unknown
        self._hexes = {at for at, cell in board.cells.items() if cell["level"] >= level}

    def directions(self, volcano: Hex) -> list[int]:
        """The directions that a volcano showing on this level may have."""
        own = [footprint(volcano, direction) for direction in DIRECTIONS]
        if self._whole_tiles or self._is_unknown:
            return [d for d in DIRECTIONS if own[d] in self._tiles]
        return [d for d in DIRECTIONS if own[d] in self._drawn_tiles or not self._hexes.issuperset(own[d])]

    def on_three_tiles(self, hexes: Footprint) -> bool | None:
        """Whether no two of these hexes share a tile. None when the position leaves that open."""
        shares = [
            [len(set(hexes).intersection(tile)) > 1 for tile in self._tiles if at in tile] for at in hexes
        ]
        if any(own and all(own) for own in shares):
            return False
        return None if any(map(any, shares)) else True

    @cached_property
    def _tiles(self) -> set[Footprint]:
        return self._whole_tiles or self._conceivable_tiles(border(self._hexes))

    @cached_property
    def _whole_tiles(self) -> set[Footprint] | None:
        if self._is_unknown:
            unknown = set(filter(self._is_unknown, border(self._hexes)))
            return _narrowed(self._conceivable_tiles(unknown), self._hexes)
        if len(self._hexes) % TILE_HEXES:
            return None
        return _narrowed(self._conceivable_tiles(set()), self._hexes)

    @cached_property
    def _drawn_tiles(self) -> set[Footprint]:
        """The tiles within the layer that leave every volcano a tile of its own."""
        cells, tiles = self._board.cells, self._conceivable_tiles(set())
        showing = [at for at in self._hexes if cells[at]["level"] == self._level]
        return _narrowed(tiles, filter(self._board.is_volcano, showing)) or tiles

    def _conceivable_tiles(self, outside: set[Hex]) -> set[Footprint]:
        """Every tile that could lie on the layer's hexes and on `outside`."""
        # Volcanoes lie on volcanoes all the way down, while terrain may hide either.
        terrain = outside | {at for at in self._hexes if not self._board.is_volcano(at)}
        tiles = set()
        for at in self._hexes | outside:
            known = None
            if at not in outside and (cell := self._board.cells[at])["level"] == self._level:
                if at in terrain:
                    continue
                known = cell.get("direction")
            for direction in DIRECTIONS if known is None else [known]:
                tile = footprint(at, direction)
                if terrain.issuperset(tile[1:]) and not outside.issuperset(tile):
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
