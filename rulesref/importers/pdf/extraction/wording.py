"""Spells out a line's words: without what is struck out, and with raised marks kept apart."""

import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise, takewhile

from rulesref.importers.pdf.extraction import symbols
from rulesref.importers.pdf.extraction.pieces import SURE_GAP, Piece
from rulesref.importers.pdf.geometry import Frame, Rect
from rulesref.importers.pdf.model import ASCENT, DESCENT, Line, Style, Word
from rulesref.problems import quote_input

SPACE = 0.115
_MARK = re.compile(r"\d{1,2}|[a-z]|[*†‡§]{1,3}")
_STARRED = re.compile(r"(?<=[\w.,)\]])(?:[*†‡]{1,3}|[⁰¹²³⁴-⁹]{1,2}(?![/⁄][\d₀-₉]))(?!\w)")
_NUMERATOR = re.compile(r"[⁰¹²³⁴-⁹][/⁄]$")
BULLET = re.compile(r"[-*–·•‣⁃\u25a0-\u25ff\u2605\u2700-\u27bf]|\[icon\]")
ICONS = f"Icons in the text are written as {symbols.ICON}; the printed page shows which they are"
UNREADABLE = f"Some letters have no meaning in the file and are written as {symbols.UNREADABLE}"


def make_line(
    row: list[Piece], everything: list[Word], frame: Frame, doubts: list[str], *, scanned: bool
) -> Line | None:
    """`everything` is the words of the row with its icons. None if they are all struck out."""
    words = _in_force(everything, doubts)
    if not words:
        return None
    lettered = [word for word in words if not word.symbol and any(map(str.isalpha, word.text))] or words
    style = _main_style(lettered)
    baseline = next(word.baseline for word in lettered if word.style == style)
    texts, marks = _spell(words, style.size, baseline, scanned=scanned)
    if len(words) > 1 and BULLET.fullmatch(words[0].text) and words[0].text not in ("-", "–", "*"):
        inline = words[0].text == symbols.ICON and not words[1].text[0].isupper()
        texts[:2] = texts[:2] if inline else ["•", f" {texts[1].lstrip()}"]
    text = "".join(texts)
    if "[icon" in text and len(words) > 1:
        doubts.append(ICONS)
    if symbols.UNREADABLE in text:
        doubts.append(UNREADABLE)
    letters = sum(len(word.text) for word in lettered)
    alike = sum(len(word.text) for word in lettered if _looks_alike(word.style, style))
    left = min(row[0].rect.left, everything[0].left)
    right = max(row[-1].rect.right, everything[-1].right)
    rect = Rect(left, baseline - ASCENT * style.size, right, baseline + DESCENT * style.size)
    return Line(
        text=text,
        rect=rect,
        baseline=baseline,
        frame=frame,
        order=words[0].order,
        style=style,
        first=lettered[0].style,
        last=lettered[-1].style,
        uniform=alike >= 0.9 * letters,
        # A short first word, such as a figure, is often tied to the next.
        first_width=words[len(words) > 1 and len(words[0].text) < 3].right - words[0].left,
        bold=_bold_start(words, texts),
        parts=_parts(words, texts, rect),
        marks=(*marks, *_STARRED.findall(text)),
    )


def _parts(words: list[Word], texts: list[str], line: Rect) -> tuple[tuple[str, Rect], ...]:
    """Where a table might part the line: at wide spaces, or narrower ones beside a figure at an end."""
    cuts = [0]
    for place, (before, word) in enumerate(pairwise(words), 1):
        figure = (place == 1 and before.text[0].isdigit()) or (word is words[-1] and word.text[-1].isdigit())
        if word.left - before.right > (0.36 if figure else SURE_GAP) * word.style.size and not before.symbol:
            cuts.append(place)
    return tuple(
        ("".join(texts[a:b]).strip(), replace(line, left=words[a].left, right=words[b - 1].right))
        for a, b in pairwise([*cuts, len(words)])
        if len(cuts) > 1
    )


def _in_force(words: list[Word], doubts: list[str]) -> list[Word]:
    if not any(word.struck for word in words):
        return words
    struck = " ".join(word.text for word in words if word.struck)
    doubts.append(f"Left out the struck-out {quote_input(struck)}")
    kept: list[Word] = []
    cut, spaced = 0.0, False
    for word in words:
        if word.struck:
            cut, spaced = cut + word.right - word.left, spaced or word.spaced
            continue
        if cut and kept:
            # Close the hole, so that punctuation follows the word before it.
            word.spaced = word.spaced or (spaced and word.text[0].isalnum())
            word.left = kept[-1].right
        kept.append(word)
        cut, spaced = 0, False
    return kept


def _main_style(words: list[Word]) -> Style:
    styles: Counter[Style] = Counter()
    for word in words:
        styles[word.style] += len(word.text)
    main = max(styles, key=styles.__getitem__)
    return next((word.style for word in words if word.small_caps and _looks_alike(word.style, main)), main)


def _looks_alike(a: Style, b: Style) -> bool:
    return (a.family, a.bold, a.colour) == (b.family, b.bold, b.colour)


def _spell(words: list[Word], size: float, baseline: float, *, scanned: bool) -> tuple[list[str], list[str]]:
    """Each word's text after its space, and the raised marks among them."""
    texts: list[str] = []
    marks: list[str] = []
    for place, word in enumerate(words):
        text, before = word.text, words[place - 1]
        gap = (word.left - before.right) / size
        space = bool(place) and (word.spaced or gap > SPACE)
        rise = (baseline - word.baseline) / size
        smaller = word.style.size < 0.88 * size
        if word.symbol or len(words) == 1 or scanned:
            space = space or (bool(place) and text[0] == "[" and before.text[-1].isalnum())
        elif smaller and rise > 0.15 and text.isdigit() and _starts_fraction(words[place + 1 : place + 3]):
            text = symbols.raised(text, "")
        elif smaller and _NUMERATOR.search("".join(texts[-2:]) + text[0].strip("0123456789")):
            text = symbols.lowered(text)
        elif rise > (0.15 if smaller else 0.25) and len(text) <= 8:
            text = symbols.raised(text, before.text if place else "")
            marks += [text] * bool(place and _MARK.fullmatch(word.text))
            space = space and gap > SPACE
        elif (
            smaller
            and place
            and not space
            and (rise < -0.08 or (text.isdigit() and before.text[-1].isdigit()))
        ):
            text = symbols.lowered(text)
        elif place and before.symbol and before.text[-1] == "]":
            space = text[0] not in ".,;:!?)"
        texts.append(f" {text}" if space else text)
    return texts, marks


def _starts_fraction(following: list[Word]) -> bool:
    return re.match(r"[/⁄]\d", "".join(word.text for word in following)) is not None


def _bold_start(words: list[Word], texts: list[str]) -> str:
    """The first word, such as a number or a bullet, need not be bold."""
    start = not words[0].style.bold and not words[0].text.isalpha()
    count = len(list(takewhile(lambda word: word.style.bold or word.symbol, words[start:])))
    return "".join(texts[start : start + count]).strip() if count and words[start].style.bold else ""
