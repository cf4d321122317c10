"""What a question asks of one game: its terms, widened through the glossary, and the variant it names."""

import re
from dataclasses import dataclass

from rulesref.search.analysis import FILLER, GRAMMAR, term_of, terms_of
from rulesref.search.gameindex import GameIndex
from rulesref.search.phrasebook import shared_synonyms
from rulesref.search.question import names_game, names_variant

GRAMMAR_WEIGHT = 0.3
GLOSSARY_WEIGHT = 0.6
SYNONYM_WEIGHT = 0.4

_DEFINITION = re.compile(r"(?:what(?: is| are|s)?|define)(?: an?)?(?: \w+){1,2}|what does(?: \w+){1,3} mean")


@dataclass(frozen=True, slots=True)
class Intent:
    weights: dict[str, float]
    """The terms to score."""
    topics: dict[str, list[str]]
    """Each term that says what the question is about, with the terms that may stand for it."""
    variant: str | None
    kind: str | None
    """Set when it asks for advice or for a definition."""
    sentence: str
    """The question as the model reads it."""


def intent_of(words: list[str], index: GameIndex, variant: str | None) -> Intent:
    words = _without(words, names_game(words, index.lexicon))
    sentence = " ".join(words)
    if (named := names_variant(words, index.lexicon)) and variant in (None, named[1]):
        words, variant = _without(words, named[0]), named[1]

    terms = [term_of(word) for word in words]
    weights = {term: GRAMMAR_WEIGHT if term in GRAMMAR else 1.0 for term in terms if term not in FILLER}
    weights = weights or dict.fromkeys(terms, 1.0)
    topics: dict[str, list[str]] = {term: [] for term, weight in weights.items() if weight == 1}
    for book, weight in ((index.lexicon.slang, GLOSSARY_WEIGHT), (shared_synonyms(), SYNONYM_WEIGHT)):
        for place, meanings in book.find_all(terms):
            said = topics.keys() & terms[place.start : place.stop]
            meant = [term for text in meanings for term in terms_of(text) if term not in GRAMMAR]
            # Slang that the game's text never uses hands its whole weight to the glossary's word.
            unused = book is index.lexicon.slang and not all(map(index.words.spread, said))
            for term in meant:
                weights.setdefault(term, 1.0 if unused else weight)
            for term in said:
                topics[term] += meant
    kind = "tip" if "tip" in weights else "term" if _DEFINITION.fullmatch(sentence) else None
    return Intent(weights, topics, variant, kind, sentence)


def _without(words: list[str], place: range | None) -> list[str]:
    """Drop a name, unless it is all that the question is about."""
    if place is None:
        return words
    rest = words[: place.start] + words[place.stop :]
    return words if GRAMMAR.issuperset(map(term_of, rest)) else rest
