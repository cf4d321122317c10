"""What a question asks of one game: its terms, widened through the glossary, and the variant it names."""

from dataclasses import dataclass

from rulesref.search.analysis import FILLER, GRAMMAR, term_of, terms_of
from rulesref.search.gameindex import GameIndex
from rulesref.search.phrasebook import shared_synonyms
from rulesref.search.question import names_game

GRAMMAR_WEIGHT = 0.5
GLOSSARY_WEIGHT = 0.6
SYNONYM_WEIGHT = 0.4


@dataclass(frozen=True, slots=True)
class Intent:
    weights: dict[str, float]
    topics: dict[str, list[str]]
    """Each term that says what the question is about, with the terms that may stand for it."""
    ideal: float
    """The word score of an entry that matched in full."""
    variant: str | None
    sentence: str
    """The question as the model reads it."""


def intent_of(words: list[str], index: GameIndex, variant: str | None) -> Intent:
    words = _without(words, names_game(words, index.lexicon))
    for place, (named, *_) in index.lexicon.variants.find_all(words):
        if variant in (None, named):
            words, variant = _without(words, place), named
            break

    terms = [term_of(word) for word in words]
    weights = {term: GRAMMAR_WEIGHT if term in GRAMMAR else 1.0 for term in terms if term not in FILLER}
    weights = weights or dict.fromkeys(terms, 1.0)
    topics: dict[str, list[str]] = {term: [] for term, weight in weights.items() if weight == 1}
    sentence = list(words)
    for book, usual_weight in ((index.lexicon.slang, GLOSSARY_WEIGHT), (shared_synonyms(), SYNONYM_WEIGHT)):
        for place, meanings in book.find_all(terms):
            said = [term for term in terms[place.start : place.stop] if term not in FILLER]
            meant = [term for text in meanings for term in terms_of(text) if term not in GRAMMAR]
            is_foreign = not all(map(index.words.spread, said))
            for term in meant:
                weights.setdefault(term, 1.0 if is_foreign and book is index.lexicon.slang else usual_weight)
            for term in topics.keys() & said:
                topics[term] += meant
            if book is index.lexicon.slang and meant and not set(meant) <= set(terms):
                if is_foreign:
                    sentence[place.start : place.stop] = [meanings[0].lower()] + [""] * (len(place) - 1)
                else:
                    sentence[place.stop - 1] += f" ({meanings[0].lower()})"
    ideal = sum(topic_rarity(index, term, others) for term, others in topics.items())
    ideal += sum(GRAMMAR_WEIGHT * index.words.rarity(term) for term in weights if term in GRAMMAR)
    return Intent(weights, topics, ideal or 1.0, variant, " ".join(filter(None, sentence)))


def topic_rarity(index: GameIndex, term: str, others: list[str]) -> float:
    """Slang that the game never uses is as rare as the word that it stands for."""
    if others and not index.words.spread(term):
        return min(map(index.words.rarity, others))
    return index.words.rarity(term)


def _without(words: list[str], place: range | None) -> list[str]:
    """Drop a name, unless it is all that the question is about."""
    if place is None:
        return words
    rest = words[: place.start] + words[place.stop :]
    return words if GRAMMAR.issuperset(map(term_of, rest)) else rest
