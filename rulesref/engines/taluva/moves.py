"""The two halves of a turn."""

from typing import Annotated, Literal

from pydantic import Field

from rulesref.engines.hexgrid import HexField
from rulesref.engines.model import Model
from rulesref.engines.taluva.board import MAX_HEXES, Direction, Kind, Surface, Terrain

Tile = Annotated[list[Terrain], Field(min_length=2, max_length=2)]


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
