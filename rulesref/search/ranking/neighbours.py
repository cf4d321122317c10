"""The entries to read next to one entry."""

import numpy as np

from rulesref.search.index.corpus import IndexedEntry
from rulesref.search.index.game_index import GameIndex
from rulesref.search.index.standing import Standing
from rulesref.search.language.analysis import terms_of
from rulesref.search.language.phrasebook import grammar_terms
from rulesref.search.results import Neighbour, Relation

MOST_TERMS = 60


def neighbours(index: GameIndex, entry: IndexedEntry, standing: Standing, limit: int) -> list[Neighbour]:
    """Those that the rulebook ties to it, and then the most alike under the entry's own variant."""

    def outward(ids: tuple[str, ...]) -> list[IndexedEntry]:
        return [index.by_id[id_] for id_ in ids if id_ in index.by_id]

    def inward(relation: str) -> list[IndexedEntry]:
        sources, targets = index.relations[relation]
        return sorted(
            (index.rows[row] for row in sources[targets == entry.row]), key=lambda one: one.position
        )

    relations: dict[Relation, list[IndexedEntry]] = {
        "replaces": outward(entry.replaces),
        "replaced-by": inward("replaces"),
        "clarification": [other for other in inward("links") if other.found["kind"] == "clarification"],
        "cites": outward(entry.links),
        "cited-by": inward("links"),
        "similar": _similar(index, entry, standing, limit),
    }
    found: dict[IndexedEntry, Relation] = {}
    for relation, others in relations.items():
        for other in others:
            if other is not entry:
                found.setdefault(other, relation)
    return [{**other.found, "relation": relation} for other, relation in list(found.items())[:limit]]


def _similar(index: GameIndex, entry: IndexedEntry, standing: Standing, limit: int) -> list[IndexedEntry]:
    grammar = grammar_terms(entry.language)
    terms = [
        term for term in terms_of(f"{entry.heading} {entry.body}", entry.language) if term not in grammar
    ]
    scores = index.words.scores(dict.fromkeys(terms[:MOST_TERMS], 1.0)).entries
    scores *= index.weights > 0
    scores /= scores.max() or 1
    if index.meaning.is_ready:
        scores += index.meaning.similarities(index.meaning.vector(entry.row)).entries
    scores *= standing.weights
    if not entry.found["variant"]:
        scores *= index.having("variant", None)
    order = np.lexsort((index.positions, -scores))[: limit + 1]
    return [index.rows[row] for row in order if scores[row] > 0]
