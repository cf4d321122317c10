"""Finds where a page has pictures, shapes and horizontal lines."""

import ctypes
import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import pypdfium2.raw as pdfium

from rulesref.importers.limits import MAX_PAGE_DRAWINGS
from rulesref.importers.pdf.extraction.visibility import matrix_of
from rulesref.importers.pdf.geometry import Frame, Rect

_MAX_DEPTH = 12
_MAX_SEGMENTS = 400
_MAX_ANNOTATIONS = 2_000
_MAX_COMMENTS = 8
_COMMENTS = (pdfium.FPDF_ANNOT_TEXT, pdfium.FPDF_ANNOT_FREETEXT, pdfium.FPDF_ANNOT_CARET)
_THIN = 3.0
_LONGEST_NAME = 30


@dataclass(slots=True)
class Drawings:
    shapes: list[Rect] = field(default_factory=list)
    images: list[Rect] = field(default_factory=list)
    strokes: list[Rect] = field(default_factory=list)
    """Horizontal lines."""
    strikeouts: list[Rect] = field(default_factory=list)
    """The areas that annotations strike out."""
    names: dict[Rect, str] = field(default_factory=dict)
    """The short alternative texts that a tagged PDF gives its pictures."""
    marked: dict[Rect, int] = field(default_factory=dict)
    """The marked content that each shape belongs to."""
    objects: int = 0


def read_drawings(page: Any, frame: Frame) -> Drawings:
    """Look at up to MAX_PAGE_DRAWINGS objects."""
    found = Drawings(strikeouts=list(_strikeouts(page.raw, frame)))
    count = pdfium.FPDFPage_CountObjects(page.raw)
    _collect((pdfium.FPDFPage_GetObject(page.raw, n) for n in range(count)), None, 0, frame, found)
    if found.marked and (texts := _alternative_texts(page.raw)):
        found.names = {rect: texts[mark] for rect, mark in found.marked.items() if mark in texts}
    return found


