"""Reads the picture of a page with RapidOCR, whose models come inside its package."""

import math
import re
import threading
from contextlib import closing
from dataclasses import dataclass
from functools import cache
from statistics import median
from typing import Any

import numpy as np
from numpy.typing import NDArray
from rapidocr import RapidOCR

from rulesref.importers.pdf import PDFIUM_LOCK
from rulesref.importers.pdf.extraction.lines import LineFinder
from rulesref.importers.pdf.extraction.pieces import find_pieces
from rulesref.importers.pdf.geometry import Frame
from rulesref.importers.pdf.model import Page, Style, Word, count_words

_PIXELS = 3_200_000
_LONGEST_SIDE = 4_000
_MAX_SCALE = 300 / 72
_SURE = 0.9
_ASCENDER = 0.72
"""The height of tall letters, as a share of the type size."""

_ENGINE_LOCK = threading.Lock()
"""The engine keeps the settings of its current picture."""

Picture = NDArray[np.uint8]


@dataclass(slots=True)
class _Found:
    """A stretch of text, in pixels."""

    text: str
    score: float
    corners: NDArray[np.float32]
    """From the top left, clockwise."""

    @property
    def height(self) -> float:
        return float(np.hypot(*(self.corners[3] - self.corners[0])))


@cache
def _engine() -> Any:
    return RapidOCR(
        params={"Global.log_level": "error", "Global.max_side_len": _LONGEST_SIDE, "Det.limit_side_len": 32}
    )


def read_page(document: Any, file_page: int) -> Page:
    """The page's lines. Their size and weight are measured from the ink."""
    with PDFIUM_LOCK, closing(document[file_page - 1]) as source:
        width, height = source.get_size()
        scale = min(math.sqrt(_PIXELS / (width * height)), _LONGEST_SIDE / max(width, height), _MAX_SCALE)
        with closing(source.render(scale=scale, may_draw_forms=False)) as bitmap:
            picture = np.array(bitmap.to_numpy()[:, :, :3])
    turns, picture, found = _read_upright(picture)
    unsure = any(item.score < _SURE and count_words(item.text) > 2 for item in found)
    found = [item for item in found if item.text and item.score > 0.6]
    height, width = picture.shape[0] / scale, picture.shape[1] / scale
    long = [item.corners[1] - item.corners[0] for item in found if len(item.text) > 20]
    skew = median([math.degrees(math.atan2(-dy, dx)) for dx, dy in long] or [0])
    frame = Frame(file_page, (0, 0, width, height), 90 * turns, skew)
    page = Page(file_page, frame.rect(0, 0, width, height), source="ocr")
    page.lines = LineFinder(frame, [], scanned=True).lines(
        find_pieces(_words(found, picture, frame, scale, height))
    )
    if unsure:
        page.doubts.append("OCR was unsure of some lines, which may be wrong or missing")
    return page


def _read_upright(picture: Picture) -> tuple[int, Picture, list[_Found]]:
    """Try other ways up if the text reads badly. Return the quarter turns, anticlockwise, that did best."""
    if min(picture.shape[:2]) < 32 or picture.min() == picture.max():
        return 0, picture, []
    found, quality = _read(picture)
    best = (quality, 0, picture, found)
    for turns in (1, 3, 2):
        if best[0] > 0.5:
            break
        turned = np.ascontiguousarray(np.rot90(picture, turns))
        found, quality = _read(turned)
        best = max(best, (quality, turns, turned, found), key=lambda attempt: attempt[0])
    return best[1:]


def _read(picture: Picture) -> tuple[list[_Found], float]:
    """What was found, and the share of it that is level and was read with confidence."""
    with _ENGINE_LOCK:
        result = _engine()(picture, use_cls=False, text_score=0.01)
    if not result.txts:
        return [], 1.0
    everything = [
        _Found(text.strip(), score, corners)
        for text, score, corners in zip(result.txts, result.scores, result.boxes, strict=True)
    ]
    lengths = [float(np.ptp(item.corners, axis=0).max()) for item in everything]
    level = [np.ptp(item.corners[:, 0]) > 0.7 * np.ptp(item.corners[:, 1]) for item in everything]
    good = sum(
        n for item, n, flat in zip(everything, lengths, level, strict=True) if flat and item.score > _SURE
    )
    kept = [item for item, flat in zip(everything, level, strict=True) if flat or len(item.text) == 1]
    return kept, good / sum(lengths) if len(everything) > 2 else 1.0


