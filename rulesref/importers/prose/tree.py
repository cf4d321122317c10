"""The entries of a document while their text is still coming in."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from rulesref.importers.draft import Draft, Reading
from rulesref.importers.numbering import steps
from rulesref.importers.prose import signals
from rulesref.importers.prose.blocks import Block, Level
from rulesref.importers.prose.signals import Mode
from rulesref.packs.content import Kind, PackEntry
from rulesref.packs.markdown_export import AUTHORITY_NOTES

_AUTHORITIES = {note: authority for authority, note in AUTHORITY_NOTES.items()}


@dataclass(slots=True, eq=False)
class Section:
    draft: Draft
    opener: Block
    parent: "Section | None"
    level: int
    mode: Mode
    pieces: list[str] = field(default_factory=list)
    """Its paragraphs, each after its separator."""
    length: int = 0
    children: list["Section"] = field(default_factory=list)
    outer: "Section | None" = None
    """For a short count, the numbered rule within which it counts."""
    items: int = 0
    """The last of its list items that became a rule."""
    keeps_lists: bool = False
    """Whether further list items stay in its text."""
    last_step: str = ""
    """The marker of the latest list item in its text."""

    @property
    def entry(self) -> PackEntry:
        return self.draft.entry

    def write(self, text: str, block: Block) -> None:
        self.draft.places += [place._replace(start=self.length + place.start) for place in block.places]
        if text in _AUTHORITIES:
            self.entry.authority = _AUTHORITIES[text]
        elif text:
            separator = "\n\n" if block.gap and block.kind != "item" else "\n"
            start = self.length + len(separator) if self.pieces else 0
            self.pieces += [separator, text]
            self.length = start + len(text)
            self.last_step = block.marker or self.last_step
            if block.page:
                self.draft.pages += [(start, block.page), *((start + at, page) for at, page in block.turns)]
        self.draft.anchors += block.anchors
        self.draft.targets += block.targets

    def upwards(self) -> Iterator["Section"]:
        section: Section | None = self
        while section:
            yield section
            section = section.parent

    def enclosing_rule(self) -> "Section | None":
        return next((section for section in self.upwards() if section.entry.kind == "rule"), None)


class Tree:
    def __init__(self, reading: Reading, title: Block | None) -> None:
        self.reading = reading
        self.title = title
        self.sections: list[Section] = []
        self.current: Section | None = None
        self.subdivided: set[tuple[str, ...]] = set()
        """The numbers that the document itself extends."""
        self.counts: dict[tuple[Section | None, str | None, str, str], Section] = {}
        """The rules with short counts, by their outer rule, variant, label and number."""
        self._numbered: defaultdict[str | None, dict[tuple[str, ...], Section]] = defaultdict(dict)

    @property
    def mode(self) -> Mode:
        return self.current.mode if self.current else "rules"

    def open_sections(self) -> Iterator[Section]:
        return self.current.upwards() if self.current else iter(())

    def numbered(self, within: Section | None) -> dict[tuple[str, ...], Section]:
        """The rules so far by their numbers' parts. Each variant counts on its own."""
        return self._numbered[within.entry.variant if within else None]

    def above(self, level: int) -> Section | None:
        """The parent for a heading of this level. The text that opens a document is nobody's parent."""
        for section in self.open_sections():
            opener = section.opener
            named = section.entry.title or opener.number or opener.kind == "heading"
            if section.level < level and named and opener is not self.title:
                return section
        return None

    def open(
        self, block: Block, parent: Section | None, level: int, kind: Kind, title: str, text: str
    ) -> Section:
        entry = PackEntry(
            slug="", kind=kind, title=title, number=block.number, page=block.page, origin=block.origin
        )
        entry.variant = parent.entry.variant if parent else None
        rule = parent.enclosing_rule() if parent else None
        draft = self.reading.add(entry, rule.draft if rule and kind == "rule" else None)
        self.current = Section(draft, block, parent, level, parent.mode if parent else "rules")
        self.current.write(text, block)
        self.sections.append(self.current)
        if rule:
            rule.children.append(self.current)
            if kind in ("clarification", "scoring-table") and signals.mode_of(rule.entry.title) == "rules":
                draft.context = rule.draft
        return self.current

    def holder(self, block: Block) -> Section:
        """The entry that unmarked text belongs to."""
        section = next((section for section in self.open_sections() if not _has_ended(section, block)), None)
        self.current = section or self.open(replace(block, number=""), None, Level.RUN_IN, "rule", "", "")
        return self.current

    def finish(self) -> None:
        """Children come first, so that a heading left with nothing under it goes too."""
        dropped: set[Draft] = set()
        for section in reversed(self.sections):
            section.entry.text = "".join(section.pieces[1:])
            has_rules = any(c.entry.kind == "rule" and c.draft not in dropped for c in section.children)
            if section.entry.kind in ("rule", "tip") and not has_rules and self._is_spent(section):
                dropped.add(section.draft)
            elif not (section.entry.text or section.entry.title):
                section.entry.title = _name_for(section)
            elif not (section.entry.text or section.children) and _is_short_rule(section):
                section.entry.title, section.entry.text = "", section.opener.text
        self.reading.drafts = [draft for draft in self.reading.drafts if draft not in dropped]
        for section in self.sections:
            if section.draft in dropped and section.children:
                section.children[0].draft.anchors += section.draft.anchors
        for draft in self.reading.drafts:
            while draft.context and draft.context in dropped:
                draft.context = draft.context.parent

    def _is_spent(self, section: Section) -> bool:
        """Whether a heading only announced tables, terms or questions, which are now entries themselves."""
        entry = section.entry
        tables = [child for child in section.children if child.entry.kind == "scoring-table"]
        if section.mode == "tables" and len(tables) == 1 and signals.mode_of(entry.title) == "rules":
            table = tables[0].entry
            table.text, table.number, table.authority = entry.text, entry.number, entry.authority
            tables[0].draft.context = None
            return True
        announces = tables or signals.mode_of(entry.title) != "rules" or section.opener is self.title
        return not (entry.text or entry.number) and bool(announces or not entry.title)


def _name_for(empty: Section) -> str:
    opener = empty.opener
    return opener.prefix or empty.entry.number or opener.text or f"Page {opener.page or 1}"


def _has_ended(section: Section, block: Block) -> bool:
    opener, parent = section.opener, section.parent
    if parent is None:
        return False
    if section.entry.kind == "clarification":
        # A question in the middle of the rules has an answer of one paragraph.
        in_passing = section.mode != "questions" and opener.kind != "heading"
        new_paragraph = block.gap and block.kind == "paragraph" and not signals.ANSWER.match(block.text)
        return in_passing and bool(section.pieces) and new_paragraph
    if section.level == Level.RUN_IN and block.marker and not section.last_step:
        # A note between two steps does not take the rest of the list.
        return 1 in steps(parent.last_step, block.marker)
    if section.entry.kind != "rule" or not opener.marker or opener.depth <= block.depth:
        return False
    # Text after a list goes back to the rule that introduced the list, if one did.
    outdented = parent.opener.indent < block.indent <= opener.indent
    return bool(parent.pieces or parent.opener.marker) and (block.gap or outdented)


def _is_short_rule(section: Section) -> bool:
    """What looked like a title, but has nothing under it, is a rule without a full stop."""
    guessed = section.entry.kind == "rule" and bool(section.opener.lead)
    return guessed and (section.level >= Level.RULE or not signals.title_case(section.entry.title))
