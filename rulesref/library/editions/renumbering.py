"""Tells a cross-reference that follows its rule's new number from a change of wording."""

import re
from collections import Counter
from collections.abc import Mapping

from rulesref.importers.numbering import citations, parts
from rulesref.library.snapshot import Record
from rulesref.library.wording import full_text, same_wording

_NUMBER = re.compile(r"((?:\b[A-Z]{1,5}\.?)?\d+(?:\.\w+|[a-z]\b|\([a-z]\))*+)")


class Renumbering:
    """How the numbers of a game's entries changed from one edition to another."""

    def __init__(self, old: Mapping[str, Record], new: Mapping[str, Record]) -> None:
        self._steps = {
            (parts(record["number"]), parts(new[slug]["number"]))
            for slug, record in old.items()
            if slug in new and record["number"] and record["number"] != new[slug]["number"]
        }

    def same_wording(self, old: Record, new: Record) -> bool:
        """Whether two versions of an entry say the same, and cite the same rules."""
        if same_wording(old, new):
            return True
        texts = (old["title"], new["title"]), (full_text(old), full_text(new))
        return bool(self._steps) and all(self._same_text(*pair) for pair in texts)

    def _same_text(self, old: str, new: str) -> bool:
        before, after = (_NUMBER.split(" ".join(text.split())) for text in (old, new))
        if before[::2] != after[::2]:
            return False
        changed = [(parts(a), parts(b)) for a, b in zip(before[1::2], after[1::2], strict=True) if a != b]
        # The 3 in "take 3 coins" is no reference, even if rule 3 has become rule 4.
        cited = Counter(map(parts, citations(" ".join(old.split()))))
        return Counter(a for a, _ in changed) <= cited and all(self._follows(a, b) for a, b in changed)

    def _follows(self, old: tuple[str, ...], new: tuple[str, ...]) -> bool:
        """A cited letter, as in 6.2a, may be only a clause of its rule."""
        same_clause = old[-1] == new[-1] and old[-1].isalpha()
        return (old, new) in self._steps or (same_clause and (old[:-1], new[:-1]) in self._steps)
