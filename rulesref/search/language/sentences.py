"""Cuts a text into sentences."""

import re
from collections.abc import Iterator

Span = tuple[int, int]

MAX_EXCERPT = 400
SHORTEST = 30
"""A shorter sentence, such as a label or "No.", joins the next."""

_END = re.compile(r"""[.!?…]+["'”’»)\]]*(?=\s)|[。！？।؟]+[」』”）]*|(?=\n)""")
_ABBREVIATION = re.compile(
    r"(?:\b(?:e\.g|i\.e|vs|cf|pp?|pg|fig|ill|approx|incl|max|min|nr|bzw|ca|ggf|vgl|z|z\. ?B|d\. ?h|Dr)"
    r"|(?:^|\n|[.:] )\w{1,2})\.$",
    re.IGNORECASE,
)
_NEXT = re.compile(r"\s*(\S)")


def sentences_of(text: str) -> list[Span]:
    """In order, without the space between them. One of over MAX_EXCERPT characters is cut at a clause."""
    spans: list[Span] = []
    for start, end in (part for span in _sentences(text) for part in _cut(text, *span)):
        if spans and spans[-1][1] - spans[-1][0] < SHORTEST and end - spans[-1][0] <= MAX_EXCERPT:
            start = spans.pop()[0]
        spans.append((start, end))
    return spans


def _sentences(text: str) -> Iterator[Span]:
    start = 0
    for match in _END.finditer(text):
        end = match.end()
        if end <= start:
            continue
        if not (following := _NEXT.match(text, end)):
            break
        goes_on = following[1].islower() or _ABBREVIATION.search(text, max(end - 8, 0), end)
        if not goes_on or ("\n" in following[0] and (match[0] or not following[1].islower())):
            yield start, end
            start = following.start(1)
    yield start, len(text)


def _cut(text: str, start: int, end: int) -> Iterator[Span]:
    end = start + len(text[start:end].rstrip())
    while first := _NEXT.match(text, start, end):
        start = first.start(1)
        stop = end
        if end - start > MAX_EXCERPT:
            low, high = start + MAX_EXCERPT // 3, start + MAX_EXCERPT
            cuts = (text.rfind(mark, low, high) for mark in ("\n", "; ", ": ", ", ", " "))
            stop = next((cut + 1 for cut in cuts if cut >= 0), high)
        yield start, start + len(text[start:stop].rstrip())
        start = stop
