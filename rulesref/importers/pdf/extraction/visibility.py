"""Finds the text that a page holds and does not show: covered, clipped away, white on white or switched off.

Geometry names the suspects. Whether a cover is opaque, PDFium shows by drawing it with and without them.
"""

import ctypes
import math
from bisect import bisect
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from typing import Any

import numpy as np
import pypdfium2.raw as pdfium
from numpy.typing import NDArray
from pypdfium2 import PdfMatrix

from rulesref.importers.limits import MAX_PAGE_DRAWINGS
from rulesref.importers.pdf.geometry import Rect, SpatialIndex

_MAX_DEPTH = 12
_MAX_CLIP_POINTS = 16
_PIXELS = 1_000_000
_BACKDROP = (201, 57, 143, 255)
"""A colour that no text is likely to have."""
_WHITE = (255, 255, 255)
_EVERYWHERE = Rect(-1e9, -1e9, 1e9, 1e9)


@dataclass(slots=True, eq=False)
class _Object:
    raw: Any
    kind: int
    order: int
    rect: Rect
    """In the PDF's own coordinates, so `top` is the lesser y."""
    clip: Rect
    outer: Any
    """The matrix of the forms that hold it, if any do."""
    on_layer: bool


class PageObjects:
    """A page's objects. Text objects are named by their address, `bytes(pointer)`."""

    def __init__(self, page: Any) -> None:
        self._page = page
        self._all: list[_Object] = []
        self._forms: list[tuple[Any, int, int]] = []
        """Each with its own place in the order of drawing, and that of its last object."""
        self._seen = 0
        count = pdfium.FPDFPage_CountObjects(page.raw)
        self._collect(pdfium.FPDFPage_GetObject(page.raw, n) for n in range(count))
        self._texts = [item for item in self._all if item.kind == pdfium.FPDF_PAGEOBJ_TEXT]

    def form_matrices(self) -> dict[bytes, Any]:
        """For each text inside a form, what places it on the page."""
        return {bytes(text.raw): text.outer for text in self._texts if text.outer}

    def unseen_text(self) -> set[bytes]:
        """The texts that leave no ink. The open page is of no use for drawing afterwards."""
        if self._seen > MAX_PAGE_DRAWINGS:
            return set()
        drawings = SpatialIndex([item for item in self._all if _paints(item)])
        unseen, suspects, covers = set(), [], set()
        for text in self._texts:
            mode = pdfium.FPDFTextObj_GetTextRenderMode(text.raw)
            if mode >= pdfium.FPDF_TEXTRENDERMODE_FILL_CLIP or not text.rect.area:
                continue
            near = drawings.over(text.rect)
            over = [d for d in near if d.order > text.order and _covers(d, text.rect)]
            if (
                text.clip.overlap_x(text.rect) < 0
                or text.clip.overlap_y(text.rect) < 0
                or (not near and mode == pdfium.FPDF_TEXTRENDERMODE_FILL and _fill(text)[:3] == _WHITE)
            ):
                unseen.add(bytes(text.raw))
            elif mode == pdfium.FPDF_TEXTRENDERMODE_INVISIBLE or _is_transparent(text, mode):
                # Over a picture or outlines, it gives the words that they show.
                if not near:
                    unseen.add(bytes(text.raw))
            elif over or text.on_layer:
                suspects.append(text)
                covers.update(over)
        return unseen | set(self._without_effect(suspects, covers) if suspects else ())

    def _collect(
        self,
        objects: Iterator[Any],
        outer: Any = None,
        clip: Rect = _EVERYWHERE,
        on_layer: bool = False,
        depth: int = 0,
    ) -> None:
        edges = [ctypes.c_float() for _ in range(4)]
        for raw in objects:
            self._seen += 1
            if self._seen > MAX_PAGE_DRAWINGS:
                return
            kind = pdfium.FPDFPageObj_GetType(raw)
            if kind == pdfium.FPDF_PAGEOBJ_FORM:
                if depth < _MAX_DEPTH:
                    count = pdfium.FPDFFormObj_CountObjects(raw)
                    inner = (pdfium.FPDFFormObj_GetObject(raw, n) for n in range(count))
                    first, layered = self._seen, on_layer or _is_on_layer(raw)
                    self._collect(inner, matrix_of(raw, outer), _clip(raw, outer, clip), layered, depth + 1)
                    self._forms.append((raw, first, self._seen))
            elif pdfium.FPDFPageObj_GetBounds(raw, *edges):
                rect = _placed([edge.value for edge in edges], outer)
                text = kind == pdfium.FPDF_PAGEOBJ_TEXT
                own = _clip(raw, outer, clip) if text or kind == pdfium.FPDF_PAGEOBJ_IMAGE else clip
                layered = text and (on_layer or _is_on_layer(raw))
                if math.isfinite(rect.area):
                    self._all.append(_Object(raw, kind, self._seen, rect, own, outer, layered))

    def _without_effect(self, suspects: list[_Object], covers: set[_Object]) -> Iterator[bytes]:
        drawn = covers.union(suspects)
        for item in self._all:
            pdfium.FPDFPageObj_SetIsActive(item.raw, item in drawn)
        # Even an empty form has its mask and its blending worked out.
        orders = sorted(item.order for item in drawn)
        for form, first, last in self._forms:
            pdfium.FPDFPageObj_SetIsActive(form, bisect(orders, first) < bisect(orders, last))
        shown = self._picture()
        for text in suspects:
            pdfium.FPDFPageObj_SetIsActive(text.raw, False)
        changed = (shown != self._picture()).any(axis=2)
        left, bottom, right, top = self._page.get_bbox()
        changed = np.rot90(changed, self._page.get_rotation() // 90)[::-1]
        across, up = changed.shape[1] / (right - left), changed.shape[0] / (top - bottom)
        for text in suspects:
            rect = text.rect
            xs = (max(0, round((x - left) * across)) for x in (rect.left, rect.right))
            ys = (max(0, round((y - bottom) * up)) for y in (rect.top, rect.bottom))
            area = changed[slice(*ys), slice(*xs)]
            if area.size > 4 and not area.any():
                yield bytes(text.raw)

    def _picture(self) -> NDArray[np.uint8]:
        width, height = self._page.get_size()
        scale = min(1.0, math.sqrt(_PIXELS / (width * height)), 4_000 / max(width, height))
        bitmap = self._page.render(scale=scale, fill_color=_BACKDROP, may_draw_forms=False, draw_annots=False)
        with closing(bitmap):
            return np.array(bitmap.to_numpy())


def matrix_of(item: Any, outer: Any) -> Any:
    """What places an object's own coordinates on the page."""
    raw = pdfium.FS_MATRIX()
    pdfium.FPDFPageObj_GetMatrix(item, raw)
    return PdfMatrix.from_raw(raw).multiply(outer) if outer else PdfMatrix.from_raw(raw)


def _placed(bounds: list[float], outer: Any) -> Rect:
    return Rect(*(outer.on_rect(*bounds) if outer else bounds))


def _clip(raw: Any, outer: Any, clip: Rect) -> Rect:
    """An area outside of which nothing of the object shows."""
    paths = pdfium.FPDFPageObj_GetClipPath(raw)
    last = pdfium.FPDFClipPath_CountPaths(paths) - 1
    if last < 0 or not 0 < (count := pdfium.FPDFClipPath_CountPathSegments(paths, last)) <= _MAX_CLIP_POINTS:
        return clip
    x, y, xs, ys = ctypes.c_float(), ctypes.c_float(), [], []
    for place in range(count):
        pdfium.FPDFPathSegment_GetPoint(pdfium.FPDFClipPath_GetPathSegment(paths, last, place), x, y)
        xs.append(x.value)
        ys.append(y.value)
    own = _placed([min(xs), min(ys), max(xs), max(ys)], outer)
    left, top = max(own.left, clip.left), max(own.top, clip.top)
    return Rect(left, top, min(own.right, clip.right), min(own.bottom, clip.bottom))


def _is_on_layer(raw: Any) -> bool:
    name, length = (ctypes.c_ushort * 3)(), ctypes.c_ulong()
    for place in range(min(pdfium.FPDFPageObj_CountMarks(raw), 8)):
        mark = pdfium.FPDFPageObj_GetMark(raw, place)
        pdfium.FPDFPageObjMark_GetName(mark, name, ctypes.sizeof(name), length)
        if length.value == ctypes.sizeof(name) and bytes(name).decode("utf-16-le", "replace") == "OC\0":
            return True
    return False


def _paints(item: _Object) -> bool:
    """Whether it fills an area, as a frame does not."""
    if item.kind != pdfium.FPDF_PAGEOBJ_PATH:
        return bool(item.kind != pdfium.FPDF_PAGEOBJ_TEXT)
    fill, stroke, width = ctypes.c_int(), ctypes.c_int(), ctypes.c_float()
    pdfium.FPDFPath_GetDrawMode(item.raw, fill, stroke)
    pdfium.FPDFPageObj_GetStrokeWidth(item.raw, width)
    return bool(fill.value) or width.value > 3


def _covers(drawing: _Object, rect: Rect) -> bool:
    return drawing.rect.contains(rect, 1) and drawing.clip.contains(rect, 1)


def _is_transparent(text: _Object, mode: int) -> bool:
    return bool(mode == pdfium.FPDF_TEXTRENDERMODE_FILL) and not _fill(text)[3]


def _fill(text: _Object) -> tuple[int, ...]:
    channels = [ctypes.c_uint() for _ in range(4)]
    known = pdfium.FPDFPageObj_GetFillColor(text.raw, *channels)
    return tuple(channel.value for channel in channels) if known else (0, 0, 0, 255)
