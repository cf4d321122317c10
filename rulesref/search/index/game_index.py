"""Everything that search holds in memory for one game."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rulesref.languages import ENGLISH
from rulesref.library.queries.corpus import Bookmark, GameContent
from rulesref.search.embeddings.vectors import Meaning, Vectors
from rulesref.search.index.bm25 import Scores
from rulesref.search.index.corpus import Corpus, IndexedEntry, indexed_entry
from rulesref.search.index.lexicon import Lexicon
from rulesref.search.index.locks import ReadWriteLock
from rulesref.search.index.lookups import Lookups
from rulesref.search.index.phrases import Mask, PhraseIndex
from rulesref.search.index.text_index import TextIndex
from rulesref.search.index.words import WordIndex
from rulesref.search.language.analysis import terms_of

Pairs = NDArray[np.intp]
"""Two lines of rows: each column is a pair."""

KIND_WEIGHT = {"tip": 0.85, "term": 0.68}
AUTHORITY_WEIGHT = {"community": 0.98, "unknown": 0.97, "editorial": 0.93}
HEADING_WEIGHT = 0.65
RELATIONS = ("links", "replaces", "amends", "proposed", "parents")
LABELS = ("kind", "authority", "variant", "language")
MOST_DEAD = 2000


class GameIndex:
    """Read it under `lock`. An edit changes it in place, at a cost that follows the edit and not the book."""

    def __init__(
        self,
        content: GameContent,
        entries: Sequence[IndexedEntry],
        texts: Mapping[str, TextIndex],
        earlier: Sequence[Vectors] = (),
    ) -> None:
        self.slug = content.slug
        self.lock = ReadWriteLock()
        self.corpus, self.words, self.lexicon, self.lookups = Corpus(), WordIndex(), Lexicon(), Lookups()
        self.rows, self.by_id = self.corpus.rows, self.corpus.by_id
        self.meaning = Meaning(self.corpus, earlier)
        self.weights: Scores = np.zeros(0)
        """How well each row's kind and authority tend to answer; zero for a dead row."""
        self.positions: Scores = np.zeros(0)
        self.relations: dict[str, Pairs] = dict.fromkeys(RELATIONS, pairs([]))
        """Each live row, over the row of an entry that it cites, replaces and so on."""
        self.memo: dict[Any, Any] = {}
        """What searches have worked out from this revision."""
        self._labels: NDArray[np.int32] = np.zeros((len(LABELS), 0), np.int32)
        self._codes: dict[str | None, int] = {}
        self.phrases = PhraseIndex(entries, texts)
        self._apply(content, entries, (), texts)

    @property
    def is_edited(self) -> bool:
        """Whether some rows are dead, or out of reading order."""
        return not len(self.rows) == len(self.by_id) == self.phrases.size

    @property
    def is_cluttered(self) -> bool:
        return len(self.rows) - self.phrases.size > max(MOST_DEAD, len(self.by_id))

    def update(self, changes: GameContent) -> None:
        with self.lock.writing():
            self._apply(changes, indexed_entries(changes), changes.removed, {})

    def having(self, label: str, value: str | None) -> Mask:
        """Which rows have this kind, authority, variant or language."""
        mask: Mask = self._labels[LABELS.index(label)] == self._codes.get(value, -1)
        return mask

    def may_hold(self, phrase: str) -> bool:
        return any(all(map(self.words.doc_freq, terms_of(phrase, language))) for language in self.languages)

    def with_phrase(self, phrase: str) -> Mask:
        found = np.zeros(len(self.rows), bool)
        for language in self.languages:
            found[self.phrases.rows_with(phrase, language, self.rows, self.words)] = True
        return found

    def _apply(
        self,
        content: GameContent,
        changed: Sequence[IndexedEntry],
        removed: Collection[str],
        texts: Mapping[str, TextIndex],
    ) -> None:
        dead, added = self.corpus.update(changed, removed)
        self.words.update(dead, added, texts)
        self.lexicon.update(dead, added)
        self.lookups.update(dead, added)
        if content.names:
            self.lexicon.rename(content.names)
            self.variants: Collection[str] = content.names.variants
        self.weights = np.append(self.weights, [_weight(entry) for entry in added])
        self.weights[[entry.row for entry in dead]] = 0
        self.positions = np.append(self.positions, [entry.position for entry in added])
        self._label(added)
        self._relate(dead, added)
        counts = self.lexicon.entry_counts
        self.languages: list[str] = sorted(counts, key=lambda code: (-counts[code], code)) or [ENGLISH]
        """The commonest first."""
        self.document_languages: Mapping[str, str] = content.languages
        self.is_as_shipped: bool = content.is_as_shipped
        self.bookmark: Bookmark = content.bookmark
        self.memo.clear()
        self.revision: str = content.revision

    def _label(self, added: Sequence[IndexedEntry]) -> None:
        values = [(e.found["kind"], e.found["authority"], e.found["variant"], e.language) for e in added]
        codes = [self._codes.setdefault(value, len(self._codes)) for row in values for value in row]
        self._labels = np.hstack([self._labels, np.array(codes, np.int32).reshape(-1, len(LABELS)).T])

    def _relate(self, dead: Sequence[IndexedEntry], added: Sequence[IndexedEntry]) -> None:
        for name, old in self.relations.items():
            kept = old[:, self.weights[old[0]] > 0]
            for entry in dead if kept.size else ():
                if successor := self.by_id.get(entry.id):
                    kept[1, kept[1] == entry.row] = successor.row
            targets = ((entry.row, self.by_id.get(id_)) for entry in added for id_ in getattr(entry, name))
            new = pairs((row, target.row) for row, target in targets if target)
            self.relations[name] = np.ascontiguousarray(np.hstack([kept[:, self.weights[kept[1]] > 0], new]))


def indexed_entries(content: GameContent) -> list[IndexedEntry]:
    codes = {
        source: language_of(source, content.languages) for source in {row.source for row in content.entries}
    }
    return [indexed_entry(row, codes[row.source]) for row in content.entries]


def language_of(source: str | None, languages: Mapping[str, str]) -> str:
    """A document whose language is not known takes that of the game's first document that has one."""
    code = languages.get(source or "") or next(filter(None, languages.values()), ENGLISH)
    code = code.partition("-")[0].lower()
    return "no" if code in ("nb", "nn") else code


def pairs(rows: Iterable[tuple[int, int]]) -> Pairs:
    return np.array(list(rows), np.intp).reshape(-1, 2).T.copy()


def _weight(entry: IndexedEntry) -> float:
    # A glossary is mostly editorial, which says nothing of how well it answers.
    weight = KIND_WEIGHT.get(entry.found["kind"]) or AUTHORITY_WEIGHT.get(entry.found["authority"], 1.0)
    return weight if entry.body or entry.facts else weight * HEADING_WEIGHT
