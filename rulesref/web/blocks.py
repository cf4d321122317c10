"""Entries made ready for a template: linked text, tables, clarifications and diagrams."""

from collections.abc import Iterable
from dataclasses import dataclass
from urllib.parse import quote

from django.urls import reverse

from rulesref.library.models import Entry, Kind
from rulesref.library.queries.in_force import Notice
from rulesref.library.queries.labels import label_of
from rulesref.library.queries.rulebook import Node
from rulesref.packs.schema import Column, Example
from rulesref.packs.tables import cell_text
from rulesref.web.labels import Label, credited, styled
from rulesref.web.outline import Line, Outline
from rulesref.web.pages import engine_can

MAX_INDENT = 4


@dataclass(frozen=True, slots=True)
class Link:
    text: str
    url: str = ""
    kind: str = ""


@dataclass(frozen=True, slots=True)
class Figure:
    example: Example
    rules_in_play: str
    """Named when the example is judged under other rules than the page shows."""


@dataclass(frozen=True, slots=True)
class Table:
    title: str
    columns: list[Column]
    rows: list[list[tuple[Column, str]]]


def table_of(entry: Entry) -> Table | None:
    columns = [Column(**column) for column in entry.columns]
    rows = [[(column, cell_text(column, row.get(column.key))) for column in columns] for row in entry.rows]
    return Table(entry.title, columns, rows) if columns else None


@dataclass(frozen=True, slots=True)
class Block:
    entry: Entry
    depth: int
    url: str
    printed_url: str
    """Empty unless the library holds the PDF that it came from."""
    spans: list[Link]
    see: list[Link]
    variant: str
    label: Label
    notice: Notice | None
    amended_by: list[Link]
    table: Table | None
    figures: list[Figure]
    clarifications: list["Block"]

    @property
    def heading_level(self) -> int:
        return self.depth + 2


class Typesetter:
    """Sets the entries of one page. Links to entries on that page stay on it; the rest go to permalinks."""

    def __init__(self, outline: Outline, lines: Iterable[Line], variant: str | None) -> None:
        """`variant` is the table's choice, which links carry on."""
        self._outline = outline
        self._on_page = {line.anchor for line in lines}
        game, self._state, self._variant = outline.book.game, outline.book.in_force, variant
        self._variants: dict[str | None, str] = {s: credited(v) for s, v in self._state.all_variants.items()}
        drawn = game.examples if engine_can(game.slug, "diagram") else []
        self._examples = [Example.model_validate(example) for example in drawn]
        self._permalink = reverse("web:entry", args=["ID"])

    def permalink(self, entry: Entry, subpage: str = "") -> str:
        address = self._permalink.replace("ID", quote(entry.id, safe=":")) + subpage
        return f"{address}?variant={self._variant}" if self._variant else address

    def _link(self, text: str, target: Entry) -> Link:
        return Link(
            text, f"#{target.id}" if target.id in self._on_page else self.permalink(target), target.kind
        )

    def block(self, node: Node, depth: int = 0) -> Block:
        entry, nodes = node.entry, self._outline.book.nodes
        spans = self._outline.linker.spans(entry, node.links)
        under = [] if entry.kind == Kind.CLARIFICATION else node.clarifications
        shown = {span.target.id for span in spans if span.target} | {other.entry.id for other in under}
        return Block(
            entry=entry,
            depth=min(depth, MAX_INDENT),
            url=self.permalink(entry),
            printed_url=self.permalink(entry, "page/") if entry.has_picture else "",
            spans=[self._link(span.text, span.target) if span.target else Link(span.text) for span in spans],
            see=[
                self._link(str(nodes[id_].entry), nodes[id_].entry) for id_ in node.links if id_ not in shown
            ],
            variant=self._variants.get(entry.variant_slug, ""),
            label=styled(label_of(entry, self._state), entry.authority, entry.source),
            notice=node.notice,
            amended_by=[self._amendment(other.entry) for other in node.amended_by],
            table=table_of(entry),
            figures=[
                self._figure(example) for example in self._examples if entry.slug in example.illustrates
            ],
            clarifications=[self.block(other) for other in under],
        )

    def blocks(self, lines: Iterable[Line]) -> list[tuple[Line, Block | None]]:
        return [(line, self.block(line.node, line.depth) if line.node else None) for line in lines]

    def _amendment(self, entry: Entry) -> Link:
        return self._link(f"{self._variants.get(entry.variant_slug) or entry.source}: {entry}", entry)

    def _figure(self, example: Example) -> Figure:
        differs = example.variant != self._outline.book.variant
        return Figure(example, self._variants.get(example.variant, "Base game") if differs else "")
