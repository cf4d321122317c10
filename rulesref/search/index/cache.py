"""This process's indexes, each brought up to date when its game's revision changes."""

import threading
from collections import defaultdict
from dataclasses import dataclass

from rulesref.library.queries import EVERYTHING, Scope
from rulesref.library.queries.corpus import GameContent, read_changes, read_game
from rulesref.search import files
from rulesref.search.index.corpus import IndexedEntry
from rulesref.search.index.game_index import GameIndex, indexed_entries, language_of
from rulesref.search.index.text_index import TextIndex, file_name

LONG_JOB = 200_000
"""Characters to index. Less takes a fraction of a second, and a search simply waits for it."""
MOST_CHANGES = 100
"""More changed entries than this, and the game is read afresh."""


@dataclass(frozen=True, slots=True)
class _Job:
    thread: threading.Thread
    file_stamps: dict[str, int]

    def is_long(self) -> bool:
        """Once its files have been written, by whichever process, the rest of the job is short."""
        stamps = self.file_stamps.items()
        return self.thread.is_alive() and any(files.stamp(name) == stamp for name, stamp in stamps)


class IndexCache:
    """Shared by all callers. Each call asks the scope, so a hidden game's index is never handed out."""

    def __init__(self) -> None:
        self.serving = False
        """In a server, a long job runs on a thread while searches use the edition before."""
        self._held: dict[str, GameIndex] = {}
        self._jobs: dict[str, _Job] = {}
        self._locks: defaultdict[str, threading.Lock] = defaultdict(threading.Lock)

    def index(self, scope: Scope, game: str, *, wait: bool = False) -> GameIndex | None:
        """None if the scope has no such game."""
        revision = scope.revision(game)
        if revision is None:
            self._drop_deleted({game})
            return None
        return self._current(
            scope, game, revision, may_defer=self.serving and not wait and game in self._held
        )

    def indexes(self, scope: Scope) -> list[GameIndex]:
        revisions = scope.revisions()
        self._drop_deleted(self._held.keys() - revisions.keys())
        found = (self._current(scope, *game, may_defer=self.serving) for game in revisions.items())
        return [index for index in found if index]

    def _drop_deleted(self, unseen: set[str]) -> None:
        if held := unseen & self._held.keys():
            for game in held - EVERYTHING.revisions().keys():
                self._held.pop(game, None)

    def _current(self, scope: Scope, game: str, revision: str, *, may_defer: bool) -> GameIndex | None:
        held = self._held.get(game)
        if held and held.revision == revision:
            return held
        if may_defer and (job := self._jobs.get(game)) and job.is_long():
            return held
        with self._locks[game]:
            if job := self._jobs.pop(game, None):
                job.thread.join()
            held = self._held.get(game)
            if held and (held.revision == revision or self._catch_up(scope, held)):
                return held
            content = read_game(scope, game)
            return self._rebuild(content, held, may_defer) if content else None

    def _catch_up(self, scope: Scope, index: GameIndex) -> bool:
        """Apply the edits since its revision, if they are few."""
        changes = (
            None if index.is_cluttered else read_changes(scope, index.slug, index.bookmark, MOST_CHANGES)
        )
        if changes is None or sum(len(entry.text) for entry in changes.entries) > LONG_JOB:
            return False
        before, now = index.document_languages, changes.languages
        if any(language_of(source, before) != language_of(source, now) for source in (None, *before)):
            return False
        try:
            index.update(changes)
        except BaseException:
            self._held.pop(index.slug, None)
            raise
        return True

    def _rebuild(self, content: GameContent, held: GameIndex | None, may_defer: bool) -> GameIndex | None:
        entries = indexed_entries(content)
        texts = _texts(entries)
        stamps = {name: files.stamp(name) for name in (file_name(content.slug, code) for code in texts)}
        saved = _load(content.slug, texts)
        missing = {code: sum(map(len, saved[code].missing(texts[code]))) for code in texts}
        if sum(missing.values()) <= LONG_JOB:
            return self._build(content, entries, saved)
        if not may_defer:
            return self._build_alone(content, entries)
        thread = threading.Thread(
            target=self._build_alone, args=(content, entries), name="index", daemon=True
        )
        thread.start()
        awaited = [file_name(content.slug, code) for code in texts if missing[code]]
        self._jobs[content.slug] = _Job(thread, {name: stamps[name] for name in awaited})
        return held

    def _build_alone(self, content: GameContent, entries: list[IndexedEntry]) -> GameIndex:
        with files.building(f"{content.slug}@words"):
            return self._build(content, entries, _load(content.slug, _texts(entries)))

    def _build(
        self, content: GameContent, entries: list[IndexedEntry], saved: dict[str, TextIndex]
    ) -> GameIndex:
        indexes = {code: saved[code].covering(texts) for code, texts in _texts(entries).items()}
        for code, index in indexes.items():
            if index is not saved[code]:
                index.save(content.slug)
        held = self._held.get(content.slug)
        built = self._held[content.slug] = GameIndex(
            content, entries, indexes, held.meaning.stores() if held else ()
        )
        return built


def _texts(entries: list[IndexedEntry]) -> dict[str, dict[str, None]]:
    """Every distinct title and text, by language."""
    texts: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for entry in entries:
        texts[entry.language].update(dict.fromkeys(filter(None, (entry.found["title"], entry.found["text"]))))
    return texts


def _load(game: str, texts: dict[str, dict[str, None]]) -> dict[str, TextIndex]:
    return {language: TextIndex.load(game, language) or TextIndex(language) for language in texts}
