"""What the commands that change a game share: listing changes, and asking first."""

import sys
from collections.abc import Sequence

from rulesref.library.editions.diff import Change, Changes
from rulesref.management.base import LibraryCommand, printable

MAX_LISTED = 20
MAX_WORDS = 10


class ReportingCommand(LibraryCommand):
    verbosity = 1

    def listing(self, heading: str, lines: Sequence[str], *, whole: bool = False) -> None:
        shown = lines if whole or self.verbosity > 1 else lines[:MAX_LISTED]
        if lines:
            self.stdout.write(printable("\n  ".join([f"{heading} ({len(lines):,}):", *shown])))
        if len(shown) < len(lines):
            self.stdout.write(f"  ...and {len(lines) - len(shown):,} more; -v 2 lists them all.")

    def list_changes(self, changes: Changes) -> None:
        for name, changed in changes.lists().items():
            self.listing(name.title(), [change_line(change) for change in changed])

    def ask(self, question: str) -> str:
        """The user's answer, which is empty at the end of the input."""
        self.stdout.write(question, ending="")
        self.stdout.flush()
        return sys.stdin.readline().strip()


def in_terminal() -> bool:
    """Whether a person can see a question and answer it."""
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())


def change_line(change: Change) -> str:
    words = (change.title or change.text).split()
    was = f"(was {change.old_number})" if change.old_number and change.old_number != change.number else ""
    return " ".join(filter(None, [change.number, was, *words[:MAX_WORDS], "..." * (len(words) > MAX_WORDS)]))
