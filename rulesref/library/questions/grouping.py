"""Groups like questions, so that the judge answers them together."""

import re
from collections.abc import Iterable

from rulesref.library.models import Question

STEM_LETTERS = 5
MIN_OVERLAP = 0.6
"""The share of their words that two questions have in common."""

# Words that change an answer, such as "not" or "before", stay.
_FILLER = frozenset(
    "a allowed am an any are at be can could do does he i if in is it its legal may me my of ok on one our "  # noqa: SIM905
    "please possible she that the their there they this to we what you your".split()
)
_WORD = re.compile(r"[+-]?\w+")


def grouped(questions: Iterable[Question]) -> list[list[Question]]:
    """The largest groups first. A question joins the first group of its game whose first is like it."""
    groups: list[tuple[frozenset[str], list[Question]]] = []
    for question in questions:
        stems = _stems(question.text)
        like = (group for first, group in groups if group[0].game == question.game and _alike(first, stems))
        if group := next(like, None):
            group.append(question)
        else:
            groups.append((stems, [question]))
    return sorted((group for _, group in groups), key=len, reverse=True)


def _stems(text: str) -> frozenset[str]:
    words = _WORD.findall(text.casefold())
    kept = [word for word in words if word not in _FILLER] or words
    return frozenset(word.removesuffix("s")[:STEM_LETTERS] for word in kept)


def _alike(first: frozenset[str], second: frozenset[str]) -> bool:
    return len(first & second) >= MIN_OVERLAP * len(first | second)
