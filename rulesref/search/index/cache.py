"""This process's indexes, each rebuilt when its game's revision changes."""

import threading
from collections import defaultdict
from dataclasses import dataclass

from django.db import connection

from rulesref.library.lookup import current_revision
from rulesref.library.models import Game
from rulesref.search import files
from rulesref.search.embeddings.vectors import Vectors
from rulesref.search.index.corpus import Corpus, read_corpus
from rulesref.search.index.game_index import GameIndex
from rulesref.search.index.text_index import TextIndex

LONG_JOB = 200_000
"""Characters to index. Less takes a fraction of a second, and a search simply waits for it."""


@dataclass(frozen=True, slots=True)
class _Job:
    thread: threading.Thread
    file_stamp: int


class IndexCache:
    def __init__(self) -> None:
        self.serving = False
        """In a server, a long job runs on a thread while searches use the edition before."""
        self._held: dict[str, GameIndex] = {}
        self._jobs: dict[str, _Job] = {}
        self._locks: defaultdict[str, threading.Lock] = defaultdict(threading.Lock)

    def index(self, game: str, *, wait: bool = False) -> GameIndex | None:
        """None if there is no such game."""
        revision = current_revision(game)
        if revision is None:
            self._held.pop(game, None)
            return None
        return self._current(game, revision, may_defer=self.serving and not wait and game in self._held)

    def indexes(self) -> list[GameIndex]:
        revisions = all_revisions()
        for gone in self._held.keys() - revisions.keys():
            self._held.pop(gone, None)
        found = (
            self._current(game, revision, may_defer=self.serving) for game, revision in revisions.items()
        )
        return [index for index in found if index]

    def _current(self, game: str, revision: str, *, may_defer: bool) -> GameIndex | None:
        held = self._held.get(game)
        if held and held.revision == revision:
            return held
        job = self._jobs.get(game)
        # Once the file has been written, by whichever process, the rest of the job is short.
        if job and may_defer and job.thread.is_alive() and files.stamp(_file(game)) == job.file_stamp:
            return held
        with self._locks[game]:
            if job := self._jobs.pop(game, None):
                job.thread.join()
            held = self._held.get(game)
            return held if held and held.revision == revision else self._read(game, held, may_defer)

    def _read(self, slug: str, held: GameIndex | None, may_defer: bool) -> GameIndex | None:
        game = Game.objects.defer("examples", "sources").filter(slug=slug).first()
        if game is None:
            return None
        corpus = read_corpus(game)
        stamp = files.stamp(_file(slug))
        text = held.text if held else TextIndex()
        if not held or _is_long(text, corpus):
            text = TextIndex.load(_file(slug)) or text
        if not _is_long(text, corpus):
            return self._build(corpus, text)
        if not may_defer:
            return self._build_alone(corpus, text)
        thread = threading.Thread(target=self._build_alone, args=(corpus, text), name="index", daemon=True)
        thread.start()
        self._jobs[slug] = _Job(thread, stamp)
        return held

    def _build_alone(self, corpus: Corpus, text: TextIndex) -> GameIndex:
        name = _file(corpus.game.slug)
        with files.building(name):
            return self._build(corpus, TextIndex.load(name) or text)

    def _build(self, corpus: Corpus, old: TextIndex) -> GameIndex:
        slug = corpus.game.slug
        text = old.covering(corpus.passages)
        if text is not old or not files.stamp(_file(slug)):
            text.save(_file(slug))
        held = self._held.get(slug)
        index = self._held[slug] = GameIndex(corpus, text, held.vectors if held else Vectors())
        return index


def all_revisions() -> dict[str, str]:
    with connection.cursor() as cursor:
        cursor.execute("SELECT slug, revision FROM library_game ORDER BY slug")
        return dict(cursor.fetchall())


def _file(game: str) -> str:
    return f"{game}@words"


def _is_long(text: TextIndex, corpus: Corpus) -> bool:
    return sum(map(len, text.missing(corpus.passages))) > LONG_JOB
