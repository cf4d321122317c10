"""Everything that search holds in memory for one revision of one game."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from rulesref.library.lookup import variant_chain
from rulesref.library.models import slug_of
from rulesref.search.embeddings.vectors import Meaning, Vectors, texts_to_embed
from rulesref.search.index.bm25 import Bm25, Scores
from rulesref.search.index.corpus import Corpus, Document
from rulesref.search.index.lexicon import Lexicon
from rulesref.search.index.text_index import TextIndex
from rulesref.search.language.analysis import WORD, words_of
from rulesref.search.query.names import game_named

Mask = NDArray[np.bool_]
Pairs = NDArray[np.int64]

KIND_WEIGHT = {"tip": 0.85, "term": 0.68}
AUTHORITY_WEIGHT = {"community": 0.98, "unknown": 0.97, "editorial": 0.93}
HEADING_WEIGHT = 0.65
OTHER_VARIANT_WEIGHT = 0.75
OWN_VARIANT_WEIGHT = 1.05
OUTDATED_WEIGHT = 0.8
"""For an entry that explains only rules that have been replaced."""

_NUMBER_ALONE = re.compile(r"(?:(?:rule|law|article|section)\s+|[§#]\s*)?(\S+?)[.?]?")
# Within a sentence, a bare "1.5" may be a quantity.
_CITED_NUMBER = re.compile(
    r"(?:\b(?:rule|law|article|section)\s+|§\s*)(\d[\w.]*\w|\d)"
    r"|\b(\d+(?:\.\w+){2,}|\d{3}\.\d\w*|\d+\.\d+[a-z]\b|\d+\.\d+(?= say| mean))"
)


@dataclass(frozen=True, slots=True)
class Standing:
    """How the entries stand in the base game or under one variant."""

    weights: Scores
    """Zero for an entry that is not in force."""
    citations: Pairs
    """The row of each entry in force, over the row of an entry that it cites or clarifies."""
    successors: Pairs
    """Each replaced entry's row, over the row of an entry that stands in its place."""
    originals: Pairs
    """With no variant chosen: each variant entry's row, over the row of an entry that it would replace."""


