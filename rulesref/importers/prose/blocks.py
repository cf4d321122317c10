"""The unit of running text: first a line, then the paragraph that the line opens."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Literal

from rulesref.importers.passages import Place


class Level(IntEnum):
    """How high a heading stands when only its look tells. Markup and type sizes give 1 to 6."""

    LOWEST_MARKED = 6
    PART = 7
    CHAPTER = 8
    CAPITALS = 9
    PLAIN = 10
    BOLD = 11
    ASIDE = 19
    RUN_IN = 20
    RULE = 30


@dataclass(slots=True, kw_only=True)
class Block:
    text: str
    origin: str
    kind: Literal["paragraph", "heading", "item", "table", "verbatim"] = "paragraph"
    page: int | None = None
    turns: tuple[tuple[int, int], ...] = ()
    """About where in its text each further page begins, with that page's number."""
    gap: bool = False
    """Whether blank space comes before it."""
    wrapped: bool | None = None
    """Whether it carries on the line before, where the page's layout tells."""
    plain: bool = False
    """Whether it is a caption or a note, which opens no entry however it looks."""
    places: tuple[Place, ...] = ()
    indent: int = 0
    bold: str = ""
    """The first words in bold."""
    level: int = 0
    """A heading's rank, where 1 is the highest."""
    depth: int = 0
    """How many lists it stands in."""
    prefix: str = ""
    """The number or bullet as written, which `text` leaves out."""
    number: str = ""
    """A whole rule number."""
    marker: str = ""
    """A list item's own digits or letter."""
    lead: str = ""
    """The start of `text`, where that is a title."""
    rows: tuple[list[str], ...] = ()
    anchors: tuple[str, ...] = ()
    targets: tuple[str, ...] = ()
    """The anchors that it links to."""

    @property
    def guessed(self) -> bool:
        """Whether a heading's level comes from its look alone."""
        return self.level > Level.LOWEST_MARKED

    @property
    def label(self) -> str:
        """The word before its number, such as "article"."""
        word = self.prefix.lower().partition(" ")[0]
        return (
            word
            if " " in self.prefix and word[0].isalpha() and word.rstrip(".") != self.number.lower()
            else ""
        )

    @property
    def written(self) -> str:
        bullet = self.kind == "item" and not self.marker
        return f"{'-' if bullet else self.prefix} {self.text}".strip()

    @property
    def body(self) -> str:
        """The text after the title."""
        if not self.lead:
            return self.text
        rest = self.text[len(self.lead) :].lstrip(" \xa0.:–—")
        return rest.removeprefix("- ")
