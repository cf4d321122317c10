"""A rulebook in reading order, cut into pages that stay quick however long the book is."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from rulesref.library.models import Entry, Game, Kind
from rulesref.library.queries import Scope
from rulesref.library.queries.labels import SOURCED, label_of
from rulesref.library.queries.rulebook import Node, Rulebook, rulebook
from rulesref.packs.kinds import KINDS
from rulesref.web.labels import styled
from rulesref.web.prose import Linker

PAGE_ENTRIES = 300
PAGE_CHARACTERS = 120_000
MAX_CONTENTS = 200
MAX_CHAPTERS = 400
HEADING_WORDS = 8

APPENDICES = {name: kind.heading for name, kind in KINDS.items() if name != Kind.RULE}
APPENDICES[Kind.CLARIFICATION] = "Other questions"


@dataclass(slots=True)
class Line:
    """An entry in its place, or the heading of a document or an appendix."""

    anchor: str
    depth: int
    node: Node | None = None
    heading: str = ""
    page: int = 1

    @property
    def label(self) -> str:
        return (self.node.entry.title or self.node.entry.text[:60]) if self.node else self.heading


class Outline:
    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self.lines = [*_document_lines(book), *_appendix_lines(book)]
        self.pages = _paginate(self.lines)
        self.contents = self._contents()
        self.index = {line.node.entry.id: at for at, line in enumerate(self.lines) if line.node}
        entries = [node.entry for node in book.nodes.values()]
        self.linker = Linker(entries)
        rules = (entry for entry in entries if entry.kind == Kind.RULE and entry.authority in SOURCED)
        labels = Counter(styled(label_of(rule, book.in_force), rule.authority, rule.source) for rule in rules)
        self.usual_label = max(labels, key=labels.__getitem__, default=None)
        """The one label that may be left off the entries that have it."""

    def _contents(self) -> list[Line]:
        """Two levels of sections if they fit, else the chapters. A book that has none lists its pages."""
        top = [line for line in self.lines if line.depth == 0]
        sections = [line for line in self.lines if line.depth == 0 or (line.depth == 1 and _is_section(line))]
        if len(sections) <= MAX_CONTENTS:
            return sections
        headings = [line for line in top if _is_heading(line)]
        chapters = [
            line for line in headings if not line.node or line.node.children or not line.node.entry.text
        ]
        fitting = (lines for lines in (headings, chapters) if 1 < len(lines) <= MAX_CHAPTERS)
        return next(fitting, [page[0] for page in self.pages if page])

    def line_of(self, entry_id: str) -> Line | None:
        """Where an entry is printed; a clarification goes by the first entry that it stands under."""
        node = self.book.nodes.get(entry_id)
        places = [entry_id, *node.links, node.notice and node.notice.see] if node else []
        return next((self.lines[self.index[id_]] for id_ in places if id_ in self.index), None)

    def above(self, entry_id: str) -> list[Line]:
        """The sections that hold an entry, outermost first."""
        at = self.index.get(entry_id, 0)
        trail = self.lines[at : at + 1]
        for line in reversed(self.lines[:at]):
            if line.depth < trail[0].depth:
                trail.insert(0, line)
        return trail[:-1]

    def below(self, entry_id: str) -> list[Line]:
        node = self.book.nodes.get(entry_id)
        return list(_rule_lines(node.children)) if node else []


def outline(scope: Scope, game: Game) -> Outline:
    return _outline(scope, game, game.revision)


def outline_for(scope: Scope, entry: Entry) -> tuple[Outline, Node]:
    """An entry with its notice under the scope's variants, and the outline in which to show it."""
    whole = outline(scope, entry.game)
    notice = whole.book.in_force.notice(entry.id, entry.variant_slug)
    if entry.id not in whole.book.nodes:
        # It is not in force at this table, so show it among the rules that it belongs with.
        whole = outline(scope.with_variants(entry.variant_slug), entry.game)
    return whole, replace(whole.book.nodes.get(entry.id) or Node(entry, [], []), notice=notice)


@lru_cache(maxsize=8)
def _outline(scope: Scope, game: Game, revision: str) -> Outline:
    return Outline(rulebook(scope, game))


def _is_section(line: Line) -> bool:
    return bool(line.node and line.node.children and line.node.entry.title)


def _is_heading(line: Line) -> bool:
    """Some books give a heading as an untitled rule: a few words that are no sentence."""
    if line.node is None or line.node.entry.title:
        return True
    text = line.node.entry.text
    return 0 < len(text.split()) <= HEADING_WORDS and not text.endswith((".", ":", ";", ","))


def _document_lines(book: Rulebook) -> Iterator[Line]:
    """The rules. Each document that was imported beside the first starts under its name."""
    names = {document.name: document.slug for document in book.documents if document.named}
    for at, node in enumerate(book.rules):
        if not node.replaces and (slug := names.pop(node.entry.source, None)) and at:
            yield Line(f"document-{slug}", 0, heading=node.entry.source)
        yield from _rule_lines([node])


def _rule_lines(rules: list[Node]) -> Iterator[Line]:
    waiting = [(0, node) for node in reversed(rules)]
    while waiting:
        depth, node = waiting.pop()
        yield Line(node.entry.id, depth, node)
        waiting += [(depth + 1, child) for child in reversed(node.children)]


def _appendix_lines(book: Rulebook) -> Iterator[Line]:
    hosts = (node for node in book.nodes.values() if node.entry.kind != Kind.CLARIFICATION)
    placed = {clarification.entry.id for node in hosts for clarification in node.clarifications}
    for kind, heading in APPENDICES.items():
        nodes = [node for node in book.of_kind(kind) if node.entry.id not in placed]
        if kind == Kind.TERM:
            nodes.sort(key=lambda node: (node.notice is not None, node.entry.title.casefold()))
        if nodes:
            yield Line(f"{kind}s", 0, heading=heading)
            yield from (Line(node.entry.id, 1, node) for node in nodes)


def _paginate(lines: list[Line]) -> list[list[Line]]:
    """Once a page is full it ends at the next section, or at half as long again if none comes."""
    pages: list[list[Line]] = [[]]
    characters = 0
    for line in lines:
        fullness = max(len(pages[-1]) / PAGE_ENTRIES, characters / PAGE_CHARACTERS)
        if fullness >= (1 if line.node is None or _is_section(line) else 1.5):
            pages.append([])
            characters = 0
        line.page = len(pages)
        pages[-1].append(line)
        characters += len(line.node.entry.text) if line.node else 0
    return pages
