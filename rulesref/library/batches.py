"""Splits rows and ids into lots that any database takes in one statement."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

BATCH = 500

ItemT = TypeVar("ItemT")


def batches(items: Iterable[ItemT]) -> Iterator[list[ItemT]]:
    remaining = iter(items)
    while batch := list(islice(remaining, BATCH)):
        yield batch
