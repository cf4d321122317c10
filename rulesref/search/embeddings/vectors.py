"""A game's entries as vectors, kept by content hash so that only what changed is embedded."""

import threading
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rulesref.languages import ENGLISH
from rulesref.search import files
from rulesref.search.embeddings.model import Floats, Model
from rulesref.search.index.corpus import Corpus, IndexedEntry

PIECE_LENGTH = 500
LEAD_IN_LENGTH = 200
HEADINGS_LENGTH = 200
TITLE_SHARE, LONG_TITLE_SHARE = 0.3, 0.05
"""A title says less about each passage of a long entry."""
SENTENCE_SHARE = 0.5
"""Of a sentence's likeness, the part that is its own and not its piece's."""
SPARE_ROWS = 256


class Vectors:
    """Rows are only added, so a row's number stays good."""

    def __init__(self, keys: Sequence[int] = (), matrix: Floats | None = None) -> None:
        self.rows = {key: row for row, key in enumerate(keys)}
        """By content hash."""
        self._space = np.zeros((0, 0), np.float32) if matrix is None else matrix
        self.matrix = self._space

    def add(self, new: Mapping[int, Floats]) -> None:
        size = len(self.rows) + len(new)
        if size > len(self._space):
            self._space = np.empty(
                (size + max(SPARE_ROWS, size // 8), len(next(iter(new.values())))), np.float32
            )
            if self.rows:
                self._space[: len(self.rows)] = self.matrix
        for row, (key, vector) in enumerate(new.items(), len(self.rows)):
            self._space[row] = vector
            self.matrix = self._space[: row + 1]
            self.rows[key] = row

    def known(self, keys: Sequence[int]) -> dict[int, Floats]:
        return {key: self.matrix[row] for key in keys if (row := self.rows.get(key)) is not None}

    def save(self, name: str, model: Model, *, shared: bool = False) -> None:
        files.write(
            name,
            model.version,
            {"keys": np.fromiter(self.rows, np.int64), "matrix": self.matrix},
            shared=shared,
        )

    @classmethod
    def load(cls, name: str, model: Model, *, shared: bool = False) -> "Vectors":
        """Empty if the file is missing or damaged."""
        arrays = files.read(name, model.version, shared=shared)
        return cls(arrays["keys"].tolist(), arrays["matrix"]) if arrays else cls()


class Similarities(NamedTuple):
    """The cosines between a question and a game, in the order of its word index."""

    entries: Floats
    sentences: Floats
    phrasings: Floats


@dataclass(slots=True)
class Batch:
    """The texts of some rows, by content hash."""

    texts: dict[int, str]
    entries: list[tuple[int, int]]
    """Each row's first piece and title."""
    sentences: list[tuple[int, int, int]]
    """Each sentence, its piece and its title."""
    phrasings: list[int]


class Meaning:
    """Compares a question with every entry, once it has the vectors of every row."""

    def __init__(self, corpus: Corpus, earlier: Sequence[Vectors]) -> None:
        self._corpus = corpus
        self.vectors = Vectors()
        self.earlier = earlier
        """Those of the index that this one replaced."""
        self.completing = threading.Lock()
        self.is_queued = False
        self.unsaved = 0
        self._entries: NDArray[np.intp] = np.zeros((2, 0), np.intp)
        self._sentences: NDArray[np.intp] = np.zeros((3, 0), np.intp)
        self._phrasings: NDArray[np.intp] = np.zeros(0, np.intp)

    @property
    def is_ready(self) -> bool:
        return int(self._entries.shape[1]) == len(self._corpus.rows)

    def stores(self) -> list[Vectors]:
        return [store for store in (self.vectors, *self.earlier) if store.rows]

    def next_batch(self) -> Batch:
        """The rows that have no vectors yet."""
        batch = Batch({}, [], [], [])

        def key(text: str) -> int:
            batch.texts[found := files.key_of(text)] = text
            return found

        for entry in self._corpus.rows[self._entries.shape[1] :]:
            pieces = [(key(piece), sentences) for piece, sentences in _pieces(entry)]
            title = key(entry.found["title"]) if entry.found["title"] else None
            batch.entries.append((pieces[0][0], title or pieces[0][0]))
            batch.sentences += [
                (key(one), piece, title or piece) for piece, sentences in pieces for one in sentences
            ]
            batch.phrasings += map(key, entry.asked)
        return batch

    def extend(self, batch: Batch, new: Mapping[int, Floats]) -> None:
        """`new` holds the batch's vectors that `vectors` lacks."""
        self.vectors.add(new)
        self.earlier = ()
        rows = self.vectors.rows

        def columns(keys: Sequence[tuple[int, ...]], width: int) -> NDArray[np.intp]:
            return np.array([rows[key] for some in keys for key in some], np.intp).reshape(-1, width).T

        self._sentences = np.ascontiguousarray(np.hstack([self._sentences, columns(batch.sentences, 3)]))
        self._phrasings = np.append(
            self._phrasings, np.array([rows[key] for key in batch.phrasings], np.intp)
        )
        self._entries = np.ascontiguousarray(np.hstack([self._entries, columns(batch.entries, 2)]))

    def similarities(self, vector: Floats) -> Similarities:
        if not self.vectors.rows:
            return Similarities(*np.zeros((3, 0), np.float32))
        # A matrix product would wake a pool of threads that compete with the other workers.
        cosines = np.maximum(np.vecdot(self.vectors.matrix, vector), 0)
        body, title = cosines.take(self._entries)
        sentence, piece, above = cosines.take(self._sentences)
        sentence = piece + SENTENCE_SHARE * (sentence - piece)
        return Similarities(
            body + TITLE_SHARE * (title - body),
            sentence + LONG_TITLE_SHARE * (above - sentence),
            cosines.take(self._phrasings),
        )

    def vector(self, row: int) -> Floats:
        vector: Floats = self.vectors.matrix[self._entries[0, row]]
        return vector

    def sentence_vector(self, number: int) -> Floats:
        vector: Floats = self.vectors.matrix[self._sentences[0, number]]
        return vector


def _pieces(entry: IndexedEntry) -> Iterator[tuple[str, list[str]]]:
    """Its text under its headings, in runs of whole sentences, each with those sentences."""
    prefix = " > ".join(filter(None, [*entry.headings, entry.heading]))[-HEADINGS_LENGTH:]

    def headed(part: str) -> str:
        return ": ".join(filter(None, [prefix, part]))

    text, spans = entry.found["text"], entry.sentences
    if not spans:
        yield headed(f"{entry.lead_in[:LEAD_IN_LENGTH]} {entry.body.strip()} {entry.facts}".strip()), []
    first = 0
    for after in range(1, len(spans) + 1):
        if after == len(spans) or spans[after][1] - spans[first][0] > PIECE_LENGTH:
            piece = headed(text[spans[first][0] : spans[after - 1][1]])
            # The model reads other languages too poorly to tell their sentences apart.
            is_english = entry.language == ENGLISH
            yield (
                piece,
                [headed(text[start:end]) if is_english else piece for start, end in spans[first:after]],
            )
            first = after
