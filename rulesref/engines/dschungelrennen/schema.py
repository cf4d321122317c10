"""The JSON shapes of positions, moves and score requests, with their limits."""

from typing import Annotated, Generic, Literal, Self, TypeVar, get_args

from pydantic import AfterValidator, Field, WithJsonSchema, model_validator

from rulesref.engines.model import Model

MIN_PLAYERS = 2
MAX_PLAYERS = 5
MAX_LENGTH = 500
MAX_JOKERS = 12
MAX_BONUS = 20
MAX_STEPS = 250
MAX_POINTS = 1000
MAX_ROUNDS = 50
PLACES = 3

Animal = Literal["tiger", "elephant", "crocodile", "bear", "monkey"]
Roll = Literal[
    "bear-monkey-1", "bear-monkey-2", "elephant-crocodile-1", "elephant-crocodile-2", "tiger-2", "joker-3"
]
ANIMALS: tuple[Animal, ...] = get_args(Animal)
ROLLS: tuple[Roll, ...] = get_args(Roll)

Player = Annotated[int, Field(ge=0, lt=MAX_PLAYERS)]
Space = Annotated[int, Field(ge=0, le=MAX_LENGTH)]
Bonus = Annotated[int, Field(ge=1, le=MAX_BONUS)]
Arrivals = Annotated[list[Player], Field(max_length=MAX_PLAYERS)]
Prizes = Annotated[list[Annotated[int, Field(ge=0, le=MAX_POINTS)] | None], Field(max_length=PLACES)]
ValueT = TypeVar("ValueT")


def _space_number(key: str) -> str:
    digits = key.isascii() and key.isdigit() and len(key) <= len(str(MAX_LENGTH))
    if not digits or key.startswith("0") or int(key) > MAX_LENGTH:
        raise ValueError(f'Name a joker space by its number, from "1" to "{MAX_LENGTH}".')
    return key


SpaceKey = Annotated[
    str, AfterValidator(_space_number), WithJsonSchema({"type": "string", "pattern": "^[1-9][0-9]{0,2}$"})
]


class ByAnimal(Model, Generic[ValueT]):
    tiger: ValueT | None = None
    """The tiger's."""
    elephant: ValueT | None = None
    """The elephant's."""
    crocodile: ValueT | None = None
    """The crocodile's."""
    bear: ValueT | None = None
    """The bear's."""
    monkey: ValueT | None = None
    """The monkey's."""

    def given(self) -> dict[Animal, ValueT]:
        return {animal: value for animal in ANIMALS if (value := getattr(self, animal)) is not None}


class Team(ByAnimal[Space]):
    """The space of each unfinished animal of a player. 0 is the start, which is assumed for any left out."""


class Podiums(ByAnimal[Arrivals]):
    """For each species, the owners of its finished animals in order of arrival."""


class Points(ByAnimal[Prizes]):
    """For each species, the points for 1st, 2nd and 3rd place. A null, or a short list, leaves some out."""


class Landing(ByAnimal[Space | Literal["podium"]]):
    """Where animals stand after the turn: a space, or "podium". Any that are left out may end anywhere."""


class Board(Model):
    """The track, as read off the table: the printed board is not known."""

    length: Annotated[int, Field(ge=1, le=MAX_LENGTH)] | None = None
    """The number of the last space. Spaces run from 1."""
    jokers: Annotated[dict[SpaceKey, Bonus], Field(max_length=MAX_JOKERS)] | None = None
    """The bonus steps of each joker space, by the space's number. `{}` says that there are none."""


class Position(Model):
    """A race between two turns."""

    board: Board | None = None
    """Without it, only what holds on every board is decided."""
    to_move: Player | None = None
    """Whose turn it is, counted from 0. Player 0 is assumed."""
    players: Annotated[list[Team], Field(min_length=1, max_length=MAX_PLAYERS)] | None = None
    """The teams, in turn order."""
    podiums: Podiums | None = None
    """The animals that have finished."""
    points: Points | None = None
    """Needed only to score 2nd and 3rd places."""


class Move(Model):
    """A whole turn: the roll, and either `steps` or `landed`."""

    roll: Roll
    """The face that the die shows."""
    steps: Annotated[list[Animal], Field(max_length=MAX_STEPS)] | None = None
    """The animal that takes each step, in order, bonus steps included."""
    landed: Landing | None = None
    """Asks whether some order of steps ends with the animals here."""

    @model_validator(mode="after")
    def _one_form(self) -> Self:
        if (self.steps is None) == (self.landed is None):
            raise ValueError("Give either `steps` or `landed`, but not both.")
        return self


class Given(Model):
    """What the die shows, and how far the turn has come."""

    roll: Roll | None = None
    """The face that was rolled."""
    steps: Annotated[list[Animal], Field(max_length=MAX_STEPS)] | None = None
    """The steps taken so far. Only moves that begin with them are listed."""


class Scoring(Model):
    position: Position | None = None
    """One race to score."""
    rounds: Annotated[list[Position], Field(min_length=1, max_length=MAX_ROUNDS)] | None = None
    """Several races to add up, in place of `position`. Points given in one round serve for all."""
