"""The island, seen from above. The base game and the variant share it."""

from collections.abc import Iterable, Sequence
from itertools import chain

from rulesref.engines.hexgrid import MAX_COORDINATE, Hex, neighbours
from rulesref.engines.phrases import hex_name
from rulesref.engines.taluva.vocabulary import Building, Footprint, IslandHex, Kind
from rulesref.problems import InvalidInput


def footprint(volcano: Hex, direction: int) -> Footprint:
    """The hexes that a tile takes: its volcano, then its two terrains."""
    around = neighbours(volcano)
    return volcano, around[direction], around[direction - 5]


_TERRAIN_OFFSETS = [footprint((0, 0), direction)[1:] for direction in range(6)]


def in_range(hexes: Iterable[Hex]) -> bool:
    return max(map(abs, chain(*hexes))) <= MAX_COORDINATE


class Board:
    """An island that never changes: a move makes a new one."""

    __slots__ = ("_settlements", "buildings", "cells", "cut_off", "holdings", "stacked")

    def __init__(self, cells: dict[Hex, IslandHex], buildings: dict[Hex, Building], stacked: int) -> None:
        self.cells = cells
        self.buildings = buildings
        self.stacked = stacked
        """The sum of all levels: three for each tile laid."""
        self.holdings: dict[tuple[int, Kind], list[IslandHex]] = {}
        """The hexes that bear each player's buildings of each kind."""
        self._settlements: dict[Hex, set[Hex]] = {}
        self.cut_off: list[Footprint] = []
        """Tiles of which a sketch shows the volcano but not both terrains."""

    @classmethod
    def read(cls, hexes: Sequence[IslandHex]) -> "Board":
        """Index a position's hexes, raising InvalidInput for any that contradict each other."""
        board = cls({}, {}, 0)
        cells, buildings, holdings = board.cells, board.buildings, board.holdings
        pointing, stacked = [], 0
        for cell in hexes:
            cells[cell["at"]] = cell
            stacked += cell["level"]
            if "building" in cell and (building := cell["building"]):
                buildings[cell["at"]] = building
                holdings.setdefault((building["owner"], building["kind"]), []).append(cell)
                if cell["terrain"] == "volcano":
                    raise _impossible(hexes, cell, "building", "is a volcano, so nothing can stand on it")
            if "direction" in cell:
                pointing.append(cell)
        if len(cells) < len(hexes):
            repeat = next(cells[cell["at"]] for cell in hexes if cells[cell["at"]] is not cell)
            raise _impossible(hexes, repeat, "at", "is listed twice; list only the top of each stack")
        board.cut_off = _check_directions(hexes, cells, pointing)
        board.stacked = stacked
        return board

    def changed(self, new: Iterable[IslandHex]) -> "Board":
        """This board with some hexes added or replaced."""
        board = Board(self.cells.copy(), self.buildings.copy(), self.stacked)
        holdings = board.holdings = self.holdings.copy()
        for cell in new:
            at = cell["at"]
            old = board.cells.get(at)
            board.cells[at] = cell
            board.stacked += cell["level"] - (old["level"] if old else 0)
            if buried := board.buildings.pop(at, None):
                key = buried["owner"], buried["kind"]
                holdings[key] = [held for held in holdings[key] if held is not old]
            if building := cell.get("building"):
                board.buildings[at] = building
                key = building["owner"], building["kind"]
                holdings[key] = [*holdings.get(key, ()), cell]
        for tile in self.cut_off:
            volcano = board.cells[tile[0]]
            if not any(at in board.cells and at not in self.cells for at in tile):
                board.cut_off.append(tile)
            else:
                # The new tile lies where this volcano was said to point, so that cannot have been true.
                board.cells[tile[0]] = {"at": tile[0], "terrain": "volcano", "level": volcano["level"]}
        return board

    def pointer(self, at: Hex, field: str) -> str:
        return f"/position/hexes/{list(self.cells).index(at)}/{field}"

    def is_volcano(self, at: Hex) -> bool:
        return at in self.cells and self.cells[at]["terrain"] == "volcano"

    def is_free(self, at: Hex) -> bool:
        return at in self.cells and at not in self.buildings and self.cells[at]["terrain"] != "volcano"

    def owned(self, player: int, kind: Kind) -> Sequence[IslandHex]:
        return self.holdings.get((player, kind), ())

    def settlement(self, start: Hex) -> set[Hex]:
        """The settlement that the building at `start` belongs to."""
        if start not in self._settlements:
            buildings, owner = self.buildings, self.buildings[start]["owner"]
            group, frontier = {start}, [start]
            for at in frontier:
                self._settlements[at] = group
                for near in neighbours(at):
                    if near in buildings and near not in group and buildings[near]["owner"] == owner:
                        group.add(near)
                        frontier.append(near)
        return self._settlements[start]

    def own_neighbours(self, at: Hex, player: int) -> list[Hex]:
        """The hexes beside `at` that bear the player's buildings."""
        buildings = self.buildings
        return [near for near in neighbours(at) if near in buildings and buildings[near]["owner"] == player]

    def settlements_at(self, hexes: Iterable[Hex]) -> list[set[Hex]]:
        """The settlement of each of these buildings, with none repeated."""
        found: list[set[Hex]] = []
        for at in hexes:
            if (settlement := self.settlement(at)) not in found:
                found.append(settlement)
        return found


def _check_directions(
    hexes: Sequence[IslandHex], cells: dict[Hex, IslandHex], pointing: list[IslandHex]
) -> list[Footprint]:
    """Return the tiles that reach beyond the listed hexes."""
    cut_off = []
    for cell in pointing:
        if (direction := cell["direction"]) is None:
            continue
        if cell["terrain"] != "volcano":
            raise _impossible(hexes, cell, "direction", "is no volcano, so it has no direction")
        (q, r), level = cell["at"], cell["level"]
        for dq, dr in _TERRAIN_OFFSETS[direction]:
            if (own := cells.get((q + dq, r + dr))) is None:
                cut_off.append(footprint((q, r), direction))
            elif own["level"] < level or own["terrain"] == "volcano":
                raise _impossible(
                    hexes, cell, "direction", f"cannot be on one tile with {hex_name(own['at'])}"
                )
    return cut_off


def _impossible(hexes: Sequence[IslandHex], cell: IslandHex, field: str, why: str) -> InvalidInput:
    index = next(index for index, listed in enumerate(hexes) if listed is cell)
    return InvalidInput.at(f"/position/hexes/{index}/{field}", f"The hex at {hex_name(cell['at'])} {why}.")
