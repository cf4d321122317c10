"""The questions that every game answers."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, TypeVar

from rulesref.engines.model import Model
from rulesref.engines.options import Option, Reading
from rulesref.engines.verdicts import (
    Assumption,
    Citation,
    Finding,
    LegalMoves,
    Missing,
    MoveT,
    Outcome,
    PositionT,
    Ruling,
    Scores,
)
from rulesref.problems import NotFound

GivenT = TypeVar("GivenT")
ScoringT = TypeVar("ScoringT")

Tables = Mapping[str, Sequence[Mapping[str, Any]]]
"""The rows of each table in the game's shipped pack, by the table's slug."""


@dataclass(slots=True)
class Judgement(Generic[PositionT, MoveT]):
    """An engine's view of one move: illegal with violations, legal with a position, else undetermined."""

    violations: list[Finding] = field(default_factory=list)
    missing: list[Missing] = field(default_factory=list)
    assumed: list[Assumption] = field(default_factory=list)
    effects: list[Finding] = field(default_factory=list)
    position: PositionT | None = None
    outcome: Outcome | None = None
    move: MoveT | None = None
    summary: str = ""
    """Left empty, it is made from the findings. Either way, the decisive assumptions are added to it."""
    carried: list[Assumption] = field(default_factory=list)
    """What only the next position rests on. A replay that plays on from there adds these to `assumed`."""

    @property
    def verdict(self) -> Ruling:
        if self.violations:
            return "illegal"
        return "undetermined" if self.position is None else "legal"


class Engine(ABC, Generic[PositionT, MoveT, GivenT, ScoringT]):
    """One game's rules. No method changes its arguments, and pointers start at the request's root."""

    game: ClassVar[str]
    variants: ClassVar[tuple[str, ...]] = ()
    options: ClassVar[tuple[Option, ...]] = ()

    faults: ClassVar[type[Citation]]
    """Every violation that the engine can report."""
    notes: ClassVar[type[Citation]] = Citation
    """Everything else that it cites: effects and score lines."""

    position_type: ClassVar[type[Model]]
    move_type: ClassVar[Any]
    """A Model, or a discriminated union of them."""
    given_type: ClassVar[type[Model]] = Model
    """What chance dealt: the `given` of `legal-moves`."""
    scoring_type: ClassVar[type[Model]] = Model
    """The fields of a `score` request, beside `variant`, `options` and `names`."""
    scoring_example: ClassVar[Mapping[str, Any]] = {}
    """A `score` request for the API docs, where one of the pack's example positions would not do."""

    def __init__(self, tables: Tables) -> None:
        self.tables = tables

    @classmethod
    def cited_rules(cls) -> frozenset[str]:
        """The slug of every entry that this engine can cite."""
        cited: list[Citation | Option] = [*cls.faults, *cls.notes, *cls.options]
        return frozenset(item.rule for item in cited)

    @abstractmethod
    def check_position(self, position: PositionT, reading: Reading) -> None:
        """Raise InvalidInput if no game could stand like this."""

    @abstractmethod
    def judge(self, position: PositionT, move: MoveT, reading: Reading) -> Judgement[PositionT, MoveT]:
        """Judge a move in a checked position. Raise InvalidInput if the move makes no sense there."""

    @abstractmethod
    def legal_moves(self, position: PositionT, given: GivenT | None, reading: Reading) -> LegalMoves[MoveT]:
        """List moves that `judge` finds legal as they are."""

    def nearby_moves(self, position: PositionT, move: MoveT, reading: Reading) -> Iterable[MoveT]:
        """Legal moves to suggest in place of an illegal one, nearest first. Only the first few are drawn."""
        return ()

    def score(self, scoring: ScoringT, reading: Reading) -> Scores:
        """Score a position or a scorepad, after checking it."""
        raise NotFound(f"The {self.game} referee does not keep score.")

    def diagram(
        self,
        position: PositionT,
        move: MoveT | None,
        judgement: Judgement[PositionT, MoveT] | None,
        reading: Reading,
    ) -> str:
        """Draw the position as SVG, with the move and its violations marked."""
        raise NotFound(f"The {self.game} referee draws no diagrams.")


AnyEngine = Engine[Any, Any, Any, Any]
