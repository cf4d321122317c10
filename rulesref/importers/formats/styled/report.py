"""Gathers what a reader left out, so that one frequent kind cannot crowd the others out of the report."""

from collections import defaultdict

from rulesref.importers.decoding import check_size
from rulesref.importers.draft import Reading
from rulesref.problems import quote_input

_QUOTED = 8
_LISTED = 30


class Report:
    def __init__(self) -> None:
        self.images: list[str] = []
        """Where pictures were left out."""
        self._footnote_characters = 0
        self._notes: defaultdict[str, list[tuple[str, str]]] = defaultdict(list)

    def add(self, origin: str, message: str, wording: str = "") -> None:
        """`message` has no full stop, since the wording that it concerns is quoted after it."""
        self._notes[message].append((origin, " ".join(wording[:400].split())))

    def count_footnote(self, origin: str, text: str) -> None:
        """A footnote is repeated wherever it is cited. Raise PackError past the limit on text."""
        self._footnote_characters += len(text)
        check_size(self._footnote_characters, 0, origin)

    def write(self, reading: Reading) -> None:
        """Quote the first few of each kind, and give the places of the rest."""
        for message, notes in self._notes.items():
            for origin, wording in notes[:_QUOTED]:
                reading.note(origin, f"{message}: {quote_input(wording)}." if wording else f"{message}.")
            if rest := [origin for origin, _ in notes[_QUOTED:]]:
                places = list(dict.fromkeys(o.removeprefix(reading.filename).lstrip(":, ") for o in rest))
                listed = ", ".join(places[:_LISTED]) + (" and later" if places[_LISTED:] else "")
                reading.note(rest[0], f"{message}, {len(rest):,} more: at {listed}.")
        if count := len(self.images):
            reading.note(self.images[0], f"Left out {count} image{'s' * (count > 1)}, starting here.")
