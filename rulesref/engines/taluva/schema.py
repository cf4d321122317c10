"""Positions and moves as callers write them: a new game, a hand sketch or a whole game under way."""

from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import BeforeValidator, Field, with_config
from typing_extensions import TypedDict

from rulesref.engines.hexgrid import HexField
from rulesref.engines.model import Model
from rulesref.engines.taluva.rules.board import Board
from rulesref.engines.taluva.vocabulary import (
    MAX_HEXES,
    MAX_PLAYERS,
    MAX_TILES,
    TILE_HEXES,
    Direction,
    IslandHex,
    Kind,
    Player,
    Surface,
    Terrain,
)

if TYPE_CHECKING:
    from rulesref.engines.taluva.rules.state import State

MAX_BARE = 2000
MAX_ANSWERS = 2000
_SEATS = {str(seat) for seat in range(MAX_PLAYERS)}

Phase = Literal["place", "build"]
Count = Annotated[int, Field(ge=0, le=MAX_HEXES)]
Tile = Annotated[list[Terrain], Field(min_length=2, max_length=2)]


@with_config(Model.model_config)
class Built(TypedDict, total=False):
    """How many pieces one player has built so far. A kind that is left out is counted on the board."""

    hut: Count
    """Huts built, buried ones included."""
    temple: Count
    """Temples built."""
    tower: Count
    """Towers built."""


def _by_seat(built: object) -> object:
    """A client that answers at `/position/built/1/hut` may make an object, or pad a list with nulls."""
    if isinstance(built, dict) and built.keys() <= _SEATS:
        return [built.get(str(seat), {}) for seat in range(max(map(int, built), default=-1) + 1)]
    if isinstance(built, list) and None in built:
        return [{} if own is None else own for own in built]
    return built


class Position(Model):
    """The table. Every field is optional; what is left out is inferred, or assumed and reported."""

    plain_fields = frozenset({"hexes"})

    players: Annotated[int, Field(ge=2, le=MAX_PLAYERS)] | None = None
    """How many are playing."""
    tiles: Annotated[int, Field(ge=1, le=MAX_TILES)] | None = None
    """The size of the deck when the game began."""
    hexes: Annotated[list[IslandHex], Field(max_length=MAX_HEXES, default_factory=list)]
    """The island. A hex that is not listed is bare table, unless `partial` and `bare` are given."""
    partial: bool | None = None
    """True when `hexes` shows only a corner of the island."""
    bare: Annotated[list[HexField], Field(max_length=MAX_BARE)] | None = None
    """With `partial`: the hexes known to be empty table. Once given, a hex in neither list is unknown."""
    to_move: Player | None = None
    """Whose turn it is, counted from 0."""
    phase: Phase | None = None
    """Which half of the turn is due: laying the tile, or building."""
    tiles_left: Annotated[int, Field(ge=0, le=MAX_TILES)] | None = None
    """How many tiles have yet to be laid."""
    last_tile: Annotated[list[HexField], Field(min_length=1, max_length=TILE_HEXES)] | None = None
    """The hexes of the tile just laid, while its player has yet to build."""
    built: Annotated[list[Built], Field(max_length=MAX_PLAYERS), BeforeValidator(_by_seat)] | None = None
    """What each player has built, in the order of seats."""
    eliminated: Annotated[list[Player], Field(max_length=MAX_PLAYERS)] | None = None
    """The players who are out, in the order in which they left."""
    answers: Annotated[dict[str, bool | int | str], Field(max_length=MAX_ANSWERS)] | None = None
    """Answers to the referee's questions, each under the name that ends its `pointer`. A move clears them."""

    @cached_property
    def board(self) -> Board:
        """The hexes, indexed. Raises InvalidInput for any that contradict each other."""
        return Board.read(self.hexes)

    @cached_property
    def reached(self) -> "State | None":
        """For a position that a move has just made: its state, which knows what was told and what assumed."""
        return None


class Scoring(Model):
    """What to score."""

    position: Position
    """The island, at the end of the game or as it stands."""


class Place(Model):
    """Lay the tile, on the table or on top of the island."""

    type: Literal["place"]
    """The kind of move."""
    volcano: HexField
    """Where the tile's volcano goes."""
    direction: Direction
    """The first terrain lies in this direction from the volcano, and the second in the next."""
    terrains: Tile
    """The tile's two terrains."""


class Build(Model):
    """Put up one hut, temple or tower."""

    type: Kind
    """The kind of building."""
    at: HexField
    """Where it goes."""


class Expand(Model):
    """Put huts on every free hex of one terrain around a settlement. Base game only."""

    type: Literal["expand"]
    """The kind of move."""
    settlement: HexField
    """Any hex of the settlement."""
    terrain: Surface
    """The terrain to fill."""
    hexes: Annotated[list[HexField], Field(max_length=MAX_HEXES)] | None = None
    """The hexes that get huts. Left out, the referee works them out."""


class Pass(Model):
    """Build nothing this turn."""

    type: Literal["pass"]
    """The kind of move."""


class Given(Model):
    """What the player drew."""

    tile: Tile | None = None
    """The two terrains of the tile to lay."""


Construction = Build | Expand | Pass
Move = Annotated[Place | Build | Expand | Pass, Field(discriminator="type")]
