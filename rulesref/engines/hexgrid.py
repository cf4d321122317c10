"""Axial hex coordinates."""

from collections.abc import Container, Iterable
from typing import Annotated

from pydantic import Field, Strict

MAX_COORDINATE = 1000

Hex = tuple[int, int]
Coordinate = Annotated[int, Strict(), Field(ge=-MAX_COORDINATE, le=MAX_COORDINATE)]
# JSON has no tuples, so the pair itself is lax while its members stay strict.
HexField = Annotated[tuple[Coordinate, Coordinate], Strict(False)]

DIRECTIONS: tuple[Hex, ...] = ((1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1))


def step(at: Hex, direction: int) -> Hex:
    dq, dr = DIRECTIONS[direction % 6]
    return at[0] + dq, at[1] + dr


def neighbours(at: Hex) -> tuple[Hex, ...]:
    """The six hexes around `at`, in the order of DIRECTIONS."""
    q, r = at
    return (q + 1, r), (q + 1, r - 1), (q, r - 1), (q - 1, r), (q - 1, r + 1), (q, r + 1)


def distance(a: Hex, b: Hex) -> int:
    dq, dr = a[0] - b[0], a[1] - b[1]
    return (abs(dq) + abs(dr) + abs(dq + dr)) // 2


def connected(start: Hex, among: Container[Hex]) -> set[Hex]:
    """`start` and every hex reached from it through hexes in `among`."""
    group, frontier = {start}, [start]
    while frontier:
        for near in neighbours(frontier.pop()):
            if near in among and near not in group:
                group.add(near)
                frontier.append(near)
    return group


def border(hexes: Iterable[Hex]) -> set[Hex]:
    """The hexes that touch a group without belonging to it."""
    group = set(hexes)
    return {near for at in group for near in neighbours(at)} - group
