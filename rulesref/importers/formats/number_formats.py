"""Writes a workbook's number as its number format shows it."""

import re
from functools import lru_cache

from rulesref.importers.point_tables import names_points

_TOKEN = re.compile(r'"[^"]*"|\\.|[_*].|\[[^\]]*\]|(?i:general)|.')
_DIGITS = ("0", "#", "?")
_CONDITION = re.compile(r"\[([<>=]{1,2})(-?[\d.]+)\]")


def shown_number(value: float, code: str, *, bare: bool = False) -> str:
    """1.1 under `#,##0.00` is 1.10, and 2 under `000` is 002.

    A value is never rounded, and thousands are not grouped. With `bare`, the words and signs that
    the format puts around the digits are left out, as for a rule number.
    """
    sections = _sections(code[:255])
    place = 1 if value < 0 and sections[1:] else 2 if value == 0 and sections[2:] else 0
    if _CONDITION.search(code):
        place = next((i for i, section in enumerate(sections) if _applies(section, value)), 0)
    tokens = sections[place]
    digits = [i for i, token in enumerate(tokens) if token in _DIGITS or token.lower() == "general"]
    if not digits or {"/", "E", "e"} & {*tokens}:
        return f"{value:.15g}"
    start, end = digits[0] - (tokens[digits[0] - 1] == "." and digits[0] > 0), digits[-1] + 1
    percent = "%" in tokens
    number = _fill(abs(value) * (100 if percent else 1), [t for t in tokens[start:end] if t != ","])
    before, after = ("".join(map(_literal, part)) for part in (tokens[:start], tokens[end:]))
    if bare:
        before, after = "", "%" * percent
    if value < 0:
        before, after = "-" + before.strip(" (-−"), after.strip(")")
    return f"{before}{number}{'' if names_points(after) else after}".strip()


@lru_cache(maxsize=256)
def _sections(code: str) -> list[list[str]]:
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _applies(section: list[str], value: float) -> bool:
    condition = next(filter(None, map(_CONDITION.fullmatch, section)), None)
    if condition is None or condition[2].count(".") > 1 or not condition[2].strip("-."):
        return True
    bound = float(condition[2])
    return ("<" if value < bound else ">" if value > bound else "=") in condition[1]


def _fill(value: float, tokens: list[str]) -> str:
    whole, _, decimals = f"{value:.15g}".partition(".")
    if "e" in whole + decimals or tokens[0].lower() == "general":
        return f"{value:.15g}"
    point = tokens.index(".") if "." in tokens else len(tokens)
    decimals = decimals.ljust("".join(t for t in tokens[point:] if t in _DIGITS).rfind("0") + 1, "0")
    # A format such as 0\.00 puts its own signs between the digits of a whole number.
    shown = ""
    for token in reversed(tokens[:point]):
        if token in _DIGITS:
            shown, whole = (whole[-1:] or "0" * (token == "0")) + shown, whole[:-1]
        else:
            shown = _literal(token) + shown
    return whole + shown + (f".{decimals}" if decimals else "")


def _literal(token: str) -> str:
    if token.startswith("["):
        return token[2:-1].partition("-")[0] if token.startswith("[$") else ""
    if token[0] in "_*,@":
        return ""
    return token[1:] if token[0] == "\\" else token.strip('"')
