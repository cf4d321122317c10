"""What the base game and the variant have in common, above all how tiles are laid."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar, NamedTuple, Self, cast

from rulesref.engines.hexgrid import MAX_COORDINATE, Hex, border, neighbours
from rulesref.engines.options import Reading
from rulesref.engines.phrases import hex_name, hex_names, listing
from rulesref.engines.taluva.citations import Breach, Fault, Note, Objection
from rulesref.engines.taluva.printed import Numbers
from rulesref.engines.taluva.rules import questions
from rulesref.engines.taluva.rules.board import footprint, in_range
from rulesref.engines.taluva.rules.state import Maybe, State
from rulesref.engines.taluva.rules.tiling import DIRECTIONS, Layer
from rulesref.engines.taluva.schema import Build, Construction, Move, Place
from rulesref.engines.taluva.vocabulary import ORIGIN, Footprint, IslandHex, Kind, Surface
from rulesref.engines.verdicts import Finding, Missing, Outcome, Ruling, Scores

UNCOVERABLE = {"temple": Fault.COVERS_TEMPLE, "tower": Fault.COVERS_TOWER}


class Ending(NamedTuple):
    """How the game ended. While `missing` asks for what decides it, the outcome names no winner."""

    outcome: Outcome
    effect: Finding
    missing: Sequence[Missing] = ()


def weightiest(objections: Iterable[Objection]) -> Objection | None:
    """The first broken rule, or else the first question."""
    doubt = None
    for objection in objections:
        if isinstance(objection, tuple):
            return objection
        doubt = doubt or objection
    return doubt


def breach_if(fact: Maybe, breach: Breach) -> list[Objection]:
    """The breach if the fact holds, or the question if that is not known."""
    return [fact] if isinstance(fact, Missing) else [breach] * fact


def breach_unless(fact: Maybe, breach: Breach) -> list[Objection]:
    """The breach if the fact does not hold, or the question if that is not known."""
    return [fact] if isinstance(fact, Missing) else [breach] * (not fact)


class Ruleset(ABC):
    """One reading of the rules, applied to one state.

    A breach holds whatever stands on the unknown hexes. So does the absence of any objection.
    """

    variant: ClassVar[bool]

    def __init__(self, state: State, numbers: Numbers, reading: Reading) -> None:
        self.state = state
        self.board = state.board
        self.numbers = numbers
        self.reading = reading
        self._layers: dict[int, Layer] = {}

    @abstractmethod
    def cover_objections(self, covered: list[Hex]) -> Iterable[Objection]:
        """What stands against burying the buildings on these hexes, apart from their kind."""

    @abstractmethod
    def build_objections(self, move: Construction) -> Iterable[Objection]:
        """What stands against the second move of a turn."""

    @abstractmethod
    def builds(self, sites: Iterable[Hex], only: str | None = None) -> Iterator[Construction | Missing]:
        """The legal builds on these hexes, in their order, and the facts that others hang on.

        `only` keeps to one type of move.
        """

    @abstractmethod
    def after_laying(self, tile: Footprint, after: State) -> list[Finding]:
        """Finish `after`, which already holds the tile, and return the effects."""

    @abstractmethod
    def after_building(self, move: Construction, after: State) -> tuple[list[Finding], Move | None]:
        """Apply a legal build to `after`. Return the effects, and the move in full if it left part out."""

    @abstractmethod
    def ending(self) -> Ending | None:
        """How the game has ended, if it has."""

    @abstractmethod
    def scores(self) -> Scores:
        """The result, as if the game ended now."""

    def applied_to(self, state: State) -> Self:
        return type(self)(state, self.numbers, self.reading)

    def objections(self, move: Move) -> Iterable[Objection]:
        """What stands against a move, in a game that is not over."""
        if isinstance(move, Place):
            if self.state.phase == "build":
                return [
                    (Fault.TILE_ALREADY_LAID, "This turn's tile is already laid; building comes next.", ())
                ]
            return self.placement_objections(footprint(move.volcano, move.direction), move.direction)
        if self.state.phase == "place":
            return [(Fault.TILE_NOT_LAID, "You must lay this turn's tile first.", ())]
        return self.build_objections(move)

    def verdict(self, move: Move) -> Ruling:
        objection = weightiest(self.objections(move))
        return "legal" if objection is None else "illegal" if isinstance(objection, tuple) else "undetermined"

    def with_site(self, move: Move) -> Self:
        """These rules, with the unknown hex of a build added to the board once answers have described it."""
        state = self.state
        if state.bare is None or not isinstance(move, Build) or not state.is_unknown(move.at):
            return self
        terrain, level = state.answer(questions.site(move.at)), state.answer(questions.level(move.at))
        if isinstance(level, Missing) or isinstance(terrain, Missing) or terrain in _NO_SITE:
            return self
        state = state.copy()
        state.board = self.board.changed([{"at": move.at, "terrain": cast(Surface, terrain), "level": level}])
        return self.applied_to(state)

    def supply(self, kind: Kind) -> int:
        """How many pieces the mover has left, taking for granted that uncounted ones were not built."""
        return self.numbers.pieces[kind] - self.state.built[self.state.mover][kind]

    def placement_objections(self, tile: Footprint, direction: int) -> Iterable[Objection]:
        """What stands against laying a tile. Its unlisted hexes count as bare."""
        if not self.board.cells.keys().isdisjoint(tile):
            return self._stacking_objections(tile, direction)
        first = self.is_first_tile()
        if first is False:
            return self.table_objections(tile)
        if isinstance(first, Missing):
            return [first]
        if tile[0] == ORIGIN or self.state.partial:
            return ()
        message = f"Hexes are counted from the first volcano, so put it at {hex_name(ORIGIN)}."
        return [(Fault.FIRST_TILE_OFF_ORIGIN, message, tile[:1])]

    def is_first_tile(self) -> Maybe:
        state = self.state
        if self.board.cells or state.bare is None:
            return not self.board.cells
        if state.tiles is not None and state.tiles_left is not None:
            return state.tiles == state.tiles_left
        return state.answer(questions.first_tile())

    def touches_board(self, tile: Footprint) -> bool:
        listed = self.board.cells.keys()
        return not all(map(listed.isdisjoint, map(neighbours, tile)))

    def table_objections(self, tile: Footprint) -> Iterable[Objection]:
        """What stands against a tile, other than the first, that fits on the table."""
        if self.touches_board(tile):
            return ()
        state = self.state
        touches = any(map(state.is_unknown, border(tile))) and state.answer(questions.touches(tile))
        message = f"The tile at {hex_names(tile)} would not touch the island."
        return breach_unless(touches, (Fault.NOT_TOUCHING, message, tile))

    def support_objections(self, tile: Footprint) -> Iterable[Objection]:
        """What stands against a tile that lies flat on more than one tile."""
        return ()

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
        """The legal placements on or beside the board with their volcano here, and what others hang on."""
        cells = self.board.cells
        beneath = cells.get(volcano)
        for tile, direction in self.flat_tiles(volcano, directions):
            # This spares the wording of the commonest breaches.
            if direction == beneath.get("direction") if beneath else cells and not self.touches_board(tile):
                continue
            objection = weightiest(self.placement_objections(tile, direction))
            if objection is None:
                fields = {"type": "place", "volcano": volcano, "direction": direction, "terrains": terrains}
                yield Place.model_validate(fields)
            elif not isinstance(objection, tuple):
                yield objection

    def volcano_sites(self) -> set[Hex]:
        """Every hex where the volcano of a legal tile on or beside the board could be."""
        cells = self.board.cells
        if not cells:
            return {ORIGIN}
        shore = border(cells)
        return {at for at in cells if self.board.is_volcano(at)} | shore | (border(shore) - cells.keys())

    def building_sites(self, only: str | None = None) -> list[Hex]:
        """Hexes of the board, among them every site of a legal build of this type."""
        cells, buildings = self.board.cells, self.board.buildings
        return [at for at, cell in cells.items() if cell["terrain"] != "volcano" and at not in buildings]

    def site_objections(self, kind: Kind, at: Hex) -> Iterator[Objection]:
        """What any single building needs: a free hex and a piece."""
        if cell := self.board.cells.get(at):
            site: str | Missing = cell["terrain"]
        else:
            site = (
                self.state.answer(questions.site(at)) if self.state.is_unknown(at) else questions.BARE_TABLE
            )
        if site == questions.BARE_TABLE:
            yield Fault.OFF_ISLAND, f"There is no tile at {hex_name(at)} to build on.", [at]
        elif site == "volcano":
            yield (
                Fault.ON_VOLCANO,
                f"The hex at {hex_name(at)} is a volcano, where nothing may be built.",
                [at],
            )
        elif (building := self.board.buildings.get(at)) or site == questions.A_BUILDING:
            name = building["kind"] if building else "building"
            yield Fault.OCCUPIED, f"A {name} already stands at {hex_name(at)}.", [at]
        elif not cell:
            # With its level answered too, `with_site` would have put the hex on the board.
            yield site if isinstance(site, Missing) else cast(Missing, self.state.answer(questions.level(at)))
        yield from self.supply_objections(kind, at)

    def supply_objections(self, kind: Kind, at: Hex) -> Iterable[Objection]:
        if self.supply(kind) > 0:
            return ()
        return [(Fault.SUPPLY_EMPTY, f"You have no {kind}s left to build at {hex_name(at)}.", [at])]

    def height_breaches(self, kind: Kind, at: Hex, lowest: int) -> Iterator[Breach]:
        if (cell := self.board.cells.get(at)) and cell["level"] < lowest:
            message = (
                f"A {kind} needs level {lowest} or higher, and {hex_name(at)} is on level {cell['level']}."
            )
            yield Fault.TOWER_TOO_LOW, message, [at]

    def put_up(self, kind: Kind, sites: Iterable[Hex], pieces: int, after: State) -> None:
        """Put the mover's buildings on hexes of `after`, and count them as built."""
        cells = [self.board.cells[at].copy() for at in sites]
        for cell in cells:
            cell["building"] = {"kind": kind, "owner": self.state.mover}
        after.board = self.board.changed(cells)
        after.record(self.state.mover, kind, pieces)

    def opening_or_eruption(self, tile: Footprint, opening: Note, eruption: Note) -> Finding | None:
        """The effect of laying a tile, unless it merely joins the island on the table."""
        if self.is_first_tile() is True:
            return opening.found("The first tile starts the island.", *tile)
        if beneath := self.board.cells.get(tile[0]):
            level = beneath["level"] + 1
            return eruption.found(f"The volcano at {hex_name(tile[0])} erupts to level {level}.", *tile)
        return None

    def layer(self, level: int) -> Layer:
        if level not in self._layers:
            is_unknown = None if self.state.bare is None else self.state.is_unknown
            self._layers[level] = Layer(self.board, level, is_unknown)
        return self._layers[level]

    def _stacking_objections(self, tile: Footprint, direction: int) -> Iterator[Objection]:
        cells, broken = self.board.cells, False
        for objection in self._ground_objections(tile):
            broken = broken or isinstance(objection, tuple)
            yield objection
        beneath = cells.get(tile[0])
        if not beneath or beneath["terrain"] != "volcano":
            return
        for cell in cells.get(tile[1]), cells.get(tile[2]):
            if not cell or cell["level"] != beneath["level"]:
                return
        # A tile that is illegal anyway is not also blamed for what a corner of the island merely suggests.
        if broken and self.state.partial and beneath.get("direction") is None:
            return
        one_tile = self._is_one_tile(beneath, tile, direction)
        if one_tile is False:
            yield from self.support_objections(tile)
        else:
            message = f"The tile would lie exactly on top of the one tile at {hex_names(tile)}."
            yield from breach_if(one_tile, (Fault.ON_ONE_TILE, message, tile))

    def _is_one_tile(self, volcano: IslandHex, tile: Footprint, direction: int) -> Maybe:
        if (known := volcano.get("direction")) is not None:
            return known == direction
        if any(map(self.board.is_volcano, tile[1:])):
            return False
        possible = self.layer(volcano["level"]).directions(tile[0])
        if direction not in possible or len(possible) == 1:
            return direction in possible
        answers = {d: self.state.answer(questions.one_tile(footprint(tile[0], d))) for d in possible}
        own = answers.pop(direction)
        if isinstance(own, bool):
            return own
        if any(other is True for other in answers.values()):
            return False
        return all(other is False for other in answers.values()) or own

    def _ground_objections(self, tile: Footprint) -> Iterator[Objection]:
        cells, buildings, volcano = self.board.cells, self.board.buildings, tile[0]
        if covered := [at for at in tile if at in buildings]:
            for at in covered:
                if (kind := buildings[at]["kind"]) in UNCOVERABLE:
                    yield UNCOVERABLE[kind], f"The tile would bury the {kind} at {hex_name(at)}.", [at]
            yield from self.cover_objections(covered)
        if not self.board.is_volcano(volcano):
            ground = cells[volcano]["terrain"] if volcano in cells else "bare table"
            message = f"The tile's volcano would lie over {ground} at {hex_name(volcano)}, not on a volcano."
            yield Fault.NOT_ON_VOLCANO, message, [volcano]
        if bare := [at for at in tile if at not in cells]:
            yield Fault.OVERHANG, f"The tile would hang over bare table at {hex_names(bare)}.", bare
        if len(levels := {cells[at]["level"] for at in tile if at in cells}) > 1:
            resting = [at for at in tile if at in cells]
            message = (
                f"The tile would not lie flat: {hex_names(resting)} are on levels {listing(sorted(levels))}."
            )
            yield Fault.UNEVEN_LEVELS, message, resting


_NO_SITE = ("volcano", questions.A_BUILDING, questions.BARE_TABLE)
