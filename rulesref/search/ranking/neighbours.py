"""The entries to read next to one entry."""

import numpy as np

from rulesref.search.index.corpus import Document
from rulesref.search.index.game_index import GameIndex
from rulesref.search.language.analysis import GRAMMAR, terms_of
from rulesref.search.results import Neighbour, Relation

MOST_TERMS = 60


def neighbours(index: GameIndex, document: Document, limit: int) -> list[Neighbour]:
    """Those that the rulebook ties to it, and then the most alike."""
    citing = [other for other in index.documents if document in other.links]
    relations: dict[Relation, list[Document]] = {
        "replaces": document.replaces,
        "replaced-by": [other for other in index.documents if document in other.replaces],
        "clarification": [other for other in citing if other.found["kind"] == "clarification"],
        "cites": document.links,
        "cited-by": citing,
        "similar": _similar(index, document, limit),
    }
    found: dict[Document, Relation] = {}
    for relation, others in relations.items():
        for other in others:
            if other is not document:
                found.setdefault(other, relation)
    return [{**other.found, "relation": relation} for other, relation in list(found.items())[:limit]]


def _similar(index: GameIndex, document: Document, limit: int) -> list[Document]:
    terms = [term for term in terms_of(f"{document.heading} {document.body}") if term not in GRAMMAR]
    scores = index.words.scores(dict.fromkeys(terms[:MOST_TERMS], 1.0))
    scores /= scores.max() or 1
    if index.meaning:
        scores += index.meaning.similarities(index.meaning.vector(document.row))
    variant = document.found["variant"]
    scores *= index.standing(variant).weights
    alike = (index.documents[row] for row in np.argsort(-scores, kind="stable") if scores[row] > 0)
    return [other for other in alike if variant or not other.found["variant"]][: limit + 1]
