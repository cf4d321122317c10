"""The shape of a pack file, in YAML or JSON."""

import re
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictFloat, StrictInt

FORMAT_VERSION = 1
SLUG_PATTERN = r"^[a-z0-9]+([._-][a-z0-9]+)*$"
MAX_SLUG = 100
MAX_NUMBER = 60
MAX_NAME = 200

Authority = Literal["rulebook", "community", "editorial", "unknown"]
Slug = Annotated[str, Field(pattern=SLUG_PATTERN, max_length=MAX_SLUG)]
Players = Annotated[int, Field(ge=0, le=100_000)]
Cell = StrictBool | StrictInt | StrictFloat | str | None


def is_slug(text: str) -> bool:
    return len(text) <= MAX_SLUG and re.fullmatch(SLUG_PATTERN, text) is not None


class Part(BaseModel):
    # The YAML reader yields a number only when writing it back gives the same characters.
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


class Credit(Part):
    """A document that the pack's facts come from."""

    title: str
    url: str = ""
    note: str = ""


class GameInfo(Part):
    slug: Slug
    name: Annotated[str, Field(min_length=1, max_length=MAX_NAME)]
    summary: str = ""
    aliases: list[str] = []
    """Other names that players call the game."""
    designer: str = ""
    publisher: str = ""
    year: Annotated[int, Field(ge=-9999, le=9999)] | None = None
    min_players: Players | None = None
    max_players: Players | None = None
    sources: list[Credit] = []


class VariantInfo(Part):
    slug: Slug
    name: Annotated[str, Field(min_length=1, max_length=MAX_NAME)]
    summary: str = ""
    aliases: list[str] = []
    author: str = ""
    based_on: Slug | None = None
    """For house rules: the variant that they build on."""
    options: dict[str, str] = {}
    """For house rules: the engine options that they preset."""


class Provenance(Part):
    """What an entry inherits, when it does not say, from its parent rule or its file's `defaults`."""

    authority: Authority | None = None
    source: str | None = None
    variant: Slug | None = None


class EntryFields(Provenance):
    id: Slug
    number: Annotated[str, Field(max_length=MAX_NUMBER)] = ""
    page: Annotated[int, Field(ge=1, le=100_000)] | None = None
    parent: Slug | None = None
    """The rule that it stands under, when it is not written inside that rule."""
    see: list[Slug] = []
    replaces: list[Slug] = []


class RuleFields(EntryFields):
    title: str = ""
    text: str = ""
    rules: list["RuleFields"] = []


class ClarificationFields(EntryFields):
    question: str
    answer: str


class Column(Part):
    key: Annotated[str, Field(min_length=1, max_length=MAX_SLUG)]
    label: str
    type: Literal["text", "integer", "number", "boolean"] = "text"
    blank: str = ""
    """What an empty cell means, such as "not known"."""


class TableFields(EntryFields):
    title: str
    text: str = ""
    columns: Annotated[list[Column], Field(min_length=1)]
    rows: list[dict[str, Cell]]


class TermFields(EntryFields):
    term: str
    definition: str
    aliases: dict[str, list[str]] = {}
    """Other words for it by language code; `en` holds synonyms and table slang."""


class TipFields(EntryFields):
    title: str
    text: str


class Example(Part):
    """A request to the referee, with the verdict that a test holds it to."""

    id: Slug
    title: str
    dispute: bool = False
    """Offer it on the referee page as a ready-made dispute."""
    illustrates: list[Slug] = []
    """The rules that show its diagram."""
    variant: Slug | None = None
    options: dict[str, str] = {}
    position: dict[str, Any]
    move: dict[str, Any]
    verdict: Literal["legal", "illegal", "undetermined"]

    def request(self) -> dict[str, Any]:
        """The body to send to `validate/` or `diagram/`."""
        return self.model_dump(include={"variant", "options", "position", "move"}, exclude_defaults=True)


class PackFile(Part):
    """One file. A pack may be spread over many, of which exactly one holds `game`."""

    format: Literal[1] = 1
    game: GameInfo | None = None
    variants: list[VariantInfo] = []
    defaults: Provenance = Provenance()
    rules: list[RuleFields] = []
    clarifications: list[ClarificationFields] = []
    tables: list[TableFields] = []
    terms: list[TermFields] = []
    tips: list[TipFields] = []
    examples: list[Example] = []
    order: list[Slug] = []
    """The reading order of this file's entries, when it is not the order in which they are written."""