def read_comments(page: Any) -> list[str]:
    """What readers have typed onto a page, as text boxes, notes or insertions."""
    comments = []
    for place in range(min(pdfium.FPDFPage_GetAnnotCount(page.raw), _MAX_ANNOTATIONS)):
        annotation = pdfium.FPDFPage_GetAnnot(page.raw, place)
        if pdfium.FPDFAnnot_GetSubtype(annotation) in _COMMENTS:
            length = pdfium.FPDFAnnot_GetStringValue(annotation, b"Contents", None, 0)
            buffer = (ctypes.c_ushort * (length // 2))()
            pdfium.FPDFAnnot_GetStringValue(annotation, b"Contents", buffer, length)
            comments.append(bytes(buffer)[:-2].decode("utf-16-le", "replace").strip())
        pdfium.FPDFPage_CloseAnnot(annotation)
    return list(filter(None, comments))[:_MAX_COMMENTS]


def _alternative_texts(page: Any) -> dict[int, str]:
    tree = pdfium.FPDF_StructTree_GetForPage(page)
    if not tree:
        return {}
    texts: dict[int, str] = {}
    buffer = ctypes.create_string_buffer(2 * _LONGEST_NAME + 2)
    count = pdfium.FPDF_StructTree_CountChildren(tree)
    waiting = [pdfium.FPDF_StructTree_GetChildAtIndex(tree, n) for n in range(count)]
    for _ in range(MAX_PAGE_DRAWINGS):
        if not waiting:
            break
        if not (element := waiting.pop()):
            continue
        children = range(min(pdfium.FPDF_StructElement_CountChildren(element), 2_000))
        waiting += filter(None, (pdfium.FPDF_StructElement_GetChildAtIndex(element, n) for n in children))
        length = pdfium.FPDF_StructElement_GetAltText(element, buffer, len(buffer))
        text = (
            buffer.raw[: length - 2].decode("utf-16-le", "replace").strip()
            if 2 < length <= len(buffer)
            else ""
        )
        if text and text.isprintable():
            texts |= {pdfium.FPDF_StructElement_GetChildMarkedContentID(element, n): text for n in children}
    pdfium.FPDF_StructTree_Close(tree)
    return texts


def _collect(
    objects: Iterator[Any], outer: Any, depth: int, frame: Frame, found: Drawings, outer_mark: int = -1
) -> None:
    edges = [ctypes.c_float() for _ in range(4)]
    for item in objects:
        kind = pdfium.FPDFPageObj_GetType(item)
        found.objects += 1
        if found.objects > MAX_PAGE_DRAWINGS:
            return
        if kind == pdfium.FPDF_PAGEOBJ_TEXT:
            continue
        mark = outer_mark if depth else pdfium.FPDFPageObj_GetMarkedContentID(item)
        if kind == pdfium.FPDF_PAGEOBJ_FORM:
            if depth < _MAX_DEPTH:
                count = pdfium.FPDFFormObj_CountObjects(item)
                inner = (pdfium.FPDFFormObj_GetObject(item, n) for n in range(count))
                _collect(inner, matrix_of(item, outer), depth + 1, frame, found, mark)
        elif pdfium.FPDFPageObj_GetBounds(item, *edges):
            bounds = [edge.value for edge in edges]
            rect = frame.rect(*(outer.on_rect(*bounds) if outer else bounds))
            if not math.isfinite(rect.area):
                continue
            if rect.height <= _THIN and rect.width > 1.3 * rect.height:
                found.strokes.append(rect)
            elif rect.width > 1:
                found.shapes.append(rect)
                if mark >= 0:
                    found.marked[rect] = mark
                if kind == pdfium.FPDF_PAGEOBJ_IMAGE:
                    found.images.append(rect)
                elif kind == pdfium.FPDF_PAGEOBJ_PATH and rect.width > 8:
                    strokes = _separate_strokes(item, outer, frame)
                    found.strokes += strokes
                    found.objects += len(strokes)


def _separate_strokes(path: Any, outer: Any, frame: Frame) -> list[Rect]:
    """The horizontal lines of a path that draws several at once, as a table's grid does."""
    count = pdfium.FPDFPath_CountSegments(path)
    if not 2 <= count <= _MAX_SEGMENTS:
        return []
    x, y = ctypes.c_float(), ctypes.c_float()
    figures: list[list[tuple[float, float]]] = [[]]
    for place in range(count):
        segment = pdfium.FPDFPath_GetPathSegment(path, place)
        kind = pdfium.FPDFPathSegment_GetType(segment)
        if kind == pdfium.FPDF_SEGMENT_BEZIERTO or len(figures[-1]) > 5:
            return []
        if kind == pdfium.FPDF_SEGMENT_MOVETO:
            figures.append([])
        pdfium.FPDFPathSegment_GetPoint(segment, x, y)
        figures[-1].append((x.value, y.value))
    matrix = matrix_of(path, outer)
    strokes = []
    for figure in filter(None, figures):
        xs, ys = zip(*(frame.turn(*matrix.on_point(*point)) for point in figure), strict=True)
        if max(ys) - min(ys) <= _THIN < max(xs) - min(xs):
            strokes.append(Rect(min(xs), min(ys) - 0.2, max(xs), max(ys) + 0.2))
    return strokes


def _strikeouts(page: Any, frame: Frame) -> Iterator[Rect]:
    quad, whole = pdfium.FS_QUADPOINTSF(), pdfium.FS_RECTF()
    for place in range(min(pdfium.FPDFPage_GetAnnotCount(page), _MAX_ANNOTATIONS)):
        annotation = pdfium.FPDFPage_GetAnnot(page, place)
        if pdfium.FPDFAnnot_GetSubtype(annotation) == pdfium.FPDF_ANNOT_STRIKEOUT:
            count = pdfium.FPDFAnnot_CountAttachmentPoints(annotation)
            for part in range(min(count, 200)):
                pdfium.FPDFAnnot_GetAttachmentPoints(annotation, part, quad)
                xs, ys = (quad.x1, quad.x2, quad.x3, quad.x4), (quad.y1, quad.y2, quad.y3, quad.y4)
                yield frame.rect(min(xs), min(ys), max(xs), max(ys))
            if not count and pdfium.FPDFAnnot_GetRect(annotation, whole):
                yield frame.rect(whole.left, whole.bottom, whole.right, whole.top)
        pdfium.FPDFPage_CloseAnnot(annotation)
