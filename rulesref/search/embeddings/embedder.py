"""Gives each index its vectors: from the edition before, from the cache, or from the model."""

import atexit
import os
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

from rulesref.search import files
from rulesref.search.embeddings.model import Floats, Model
from rulesref.search.embeddings.vectors import Meaning, Vectors
from rulesref.search.index.game_index import GameIndex

Progress = Callable[[str], object]

REPORT_EVERY = 1000
MOST_THREADS = 8


class Embedder:
    def __init__(self) -> None:
        self._thread: threading.Thread | None = None
        self._stopping = False

    def complete_soon(self, indexes: Sequence[GameIndex], model: Model, *, at_once: int) -> bool:
        """Embed now if at most `at_once` texts are new, and else on a thread. Says whether all are ready."""
        pending = [index for index in indexes if not index.meaning]
        for index in pending:
            at_once -= len(_missing(index, model))
            if at_once < 0:
                self._start(pending, model)
                return False
        for index in pending:
            self.complete(index, model)
        return True

    def complete(self, index: GameIndex, model: Model, progress: Progress | None = None) -> None:
        if not index.meaning and _missing(index, model):
            with files.building(_file(index)):
                self._embed(index, model, progress)
        if not (index.meaning or self._stopping):
            index.meaning = Meaning(index.corpus, index.vectors)

    def _embed(self, index: GameIndex, model: Model, progress: Progress | None) -> None:
        # Asked again, as whoever held the lock has probably done the work.
        missing, texts = _missing(index, model), index.texts_to_embed
        new: dict[int, Floats] = {}
        for start in range(0, len(missing), REPORT_EVERY):
            keys = missing[start : start + REPORT_EVERY]
            vectors = self._embed_all([texts[key] for key in keys], model)
            if self._stopping:
                return
            new.update(zip(keys, vectors, strict=True))
            if progress:
                progress(f"{index.slug}: embedded {len(new):,} of {len(missing):,} passages")
        if new:
            index.vectors = index.vectors.updated(texts, new)
            index.vectors.save(_file(index), model)

    def _embed_all(self, texts: list[str], model: Model) -> list[Floats]:
        if threading.current_thread() is self._thread:
            # One core only: the others are answering requests.
            return [model.embed(text) for text in texts if not self._stopping]
        with ThreadPoolExecutor(min(os.cpu_count() or 1, MOST_THREADS)) as pool:
            return list(pool.map(model.embed, texts))

    def _start(self, indexes: Sequence[GameIndex], model: Model) -> None:
        def work() -> None:
            for index in indexes:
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


def _missing(index: GameIndex, model: Model) -> list[int]:
    """The texts with no vector, after taking up what any process has saved since the last look."""
    texts, stamp = index.texts_to_embed, files.stamp(_file(index))
    missing = index.vectors.missing(texts)
    if missing and stamp != index.vectors_stamp:
        saved = Vectors.load(_file(index), model)
        if saved and len(fewer := saved.missing(texts)) < len(missing):
            index.vectors, missing = saved, fewer
        index.vectors_stamp = stamp
    return missing


def _file(index: GameIndex) -> str:
    return f"{index.slug}@vectors"
