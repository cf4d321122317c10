"""What the base game and the variant have in common, above all how tiles are laid."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar, NamedTuple

from rulesref.engines.hexgrid import MAX_COORDINATE, Hex, border, neighbours
from rulesref.engines.options import Reading
from rulesref.engines.taluva.board import Footprint, IslandHex, Kind, footprint, in_range
from rulesref.engines.taluva.findings import Breach, Fault, Note
from rulesref.engines.taluva.moves import Construction, Place
from rulesref.engines.taluva.numbers import Numbers
from rulesref.engines.taluva.state import State
from rulesref.engines.taluva.tiling import DIRECTIONS, possible_directions
from rulesref.engines.taluva.wording import listing, spot, spots
from rulesref.engines.verdicts import Finding, Missing, Outcome

ORIGIN = (0, 0)
UNCOVERABLE = {"temple": Fault.COVERS_TEMPLE, "tower": Fault.COVERS_TOWER}

Objection = Breach | Missing
"""A broken rule, or a fact that might show one."""


class Ending(NamedTuple):
    outcome: Outcome
    effect: Finding


def rest_of_the_island(why: str) -> Missing:
    return Missing(pointer="/position/hexes", question=f"{why} What does the rest of the island hold?")


class Ruleset(ABC):
    """One reading of the rules, applied to one state."""

    variant: ClassVar[bool]

    def __init__(self, state: State, numbers: Numbers, reading: Reading) -> None:
        self.state = state
        self.board = state.board
        self.numbers = numbers
        self.reading = reading
        self._directions: dict[int, dict[Hex, list[int]]] = {}

    @abstractmethod
    def table_objections(self, volcano: Hex) -> Iterable[Objection]:
        """What stands against a volcano here, for a tile that fits on the table."""

    @abstractmethod
    def hut_cover_breaches(self, covered: list[Hex]) -> Iterator[Breach]:
        """What stands against burying the buildings on these hexes, apart from their kind."""

    @abstractmethod
    def build_objections(self, move: Construction) -> Iterator[Objection]:
        """What stands against the second move of a turn."""

    @abstractmethod
    def builds(self, sites: Iterable[Hex], only: str | None = None) -> Iterator[Construction]:
        """The legal builds on these hexes, in their order. `only` keeps to one type of move."""

    @abstractmethod
    def may_pass(self) -> bool:
        """Whether the mover may end the turn with no build."""

    @abstractmethod
    def after_laying(self, tile: Footprint, after: State) -> list[Finding]:
        """Finish `after`, which already holds the tile, and return the effects."""

    @abstractmethod
    def after_building(self, move: Construction, after: State) -> list[Finding]:
        """Apply a legal build to `after`, and return the effects."""

    @abstractmethod
    def ending(self) -> Ending | None:
        """How the game has ended, if it has."""

    def supply(self, kind: Kind) -> int:
        return self.numbers.pieces[kind] - self.state.built[self.state.mover][kind]

    def placement_objections(self, tile: Footprint, direction: int) -> Iterator[Objection]:
        cells = self.board.cells
        if not cells:
            if tile[0] != ORIGIN:
                message = f"Hexes are counted from the first volcano, so put it at {spot(ORIGIN)}."
                yield Fault.FIRST_TILE_OFF_ORIGIN, message, tile[:1]
        elif not cells.keys().isdisjoint(tile):
            yield from self._stacking_objections(tile, direction)
        else:
            if all(cells.keys().isdisjoint(neighbours(at)) for at in tile):
                yield Fault.NOT_TOUCHING, f"The tile at {spots(tile)} would not touch the island.", tile
            yield from self.table_objections(tile[0])

    def flat_tiles(
        self, volcano: Hex, directions: Iterable[int] = DIRECTIONS
    ) -> Iterator[tuple[Footprint, int]]:
        """The tiles that would lie flat with their volcano here: the only ones worth judging."""
        cells = self.board.cells
        beneath = cells.get(volcano)
        if beneath and beneath["terrain"] != "volcano":
            return
        around, level = neighbours(volcano), beneath["level"] if beneath else 0
        even = [(cells[at]["level"] if at in cells else 0) == level for at in around]
        inland = min(volcano) > -MAX_COORDINATE and max(volcano) < MAX_COORDINATE
        for direction in directions:
            if even[direction] and even[direction - 5]:
                tile = volcano, around[direction], around[direction - 5]
                if inland or in_range(tile):
                    yield tile, direction

    def placements(
        self, volcano: Hex, terrains: Sequence[str], directions: Iterable[int] = DIRECTIONS
    ) -> Iterator[Place | Missing]:
        """The legal placements with their volcano here, and the facts that others hang on."""
        for tile, direction in self.flat_tiles(volcano, directions):
            objection = next(self.placement_objections(tile, direction), None)
            if objection is None:
                fields = {"type": "place", "volcano": volcano, "direction": direction, "terrains": terrains}
                yield Place.model_validate(fields)
            elif isinstance(objection, Missing):
                yield objection

    def volcano_sites(self) -> set[Hex]:
        """Every hex where the volcano of a legal tile could be."""
        cells = self.board.cells
        if not cells:
            return {ORIGIN}
        shore = border(cells)
        return {at for at in cells if self.board.is_volcano(at)} | shore | (border(shore) - cells.keys())

    def site_breaches(self, kind: Kind, at: Hex) -> Iterator[Breach]:
        """What any single building needs: a free hex and a piece."""
        if at not in self.board.cells:
            yield Fault.OFF_ISLAND, f"There is no tile at {spot(at)} to build on.", [at]
        elif self.board.is_volcano(at):
            yield Fault.ON_VOLCANO, f"The hex at {spot(at)} is a volcano, where nothing may be built.", [at]
        elif building := self.board.buildings.get(at):
            yield Fault.OCCUPIED, f"A {building['kind']} already stands at {spot(at)}.", [at]
        if self.supply(kind) <= 0:
            yield Fault.SUPPLY_EMPTY, f"You have no {kind}s left to build at {spot(at)}.", [at]

    def height_breaches(self, kind: Kind, at: Hex, lowest: int) -> Iterator[Breach]:
        if (cell := self.board.cells.get(at)) and cell["level"] < lowest:
            message = f"A {kind} needs level {lowest} or higher, and {spot(at)} is on level {cell['level']}."
            yield Fault.TOWER_TOO_LOW, message, [at]

    def put_up(self, kind: Kind, sites: Iterable[Hex], pieces: int, after: State) -> None:
        cells = [self.board.cells[at].copy() for at in sites]
        for cell in cells:
            cell["building"] = {"kind": kind, "owner": self.state.mover}
        after.board = self.board.changed(cells)
        after.record(kind, pieces)

    def opening_or_eruption(self, tile: Footprint, opening: Note, eruption: Note) -> Finding | None:
        if not self.board.cells:
            return opening.found("The first tile starts the island.", *tile)
        if beneath := self.board.cells.get(tile[0]):
            level = beneath["level"] + 1
            return eruption.found(f"The volcano at {spot(tile[0])} erupts to level {level}.", *tile)
        return None

    def _stacking_objections(self, tile: Footprint, direction: int) -> Iterator[Objection]:
        """A doubt comes last and only when no rule is broken, since only then does it decide anything."""
        cells, broken = self.board.cells, False
        for breach in self._stacking_breaches(tile):
            broken = True
            yield breach
        beneath = cells.get(tile[0])
        if not beneath or beneath["terrain"] != "volcano":
            return
        for cell in cells.get(tile[1]), cells.get(tile[2]):
            if not cell or cell["level"] != beneath["level"] or cell["terrain"] == "volcano":
                return
        known = beneath.get("direction")
        if known is None and broken and self.state.partial:
            return
        directions = self._possible_directions(beneath) if known is None else [known]
        if directions == [direction]:
            message = f"The tile would lie exactly on top of the one tile at {spots(tile)}."
            yield Fault.ON_ONE_TILE, message, tile
        elif direction in directions and not broken:
            yield self._ask_direction(tile[0], direction, directions)

    def _stacking_breaches(self, tile: Footprint) -> Iterator[Breach]:
        cells, buildings, volcano = self.board.cells, self.board.buildings, tile[0]
        if covered := [at for at in tile if at in buildings]:
            for at in covered:
                if (kind := buildings[at]["kind"]) in UNCOVERABLE:
                    yield UNCOVERABLE[kind], f"The tile would bury the {kind} at {spot(at)}.", [at]
            yield from self.hut_cover_breaches(covered)
        if not self.board.is_volcano(volcano):
            ground = cells[volcano]["terrain"] if volcano in cells else "bare table"
            message = f"The tile's volcano would lie over {ground} at {spot(volcano)}, not on a volcano."
            yield Fault.NOT_ON_VOLCANO, message, [volcano]
        if bare := [at for at in tile if at not in cells]:
            yield Fault.OVERHANG, f"The tile would hang over bare table at {spots(bare)}.", bare
        if len(levels := {cells[at]["level"] for at in tile if at in cells}) > 1:
            resting = [at for at in tile if at in cells]
            heights = listing([str(level) for level in sorted(levels)])
            message = f"The tile would not lie flat: {spots(resting)} are on levels {heights}."
            yield Fault.UNEVEN_LEVELS, message, resting

    def _possible_directions(self, volcano: IslandHex) -> list[int]:
        level = volcano["level"]
        if level not in self._directions:
            self._directions[level] = possible_directions(self.board, level)
        return self._directions[level][volcano["at"]]

    def _ask_direction(self, volcano: Hex, asked: int, directions: list[int]) -> Missing:
        others = [direction for direction in directions if direction != asked]
        listed = [d for d in others if all(at in self.board.cells for at in footprint(volcano, d))]
        answers = [str(direction) for direction in listed or others]
        return Missing(
            pointer=self.board.pointer(volcano, "direction"),
            question=f"Are {spots(footprint(volcano, asked))} all one tile? If so, its volcano's direction "
            f"is {asked}; if not, {listing(answers, 'or')}.",
            expects="integer",
            choices=[str(asked), *answers],
        )
