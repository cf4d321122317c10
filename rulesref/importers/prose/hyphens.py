"""Joins wrapped lines, telling a word broken at the margin from a compound."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property

_WORD = re.compile(r"[^\W\d_]+(?:[-‐][^\W\d_]+)*+[-‐\xad]?")
_HEAD = re.compile(r"[^\W\d_]+$")
_TAIL = re.compile(r"[^\W\d_]+")
_RANGE_END = re.compile(r"–\d")
_COMPOUND_HEADS = {"non", "self", "half", "one", "two", "three", "four", "five", "six", "well", "face"}
_ENDINGS = {
    "ing",
    "ings",
    "ed",
    "er",
    "ers",
    "able",
    "less",
    "ness",
    "ment",
    "ward",
    "wise",
    "out",
    "in",
    "on",
}


class LineJoiner:
    """The document's own spelling elsewhere decides, so no dictionary is needed."""

    def __init__(self, lines: Iterable[str]) -> None:
        self.lines = list(lines)

    @cached_property
    def words(self) -> Counter[str]:
        words: Counter[str] = Counter()
        broken = False
        for line in self.lines:
            words.update(_WORD.findall(line.lower())[broken:])
            broken = line.endswith(("-", "‐", "\xad"))
        return words

    def join(self, lines: Sequence[str]) -> str:
        pieces = [lines[0]]
        for line in lines[1:]:
            pieces[-1:] = [self._before(pieces[-1], line), line]
        return "".join(pieces).strip()

    def _before(self, line: str, following: str) -> str:
        if line.endswith("\xad"):
            return line[:-1]
        # A dash with no space before it has none after it, as in a range of numbers.
        if line.endswith(("–", "—")) and line[-2:-1].strip() and not following.startswith(("and ", "or ")):
            return line
        if line[-1:].isdigit() and _RANGE_END.match(following):
            return line
        if not (line.endswith(("-", "‐")) and line[-2:-1].isalnum()) or following.startswith(("and ", "or ")):
            return f"{line} "
        heads, tails = _HEAD.search(line[-40:-1]), _TAIL.match(following)
        if not heads or not tails or (following[0].isupper() and not heads[0].isupper()):
            return line
        head, tail = heads[0].lower(), tails[0].lower()
        whole, compound = self.words[head + tail], self.words[f"{head}{line[-1]}{tail}"]
        if whole or compound:
            return line if compound > whole else line[:-1]
        two_words = head in _COMPOUND_HEADS or (len(head) > 2 and self.words[head] and self.words[tail])
        return line if two_words and tail not in _ENDINGS else line[:-1]
