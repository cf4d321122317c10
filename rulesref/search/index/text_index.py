"""A game's passages (each distinct title and text) in a Whoosh index, with its postings read into arrays."""

import math
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray
from whoosh import fields, query
from whoosh.filedb.filestore import RamStorage

from rulesref.search import files
from rulesref.search.language import analysis

Ints = NDArray[np.int32]

SCHEMA = fields.Schema(text=fields.TEXT(analyzer=analysis.ANALYZER, chars=True))
MOST_SEGMENTS = 100
SEGMENT_CHARACTERS = 1_000_000
"""Bounds the writer's memory. Whoosh's own bound spills to scratch files, which its RamStorage loses."""


class _Memory(RamStorage):  # type: ignore[misc]
    """Whoosh's files in memory, where no lock goes stale and no disk fills up."""

    def __init__(self, files: dict[str, bytes] | None = None) -> None:
        super().__init__()
        self.files = dict(files or {})

    def temp_storage(self, name: str | None = None) -> "_Memory":
        # Whoosh would use one fixed folder for the scratch files of every process on the machine.
        return _Memory()


@dataclass(frozen=True, slots=True)
class TextIndex:
    """Never changed once made, so threads share it freely. A passage's number is its Whoosh document's."""

    files: dict[str, bytes] = field(default_factory=dict)
    passages: dict[int, int] = field(default_factory=dict)
    """Numbers by content hash."""
    terms: dict[str, int] = field(default_factory=dict)
    tokens: Ints = field(default_factory=lambda: np.zeros((3, 0), np.int32))
    """The term, first character and end of every word, passage after passage."""
    bounds: Ints = field(default_factory=lambda: np.zeros(1, np.int32))
    """Where each passage starts in `tokens`, and where the last ends."""

    def number(self, passage: str) -> int:
        return self.passages[files.key_of(passage)]

    def missing(self, passages: Collection[str]) -> list[str]:
        return [passage for passage in passages if files.key_of(passage) not in self.passages]

    def covering(self, passages: Collection[str]) -> "TextIndex":
        """An index of all `passages`: this one with new segments or, if cluttered, a fresh one."""
        new = self.missing(passages)
        if not new:
            return self
        if len(self.files) > MOST_SEGMENTS or len(passages) - len(new) < len(self.passages) / 2:
            return reduce(TextIndex._extended, _segments(passages), TextIndex())
        return reduce(TextIndex._extended, _segments(new), self)

    def with_phrase(self, terms: Sequence[str]) -> list[int]:
        """The passages that hold these terms in a row."""
        # Whoosh decodes positions slowly, so it is asked only if some passage has all the words.
        possible = np.ones(len(self.passages), bool)
        for term, count in Counter(terms).items():
            found = np.flatnonzero(self.tokens[0] == self.terms.get(term, -1))
            possible &= np.diff(np.searchsorted(found, self.bounds)) >= count
        if len(terms) == 1 or not possible.any():
            return list(np.flatnonzero(possible))
        with _Memory(self.files).open_index(schema=SCHEMA).searcher() as searcher:
            return list(searcher.docs_for_query(query.Phrase("text", list(terms))))

    def _extended(self, new: Collection[str]) -> "TextIndex":
        storage = _Memory(self.files)
        index = storage.open_index(schema=SCHEMA) if self.files else storage.create_index(SCHEMA)
        writer = index.writer(limitmb=math.inf)
        for passage in new:
            writer.add_document(text=passage)
        writer.commit(merge=False)
        terms = dict(self.terms)
        with index.reader() as reader:
            segment, _ = reader.leaf_readers()[-1]
            owners, tokens = _read_postings(segment, terms)
        ends = self.bounds[-1] + np.cumsum(np.bincount(owners, minlength=len(new)), dtype=np.int32)
        numbers = {files.key_of(passage): number for number, passage in enumerate(new, len(self.passages))}
        return TextIndex(
            storage.files,
            self.passages | numbers,
            terms,
            np.hstack([self.tokens, tokens]),
            np.concatenate([self.bounds, ends]),
        )

    def save(self, name: str) -> None:
        arrays: dict[str, NDArray[Any]] = {
            f"whoosh/{file}": np.frombuffer(content, np.uint8) for file, content in self.files.items()
        }
        arrays |= {
            "passages": np.fromiter(self.passages, np.int64),
            "terms": np.frombuffer("\n".join(self.terms).encode(), np.uint8),
            "tokens": self.tokens,
            "bounds": self.bounds,
        }
        files.write(name, _version(), arrays)

    @classmethod
    def load(cls, name: str) -> "TextIndex | None":
        arrays = files.read(name, _version())
        if arrays is None:
            return None
        stored = {key.partition("/")[2]: array.tobytes() for key, array in arrays.items() if "/" in key}
        terms = filter(None, arrays["terms"].tobytes().decode().split("\n"))
        return cls(
            stored,
            {key: number for number, key in enumerate(arrays["passages"].tolist())},
            {term: number for number, term in enumerate(terms)},
            arrays["tokens"],
            arrays["bounds"],
        )


def _segments(passages: Collection[str]) -> Iterator[list[str]]:
    segment: list[str] = []
    size = 0
    for passage in passages:
        if size >= SEGMENT_CHARACTERS:
            yield segment
            segment, size = [], 0
        segment.append(passage)
        size += len(passage)
    yield segment


def _version() -> bytes:
    return files.fingerprint(analysis.__file__, __file__)


def _read_postings(segment: Any, terms: dict[str, int]) -> tuple[Ints, Ints]:
    """The passage and the token of every word of a segment, in reading order. New terms join `terms`."""
    flat: list[int] = []
    for term in segment.lexicon("text") if "text" in segment.indexed_field_names() else ():
        number = terms.setdefault(term.decode(), len(terms))
        for passage, places in segment.postings("text", term).items_as("characters"):
            for _, start, end in places:
                flat += (passage, number, start, end)
    rows = np.array(flat, np.int32).reshape(-1, 4)
    columns = rows[np.lexsort((rows[:, 2], rows[:, 0]))].T
    return columns[0], np.ascontiguousarray(columns[1:])
