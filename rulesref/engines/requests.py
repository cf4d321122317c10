"""The bodies that the referee accepts, built around each engine's own types."""

from dataclasses import dataclass
from typing import Annotated, Any, Generic

from pydantic import Field, create_model

from rulesref.engines.engine import AnyEngine, GivenT
from rulesref.engines.model import Model
from rulesref.engines.verdicts import MoveT, PositionT

MAX_REPLAY_MOVES = 2000
MAX_OPTIONS = 50
MAX_NAMES = 20
MAX_NAME_LENGTH = 40

Name = Annotated[str, Field(max_length=MAX_NAME_LENGTH)]


class Request(Model):
    variant: str | None = None
    """A variant's slug, house rules included. Leave it out for the base game."""
    options: Annotated[dict[str, str], Field(max_length=MAX_OPTIONS)] | None = None
    """The table's choice for each disputed reading."""
    names: Annotated[list[Name | None], Field(max_length=MAX_NAMES)] | None = None
    """The players' names in seat order, for the reply's sentences. A blank one reads as "Player 2"."""


class ValidateRequest(Request, Generic[PositionT, MoveT]):
    position: PositionT
    move: MoveT


class LegalMovesRequest(Request, Generic[PositionT, GivenT]):
    position: PositionT
    given: GivenT | None = None


class ReplayRequest(Request, Generic[PositionT, MoveT]):
    position: PositionT
    moves: Annotated[list[MoveT], Field(max_length=MAX_REPLAY_MOVES)]


class DiagramRequest(Request, Generic[PositionT, MoveT]):
    position: PositionT
    move: MoveT | None = None


@dataclass(frozen=True)
class RequestTypes:
    validate: type[ValidateRequest[Any, Any]]
    legal_moves: type[LegalMovesRequest[Any, Any]]
    replay: type[ReplayRequest[Any, Any]]
    score: type[Request]
    diagram: type[DiagramRequest[Any, Any]]

    @classmethod
    def of(cls, engine: type[AnyEngine]) -> "RequestTypes":
        position, move = engine.position_type, engine.move_type
        return cls(
            validate=specialise(ValidateRequest, position, move),
            legal_moves=specialise(LegalMovesRequest, position, engine.given_type),
            replay=specialise(ReplayRequest, position, move),
            score=create_model("ScoreRequest", __base__=(Request, engine.scoring_type)),  # type: ignore[arg-type]
            diagram=specialise(DiagramRequest, position, move),
        )


def specialise(generic: Any, *types: Any) -> Any:
    """`generic[types]`, under the generic's own name so that schemas stay readable."""
    return create_model(generic.__name__, __base__=generic[types], __doc__=generic.__doc__)
