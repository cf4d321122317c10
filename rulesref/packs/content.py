"""A pack in memory: what readers and importers produce, and what the library stores."""

from dataclasses import dataclass, field
from typing import Any

from rulesref.packs.checklists.schema import Checklist
from rulesref.packs.kinds import Kind as Kind
from rulesref.packs.schema import (
    Authority,
    Cell,
    Column,
    Details,
    DocumentInfo,
    Example,
    GameInfo,
    VariantInfo,
)
from rulesref.packs.scorepads import Scorepad

DETAILS = tuple(Details.model_fields)


@dataclass(slots=True, kw_only=True)
class PackEntry:
    """Any kind of entry. It names other entries by slug, so a pack can be stored under any game."""

    slug: str
    kind: Kind
    title: str = ""
    """A clarification's question, a term's word, or else the heading."""
    text: str = ""
    number: str = ""
    authority: Authority = "rulebook"
    source: str = ""
    page: int | None = None
    variant: str | None = None
    parent: str | None = None
    links: list[str] = field(default_factory=list)
    """A rule's cross-references, or the rules that another kind of entry concerns."""
    replaces: list[str] = field(default_factory=list)
    columns: list[Column] = field(default_factory=list)
    rows: list[dict[str, Cell]] = field(default_factory=list)
    aliases: dict[str, list[str]] = field(default_factory=dict)
    attributes: dict[str, str] = field(default_factory=dict)
    # Those that follow are described in schema.Details.
    asked: list[str] = field(default_factory=list)
    date: str = ""
    given_by: str = ""
    amends: list[str] = field(default_factory=list)
    proposed: list[str] = field(default_factory=list)
    unlinked: list[str] = field(default_factory=list)
    outdated: dict[str, str] = field(default_factory=dict)
    printed: dict[str, str] = field(default_factory=dict)
    boxes: list[list[float]] = field(default_factory=list)
    ocr: bool = False
    pdf: str = ""
    has_picture: bool = field(default=False, compare=False)
    """Whether the library holds that PDF. No file says so."""
    origin: str = field(default="", compare=False)
    """Where it was read, as `file:line`, for error messages."""

    def details(self) -> dict[str, Any]:
        """Those of schema.Details that it has."""
        return {name: value for name in DETAILS if (value := getattr(self, name))}


@dataclass(slots=True, kw_only=True)
class Pack:
    """Entries are in reading order, each rule after its parent."""

    game: GameInfo
    variants: list[VariantInfo] = field(default_factory=list)
    documents: list[DocumentInfo] = field(default_factory=list)
    entries: list[PackEntry] = field(default_factory=list)
    examples: list[Example] = field(default_factory=list)
    checklists: list[Checklist] = field(default_factory=list)
    scorepad: Scorepad | None = None

    def tables(self) -> dict[str, list[dict[str, Any]]]:
        """The rows of each table by slug: the printed numbers that an engine is handed."""
        return {entry.slug: entry.rows for entry in self.entries if entry.kind == "scoring-table"}
