"""A game's distinct titles and texts in one language, indexed by Whoosh and read into arrays."""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, reduce
from typing import Any

import numpy as np
import Stemmer
from numpy.typing import NDArray
from whoosh import fields, query
from whoosh.filedb.filestore import RamStorage

from rulesref.languages import ENGLISH
from rulesref.search import files
from rulesref.search.language import analysis

Ints = NDArray[np.int32]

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
    """Never changed once made, so threads share it freely. A text's number is its Whoosh document's."""

    language: str = ENGLISH
    files: dict[str, bytes] = field(default_factory=dict)
    texts: dict[int, int] = field(default_factory=dict)
    """Numbers by content hash."""
    terms: dict[str, int] = field(default_factory=dict)
    tokens: Ints = field(default_factory=lambda: np.zeros((3, 0), np.int32))
    """The term, first character and end of every word, text after text."""
    bounds: Ints = field(default_factory=lambda: np.zeros(1, np.int32))
    """Where each text starts in `tokens`, and where the last ends."""

    def number(self, text: str) -> int:
        return self.texts[files.key_of(text)]

    def missing(self, texts: Collection[str]) -> list[str]:
        return [text for text in texts if files.key_of(text) not in self.texts]

    def covering(self, texts: Collection[str]) -> "TextIndex":
        """An index of all `texts`: this one with new segments or, if cluttered, a fresh one."""
        new = self.missing(texts)
        if not new:
            return self
        if len(self.files) > MOST_SEGMENTS or len(texts) - len(new) < len(self.texts) / 2:
            return reduce(TextIndex._extended, _segments(texts), TextIndex(self.language))
        return reduce(TextIndex._extended, _segments(new), self)

    def _extended(self, new: Collection[str]) -> "TextIndex":
        storage = _Memory(self.files)
        schema = _schema(self.language)
        index = storage.open_index(schema=schema) if self.files else storage.create_index(schema)
        writer = index.writer(limitmb=math.inf)
        for text in new:
            writer.add_document(text=text)
        writer.commit(merge=False)
        terms = dict(self.terms)
        with index.reader() as reader:
            segment, _ = reader.leaf_readers()[-1]
            owners, tokens = _read_postings(segment, terms)
        ends = self.bounds[-1] + np.cumsum(np.bincount(owners, minlength=len(new)), dtype=np.int32)
        numbers = {files.key_of(text): number for number, text in enumerate(new, len(self.texts))}
        return TextIndex(
            self.language,
            storage.files,
            self.texts | numbers,
            terms,
            np.hstack([self.tokens, tokens]),
            np.concatenate([self.bounds, ends]),
        )

    def save(self, game: str) -> None:
        arrays: dict[str, NDArray[Any]] = {
            f"whoosh/{file}": np.frombuffer(content, np.uint8) for file, content in self.files.items()
        }
        arrays |= {
            "texts": np.fromiter(self.texts, np.int64),
            "terms": np.frombuffer("\n".join(self.terms).encode(), np.uint8),
            "tokens": self.tokens,
            "bounds": self.bounds,
        }
        files.write(file_name(game, self.language), _version(), arrays)

    @classmethod
    def load(cls, game: str, language: str = ENGLISH) -> "TextIndex | None":
        arrays = files.read(file_name(game, language), _version())
        if arrays is None:
            return None
        stored = {key.partition("/")[2]: array.tobytes() for key, array in arrays.items() if "/" in key}
        terms = filter(None, arrays["terms"].tobytes().decode().split("\n"))
        return cls(
            language,
            stored,
            {key: number for number, key in enumerate(arrays["texts"].tolist())},
            {term: number for number, term in enumerate(terms)},
            arrays["tokens"],
            arrays["bounds"],
        )


def file_name(game: str, language: str) -> str:
    return f"{game}@words" if language == ENGLISH else f"{game}@words-{language}"


def with_phrase(whoosh_files: dict[str, bytes], language: str, terms: Sequence[str]) -> list[int]:
    """The numbers of the texts that hold these terms in a row."""
    wanted = query.Phrase("text", list(terms)) if len(terms) > 1 else query.Term("text", terms[0])
    with _Memory(whoosh_files).open_index(schema=_schema(language)).searcher() as searcher:
        return list(searcher.docs_for_query(wanted))


@cache
def _schema(language: str) -> Any:
    return fields.Schema(text=fields.TEXT(analyzer=analysis.analyzer(language), chars=True))


def _segments(texts: Collection[str]) -> Iterator[list[str]]:
    segment: list[str] = []
    size = 0
    for text in texts:
        if size >= SEGMENT_CHARACTERS:
            yield segment
            segment, size = [], 0
        segment.append(text)
        size += len(text)
    yield segment


def _version() -> bytes:
    return files.fingerprint(analysis.__file__, __file__) + str(Stemmer.version()).encode()


def _read_postings(segment: Any, terms: dict[str, int]) -> tuple[Ints, Ints]:
    """The text and the token of every word of a segment, in reading order. New terms join `terms`."""
    flat: list[int] = []
    for term in segment.lexicon("text") if "text" in segment.indexed_field_names() else ():
        number = terms.setdefault(term.decode(), len(terms))
        for text, places in segment.postings("text", term).items_as("characters"):
            for _, start, end in places:
                flat += (text, number, start, end)
    rows = np.array(flat, np.int32).reshape(-1, 4)
    columns = rows[np.lexsort((rows[:, 2], rows[:, 0]))].T
    return columns[0], np.ascontiguousarray(columns[1:])
