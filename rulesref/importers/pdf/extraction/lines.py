"""Joins a page's words into lines. A line ends at a gutter or at the edge of a table's cell."""

from rulesref.importers.pdf.extraction.drawings import Drawings
from rulesref.importers.pdf.extraction.icons import IconFinder
from rulesref.importers.pdf.extraction.pieces import SURE_GAP, Piece, on_one_line
from rulesref.importers.pdf.extraction.wording import BULLET, SPACE, make_line
from rulesref.importers.pdf.geometry import Frame, Rect, SpatialIndex
from rulesref.importers.pdf.model import TABLE_ENTRY, Line
from rulesref.importers.point_tables import is_figure
from rulesref.importers.prose import signals

# Gaps are in shares of the type size.
_LIKELY_GAP = 1.0
_WIDEST_GAP = 3.5
_ONE_LETTER_WORDS = "AIOÀÈÉYВИКСУЯ"


class LineFinder:
    """`doubts` collects what the report should say about the page.

    On a `scanned` page, sizes and baselines are too rough to show superscripts.
    """

    def __init__(
        self, frame: Frame, doubts: list[str], drawings: Drawings | None = None, *, scanned: bool = False
    ) -> None:
        self.frame, self.doubts, self.scanned = frame, doubts, scanned
        self.drawings = drawings or Drawings()

        self.index: SpatialIndex[Piece] = SpatialIndex([])
        self.icons = IconFinder(Drawings(), self.index)

    def lines(self, pieces: list[Piece]) -> list[Line]:
        self.index = SpatialIndex(pieces)
        capitals = {piece for piece in pieces if self._join_drop_cap(piece)}
        if capitals:
            pieces = [piece for piece in pieces if piece not in capitals]
            self.index = SpatialIndex(pieces)
        self.icons = IconFinder(self.drawings, self.index)
        for piece in pieces:
            piece.before = self._left_neighbour(piece)
        rows: list[list[Piece]] = []
        ends: dict[Piece, list[Piece]] = {}
        for piece in sorted(pieces, key=lambda piece: piece.rect.left):
            if piece.before in ends and self._one_line(piece.before, piece):
                row = ends.pop(piece.before)
            else:
                rows.append(row := [])
            row.append(piece)
            ends[piece] = row
        lines = (
            make_line(row, self.icons.words_of(row), self.frame, self.doubts, scanned=self.scanned)
            for row in rows
        )
        return [line for line in lines if line]

    def _join_drop_cap(self, capital: Piece) -> bool:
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

    def _left_neighbour(self, piece: Piece) -> Piece | None:
        rect, y = piece.rect, piece.baseline - 0.3 * piece.size
        near = [
            other
            for other in self.index.touching(rect.left - 20 * piece.size, y - 2, rect.left, y + 2)
            if other.rect.left < rect.left and other.rect.right < rect.left + 0.5 * piece.size
            if on_one_line(other.baseline, other.size, piece.baseline, piece.size)
        ]
        return max(near, key=lambda other: other.rect.right, default=None)

    def _one_line(self, left: Piece, right: Piece) -> bool:
        size = max(left.size, right.size)
        gap = (right.rect.left - left.rect.right) / size
        if len(left.words) <= 2 and self._is_marker(left, right, gap):
            return True
        if gap > 2 * _WIDEST_GAP:
            return False
        if min(left.size, right.size) < 0.75 * size and not (left.words[-1].symbol or right.words[0].symbol):
            return gap < SPACE and min(len(left.text), len(right.text)) <= 3
        skipped = right.words[0].order - left.words[-1].order - len(left.words[-1].text)
        in_turn = -8 <= skipped <= 12
        if gap < SURE_GAP:
            return in_turn or gap < 0.35 or self._aligned_rows(right) < 2
        icons = self.icons.between(left.rect.right, right.rect.left, right)
        free = gap - sum(icon.width for icon in icons) / size
        aligned = self._aligned_rows(right)
        if icons and free < 1.3 and in_turn:
            return aligned < 2 or not right.text[0].isalnum() or right.text[0].islower()
        if in_turn and right.words[0].typed_space and aligned < 2 and self._bridged(left, right):
            return True
        if gap < _LIKELY_GAP:
            return aligned < 2 and (in_turn or self._bridged(left, right))
        return free < _WIDEST_GAP and not aligned and (in_turn or bool(icons)) and self._bridged(left, right)

    def _is_marker(self, left: Piece, right: Piece, gap: float) -> bool:
        """Whether `left` is the bullet or the number of the text on its right."""
        text = left.text
        if left.before and left.rect.left - left.before.rect.right < SURE_GAP * left.size:
            return False
        if BULLET.fullmatch(text):
            return gap < 3 and any(map(str.isalpha, right.text))
        if not any(map(str.isalpha, right.text)) or (is_figure(right.text) and text[-1] != "."):
            return False
        if signals.NUMBER.fullmatch(text) or signals.LABELLED.fullmatch(text):
            return True
        counted = signals.ITEM.fullmatch(text) or signals.QUESTION.fullmatch(text) or text == "A:"
        return bool(counted) and (gap < 4 or len(text) > 3)

    def _aligned_rows(self, piece: Piece) -> int:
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

    def _bridged(self, left: Piece, right: Piece) -> bool:
        """Whether the line above or below runs across the space between the two."""
        x, size = (left.rect.right + right.rect.left) / 2, right.size
        near = self.index.touching(x - 1, right.baseline - 1.9 * size, x + 1, right.baseline + 1.2 * size)
        if any(abs(other.size - size) < 0.15 * size for other in near):
            return True
        near = self.index.touching(x - 1, right.baseline - 3.2 * size, x + 1, right.baseline + 2.5 * size)
        return right.text[0].islower() and any(abs(other.rect.right - right.rect.right) < 1 for other in near)


def _is_entry(piece: Piece) -> bool:
    """Whether it looks like a table's entry, which may be centred or flush right."""
    return len(piece.words) < 3 and bool(not piece.text[0].isalpha() or TABLE_ENTRY.fullmatch(piece.text))


def _starts_new_word(letter: str, rest: str) -> bool:
    """Whether a drop cap is a word itself, as in "A player", and not the start of one, as in "After"."""
    from rulesref.importers.pdf.extraction.spelling import is_word

    rest = rest.strip(".,:;!?").lower()
    return not is_word(letter.lower() + rest) and is_word(rest)
