"""What each format's reader produces: entries that have no ids yet."""

from collections.abc import Callable
from dataclasses import dataclass, field

from rulesref.importers.limits import MAX_ENTRIES
from rulesref.importers.passages import Place
from rulesref.packs.content import PackEntry
from rulesref.packs.errors import PackError

MAX_NOTES = 50


@dataclass(slots=True, kw_only=True, eq=False)
class Draft:
    """An entry whose relatives are still objects, because ids come from the finished text."""

    entry: PackEntry
    parent: "Draft | None" = None
    context: "Draft | None" = None
    """The rule under which a table or a question stands."""
    cites: list[str] = field(default_factory=list)
    """Rule numbers that the file gives as references, beside those in the text."""
    pages: list[tuple[int, int]] = field(default_factory=list)
    """Where in its text each paragraph or page begins, with the page's number."""
    places: list[Place] = field(default_factory=list)
    """Where its lines are printed, for a PDF."""
    label: str = ""
    """Its own number, where that stayed at the start of its wording."""
    anchors: list[str] = field(default_factory=list)
    targets: list[str] = field(default_factory=list)
    """The anchors that its text links to."""


@dataclass(slots=True, kw_only=True)
class Reading:
    """One file as it is being read."""

    filename: str
    progress: Callable[[str], None]
    title: str = ""
    """The document's own title, if it has one."""
    drafts: list[Draft] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    has_ids: bool = False

    def add(self, entry: PackEntry, parent: Draft | None = None) -> Draft:
        if len(self.drafts) == MAX_ENTRIES:
            raise PackError(f"{entry.origin}: The rulebook is over the limit of {MAX_ENTRIES:,} entries.")
        self.drafts.append(Draft(entry=entry, parent=parent))
        if len(self.drafts) % 5_000 == 0:
            self.progress(f"Read {len(self.drafts):,} entries")
        return self.drafts[-1]

    def note(self, origin: str, message: str) -> None:
        """Record something that was left out or read in a way that the user should check."""
        self.notes.append(f"{origin}: {message}")

    def note_pages(self, pages: list[int], message: str) -> None:
        """Record one note for several pages, which count from 1 in the file."""
        listed = ", ".join(map(str, pages[:30])) + (f" and {len(pages) - 30:,} more" if pages[30:] else "")
        self.note(f"{self.filename}, page{'s' * (len(pages) > 1)} {listed}", message)

    def skipped(self) -> list[str]:
        hidden = len(self.notes) - MAX_NOTES
        return [*self.notes[:MAX_NOTES], *([f"…and {hidden:,} more."] if hidden > 0 else [])]
