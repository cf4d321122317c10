"""Gives each index its vectors: from the edition before, from the cache, or from the model."""

import atexit
import logging
import os
import threading
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

from rulesref.search import files
from rulesref.search.embeddings.model import Floats, Model
from rulesref.search.embeddings.vectors import Batch, Vectors
from rulesref.search.index.game_index import GameIndex

Progress = Callable[[str], object]

REPORT_EVERY = 1000
MOST_THREADS = 8
FEW = 40
"""Embedding this many texts costs less than reading or writing a large game's file of vectors."""

logger = logging.getLogger(__name__)


class Embedder:
    def __init__(self) -> None:
        self._thread: threading.Thread | None = None
        self._queue: deque[GameIndex] = deque()
        self._queueing = threading.Lock()
        self._stopping = False

    def complete_soon(self, indexes: Sequence[GameIndex], model: Model, *, at_once: int) -> bool:
        """Embed now if at most `at_once` texts are new, and else on a thread. Says whether all are ready."""
        ready = True
        for index in indexes:
            if index.meaning.is_ready:
                continue
            embedded = None if index.meaning.is_queued else self._complete(index, model, None, at_once)
            if embedded is None:
                self._enqueue(index, model)
                ready = False
            else:
                at_once -= embedded
        return ready

    def complete(self, index: GameIndex, model: Model, progress: Progress | None = None) -> None:
        if not index.meaning.is_ready:
            self._complete(index, model, progress, None)

    def save(self, index: GameIndex, model: Model) -> None:
        """Write the vectors that small edits have added."""
        if index.meaning.unsaved:
            index.meaning.unsaved = 0
            with index.lock:
                snapshot = Vectors(list(index.meaning.vectors.rows), index.meaning.vectors.matrix)
            snapshot.save(_file(index), model)

    def _complete(
        self, index: GameIndex, model: Model, progress: Progress | None, most: int | None
    ) -> int | None:
        """The number of texts embedded, or None if over `most` are new."""
        meaning = index.meaning
        with meaning.completing:
            with index.lock:
                batch = meaning.next_batch()
            lacking = [key for key in batch.texts if key not in meaning.vectors.rows]
            new = {key: vector for store in meaning.earlier for key, vector in store.known(lacking).items()}
            is_first = not meaning.vectors.rows
            if len(lacking) - len(new) > (0 if is_first else FEW):
                new |= Vectors.load(_file(index), model).known(lacking)
            if is_first and len(lacking) > len(new):
                shipped = Vectors.load(_file(index), model, shared=True).known(lacking)
                meaning.unsaved += len(shipped.keys() - new.keys())
                new |= shipped
            count = len(lacking) - len(new)
            if most is not None and count > most:
                return None
            if count <= FEW:
                self._finish(index, batch, lacking, new, model, progress, save=is_first)
                return count
            with files.building(_file(index)):
                # Whoever held the lock has probably done the work.
                new |= Vectors.load(_file(index), model).known(lacking)
                self._finish(index, batch, lacking, new, model, progress, save=True)
            return count

    def _finish(
        self,
        index: GameIndex,
        batch: Batch,
        lacking: list[int],
        new: dict[int, Floats],
        model: Model,
        progress: Progress | None,
        *,
        save: bool,
    ) -> None:
        missing = [key for key in lacking if key not in new]
        for start in range(0, len(missing), REPORT_EVERY):
            keys = missing[start : start + REPORT_EVERY]
            vectors = self._embed_all([batch.texts[key] for key in keys], model)
            if self._stopping:
                return
            new.update(zip(keys, vectors, strict=True))
            if progress:
                progress(f"{index.slug}: embedded {start + len(keys):,} of {len(missing):,} passages")
        with index.lock.writing():
            index.meaning.extend(batch, new)
        index.meaning.unsaved += len(missing)
        if save:
            self.save(index, model)
        if missing and index.is_as_shipped:
            # The same for every library, so the next data folder need not wait for them.
            index.meaning.vectors.save(_file(index), model, shared=True)

    def _embed_all(self, texts: list[str], model: Model) -> list[Floats]:
        # In the background, one core only: the others are answering requests.
        if len(texts) <= FEW or threading.current_thread() is self._thread:
            return [model.embed(text) for text in texts if not self._stopping]
        with ThreadPoolExecutor(min(os.cpu_count() or 1, MOST_THREADS)) as pool:
            return list(pool.map(model.embed, texts))

    def _enqueue(self, index: GameIndex, model: Model) -> None:
        with self._queueing:
            if index.meaning.is_queued:
                return
            index.meaning.is_queued = True
            self._queue.append(index)
            if self._thread is None:
                self._thread = threading.Thread(target=self._work, args=(model,), name="embed", daemon=True)
                self._thread.start()
                atexit.unregister(self._stop)
                atexit.register(self._stop)

    def _work(self, model: Model) -> None:
        while True:
            with self._queueing:
                if self._stopping or not self._queue:
                    self._thread = None
                    return
                index = self._queue.popleft()
            try:
                self.complete(index, model)
            except Exception:
                logger.exception("Could not embed %s", index.slug)
            index.meaning.is_queued = False

    def _stop(self) -> None:
        """Python aborts if it exits while another thread is inside the model."""
        self._stopping = True
        if thread := self._thread:
            thread.join(1)


def _file(index: GameIndex) -> str:
    return f"{index.slug}@vectors"