def _words(found: list[_Found], picture: Picture, frame: Frame, scale: float, height: float) -> list[Word]:
    """Each stretch of text becomes words of about the right widths, so that it is laid out like any other."""
    measured = [(item, *_measure(item, picture)) for item in found]
    usual_size = median([size for item, size, _, _ in measured for _ in item.text] or [1])
    usual_weight = median([weight for item, _, weight, _ in measured for _ in item.text] or [1])
    usual_height = median([item.height for item in found for _ in item.text] or [1])
    words: list[Word] = []
    order = 0
    for item, size, weight, base in measured:
        if (len(item.text) < 5 and 0.6 < item.height / usual_height < 1.25) or not 0.6 < base < 0.92:
            # A few letters or figures have too little ink to measure.
            size, base = usual_size if item.height < 1.25 * usual_height else 0.8 * item.height, 0.78
        start = item.corners[0] + base * (item.corners[3] - item.corners[0])
        end = item.corners[1] + base * (item.corners[2] - item.corners[1])
        (left, y1), (right, y2) = (
            frame.turn(float(x) / scale, height - float(y) / scale) for x, y in (start, end)
        )
        style = Style("", size / scale, bold=weight > 1.25 * usual_weight and size > 0.8 * usual_size)
        margin = 0.15 * style.size
        left, step = left + margin, max(right - left - 2 * margin, 1) / len(item.text)
        for text in map(_in_one_case, item.text.split()):
            words.append(Word(text, left, left + step * (len(text) + 0.8), (y1 + y2) / 2, style, order, True))
            left, order = left + step * (len(text) + 1), order + len(text) + 1
        words[-1].right = max(right - margin, words[-1].left)
        # Keeps the next stretch from passing for the rest of this line.
        order += 20
    return words


def _in_one_case(word: str) -> str:
    """Small capitals come out as a mixture of cases, and a capital I as an l."""
    capitals, small = sum(map(str.isupper, word)), [c for c in word if c.islower()]
    if capitals < 2 or capitals < len(small) or re.fullmatch(r"\W*[A-Z]+['’]?s\W*|.*\w[-—/(]+\w.*", word):
        return word
    return (word.replace("l", "I") if set(small) == {"l"} else word).upper()


def _measure(item: _Found, picture: Picture) -> tuple[float, float, float]:
    """The type size and the width of its strokes, and the baseline's place from the top, from 0 to 1."""
    top_left, top_right, _, bottom_left = item.corners
    across, down = top_right - top_left, bottom_left - top_left
    width, height = max(2, round(float(np.hypot(*across)))), max(2, round(float(np.hypot(*down))))
    points = (
        top_left
        + np.linspace(0, 1, height)[:, None, None] * down
        + np.linspace(0, 1, width)[None, :, None] * across
    )
    xs = np.clip(points[..., 0].round().astype(int), 0, picture.shape[1] - 1)
    ys = np.clip(points[..., 1].round().astype(int), 0, picture.shape[0] - 1)
    grey = picture[ys, xs].mean(axis=2)
    paper = np.median(np.concatenate([grey[0], grey[-1], grey[:, 0], grey[:, -1]]))
    contrast = np.abs(grey - paper)
    ink = contrast > 0.5 * np.percentile(contrast, 97)
    rows = ink.mean(axis=1)
    if not rows.any():
        return 0.7 * height, 1.0, 0.75
    dense = np.flatnonzero(rows > 0.45 * rows.max())
    baseline = int(dense[np.flatnonzero(np.diff(dense, append=10**6) > 0.4 * height)[-1]]) + 1
    top = int(dense[0])
    while top and 0.04 * rows.max() < rows[top - 1] < 1.5 * rows[top] + 0.02:
        top -= 1
    tall = any(c.isupper() or c.isdigit() or c in "bdfhkl" for c in item.text)
    size = min(max((baseline - top) / (_ASCENDER if tall else 0.52), 0.45 * height), 1.2 * height)
    strokes = np.count_nonzero(ink[:, 1:] & ~ink[:, :-1])
    return size, float(ink.sum() / max(strokes, 1)), baseline / height
