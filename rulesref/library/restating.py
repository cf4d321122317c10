"""Guesses the rule that an answer, a term or a table repeats, where nobody has linked it to one."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from rulesref.library.models import Kind
from rulesref.library.wording import SENTENCE_END, stems

NEARLY_ALL, HALF = 0.75, 0.5
"""How much of an entry's words a passage of the rule must have: in general, and if they share an amount."""
FEWEST_SHARED = 3

_NUMBERS = """two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen twenty"""
_DIGITS = {word: str(number) for number, word in enumerate(_NUMBERS.split(), start=2)}
_FIGURE = re.compile(rf"(?<![\w.])(\d+(?!\w|\.\w)|(?:{'|'.join(_DIGITS)})\b)")
_ASKING = frozenset(
    stems("how many much what which who where why do does did my we our yes need get allowed there")
)


class Words(NamedTuple):
    """What a text says, for comparing it with another."""

    stems: frozenset[str]
    figures: frozenset[str]
    """In digits, however they were written."""

    def __and__(self, other: "Words") -> "Words":
        return Words(self.stems & other.stems, self.figures & other.figures)

    def __sub__(self, other: "Words") -> "Words":
        return Words(self.stems - other.stems, self.figures - other.figures)

    @property
    def size(self) -> int:
        return len(self.stems) + len(self.figures)


@lru_cache(maxsize=8192)
def words_of(text: str) -> Words:
    text = text.casefold()
    figures = (_DIGITS.get(figure, figure) for figure in _FIGURE.findall(text))
    return Words(frozenset(stems(_FIGURE.sub(" ", text))) - _ASKING, frozenset(figures))


def restates(kind: str, title: str, text: str, rule_title: str, rule_text: str) -> bool:
    """Whether an entry says what the rule says. A term or a table must also be named in the rule."""
    said, rule = words_of(f"{title}\n{text}"), words_of(f"{rule_title}\n{rule_text}")
    if kind in (Kind.TERM, Kind.SCORING_TABLE):
        name = words_of(title).stems
        if name and name == words_of(rule_title).stems:
            return True
        if not name <= rule.stems:
            return False
    if not _is_enough(said & rule, said):
        return False
    # A long rule has most words somewhere.
    passages = pairwise(["", *SENTENCE_END.split(rule_text)])
    return any(_is_enough(said & words_of("\n".join((rule_title, *pair))), said) for pair in passages)


def _is_enough(shared: Words, said: Words) -> bool:
    return shared.size >= max(FEWEST_SHARED, said.size * (HALF if shared.figures else NEARLY_ALL))
