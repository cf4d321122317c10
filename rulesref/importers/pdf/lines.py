"""Joins a page's words into lines. A line ends at a gutter or at the edge of a table's cell."""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise, takewhile

from rulesref.importers.pdf import symbols
from rulesref.importers.pdf.drawings import Drawings
from rulesref.importers.pdf.geometry import Frame, Rect, SpatialIndex, enclosing
from rulesref.importers.pdf.model import ASCENT, DESCENT, Line, Style, Word
from rulesref.importers.point_tables import is_figure
from rulesref.importers.prose import signals
from rulesref.problems import echo

# Gaps are in shares of the type size.
_SPACE = 0.115
_SURE_GAP = 0.5
_LIKELY_GAP = 1.0
_WIDEST_GAP = 3.5
_BULLET = re.compile(r"[-*–·•‣⁃\u25a0-\u25ff\u2605\u2700-\u27bf]|\[icon\]")
_MARK = re.compile(r"\d{1,2}|[a-z]|[*†‡§]{1,3}")
_STARRED = re.compile(r"(?<=[\w.,)\]])(?:[*†‡]{1,3}|[⁰¹²³⁴-⁹]{1,2})(?!\w)")
_ONE_LETTER_WORDS = "AIOÀÈÉYВИКСУЯ"

ICONS = f"Icons in the text are written as {symbols.ICON}; the printed page shows which they are"
UNREADABLE = f"Some letters have no meaning in the file and are written as {symbols.UNREADABLE}"


@dataclass(slots=True, eq=False)
class _Piece:
    """Words that surely stand in one line."""

    words: list[Word]
    rect: Rect = field(init=False)
    baseline: float = field(init=False)
    size: float = field(init=False)
    before: "_Piece | None" = None
    """Its neighbour on the left."""

    def __post_init__(self) -> None:
        main = max(self.words, key=lambda word: (not word.symbol, word.style.size * min(len(word.text), 3)))
        self.baseline, self.size = main.baseline, main.style.size
        left, right = min(word.left for word in self.words), max(word.right for word in self.words)
        self.rect = Rect(left, self.baseline - ASCENT * self.size, right, self.baseline + DESCENT * self.size)

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)


