"""What the referee answers. The same shapes serve the Python library, the API and its schema."""

from collections.abc import Callable
from enum import Enum
from typing import Annotated, Any, Generic, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, PlainSerializer, SerializationInfo, WithJsonSchema

from rulesref.engines.hexgrid import Hex

PositionT = TypeVar("PositionT")
MoveT = TypeVar("MoveT")

Ruling = Literal["legal", "illegal", "undetermined"]
Expects = Literal["integer", "boolean", "choice", "other"]
Place = Hex | int
Quote = Callable[[str], dict[str, Any]]

RULE_REF_SCHEMA = {"type": "string", "format": "rule-slug"}


def _quote_rule(slug: str, info: SerializationInfo) -> Any:
    return info.context(slug) if info.context else slug


# An engine cites an entry of its pack by slug; the service swaps in the stored entry as it replies.
RuleRef = Annotated[str, PlainSerializer(_quote_rule), WithJsonSchema(RULE_REF_SCHEMA)]


class Answer(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True, json_schema_serialization_defaults_required=True)

    def to_json(self, quote: Quote | None = None) -> dict[str, Any]:
        """Plain JSON data. `quote` turns each cited slug into the rule to show."""
        return self._dump(quote)

    def to_reply(self, quote: Quote) -> dict[str, Any]:
        """The same, to be encoded at once: it may hold tuples, and share data with this answer."""
        position = vars(self).get("position")
        if not (shared := getattr(position, "plain_fields", None)):
            return self._dump(quote)
        data = self._dump(quote, exclude={"position": shared})
        data["position"] |= {name: getattr(position, name) for name in shared}
        return data

    def _dump(self, quote: Quote | None, exclude: Any = None) -> dict[str, Any]:
        data = self.model_dump(mode="json", exclude=exclude, exclude_none=True, context=quote)
        return {name: data.get(name) for name in self.__pydantic_fields__}


class Finding(Answer):
    """A rule that the move breaks, or something that it brings about."""

    code: str
    """A stable name for this kind of finding."""
    message: str
    """What happens and where, in a player's words."""
    where: list[Place]
    """The hexes or track spaces concerned."""
    rule: RuleRef


class Citation(Enum):
    """An engine's list of findings. Each member is `(code, slug of the entry that it cites)`."""

    def __init__(self, code: str, rule: str) -> None:
        self.code = code
        self.rule = rule

    def found(self, message: str, *where: Place) -> Finding:
        """This violation or effect, in a player's words, with the hexes or spaces concerned."""
        return Finding(code=self.code, message=message, where=list(where), rule=self.rule)


class Missing(Answer):
    """A fact that nobody gave and that the answer needs."""

    pointer: str
    """Where the fact belongs in the request, as a JSON pointer."""
    question: str
    expects: Expects = "other"
    """The kind of value that answers the question. For a `boolean`, set true for yes and false for no."""
    choices: list[str] = []
    """The possible answers, when `expects` is `choice`."""


class Assumption(Answer):
    """Something ordinarily true that was taken for granted."""

    pointer: str
    """Where the request could have said otherwise, as a JSON pointer."""
    statement: str
    decisive: bool = False
    """Whether the verdict or the winners could differ without it. If so, `summary` states it too."""


class Dependency(Answer):
    """Another reading of a disputed rule, under which the verdict would differ."""

    option: str
    value: str
    verdict: Ruling
    rule: RuleRef


class Outcome(Answer):
    """How the game ended."""

    reason: str
    winners: list[int]
    """Players, counted from 0. Empty while `missing` still asks for what decides the winner."""


class Verdict(Answer, Generic[PositionT, MoveT]):
    """The ruling on one move."""

    verdict: Ruling
    summary: str
    violations: list[Finding] = []
    """Every rule that the move breaks."""
    depends_on: list[Dependency] = []
    missing: list[Missing] = []
    assumed: list[Assumption] = []
    effects: list[Finding] = []
    """What a legal move brings about."""
    suggestions: list[MoveT] = []
    """Up to three legal moves near an illegal one."""
    move: MoveT | None = None
    """The move in full, when the referee had to work out part of it."""
    position: PositionT | None = None
    """The position after a legal move; it can be sent back as it is."""
    outcome: Outcome | None = None
    """Null until the game ends."""


class Replay(Verdict[PositionT, MoveT], Generic[PositionT, MoveT]):
    """The ruling on the first move that is not legal, or else on the last."""

    played: int
    """How many moves were accepted."""


class LegalMoves(Answer, Generic[MoveT]):
    """The moves open to the player."""

    moves: list[MoveT] = []
    missing: list[Missing] = []
    """Facts without which the list may be incomplete."""
    assumed: list[Assumption] = []


class ScoreLine(Answer):
    label: str
    points: int
    rule: RuleRef


class PlayerScore(Answer):
    player: int
    total: int
    """The sum of the lines. It is incomplete while `missing` asks for points."""
    lines: list[ScoreLine]


class Scores(Answer):
    """Each player's points, line by line."""

    scores: list[PlayerScore]
    winners: list[int]
    """Empty while a missing fact could change who wins."""
    summary: str
    """The result in a player's words, with any tie-break or medal."""
    missing: list[Missing] = []
    assumed: list[Assumption] = []
    depends_on: list["ScoreDependency"] = []


class ScoreDependency(Answer):
    """Another reading of a disputed rule, under which the totals or the winners would differ."""

    option: str
    value: str
    totals: list[int]
    winners: list[int]
    rule: RuleRef
