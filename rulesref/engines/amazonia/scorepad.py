"""One player's column of the scorepad."""

from typing import Annotated

from pydantic import Field

from rulesref.engines.amazonia.vocabulary import Animal
from rulesref.engines.model import Model

MAX_PLAYERS = 4
MAX_POINTS = 9999
MAX_COUNT = 200

Points = Annotated[int, Field(ge=0, le=MAX_POINTS)]
SignedPoints = Annotated[int, Field(ge=-MAX_POINTS, le=MAX_POINTS)]
Count = Annotated[int, Field(ge=0, le=MAX_COUNT)]


class CometPoints(Model):
    """The points printed under Black Comet's two markers."""

    tree: Points | None = None
    """Points on the Tree track."""
    flower: Points | None = None
    """Points on the Flower track."""


class TrackPoints(CometPoints):
    """The points printed under a player's markers, not the numbers of the spaces."""

    terrain: Points | None = None
    """Points on the Terrain Tile track."""


class Targets(Model):
    """A solo scenario's target scores."""

    gold: SignedPoints | None = None
    """The score that earns gold."""
    silver: SignedPoints | None = None
    """The score that earns silver."""
    bronze: SignedPoints | None = None
    """The score that earns bronze; anything lower loses."""


class ScorepadColumn(Model):
    """One player's lines. A blank line is taken from the position, if there is one, or else is 0."""

    animals: dict[Animal, Points] = {}
    """Points for each species, worked out from its card."""
    scenery: Points | None = None
    """Points for all Scenery cards together."""
    tracks: TrackPoints = TrackPoints()
    """Points for the three scoring tracks."""
    seeds: Count | None = None
    """Seeds left over."""
    end_game_bonus: bool | None = None
    """Whether this player holds the End Game Bonus token. It does not count in a solo game."""
    animal_count: Count | None = None
    """Animals in the jungle, with the Unique Animal. Needed only to break a tie."""
    black_comet: CometPoints | None = None
    """Solo: Black Comet's track points, which are subtracted."""
    scenario: SignedPoints | None = None
    """Solo: the points that the scenario adds or, if negative, takes away."""
    targets: Targets | None = None
    """Solo: the scenario's targets, which decide the medal."""


Scorepad = Annotated[list[ScorepadColumn], Field(min_length=1, max_length=MAX_PLAYERS)]
