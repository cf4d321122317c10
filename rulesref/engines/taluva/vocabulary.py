"""Terrains, buildings and hexes, as positions and moves write them."""

from typing import Annotated, Literal, NotRequired, get_args

from pydantic import Field, with_config
from typing_extensions import TypedDict

from rulesref.engines.hexgrid import Hex, HexField
from rulesref.engines.model import Model

MAX_PLAYERS = 4
MAX_TILES = 200
TILE_HEXES = 3
MAX_HEXES = MAX_TILES * TILE_HEXES
ORIGIN = (0, 0)

Terrain = Literal["jungle", "clearing", "sand", "rock", "lake"]
Surface = Literal["jungle", "clearing", "sand", "rock", "lake", "volcano"]
Kind = Literal["hut", "temple", "tower"]
Player = Annotated[int, Field(ge=0, lt=MAX_PLAYERS)]
Direction = Annotated[int, Field(ge=0, le=5)]
Footprint = tuple[Hex, Hex, Hex]

TERRAINS: tuple[Terrain, ...] = get_args(Terrain)
KINDS: tuple[Kind, ...] = get_args(Kind)


# Hexes are TypedDicts, which parse several times faster than models. Boards share them, so none is changed.
@with_config(Model.model_config)
class Building(TypedDict):
    """What stands on a hex. In the base game, a hut stands for as many huts as the hex's level."""

    kind: Kind
    """The kind of building."""
    owner: Player
    """Its player, counted from 0."""


@with_config(Model.model_config)
class IslandHex(TypedDict):
    """The top hex of one stack."""

    at: HexField
    """Axial coordinates, `[q, r]`."""
    terrain: Surface
    """What the hex shows."""
    level: Annotated[int, Field(default=1, ge=1, le=MAX_TILES)]
    """How many tiles are stacked here; 1 is on the table."""
    building: NotRequired[Building | None]
    """What stands here, if anything."""
    direction: NotRequired[Direction | None]
    """For a volcano: its tile's terrains lie in this direction and the next."""