class LineFinder:
    """`doubts` collects what the report should say about the page.

    On a `scanned` page, sizes and baselines are too rough to show superscripts.
    """

    def __init__(
        self, frame: Frame, doubts: list[str], drawings: Drawings | None = None, *, scanned: bool = False
    ) -> None:
        self.frame, self.doubts, self.scanned = frame, doubts, scanned
        shapes, self.names = (drawings.shapes, drawings.names) if drawings else ([], {})
        self.shapes = SpatialIndex([shape for shape in shapes if shape.height < 80 and shape.width < 120])
        self.index: SpatialIndex[_Piece] = SpatialIndex([])

    def lines(self, pieces: list[_Piece]) -> list[Line]:
        self.index = SpatialIndex(pieces)
        capitals = {piece for piece in pieces if self._join_drop_cap(piece)}
        if capitals:
            pieces = [piece for piece in pieces if piece not in capitals]
            self.index = SpatialIndex(pieces)
        for piece in pieces:
            piece.before = self._left_neighbour(piece)
        rows: list[list[_Piece]] = []
        ends: dict[_Piece, list[_Piece]] = {}
        for piece in sorted(pieces, key=lambda piece: piece.rect.left):
            if piece.before in ends and self._one_line(piece.before, piece):
                row = ends.pop(piece.before)
            else:
                rows.append(row := [])
            row.append(piece)
            ends[piece] = row
        return [line for row in rows if (line := self._line(row))]

    def _join_drop_cap(self, capital: _Piece) -> bool:
        letter, rect = capital.text.lstrip('“"«‘ '), capital.rect
        if len(letter) != 1 or not letter.isalpha() or capital.words[0].symbol:
            return False
        beside = [
            piece
            for piece in self.index.touching(rect.mid_x, rect.top, rect.right + capital.size / 2, rect.bottom)
            if 1.6 * piece.size < capital.size
            and rect.mid_x < piece.rect.left < rect.right + 1.5 * piece.size
            and capital.baseline - 0.7 * capital.size < piece.baseline < capital.baseline + piece.size
        ]
        if not beside:
            return False
        top = min(beside, key=lambda piece: (round(piece.baseline), piece.rect.left))
        first = top.words[0]
        touches = top.rect.left - rect.right < 0.3 * top.size
        if not (first.text[0].islower() or first.text[0] in "'’" or (first.text.isupper() and touches)):
            return False
        apart = letter in _ONE_LETTER_WORDS and _starts_new_word(letter, first.text)
        first.text = f"{capital.text}{' ' * apart}{first.text}"
        for piece in beside:
            piece.rect = Rect(rect.left, piece.rect.top, piece.rect.right, piece.rect.bottom)
        return True

    def _left_neighbour(self, piece: _Piece) -> _Piece | None:
        rect, y = piece.rect, piece.baseline - 0.3 * piece.size
        near = [
            other
            for other in self.index.touching(rect.left - 20 * piece.size, y - 2, rect.left, y + 2)
            if other.rect.left < rect.left and other.rect.right < rect.left + 0.5 * piece.size
            if _level(other.baseline, other.size, piece.baseline, piece.size)
        ]
        return max(near, key=lambda other: other.rect.right, default=None)

    def _one_line(self, left: _Piece, right: _Piece) -> bool:
        size = max(left.size, right.size)
        gap = (right.rect.left - left.rect.right) / size
        if len(left.words) <= 2 and self._is_marker(left, right, gap):
            return True
        if gap > 2 * _WIDEST_GAP:
            return False
        if min(left.size, right.size) < 0.75 * size and not (left.words[-1].symbol or right.words[0].symbol):
            return gap < _SPACE and min(len(left.text), len(right.text)) <= 3
        skipped = right.words[0].order - left.words[-1].order - len(left.words[-1].text)
        in_turn = -8 <= skipped <= 12
        if gap < _SURE_GAP:
            return in_turn or gap < 0.35 or self._aligned_rows(right) < 2
        icons = self._icons(left.rect.right, right.rect.left, right)
        free = gap - sum(icon.width for icon in icons) / size
        aligned = self._aligned_rows(right)
        if icons and free < 1.3 and in_turn:
            return aligned < 2 or not right.text[0].isalnum() or right.text[0].islower()
        if in_turn and right.words[0].typed_space and aligned < 2 and self._bridged(left, right):
            return True
        if gap < _LIKELY_GAP:
            return aligned < 2 and (in_turn or self._bridged(left, right))
        return free < _WIDEST_GAP and not aligned and (in_turn or bool(icons)) and self._bridged(left, right)

    def _is_marker(self, left: _Piece, right: _Piece, gap: float) -> bool:
        """Whether `left` is the bullet or the number of the text on its right."""
        text = left.text
        if left.before and left.rect.left - left.before.rect.right < _SURE_GAP * left.size:
            return False
        if _BULLET.fullmatch(text):
            return gap < 3 and any(map(str.isalpha, right.text))
        if not any(map(str.isalpha, right.text)) or (is_figure(right.text) and text[-1] != "."):
            return False
        if signals.NUMBER.fullmatch(text) or signals.LABELLED.fullmatch(text):
            return True
        counted = signals.ITEM.fullmatch(text) or signals.QUESTION.fullmatch(text) or text == "A:"
        return bool(counted) and (gap < 4 or len(text) > 3)

    def _aligned_rows(self, piece: _Piece) -> int:
        """How many rows in a run above and below have a wide space at the same place."""
        count = 0
        for direction in (-1, 1):
            row = piece
            while count < 2:
                y = row.baseline - 0.3 * row.size + direction * 1.4 * row.size
                reach = 0.8 * row.size
                found = self.index.touching(row.rect.left, y - reach, row.rect.right, y + reach)
                same = (
                    other
                    for other in found
                    if direction * (other.baseline - row.baseline) > 0.5 * row.size
                    and other.rect.aligned(row.rect, 0.06 * row.size)
                    and (abs(other.rect.left - row.rect.left) < 1 or _is_entry(other) or _is_entry(row))
                    and (not other.before or other.rect.left - other.before.rect.right > 0.3 * other.size)
                )
                if not (following := next(same, None)):
                    break
                row, count = following, count + 1
        return count

    def _bridged(self, left: _Piece, right: _Piece) -> bool:
        """Whether the line above or below runs across the space between the two."""
        x, size = (left.rect.right + right.rect.left) / 2, right.size
        near = self.index.touching(x - 1, right.baseline - 1.9 * size, x + 1, right.baseline + 1.2 * size)
        if any(abs(other.size - size) < 0.15 * size for other in near):
            return True
        near = self.index.touching(x - 1, right.baseline - 3.2 * size, x + 1, right.baseline + 2.5 * size)
        return right.text[0].islower() and any(abs(other.rect.right - right.rect.right) < 1 for other in near)

    def _icons(self, left: float, right: float, piece: _Piece) -> list[Rect]:
        """The small pictures between two places of a line, each made of the shapes that overlap."""
        size, y = piece.size, piece.baseline - 0.3 * piece.size
        if right - left < 0.5 * size:
            return []
        room = Rect(left - 0.3 * size, y - 1.6 * size, right + 0.3 * size, y + 1.6 * size)
        icons: list[Rect] = []
        found = self.shapes.touching(left, y - 0.3 * size, right, y + 0.3 * size)
        for shape in sorted(filter(room.contains, found), key=lambda shape: shape.left):
            if icons and shape.left < icons[-1].right - 0.15 * size:
                icons[-1] = enclosing([icons[-1], shape])
            else:
                icons.append(shape)
        return [
            icon
            for icon in icons
            if 0.45 * size < icon.height < 2.6 * size and 0.35 * size < icon.width < 4 * size
            if abs(icon.mid_y - y) < 0.7 * size
        ]

    def _with_icons(self, row: list[_Piece]) -> list[Word]:
        words = [word for piece in row for word in piece.words]
        if not self.shapes.items or all(word.symbol for word in words) or len(row[0].text + row[-1].text) < 3:
            return words
        first, last = row[0], row[-1]
        icons = [icon for a, b in pairwise(row) for icon in self._icons(a.rect.right, b.rect.left, b)]
        if len(words) > 1 or words[0].text[0].islower() or words[0].text.isdigit():
            edge = last.rect.right
            for icon in self._icons(edge, edge + 8 * last.size, last):
                if icon.left - edge > 0.7 * last.size or not self._ends_line(icon, row):
                    break
                icons.append(icon)
                edge = icon.right
            edge = first.rect.left
            for icon in reversed(self._icons(edge - 8 * first.size, edge, first)):
                if edge - icon.right > 0.5 * first.size or not self._ends_line(icon, row):
                    break
                icons.append(icon)
                edge = icon.left
        style, order = words[0].style, words[0].order
        added = [
            Word(
                self._name(icon),
                icon.left,
                icon.right,
                first.baseline,
                style,
                order,
                spaced=True,
                symbol=True,
            )
            for icon in icons
        ]
        if not any(icon.left < first.rect.left for icon in icons) and (dot := self._drawn_bullet(first)):
            added.append(Word("•", dot.left, dot.right, first.baseline, style, order, symbol=True))
        return sorted(words + added, key=lambda word: word.left) if added else words

    def _name(self, icon: Rect) -> str:
        named = (self.names[shape] for shape in self.shapes.over(icon) if shape in self.names)
        return next((f"[{name}]" for name in named), symbols.ICON)

    def _drawn_bullet(self, piece: _Piece) -> Rect | None:
        size, left, y = piece.size, piece.rect.left, piece.baseline - 0.3 * piece.size
        if piece.before and piece.before.rect.right > left - 2 * size:
            return None
        found = self.shapes.touching(left - 2 * size, y - 0.1 * size, left - 0.2 * size, y + 0.1 * size)
        dots = [
            s for s in found if 0.15 * size < s.height < 0.62 * size and abs(s.width - s.height) < 0.1 * size
        ]
        return dots[0] if dots and len(found) <= 2 and not signals.BULLET.match(piece.text) else None

    def _ends_line(self, icon: Rect, row: list[_Piece]) -> bool:
        """Whether a picture belongs to this line, and not to a label on it or to the whole paragraph."""
        size = row[0].size
        over = self.index.touching(icon.mid_x - 1, icon.mid_y - 1, icon.mid_x + 1, icon.mid_y + 1)
        level = icon.height < 1.8 * size and abs(icon.mid_y - row[0].baseline + 0.3 * size) < 0.4 * size
        return level and all(piece in row for piece in over)

    def _line(self, row: list[_Piece]) -> Line | None:
        everything = self._with_icons(row)
        words = self._in_force(everything)
        if not words:
            return None
        lettered = [word for word in words if not word.symbol and any(map(str.isalpha, word.text))] or words
        style = _main_style(lettered)
        baseline = next(word.baseline for word in lettered if word.style == style)
        texts, marks = _spell(words, style.size, baseline, scanned=self.scanned)
        if len(words) > 1 and _BULLET.fullmatch(words[0].text) and words[0].text not in ("-", "–", "*"):
            inline = words[0].text == symbols.ICON and not words[1].text[0].isupper()
            texts[:2] = texts[:2] if inline else ["•", f" {texts[1].lstrip()}"]
        text = "".join(texts)
        if "[icon" in text and len(words) > 1:
            self.doubts.append(ICONS)
        if symbols.UNREADABLE in text:
            self.doubts.append(UNREADABLE)
        letters = sum(len(word.text) for word in lettered)
        alike = sum(len(word.text) for word in lettered if _looks_alike(word.style, style))
        left = min(row[0].rect.left, everything[0].left)
        right = max(row[-1].rect.right, everything[-1].right)
        return Line(
            text=text,
            rect=Rect(left, baseline - ASCENT * style.size, right, baseline + DESCENT * style.size),
            baseline=baseline,
            frame=self.frame,
            order=words[0].order,
            style=style,
            first=lettered[0].style,
            last=lettered[-1].style,
            uniform=alike >= 0.9 * letters,
            # A short first word, such as a figure, is often tied to the next.
            first_width=words[len(words) > 1 and len(words[0].text) < 3].right - words[0].left,
            bold=_bold_start(words, texts),
            parts=tuple((piece.text, piece.rect) for piece in row) if len(row) > 1 else (),
            marks=(*marks, *_STARRED.findall(text)),
        )

    def _in_force(self, words: list[Word]) -> list[Word]:
        if not any(word.struck for word in words):
            return words
        struck = " ".join(word.text for word in words if word.struck)
        self.doubts.append(f"Left out the struck-out {echo(struck)}")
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


