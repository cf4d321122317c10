"""A game's entries as vectors, kept by content hash so that only what changed is embedded."""

import textwrap
from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from rulesref.search import files
from rulesref.search.embeddings.model import Floats, Model
from rulesref.search.index.corpus import Corpus, Document

PIECE_LENGTH = 600
MOST_PIECES = 8
TITLE_SHARE = 0.3


@dataclass(frozen=True, slots=True)
class Vectors:
    rows: dict[int, int] = field(default_factory=dict)
    """Rows of `matrix` by content hash."""
    matrix: Floats = field(default_factory=lambda: np.zeros((0, 0), np.float32))

    def missing(self, texts: Mapping[int, str]) -> list[int]:
        return [key for key in texts if key not in self.rows]

    def updated(self, texts: Mapping[int, str], new: Mapping[int, Floats]) -> "Vectors":
        """The vectors of `texts` and no others."""
        matrix = np.array([new[key] if key in new else self.matrix[self.rows[key]] for key in texts])
        return Vectors({key: row for row, key in enumerate(texts)}, matrix)

    def save(self, name: str, model: Model) -> None:
        files.write(name, model.version, {"keys": np.fromiter(self.rows, np.int64), "matrix": self.matrix})

    @classmethod
    def load(cls, name: str, model: Model) -> "Vectors | None":
        arrays = files.read(name, model.version)
        if arrays is None:
            return None
        return cls({key: row for row, key in enumerate(arrays["keys"].tolist())}, arrays["matrix"])


class Meaning:
    """Compares a question with every entry."""

    def __init__(self, corpus: Corpus, vectors: Vectors) -> None:
        self._matrix = vectors.matrix
        pieces = [[vectors.rows[files.key_of(text)] for text in _pieces(d)] for d in corpus.documents]
        self._pieces = np.array([row for rows in pieces for row in rows], int)
        self._starts = np.cumsum([0, *map(len, pieces)])[:-1]
        self._titles = np.array([vectors.rows[files.key_of(_title(d))] for d in corpus.documents], int)

    def similarities(self, vector: Floats) -> Floats:
        if not len(self._titles):
            return np.zeros(0, np.float32)
        # A matrix product would wake a pool of threads that compete with the other workers.
        cosines = np.vecdot(self._matrix, vector)
        best_piece = np.maximum.reduceat(cosines[self._pieces], self._starts)
        mixed: Floats = best_piece + TITLE_SHARE * (cosines[self._titles] - best_piece)
        return mixed

    def vector(self, row: int) -> Floats:
        vector: Floats = self._matrix[self._pieces[self._starts[row]]]
        return vector


def texts_to_embed(corpus: Corpus) -> dict[int, str]:
    return {files.key_of(text): text for d in corpus.documents for text in (*_pieces(d), _title(d))}


def _pieces(document: Document) -> list[str]:
    """Its text under its headings, cut to lengths that the model reads well."""
    prefix = " > ".join(filter(None, [*document.headings, document.heading]))
    body = f"{document.lead_in[:200]} {document.body}".strip()[: PIECE_LENGTH * MOST_PIECES]
    count = -(-len(body) // PIECE_LENGTH)
    parts = textwrap.wrap(body, len(body) // count + 40) if count > 1 else [body]
    return [": ".join(filter(None, [prefix, part])) for part in parts]


def _title(document: Document) -> str:
    return document.found["title"] or _pieces(document)[0]
