"""Keeps this process's vectors level with its word indexes."""

import atexit
import os
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from weakref import WeakKeyDictionary

from rulesref.search import cache
from rulesref.search.gameindex import GameIndex
from rulesref.search.meaning import Meaning, Vectors, texts_to_embed
from rulesref.search.model import Floats, Model

Progress = Callable[[str], object]

REPORT_EVERY = 1000
MOST_THREADS = 8


class Embedder:
    def __init__(self) -> None:
        self._vectors: dict[str, Vectors] = {}
        self._stamps: dict[str, int] = {}
        self._texts: WeakKeyDictionary[GameIndex, dict[int, str]] = WeakKeyDictionary()
        self._thread: threading.Thread | None = None
        self._stopping = False

    def complete_soon(self, indexes: Sequence[GameIndex], model: Model, *, at_once: int) -> bool:
        """Embed now if at most `at_once` texts are new, and else on a thread. Says whether all are ready."""
        pending = [index for index in indexes if not index.meaning]
        for index in pending:
            at_once -= len(self._missing(index, model))
            if at_once < 0:
                self._start(pending, model)
                return False
        for index in pending:
            self.complete(index, model)
        return True

    def complete(self, index: GameIndex, model: Model, progress: Progress | None = None) -> None:
        if index.meaning:
            return
        if self._missing(index, model):
            with cache.building(_file(index)):
                self._embed(index, model, progress)
        else:
            self._embed(index, model, None)

    def _missing(self, index: GameIndex, model: Model) -> list[int]:
        return self._best_vectors(index, model).missing(self._texts_of(index))

    def _texts_of(self, index: GameIndex) -> dict[int, str]:
        return self._texts.get(index) or self._texts.setdefault(index, texts_to_embed(index.corpus))

    def _best_vectors(self, index: GameIndex, model: Model) -> Vectors:
        """Those in memory, unless another process has since saved a fuller set."""
        name, texts = _file(index), self._texts_of(index)
        vectors = self._vectors.get(name, Vectors())
        if (stamp := cache.stamp(name)) != self._stamps.get(name) and vectors.missing(texts):
            saved = Vectors.load(name, model) or vectors
            vectors = self._vectors[name] = min(vectors, saved, key=lambda some: len(some.missing(texts)))
            self._stamps[name] = stamp
        return vectors

    def _embed(self, index: GameIndex, model: Model, progress: Progress | None) -> None:
        name, texts, vectors = _file(index), self._texts_of(index), self._best_vectors(index, model)
        if missing := vectors.missing(texts):
            new: dict[int, Floats] = {}
            for start in range(0, len(missing), REPORT_EVERY):
                keys = missing[start : start + REPORT_EVERY]
                new.update(zip(keys, self._embed_all([texts[key] for key in keys], model), strict=False))
                if self._stopping:
                    return
                if progress:
                    progress(f"{index.slug}: embedded {len(new):,} of {len(missing):,} passages")
            vectors = self._vectors[name] = vectors.updated(texts, new)
            vectors.save(name, model)
        index.meaning = Meaning(index.corpus, vectors)
        self._texts.pop(index, None)

    def _embed_all(self, texts: list[str], model: Model) -> list[Floats]:
        if threading.current_thread() is self._thread:
            # One core only: the others are answering requests.
            return [model.embed(text) for text in texts if not self._stopping]
        with ThreadPoolExecutor(min(os.cpu_count() or 1, MOST_THREADS)) as pool:
            return list(pool.map(model.embed, texts))

    def _start(self, indexes: Sequence[GameIndex], model: Model) -> None:
        def work() -> None:
            for index in indexes:
                if not self._stopping:
                    self.complete(index, model)

        if not (self._thread and self._thread.is_alive()):
            self._thread = threading.Thread(target=work, name="embed", daemon=True)
            self._thread.start()
            atexit.unregister(self._stop)
            atexit.register(self._stop)

    def _stop(self) -> None:
        """Python aborts if it exits while another thread is inside the model."""
        self._stopping = True
        if self._thread:
            self._thread.join(1)


def _file(index: GameIndex) -> str:
    return f"{index.slug}@vectors"
