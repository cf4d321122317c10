"""What search returns: plain dictionaries, ready to be sent as JSON."""

from typing import Annotated, Literal

from pydantic import Field, WithJsonSchema
from typing_extensions import TypedDict

from rulesref.library.queries.aids import ChecklistOffer
from rulesref.library.queries.in_force import NoticeCode
from rulesref.packs.kinds import Kind
from rulesref.packs.schema import Authority

Outcome = Literal["answer", "closest", "nothing"]
Mode = Literal["best", "words"]
Span = Annotated[
    tuple[int, int],
    WithJsonSchema({"type": "array", "items": {"type": "integer"}, "minItems": 2, "maxItems": 2}),
]
Relation = Literal["replaces", "replaced-by", "clarification", "cites", "cited-by", "similar"]


class Found(TypedDict):
    """An entry, as search quotes it."""

    id: str
    game: str
    variant: Annotated[str | None, Field(description="Null for an entry of the base game.")]
    kind: Kind
    number: Annotated[str, Field(description="Empty when the entry has none.")]
    title: Annotated[str, Field(description="For a clarification, its question.")]
    section: Annotated[str, Field(description="The nearest heading above it; empty when there is none.")]
    text: Annotated[str, Field(description="A clarification's answer; a table's rows, spelled out.")]
    authority: Authority
    url: str
    source: Annotated[str, Field(description="The document that it comes from.")]
    page: Annotated[int | None, Field(description="Its printed page in that document, if known.")]
    link: Annotated[str, Field(description="The path of its web page.")]
    page_image: Annotated[
        str | None, Field(description="For an entry from a PDF, the path of a picture of its page.")
    ]
    ocr: Annotated[bool, Field(description="Its text was read from a scan, so it may have been misread.")]
    attributes: Annotated[dict[str, str] | None, Field(description="A card's other facts, such as its cost.")]


class HitNotice(TypedDict):
    """Why an entry may not be true at this table."""

    code: NoticeCode
    message: str
    see: Annotated[str | None, Field(description="The id of the entry to read instead.")]


class Hit(Found):
    excerpt: Annotated[
        Span,
        Field(
            description="`[start, end)` in `text`: the passage that answers, at most 400 code points long."
        ),
    ]
    label: Annotated[str, Field(description="Whose word it is, as a player should be told.")]
    notice: HitNotice | None
    checklists: Annotated[list[ChecklistOffer], Field(description="Those that judge moves by this entry.")]
    highlights: Annotated[
        list[Span],
        Field(description="`[start, end)` ranges of `text` that match, counted in Unicode code points."),
    ]
    score: Annotated[float, Field(description="From 0 to 1; comparable within one reply only.")]


class SearchResults(TypedDict):
    query: str
    corrected: Annotated[str | None, Field(description="The question with its typos mended, if it had any.")]
    confident: Annotated[bool, Field(description="True when the first excerpt probably is the answer.")]
    outcome: Annotated[
        Outcome,
        Field(
            description="`answer` when confident; `nothing` when no entry seems to be on the subject; "
            "otherwise `closest`, and the answer may well be among the results."
        ),
    ]
    mode: Annotated[Mode, Field(description="The ranking that really ran.")]
    results: list[Hit]


class Suggestion(TypedDict):
    text: Annotated[str, Field(description="What to put in the search box.")]
    id: Annotated[str | None, Field(description="The entry with this title; null for a completed word.")]
    game: str | None
    kind: Kind | None
    url: str | None


class Suggestions(TypedDict):
    query: str
    results: list[Suggestion]


class Neighbour(Found):
    relation: Relation


class Neighbours(TypedDict):
    id: str
    results: list[Neighbour]
