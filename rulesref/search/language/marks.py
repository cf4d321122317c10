"""Finds what a text says beside its words: signed numbers, icons and symbols."""

import re

from rulesref.search.language.analysis import UNSPACED, fold

Mark = tuple[str, int, int]
"""A term, with its start and end in the text."""

_SIGNED = r"[-+−–](?:\d{1,6}|[XYN])\b"
_MARK = re.compile(
    rf"(?<![\w.)%])(?P<signed>{_SIGNED})(?:/(?P<second>{_SIGNED}))?"
    r"|(?P<icon>\[\w[\w -]{0,29}\]|\{\w[\w/]{0,19}\}|(?<!\w):[a-z][a-z_]{1,29}:)"
    r"|(?P<symbol>[×†‡\u2190-\u245f\u2500-\u2bff\ue000-\uf8ff\U0001f000-\U0001faff])"
    rf"|(?=(?P<pair>[{UNSPACED}]{{2}}))",
    re.IGNORECASE,
)
_MAY_HOLD_ONE = re.compile(r"[-+\[{:]")
_MINUS = str.maketrans("−–", "--")
_FILLED = str.maketrans("♤♡♢♧❤", "♠♥♦♣♥")
SUITS = {"spade": "♠", "heart": "♥", "diamond": "♦", "club": "♣"}


def marks_in(text: str) -> list[Mark]:
    """In order. "+1/+1" gives each half and the whole; an unspaced script gives its pairs of characters."""
    if text.isascii() and not _MAY_HOLD_ONE.search(text):
        return []
    marks: list[Mark] = []
    for match in _MARK.finditer(text):
        if match["signed"]:
            for group in ("signed", 0, "second") if match["second"] else ("signed",):
                marks.append((match[group].translate(_MINUS).lower(), *match.span(group)))
        elif match["icon"]:
            marks.append((f"[{fold(re.sub('[ -]', '_', match[0][1:-1]))}]", *match.span()))
        elif match["symbol"]:
            marks.append((match[0].translate(_FILLED), *match.span()))
        else:
            marks.append((match["pair"], *match.span("pair")))
    return marks


def is_literal(mark: str) -> bool:
    """Whether it is a sign, an icon or a symbol, for which nothing else can stand."""
    return not re.match(f"[{UNSPACED}]", mark)
