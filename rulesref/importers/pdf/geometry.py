"""Rectangles on a page, in points, with x along the lines of text and y downwards."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

import numpy as np

from rulesref.importers.passages import Box

_MAX_FOUND = 300
"""Keeps the work on a page with thousands of overlapping things in bounds."""


@dataclass(slots=True, frozen=True)
class Rect:
    left: float
    top: float
    right: float
    bottom: float

    @property
    def rect(self) -> "Rect":
        return self

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def area(self) -> float:
        return self.width * self.height

    @property
    def mid_x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def mid_y(self) -> float:
        return (self.top + self.bottom) / 2

    def overlap_x(self, other: "Rect") -> float:
        """The width that both share; negative for the space between them."""
        return min(self.right, other.right) - max(self.left, other.left)

    def overlap_y(self, other: "Rect") -> float:
        return min(self.bottom, other.bottom) - max(self.top, other.top)

    def contains(self, other: "Rect", slack: float = 0) -> bool:
        across = self.left - slack <= other.left and other.right <= self.right + slack
        return across and self.top - slack <= other.top and other.bottom <= self.bottom + slack

    def aligned(self, other: "Rect", slack: float) -> bool:
        """Whether both have the same left edge, centre or right edge."""
        offsets = (self.left - other.left, self.mid_x - other.mid_x, self.right - other.right)
        return min(map(abs, offsets)) <= slack


class Placed(Protocol):
    @property
    def rect(self) -> Rect: ...


T = TypeVar("T", bound=Placed)


def enclosing(items: Iterable[Placed]) -> Rect:
    rects = [item.rect for item in items]
    return Rect(
        min(rect.left for rect in rects),
        min(rect.top for rect in rects),
        max(rect.right for rect in rects),
        max(rect.bottom for rect in rects),
    )


class SpatialIndex(Generic[T]):
    def __init__(self, items: Sequence[T]) -> None:
        self.items = items
        edges = [(rect.left, rect.top, rect.right, rect.bottom) for rect in (item.rect for item in items)]
        self._edges = tuple(np.array(edges, dtype=np.float32).reshape(-1, 4).T.copy())

    def touching(self, left: float, top: float, right: float, bottom: float) -> list[T]:
        """The items that reach into this area, in their given order."""
        if not self.items:
            return []
        lefts, tops, rights, bottoms = self._edges
        found = ((lefts < right) & (rights > left) & (tops < bottom) & (bottoms > top)).nonzero()[0]
        return [self.items[place] for place in found[:_MAX_FOUND].tolist()]

    def over(self, rect: Rect) -> list[T]:
        return self.touching(rect.left, rect.top, rect.right, rect.bottom)


class Frame:
    """The coordinates in which text that is set at `angle` degrees reads from left to right."""

    def __init__(self, file_page: int, crop: Sequence[float], rotation: int, angle: float) -> None:
        self.file_page, self._crop, self._rotation = file_page, crop, rotation
        self.cos, self.sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))

    def rect(self, left: float, bottom: float, right: float, top: float) -> Rect:
        """Convert a rectangle from the PDF's own coordinates."""
        xs, ys = zip(*(self.turn(x, y) for x in (left, right) for y in (bottom, top)), strict=True)
        return Rect(min(xs), min(ys), max(xs), max(ys))

    def adopt(self, rect: Rect, other: "Frame") -> Rect:
        """Convert a rectangle from another frame of the same page."""
        xs, ys = zip(
            *(other.turn(x, y) for x in (rect.left, rect.right) for y in (rect.top, rect.bottom)), strict=True
        )
        return self.rect(min(xs), min(ys), max(xs), max(ys))

    def turn(self, x: float, y: float) -> tuple[float, float]:
        """Convert a point from the PDF's own coordinates, or back: the mapping is its own inverse."""
        return x * self.cos + y * self.sin, x * self.sin - y * self.cos

    def box(self, rect: Rect) -> Box:
        """Where a rectangle lies on the page as a viewer shows it."""
        left, bottom, right, top = self._crop
        corners = [self.turn(x, y) for x in (rect.left, rect.right) for y in (rect.top, rect.bottom)]
        points = [((x - left) / (right - left), (top - y) / (top - bottom)) for x, y in corners]
        for _ in range(self._rotation // 90):
            points = [(1 - y, x) for x, y in points]
        xs, ys = zip(*points, strict=True)
        edges = (min(xs), min(ys), max(xs), max(ys))
        return Box(self.file_page, *(round(min(max(edge, 0.0), 1.0), 4) for edge in edges))
