"""A rulebook in reading order, cut into pages that stay quick however long the book is."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from rulesref.library.models import Authority, Game, Kind
from rulesref.library.queries import Scope
from rulesref.library.queries.rulebook import Node, Rulebook, rulebook
from rulesref.web.prose import Linker

PAGE_ENTRIES = 300
PAGE_CHARACTERS = 120_000
MAX_CONTENTS = 200
# Only these may go without a label on each entry.
SOURCED = (Authority.RULEBOOK, Authority.COMMUNITY)

APPENDICES = {
    Kind.SCORING_TABLE: "Tables",
    Kind.CLARIFICATION: "Other questions",
    Kind.TIP: "Tips",
    Kind.TERM: "Glossary",
}


@dataclass(slots=True)
class Line:
    """An entry in its place, or the heading of an appendix."""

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
        self.lines = [*_rule_lines(book.rules), *_appendix_lines(book)]
        self.pages = _paginate(self.lines)
        self.contents = self._contents()
        self.index = {line.node.entry.id: at for at, line in enumerate(self.lines) if line.node}
        entries = [node.entry for node in book.nodes.values()]
        self.linker = Linker(entries)
        authorities = Counter(e.authority for e in entries if e.kind == Kind.RULE and e.authority in SOURCED)
        self.usual_authority = max(authorities, key=authorities.__getitem__, default="")

    def _contents(self) -> list[Line]:
        """Two levels of sections if they fit, else one, else where each page starts."""
        top = [line for line in self.lines if line.depth == 0]
        sections = [line for line in self.lines if line.depth == 0 or (line.depth == 1 and _is_section(line))]
        starts = [page[0] for page in self.pages if page]
        return next((lines for lines in (sections, top) if len(lines) <= MAX_CONTENTS), starts)

    def line_of(self, entry_id: str) -> Line | None:
        """Where an entry is printed; a clarification goes by the first entry that it stands under."""
        node = self.book.nodes.get(entry_id)
        places = [entry_id, *node.links] if node else []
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


@lru_cache(maxsize=8)
def _outline(scope: Scope, game: Game, revision: str) -> Outline:
    return Outline(rulebook(scope, game))


def _is_section(line: Line) -> bool:
    return bool(line.node and line.node.children and line.node.entry.title)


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
            nodes.sort(key=lambda node: node.entry.title.casefold())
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
