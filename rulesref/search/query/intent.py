"""What a question asks of one game: its terms, widened through the glossary, and the variant it names."""

import re
from dataclasses import dataclass

from rulesref.search.index.game_index import GameIndex
from rulesref.search.language.analysis import FILLER, GRAMMAR, term_of, terms_of
from rulesref.search.language.phrasebook import shared_synonyms
from rulesref.search.query.names import game_named, variant_named
from rulesref.search.query.spelling import as_the_game_writes

GRAMMAR_WEIGHT = 0.3
GLOSSARY_WEIGHT = 0.6
SYNONYM_WEIGHT = 0.4

_DEFINITION = re.compile(r"(?:what(?: is| are|s)?|define)(?: an?)?(?: \w+){1,2}|what does(?: \w+){1,3} mean")


@dataclass(slots=True)
class Intent:
    weights: dict[str, float]
    """The terms to score."""
    topics: dict[str, list[str]]
    """Each term that says what the question is about, with the terms that may stand for it."""
    variant: str | None
    kind: str | None
    """Set when it asks for advice or for a definition."""
    sentences: tuple[str, ...]
    """For the model: the question, and if it holds slang the same in the game's words."""

    def widen(self, said: list[str], meanings: list[str], weight: float) -> None:
        meant = [term for meaning in meanings for term in terms_of(meaning) if term not in GRAMMAR]
        for term in meant:
            self.weights.setdefault(term, weight)
        for term in self.topics.keys() & said:
            self.topics[term] += meant


def intent_of(words: list[str], index: GameIndex, variant: str | None) -> Intent:
    lexicon = index.lexicon
    words = _without(words, game_named(words, lexicon))
    sentence = plain = " ".join(words)
    if (named := variant_named(words, lexicon)) and variant in (None, named[1]):
        words, variant = _without(words, named[0]), named[1]
    words = as_the_game_writes(words, lexicon)

    terms = [term_of(word) for word in words]
    weights = {term: GRAMMAR_WEIGHT if term in GRAMMAR else 1.0 for term in terms if term not in FILLER}
    weights = weights or dict.fromkeys(terms, 1.0)
    intent = Intent(weights, {term: [] for term, weight in weights.items() if weight == 1}, variant, None, ())
    for place, meanings in lexicon.slang.find_all(terms):
        said = terms[place.start : place.stop]
        if all(map(index.words.doc_freq, said)):
            intent.widen(said, meanings, GLOSSARY_WEIGHT)
        else:
            # The game's text never uses this word, so the glossary's takes its place in full.
            intent.widen(said, meanings, 1.0)
            slang = " ".join(words[place.start : place.stop])
            plain = f" {plain} ".replace(f" {slang} ", f" {meanings[0].lower()} ").strip()
    for place, meanings in shared_synonyms().find_all(terms):
        intent.widen(terms[place.start : place.stop], meanings, SYNONYM_WEIGHT)
    intent.kind = "tip" if "tip" in weights else "term" if _DEFINITION.fullmatch(sentence) else None
    intent.sentences = (sentence,) if plain == sentence else (sentence, plain)
    return intent


def _without(words: list[str], place: range | None) -> list[str]:
    """Drop a name, unless it is all that the question is about."""
    if place is None:
        return words
    rest = words[: place.start] + words[place.stop :]
    return words if GRAMMAR.issuperset(map(term_of, rest)) else rest