def _is_entry(piece: _Piece) -> bool:
    """Whether it looks like a table's entry, which may be centred or flush right."""
    return len(piece.words) < 3 and not piece.words[0].text[0].isalpha()


def find_pieces(words: list[Word]) -> list[_Piece]:
    """Group the words that are drawn side by side. A word drawn twice, as for a shadow, counts once."""
    groups: list[list[Word]] = []
    seen: dict[tuple[str, int], list[Word]] = {}
    justified = _justified(words)
    for word in words:
        size = word.style.size
        cell = int(word.baseline // 8)
        twins = (
            other for row in (cell - 1, cell, cell + 1) for other in seen.get((word.text, row), ())[-50:]
        )
        reach = min(0.15 * size, 0.5 * (word.right - word.left))
        if any(abs(o.left - word.left) <= reach and abs(o.baseline - word.baseline) <= reach for o in twins):
            continue
        seen.setdefault((word.text, cell), []).append(word)
        if groups and (_adjoins(groups[-1][-1], word) or (groups[-1][-1], word) in justified):
            groups[-1].append(word)
        else:
            groups.append([word])
    return [_Piece(group) for group in groups]


def _justified(words: list[Word]) -> set[tuple[Word, Word]]:
    """The pairs of words that a stretched space parts: in a justified line, all spaces are equally wide."""
    pairs = set()
    for a, b, c in zip(words, words[1:], words[2:], strict=False):
        gap, size = b.left - a.right, b.style.size
        if 0.4 * size < gap < 4 * size and abs(c.left - b.right - gap) < 0.09 * size:
            level = abs(a.baseline - b.baseline) + abs(b.baseline - c.baseline) < 0.1 * size
            texts = {a.text, b.text, c.text}
            if level and len(texts) == 3 and any(text[0].islower() and len(text) > 1 for text in texts):
                pairs |= {(a, b), (b, c)}
    return pairs


def _adjoins(last: Word, word: Word) -> bool:
    small, large = sorted((last.style.size, word.style.size))
    if len(last.text) == 1 and last.text.isalpha() and last.style.size > 1.67 * word.style.size:
        return False
    gap = max(word.left - last.right, last.left - word.right)
    ahead = word.left > last.left or symbols.runs_leftward(last.text + word.text)
    near = ahead and -0.5 * large < gap < _SURE_GAP * (large if small > 0.6 * large else small)
    return near and _level(last.baseline, last.style.size, word.baseline, word.style.size)


def _level(baseline: float, size: float, other_baseline: float, other_size: float) -> bool:
    """Smaller type may be raised or lowered."""
    small, large = sorted((size, other_size))
    return abs(baseline - other_baseline) < (0.58 if small < 0.88 * large else 0.42) * large


def _starts_new_word(letter: str, rest: str) -> bool:
    """Whether a drop cap is a word itself, as in "A player", and not the start of one, as in "After"."""
    from rulesref.importers.pdf.spelling import is_word

    rest = rest.strip(".,:;!?").lower()
    return not is_word(letter.lower() + rest) and is_word(rest)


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
        space = bool(place) and (word.spaced or gap > _SPACE)
        rise = (baseline - word.baseline) / size
        smaller = word.style.size < 0.88 * size
        if word.symbol or len(words) == 1 or scanned:
            space = space or (bool(place) and text[0] == "[" and before.text[-1].isalnum())
        elif rise > (0.15 if smaller else 0.25) and len(text) <= 8:
            text = symbols.raised(text, before.text if place else "")
            marks += [text] * bool(place and _MARK.fullmatch(word.text))
            space = space and gap > _SPACE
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


def _bold_start(words: list[Word], texts: list[str]) -> str:
    """The first word, such as a number or a bullet, need not be bold."""
    start = not words[0].style.bold and not words[0].text.isalpha()
    count = len(list(takewhile(lambda word: word.style.bold or word.symbol, words[start:])))
    return "".join(texts[start : start + count]).strip() if count and words[start].style.bold else ""
