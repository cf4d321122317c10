"""Groups words into pieces: runs that surely stand in one line."""

from dataclasses import dataclass, field

from rulesref.importers.pdf.extraction import symbols
from rulesref.importers.pdf.geometry import Rect
from rulesref.importers.pdf.model import ASCENT, DESCENT, TABLE_ENTRY, Word

SURE_GAP = 0.5


@dataclass(slots=True, eq=False)
class Piece:
    """Words that surely stand in one line."""

    words: list[Word]
    rect: Rect = field(init=False)
    baseline: float = field(init=False)
    size: float = field(init=False)
    before: "Piece | None" = None
    """Its neighbour on the left."""

    def __post_init__(self) -> None:
        main = max(self.words, key=lambda word: (not word.symbol, word.style.size * min(len(word.text), 3)))
        self.baseline, self.size = main.baseline, main.style.size
        left, right = min(word.left for word in self.words), max(word.right for word in self.words)
        self.rect = Rect(left, self.baseline - ASCENT * self.size, right, self.baseline + DESCENT * self.size)

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)


def find_pieces(words: list[Word]) -> list[Piece]:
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
    return [Piece(group) for group in groups]


def _justified(words: list[Word]) -> set[tuple[Word, Word]]:
    """The pairs of words that a stretched space parts: in a justified line, all spaces are equally wide."""
    pairs = set()
    for a, b, c in zip(words, words[1:], words[2:], strict=False):
        gap, size = b.left - a.right, b.style.size
        if 0.4 * size < gap < 4 * size and abs(c.left - b.right - gap) < 0.09 * size:
            level = abs(a.baseline - b.baseline) + abs(b.baseline - c.baseline) < 0.1 * size
            texts = {a.text, b.text, c.text}
            if (
                level
                and len(texts) == 3
                and any(
                    text[0].islower() and len(text) > 1 and not TABLE_ENTRY.fullmatch(text) for text in texts
                )
            ):
                pairs |= {(a, b), (b, c)}
    return pairs


def _adjoins(last: Word, word: Word) -> bool:
    small, large = sorted((last.style.size, word.style.size))
    if len(last.text) == 1 and last.text.isalpha() and last.style.size > 1.67 * word.style.size:
        return False
    gap = max(word.left - last.right, last.left - word.right)
    ahead = word.left > last.left or symbols.runs_leftward(last.text + word.text)
    near = ahead and -0.5 * large < gap < SURE_GAP * (large if small > 0.6 * large else small)
    return near and on_one_line(last.baseline, last.style.size, word.baseline, word.style.size)


def on_one_line(baseline: float, size: float, other_baseline: float, other_size: float) -> bool:
    """Smaller type may be raised or lowered."""
    small, large = sorted((size, other_size))
    return abs(baseline - other_baseline) < (0.58 if small < 0.88 * large else 0.42) * large
