"""What a question asks of one game: its terms, widened through the glossary, and the variant it names."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from rulesref.languages import ENGLISH
from rulesref.search.index.game_index import GameIndex
from rulesref.search.language.analysis import FILLER, GRAMMAR, grams_of, term_of, terms_of
from rulesref.search.language.marks import SUITS, is_literal, marks_in
from rulesref.search.language.phrasebook import grammar_terms, negators, shared_synonyms
from rulesref.search.query.names import game_named, variant_named
from rulesref.search.query.question import Question
from rulesref.search.query.spelling import as_the_game_writes

GRAMMAR_WEIGHT = 0.3
GLOSSARY_WEIGHT = 0.6
SYNONYM_WEIGHT = 0.4
GRAMS_SHARE = 0.75
"""Outside English, the part of a word's weight that its n-grams get."""

_DEFINITION = re.compile(r"(?:what(?: is| are|s)?|define)(?: an?)?(?: \w+){1,2}|what does(?: \w+){1,3} mean")
_SIGNS = {"plus": "+", "minus": "-"}
_SPELT_OUT = frozenset({"non", *_SIGNS, *SUITS})


@dataclass(slots=True)
class Reading:
    """The question as put to a game's entries in one language."""

    words: list[str]
    weights: dict[str, float]
    """The terms to score."""
    topics: dict[str, list[str]]
    """Each term that says what the question is about, with the terms that may stand for it."""

    def widen(self, said: list[str], meant: list[str], weight: float) -> None:
        for term in meant:
            self.weights.setdefault(term, weight)
        for term in said:
            if term in self.topics:
                self.topics[term] += meant


@dataclass(slots=True)
class Intent:
    variants: tuple[str, ...]
    """Those that the caller chose, or else one that the question names."""
    readings: dict[str, Reading] = field(default_factory=dict)
    """By language. The first is the question's own, if the game has it."""
    weights: dict[str, float] = field(default_factory=dict)
    """The terms of all the readings."""
    literals: list[str] = field(default_factory=list)
    """The signs, icons and symbols that were typed."""
    is_words_only: bool = True
    """False if a term may be a mark, whose place in a text overlaps a word's."""
    kind: str | None = None
    """Set when it asks for advice or for a definition."""
    sentences: tuple[str, ...] = ()
    """For the model: the question, and if it holds slang the same in the game's words."""


def intent_of(
    question: Question, index: GameIndex, variants: tuple[str, ...], initials: Mapping[str, list[str]]
) -> Intent:
    intent = Intent(variants)
    if marks := [mark for mark, _, _ in marks_in(question.query)]:
        intent.literals = [mark for mark in dict.fromkeys(marks) if is_literal(mark)]
    intent.is_words_only = not marks and _SIGNS.keys().isdisjoint(question.english)
    for language in sorted(index.languages, key=question.language.__ne__):
        words = question.english if language == ENGLISH else question.words
        if initials:
            words = [part for word in words for part in initials.get(word, [word])]
        reading = intent.readings[language] = _read(words, marks, language, index, intent)
        intent.weights = reading.weights | intent.weights if intent.weights else reading.weights
    return intent


def _read(words: list[str], marks: list[str], language: str, index: GameIndex, intent: Intent) -> Reading:
    """The first reading also gives the intent its sentences and its kind."""
    words = _without(words, game_named(words, index.lexicon))
    sentence = " ".join(words)
    if (named := variant_named(words, index)) and (not intent.variants or named[1] in intent.variants):
        words, intent.variants = _without(words, named[0]), intent.variants or (named[1],)
    if language == ENGLISH:
        words = as_the_game_writes(words, index.lexicon)
        terms = list(map(term_of, words))
        weights = {term: GRAMMAR_WEIGHT if term in GRAMMAR else 1.0 for term in terms if term not in FILLER}
    else:
        terms, grammar = [term_of(word, language) for word in words], grammar_terms(language)
        negating = negators(language)
        weights = {
            term: GRAMMAR_WEIGHT if term in grammar else 1.0
            for word, term in zip(words, terms, strict=True)
            if term not in grammar or word in negating
        }
    weights = (weights | dict.fromkeys(marks, 1.0)) or dict.fromkeys(terms, 1.0)
    reading = Reading(words, weights, {term: [] for term, weight in weights.items() if weight == 1})
    plain = _add_glossary(reading, terms, sentence, language, index)
    if language == ENGLISH:
        _add_synonyms(reading, terms)
    else:
        for term, weight in list(weights.items()):
            if grams := grams_of(term):
                weights[term] = weight * (1 - GRAMS_SHARE)
                for gram in grams:
                    weights[gram] = weights.get(gram, 0) + weight * GRAMS_SHARE / len(grams)
    if not intent.readings:
        intent.kind = "tip" if "tip" in weights else "term" if _DEFINITION.fullmatch(sentence) else None
        intent.sentences = () if not sentence else (sentence,) if plain == sentence else (sentence, plain)
    return reading


def _add_glossary(reading: Reading, terms: list[str], sentence: str, language: str, index: GameIndex) -> str:
    """Return the sentence in the game's own words."""
    slang, grammar = index.lexicon.slang.get(language), grammar_terms(language)
    for place, meanings in slang.find_all(terms) if slang else ():
        said = terms[place.start : place.stop]
        meant = [term for meaning in meanings for term in terms_of(meaning, language) if term not in grammar]
        if all(map(index.words.doc_freq, said)):
            reading.widen(said, meant, GLOSSARY_WEIGHT)
        else:
            # The game's text never uses this word, so the glossary's takes its place in full.
            reading.widen(said, meant, 1.0)
            typed = " ".join(reading.words[place.start : place.stop])
            sentence = f" {sentence} ".replace(f" {typed} ", f" {meanings[0].lower()} ").strip()
    return sentence


def _add_synonyms(reading: Reading, terms: list[str]) -> None:
    for place, meanings in shared_synonyms().find_all(terms):
        meant = [term for meaning in meanings for term in meaning]
        reading.widen(terms[place.start : place.stop], meant, SYNONYM_WEIGHT)
    if _SPELT_OUT.isdisjoint(terms):
        return
    for at, (term, following) in enumerate(zip(terms, [*terms[1:], ""], strict=True)):
        if term in SUITS:
            reading.widen([term], [SUITS[term]], 1.0)
        elif term in _SIGNS and following.isdigit():
            reading.widen([term], [_SIGNS[term] + following], 1.0)
        elif term == "non" and following:
            reading.widen([term, following], [term_of(term + reading.words[at + 1])], 1.0)


def _without(words: list[str], place: range | None) -> list[str]:
    """Drop a name, unless it is all that the question is about."""
    if place is None:
        return words
    rest = words[: place.start] + words[place.stop :]
    return words if GRAMMAR.issuperset(map(term_of, rest)) else rest
