"""Finds the icons in lines of text: small pictures, and letters of icon fonts."""

import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise

from rulesref.importers.pdf.extraction import symbols
from rulesref.importers.pdf.extraction.drawings import Drawings
from rulesref.importers.pdf.extraction.pieces import Piece
from rulesref.importers.pdf.geometry import Rect, SpatialIndex, enclosing
from rulesref.importers.pdf.model import Word
from rulesref.importers.prose import signals

_ICON_FONT = re.compile(r"icon|glyph|awesome|ornament|picto|sorts|symbol|dice|chess", re.IGNORECASE)
_TEXT_FONT = re.compile(r"helvetica|arial|times|calibri|myriad|minion|garamond|dejavu|noto", re.IGNORECASE)
_ICON_KEY = re.compile(r"([A-Za-z#$@^_`{|}~])\1*")


class IconFonts:
    """A font of icons spells no word. It has a telling name, or its letters stand alone inside sentences."""

    def __init__(self) -> None:
        self._spelled: Counter[str] = Counter()

    def mark(self, words: list[Word]) -> None:
        """Rewrite the words of a page that are icons."""
        self._spelled.update(w.style.family for w in words if len(set(filter(str.isalpha, w.text))) > 3)
        for before, word in zip(words[:1] + words, words, strict=False):
            family = word.style.family
            if self._spelled[family] or word.symbol or not word.text.isascii() or _TEXT_FONT.search(family):
                continue
            size = before.style.size
            inline = (
                abs(word.baseline - before.baseline) < 0.4 * size and -1 < word.left - before.right < size
            )
            inline = inline and (before.symbol or self._spelled[before.style.family] > 0)
            named = _ICON_FONT.search(family) and family not in ("Symbol", "SymbolMT")
            if named or (inline and _ICON_KEY.fullmatch(word.text) and not word.style.italic):
                word.text, word.symbol = "".join(f"[icon {key}]" for key in word.text), True


class IconFinder:
    def __init__(self, drawings: Drawings, pieces: SpatialIndex[Piece]) -> None:
        self.shapes = SpatialIndex([s for s in drawings.shapes if s.height < 80 and s.width < 120])
        self.names, self.index = drawings.names, pieces

    def words_of(self, row: list[Piece]) -> list[Word]:
        """The words of a line, with one for each of its icons and for a drawn bullet."""
        words = [word for piece in row for word in piece.words]
        if not self.shapes.items or all(word.symbol for word in words) or len(row[0].text + row[-1].text) < 3:
            return words
        first, last = row[0], row[-1]
        icons = [icon for a, b in pairwise(row) for icon in self.between(a.rect.right, b.rect.left, b)]
        if len(words) > 1 or words[0].text[0].islower() or words[0].text.isdigit():
            edge = last.rect.right
            for icon in self.between(edge, edge + 8 * last.size, last):
                if icon.left - edge > 0.7 * last.size or not self._ends_line(icon, row):
                    break
                icons.append(icon)
                edge = icon.right
            edge = first.rect.left
            for icon in reversed(self.between(edge - 8 * first.size, edge, first)):
                if edge - icon.right > 0.5 * first.size or not self._ends_line(icon, row):
                    break
                icons.append(icon)
                edge = icon.left
        if not icons and len(row) == 1 and len(words) <= 4:
            icons += self._cell_beside(first)
        icons += self._under_figures(words, first)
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

    def between(self, left: float, right: float, piece: Piece) -> list[Rect]:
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

    def _cell_beside(self, label: Piece) -> list[Rect]:
        """The icons that make up the rest of a table's row, as in a list of costs."""
        if not (icons := self._last_icons(label)):
            return []
        rect, size = label.rect, label.size
        for other in self.index.touching(rect.left, rect.top - 2 * size, rect.right, rect.bottom + 2 * size):
            if other is not label and other.size == size and abs(other.rect.left - rect.left) < 1:
                theirs = self._last_icons(other)
                if theirs and len(other.words) <= 4 and abs(theirs[0].left - icons[0].left) < 0.3 * size:
                    return icons
        return []

    def _last_icons(self, label: Piece) -> list[Rect]:
        """The icons level with a label, unless more text follows them."""
        rect, size = label.rect, label.size
        icons = self.between(rect.right, rect.right + 25 * size, label)
        count = next((n for n, (a, b) in enumerate(pairwise(icons), 1) if b.left > a.right + 2 * size), None)
        icons = icons[:count]
        if not icons or self.index.touching(
            rect.right + 1, rect.top, icons[-1].right + 15 * size, rect.bottom
        ):
            return []
        return icons

    def _name(self, icon: Rect) -> str:
        named = (self.names[shape] for shape in self.shapes.over(icon) if shape in self.names)
        return next((f"[{name}]" for name in named), symbols.ICON)

    def _drawn_bullet(self, piece: Piece) -> Rect | None:
        size, left, y = piece.size, piece.rect.left, piece.baseline - 0.3 * piece.size
        if piece.before and piece.before.rect.right > left - 2 * size:
            return None
        found = self.shapes.touching(left - 2 * size, y - 0.1 * size, left - 0.2 * size, y + 0.1 * size)
        dots = [
            s for s in found if 0.15 * size < s.height < 0.62 * size and abs(s.width - s.height) < 0.1 * size
        ]
        return dots[0] if dots and len(found) <= 2 and not signals.BULLET.match(piece.text) else None

    def _ends_line(self, icon: Rect, row: list[Piece]) -> bool:
        """Whether a picture belongs to this line, and not to a label on it or to the whole paragraph."""
        size = row[0].size
        over = self.index.touching(icon.mid_x - 1, icon.mid_y - 1, icon.mid_x + 1, icon.mid_y + 1)
        level = icon.height < 1.8 * size and abs(icon.mid_y - row[0].baseline + 0.3 * size) < 0.4 * size
        return level and all(piece in row for piece in over)

    def _under_figures(self, words: list[Word], piece: Piece) -> list[Rect]:
        """Icons that carry a number, as a coin does. Each is put after its number."""
        icons = []
        for word in words[1:]:
            if len(word.text) < 4 and word.text.lstrip("+-−").isdigit():
                rect, size = word.rect, piece.size
                for shape in self.shapes.over(rect):
                    small = (
                        0.8 * size < min(shape.width, shape.height)
                        and max(shape.width, shape.height) < 2.4 * size
                    )
                    if (
                        small
                        and abs(shape.mid_x - rect.mid_x) < 0.3 * size
                        and abs(shape.mid_y - rect.mid_y) < 0.5 * size
                    ):
                        icons.append(replace(shape, left=rect.mid_x))
                        break
        return icons
