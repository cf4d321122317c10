"""The shape of a pack's game, variants and entries, in YAML or JSON."""

import datetime
import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StrictBool, StrictFloat, StrictInt

FORMAT_VERSION = 1
SLUG_PATTERN = r"^[a-z0-9]+([._-][a-z0-9]+)*$"
MAX_SLUG = 100
MAX_NUMBER = 60
MAX_NAME = 200
MAX_ASKED = 100
MAX_PHRASING = 300
MAX_ATTRIBUTES = 200
REPLACES_MARK = "replaces: "
"""Begins an `unlinked` reference to what the entry replaces."""
LANGUAGE_PATTERN = r"^([a-z]{2,3}(-[A-Za-z0-9]{2,8}){0,2})?$"

Authority = Literal["rulebook", "community", "editorial", "unknown"]
VariantKind = Literal["variant", "expansion", "house-rules"]
Slug = Annotated[str, Field(pattern=SLUG_PATTERN, max_length=MAX_SLUG)]
Players = Annotated[int, Field(ge=0, le=100_000)]
Cell = StrictBool | StrictInt | StrictFloat | str | None


def is_slug(text: str) -> bool:
    return len(text) <= MAX_SLUG and re.fullmatch(SLUG_PATTERN, text) is not None


def is_date(text: str) -> bool:
    """Whether it is a year, a month or a day, as 2024, 2024-03 or 2024-03-05."""
    if not re.fullmatch(r"[0-9]{4}(-[0-9]{2}){0,2}", text):
        return False
    try:
        datetime.date.fromisoformat(f"{text}-01-01"[:10])
    except ValueError:
        return False
    return True


def _date(text: str) -> str:
    if text and not is_date(text):
        raise ValueError("Write a date as 2024-03-05, 2024-03 or 2024.")
    return text


def _phrasings(texts: list[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, (" ".join(text.split()) for text in texts))))


Date = Annotated[str, AfterValidator(_date)]
Name = Annotated[str, Field(max_length=MAX_NAME)]
Phrasing = Annotated[str, Field(max_length=MAX_PHRASING)]
Asked = Annotated[list[Phrasing], Field(max_length=MAX_ASKED), AfterValidator(_phrasings)]
Attributes = Annotated[dict[Name, str], Field(max_length=MAX_ATTRIBUTES)]
Box = Annotated[
    list[Annotated[StrictInt | StrictFloat, Field(ge=0, le=100_000)]], Field(min_length=5, max_length=5)
]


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
    private: bool = False
    takes_questions: bool = False


class DocumentInfo(Part):
    """What is known about the entries that have one `source`."""

    name: str
    slug: Slug | None = None
    """It outlasts a change of name. By default it is made of the name."""
    language: Annotated[str, Field(pattern=LANGUAGE_PATTERN)] = ""
    date: Date = ""
    named: bool = False
    """Whether a person chose its name. An import that names no document leaves such a one alone."""


class VariantInfo(Part):
    slug: Slug
    name: Annotated[str, Field(min_length=1, max_length=MAX_NAME)]
    summary: str = ""
    aliases: list[str] = []
    author: str = ""
    kind: VariantKind = "variant"
    based_on: Slug | None = None
    """For house rules: the variant that they build on."""
    options: dict[str, str] = {}
    """For house rules: the engine options that they preset."""


class Provenance(Part):
    """What an entry inherits, when it does not say, from its parent rule or its file's `defaults`."""

    authority: Authority | None = None
    source: str | None = None
    variant: Slug | None = None


class Printed(Part):
    """The published wording of an entry that was edited."""

    title: str = ""
    text: str = ""


class Details(Part):
    """The fields that any entry may have and most lack. Packs and the library name them alike."""

    asked: Asked = []
    """The ways in which players ask for it: searched, and never shown as rule text."""
    date: Date = ""
    given_by: Name = ""
    amends: list[Slug] = []
    """The entries on the same subject that this one comes before. They stay in force."""
    proposed: list[Slug] = []
    """The same, as guessed by an import and not yet confirmed."""
    unlinked: list[Name] = []
    """The names and numbers that it cites and that match no entry yet."""
    outdated: dict[Slug, Name] = {}
    """The entries that changed after it was written, each with a digest of its wording then."""
    printed: Printed | None = None
    boxes: list[Box] = []
    """Where it stands in its PDF: the file's page from 1, then left, top, right and bottom as fractions."""
    ocr: bool = False
    pdf: Annotated[str, Field(pattern=r"^([0-9a-f]{64})?$")] = ""
    """The SHA-256 of the file that `boxes` refer to."""


class EntryFields(Provenance, Details):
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
    attributes: Attributes = {}
    """A card's or component's other facts, such as its cost."""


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
