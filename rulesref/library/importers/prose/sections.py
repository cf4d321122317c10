"""An entry while its text is still coming in."""

from dataclasses import dataclass, field

from rulesref.library.importers.draft import Draft
from rulesref.library.importers.prose.blocks import Block
from rulesref.library.importers.prose.signals import Mode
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
    items: int = 0
    """The count of its list items that became rules."""
    has_children: bool = False
    has_table: bool = False
    keeps_lists: bool = False
    """Whether further list items stay in its text."""

    @property
    def named(self) -> bool:
        """Whether rules can stand under it, as they cannot under a nameless preamble."""
        return bool(self.draft.entry.title or self.opener.number or self.opener.kind == "heading")

    def write(self, text: str, block: Block) -> None:
        if text in _AUTHORITIES:
            self.draft.entry.authority = _AUTHORITIES[text]
        elif text:
            self.pieces += ["\n\n" if block.gap and block.kind != "item" else "\n", text]
        self.draft.anchors += block.anchors
        self.draft.targets += block.targets

    def enclosing_rule(self) -> "Section | None":
        section: Section | None = self
        while section and section.draft.entry.kind != "rule":
            section = section.parent
        return section
