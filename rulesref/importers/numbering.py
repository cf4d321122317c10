"""Rule numbers: their parts, their parents, and where a text cites them."""

import re
import string
from collections.abc import Iterator, Mapping
from typing import TypeVar

T = TypeVar("T")

_PART = re.compile(r"\d+|[^\W\d_]+")
_FIRSTS = ("", "1", "a", "A", "i", "I")
_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_NUMERALS = [tens + unit for tens in ("", "x", "xx", "xxx") for unit in _UNITS][1:]
_COUNTINGS = (list(string.ascii_lowercase), _NUMERALS)
_CITED = re.compile(
    r"(?<![\w.,$€£])(?:[IVX]{1,5}\.(?:[A-Z]\.)?|[A-Z]\.?)?\d{1,4}"
    r"(?:\.(?:\d{1,4}|[a-z](?![a-z])|[A-Z](?!\w))|[a-z](?![a-z])|\([a-z]\)){0,12}+"
)
_CITED_NUMERAL = re.compile(
    r"\b(?:Part|Chapter|Article|Section|Appendix) ([IVX]{1,5}(?:\.[A-Z])?|[A-Z])(?!\.?\w)"
)
_CUE = re.compile(
    r"(?:\b(?:rules?|sections?|articles?|art\.|laws?|chapters?|paragraphs?|clauses?|regel|règle|regla)|§)\s?$",
    re.IGNORECASE,
)
_WEAK_CUE = re.compile(r"\b(?:see|see also|per|cf\.|siehe|voir)\s$", re.IGNORECASE)
_CLOSED = re.compile(r"\s?(?:[).,;:\]]|$|and\b|or\b|for\b|[A-Z“\"(])")
_JOINED = re.compile(r",? (?:and|or|to|through) |, |[-–]")
_UNIT = re.compile(
    r"\s?(?:%|″|×|(?:x|cm|mm|m|kg|g|in|inch|inches|times|points?|players?|vp|hours?|minutes?|seconds?|metres?|meters?)\b)"
)
_NOT_A_RULE = re.compile(r"\b(?:version|v|figure|fig\.|table|by|worth|costs?|scores?)\s$", re.IGNORECASE)


def parts(number: str) -> tuple[str, ...]:
    """`704.5a`, `704.5.a` and `704.5(a)` have the same parts."""
    return tuple(_PART.findall(number))


def ancestor(number: str, known: Mapping[tuple[str, ...], T]) -> T | None:
    """The nearest known number that this one extends; `1.0` heads the numbers `1.x`."""
    own = parts(number)
    for length in range(len(own) - 1, 0, -1):
        for key in (own[:length], (*own[:length], "0")):
            if key != own and key in known:
                return known[key]
    return None


def follows(before: str, number: str) -> bool:
    """Whether `number` is a next one: the first child of `before`, or the next at one of its levels."""
    old, new = parts(before), parts(number)
    shared = next((i for i, pair in enumerate(zip(old, new, strict=False)) if pair[0] != pair[1]), None)
    if shared is None:
        return len(new) > len(old) and all(part.lstrip("0") in _FIRSTS for part in new[len(old) :])
    # Rulebooks skip a letter that looks like a digit, and the odd withdrawn rule.
    near = bool(steps(old[shared], new[shared]) & {1, 2})
    return near and all(part.lstrip("0") in _FIRSTS for part in new[shared + 1 :])


def steps(before: str, after: str) -> set[int]:
    """How far apart two parts are in each way of counting that fits both: digits, letters, numerals."""
    if before.isdecimal() and after.isdecimal():
        return {int(after) - int(before)}
    if before.isupper() != after.isupper():
        return set()
    pair = before.lower(), after.lower()
    return {
        row.index(pair[1]) - row.index(pair[0]) for row in _COUNTINGS if pair[0] in row and pair[1] in row
    }


def citations(text: str) -> Iterator[str]:
    """The numbers in a text that may name rules. A bare `3` needs a word such as "rule" before it."""
    cited_until = -1
    for match in _CITED.finditer(text):
        number, start, end = match[0], match.start(), match.end()
        before = text[max(0, start - 14) : start]
        depth = len(parts(number))
        listed = start - cited_until < 12 and cited_until >= 0 and _JOINED.fullmatch(text, cited_until, start)
        closed = _CLOSED.match(text, end)
        cued = _CUE.search(before) or ((listed or _WEAK_CUE.search(before)) and closed)
        dotted = "." in number and not (depth == 2 and (_UNIT.match(text, end) or _NOT_A_RULE.search(before)))
        if cued or dotted:
            cited_until = end
            yield number
    yield from _CITED_NUMERAL.findall(text)
