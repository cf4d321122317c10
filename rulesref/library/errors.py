"""Why a write, or a look-up of what was removed, fails."""

from collections.abc import Collection

from rulesref.problems import NotFound, RulesrefError

MAX_NAMED = 5


class Conflict(RulesrefError):
    """The write is well formed, but something in the library stands in its way."""


class NotAllowed(RulesrefError):
    """The game does not offer what was asked of it."""


class Stale(RulesrefError):
    """What the writer read has changed since."""


class Gone(NotFound):
    """The entry was removed. `history` is the path at which its versions can be read."""

    def __init__(self, message: str, *, history: str, title: str, text: str) -> None:
        super().__init__(message)
        self.history, self.title, self.text = history, title, text


def abbreviate_list(names: Collection[str]) -> str:
    """Name the first few, and count the rest."""
    listed = ", ".join(sorted(names)[:MAX_NAMED])
    return f"{listed} and {len(names) - MAX_NAMED:,} more" if len(names) > MAX_NAMED else listed
