"""A Taluva position as callers write it: a new game, a hand sketch or a whole game under way."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field, with_config
from typing_extensions import TypedDict

from rulesref.engines.hexgrid import HexField
from rulesref.engines.model import Model
from rulesref.engines.taluva.board import (
    MAX_HEXES,
    MAX_PLAYERS,
    MAX_TILES,
    TILE_HEXES,
    Board,
    IslandHex,
    Player,
)

Phase = Literal["place", "build"]
Count = Annotated[int, Field(ge=0, le=MAX_HEXES)]


@with_config(Model.model_config)
class Built(TypedDict, total=False):
    """How many pieces one player has built so far. A kind that is left out is counted on the board."""

    hut: Count
    """Huts built, buried ones included."""
    temple: Count
    """Temples built."""
    tower: Count
    """Towers built."""


class Position(Model):
    """The table. Every field is optional; what is left out is inferred, or assumed and reported."""

    plain_fields = frozenset({"hexes"})

    players: Annotated[int, Field(ge=2, le=MAX_PLAYERS)] | None = None
    """How many are playing."""
    tiles: Annotated[int, Field(ge=1, le=MAX_TILES)] | None = None
    """The size of the deck when the game began."""
    hexes: Annotated[list[IslandHex], Field(max_length=MAX_HEXES, default_factory=list)]
    """The island. A hex that is not listed is bare table."""
    partial: bool | None = None
    """True when `hexes` shows only a corner of the island."""
    to_move: Player | None = None
    """Whose turn it is, counted from 0."""
    phase: Phase | None = None
    """Which half of the turn is due: laying the tile, or building."""
    tiles_left: Annotated[int, Field(ge=0, le=MAX_TILES)] | None = None
    """How many tiles have yet to be laid."""
    last_tile: Annotated[list[HexField], Field(min_length=1, max_length=TILE_HEXES)] | None = None
    """The hexes of the tile just laid, while its player has yet to build."""
    built: Annotated[list[Built], Field(max_length=MAX_PLAYERS)] | None = None
    """What each player has built, in the order of seats."""
    eliminated: Annotated[list[Player], Field(max_length=MAX_PLAYERS)] | None = None
    """The players who are out, in the order in which they left."""

    @cached_property
    def board(self) -> Board:
        return Board.read(self.hexes)


class Scoring(Model):
    """What to score."""

    position: Position
    """The island, at the end of the game or as it stands."""