class GameIndex:
    def __init__(self, corpus: Corpus, text: TextIndex, vectors: Vectors) -> None:
        self.corpus = corpus
        self.slug, self.revision = corpus.game.slug, corpus.game.revision
        self.documents = corpus.documents
        self.text = text
        self.words = Bm25(corpus, text)
        self.lexicon = Lexicon(corpus)
        self.vectors, self.vectors_stamp = vectors, 0
        self.meaning: Meaning | None = None
        """Set once `vectors` covers every entry."""
        self.passages = np.array(
            [
                [text.number(t) if t else -1 for t in (d.found["title"], d.found["text"])]
                for d in self.documents
            ],
            int,
        ).reshape(-1, 2)
        """The numbers of each entry's title and text, or -1."""
        self.citations = _pairs([(d.row, cited.row) for d in self.documents for cited in d.links])
        """Each entry's row, over the row of an entry that it cites or clarifies."""
        self._standings: dict[str | None, Standing] = {}

    @cached_property
    def by_id(self) -> dict[str, Document]:
        return {document.found["id"]: document for document in self.documents}

    @cached_property
    def texts_to_embed(self) -> dict[int, str]:
        return texts_to_embed(self.corpus)

    def standing(self, variant: str | None) -> Standing:
        if variant not in self._standings:
            self._standings[variant] = self._under(variant) if variant else self._in_base_game()
        return self._standings[variant]

    def filter(self, kind: str | None, authority: str | None) -> Mask:
        kinds, authorities = self._kinds_and_authorities
        mask: Mask = ((kinds == kind) | (kind is None)) & ((authorities == authority) | (authority is None))
        return mask

    def with_phrase(self, terms: tuple[str, ...]) -> Mask:
        in_title, in_text = np.isin(self.passages, self.text.with_phrase(terms)).T
        mask: Mask = in_title | in_text
        return mask

    def named_by(self, query: str, words: list[str]) -> list[int]:
        """The rows that the query names, with or without the game's name before or after."""
        if rows := self._named_by(query, words):
            return rows
        name = game_named(words, self.lexicon)
        if name is None or len(name) == len(words):
            return []
        typed = list(WORD.finditer(query))
        rest = f"{query[: typed[name[0]].start()]} {query[typed[name[-1]].end() :]}".strip(" ,:")
        return self._named_by(rest, words_of(rest))

    def _named_by(self, query: str, words: list[str]) -> list[int]:
        """The rows whose id, number or title is the whole query, or else whose number it cites."""
        typed = query.strip().lower()
        if document := self.by_id.get(typed):
            return [document.row]
        numbers, titles = self._numbers, self.titles
        alone = _NUMBER_ALONE.fullmatch(typed)
        rows = (
            numbers.get(typed.rstrip(".")) or (alone and numbers.get(alone[1])) or titles.get(" ".join(words))
        )
        if not rows and "-" in typed and (document := self.by_id.get(f"{self.slug}:{typed}")):
            return [document.row]
        return rows or [row for cited in _CITED_NUMBER.findall(typed) for row in numbers.get(max(cited), ())]

    @cached_property
    def titles(self) -> dict[str, list[int]]:
        """Rows by the folded words of their heading."""
        return _rows_by(" ".join(words_of(document.heading)) for document in self.documents)

    @cached_property
    def _numbers(self) -> dict[str, list[int]]:
        return _rows_by(document.found["number"].lower().rstrip(".") for document in self.documents)

    @cached_property
    def _kinds_and_authorities(self) -> NDArray[np.object_]:
        pairs = [(d.found["kind"], d.found["authority"]) for d in self.documents]
        return np.array(pairs, object).reshape(-1, 2).T

    def _in_base_game(self) -> Standing:
        weights = [_weight(d) * (OTHER_VARIANT_WEIGHT if d.found["variant"] else 1) for d in self.documents]
        originals = [(d.row, old.row) for d in self.documents for old in d.replaces]
        return Standing(np.array(weights), self.citations, _pairs([]), _pairs(originals))

    def _under(self, variant: str) -> Standing:
        chain = {slug_of(member.id) for member in variant_chain(self.corpus.variants, variant)}
        present = [d for d in self.documents if d.found["variant"] in chain or not d.found["variant"]]
        replaced = {old for document in present for old in document.replaces}
        weights = np.zeros(len(self.documents))
        successors = []
        for document in (d for d in present if d not in replaced):
            weights[document.row] = _weight(document) * (
                OWN_VARIANT_WEIGHT if document.found["variant"] else 1
            )
            if document.found["kind"] != "rule" and document.links and replaced.issuperset(document.links):
                weights[document.row] *= 1 if document.found["variant"] == variant else OUTDATED_WEIGHT
            successors += [(old.row, document.row) for old in _forerunners(document)]
        citations = self.citations.compress(weights[self.citations[0]] > 0, axis=1)
        return Standing(weights, citations, _pairs(successors), _pairs([]))


def _weight(document: Document) -> float:
    kind = document.found["kind"]
    # A glossary is mostly editorial, which says nothing of how well it answers.
    weight = KIND_WEIGHT.get(kind) or AUTHORITY_WEIGHT.get(document.found["authority"], 1.0)
    return weight if document.body else weight * HEADING_WEIGHT


def _forerunners(document: Document) -> list[Document]:
    """What it replaces, and what those replaced in turn."""
    found = list(document.replaces)
    for old in found:
        found += [older for older in old.replaces if older not in found]
    return found


def _pairs(pairs: list[tuple[int, int]]) -> Pairs:
    return np.array(pairs, np.int64).reshape(-1, 2).T.copy()


def _rows_by(keys: Iterable[str]) -> dict[str, list[int]]:
    rows = defaultdict(list)
    for row, key in enumerate(keys):
        if key:
            rows[key].append(row)
    return rows
