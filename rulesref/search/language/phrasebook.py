"""Looks up runs of words, and holds the words that all games share."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Generic, TypeVar

import yaml
from whoosh.lang import stemmer_for_language
from whoosh.lang.stopwords import stoplists

from rulesref.languages import ENGLISH
from rulesref.search.language.analysis import GRAMMAR, fold, term_of, terms_of, words_of

T = TypeVar("T")

LANGUAGES = ("es", "fr", "de", "pt")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


class Phrasebook(Generic[T]):
    def __init__(self, pairs: Iterable[tuple[Sequence[str], T]] = ()) -> None:
        self._meanings: dict[tuple[str, ...], list[T]] = {}
        self._longest: dict[str, int] = {}
        for phrase, meaning in pairs:
            if phrase and meaning not in self._meanings.setdefault(tuple(phrase), []):
                self._meanings[tuple(phrase)].append(meaning)
                self._longest[phrase[0]] = max(len(phrase), self._longest.get(phrase[0], 0))

    def match(self, words: Sequence[str], start: int) -> tuple[int, list[T]]:
        """The length and the meanings of the longest phrase at `start`."""
        for length in range(min(self._longest.get(words[start], 0), len(words) - start), 0, -1):
            if meanings := self._meanings.get(tuple(words[start : start + length])):
                return length, meanings
        return 0, []

    def find_all(self, words: Sequence[str]) -> Iterator[tuple[range, list[T]]]:
        end = 0
        for start, word in enumerate(words):
            if start >= end and word in self._longest:
                length, meanings = self.match(words, start)
                if length:
                    end = start + length
                    yield range(start, end), meanings


class Dictionary:
    """From one language into English."""

    def __init__(self, language: str, pairs: Iterable[tuple[str, str]]) -> None:
        # Without its accent, the French for a die would be read into every "de".
        phrases = [
            (words_of(spelling), english)
            for foreign, english in pairs
            if foreign.isascii() or fold(foreign) not in function_words(language) or _is_grammar(english)
            for spelling in dict.fromkeys([foreign, foreign.lower().translate(_UMLAUTS)])
        ]
        self.words = frozenset(words[0] for words, _ in phrases if len(words) == 1)
        self.exact = Phrasebook(phrases)
        self.stemmed = Phrasebook(([stem(language, w) for w in words], english) for words, english in phrases)


def _is_grammar(english: str) -> bool:
    return GRAMMAR.issuperset(terms_of(english))


@lru_cache(maxsize=20_000)
def stem(language: str, word: str) -> str:
    return _stemmer(language)(word) if language in LANGUAGES else word


@cache
def _stemmer(language: str) -> Callable[[str], str]:
    stemmer: Callable[[str], str] = stemmer_for_language(language)
    return stemmer


@cache
def function_words(language: str) -> frozenset[str]:
    return frozenset(map(fold, stoplists.get(language, ())))


@cache
def foreign_function_words() -> frozenset[str]:
    asking = words_of(" ".join(_table_words()["question words"].values()))
    return frozenset(asking).union(*map(function_words, stoplists.keys() - {ENGLISH})) - function_words(
        ENGLISH
    )


@cache
def grammar_terms(language: str) -> frozenset[str]:
    """The terms that shape a question in this language, but do not say what it is about."""
    if language == ENGLISH:
        return GRAMMAR
    listed = [word for word, english in _translations(language) if _is_grammar(english) and "-" not in word]
    words = [*function_words(language), *listed, *_table_words()["question words"].get(language, "").split()]
    return frozenset(term_of(word, language) for word in words)


@cache
def condition_words(language: str) -> frozenset[str]:
    return frozenset(words_of(_table_words()["conditions"].get(language, "")))


@cache
def negators(language: str) -> frozenset[str]:
    """Folded words that negate what follows them."""
    return frozenset(words_of(_table_words()["negators"].get(language, "")))


@cache
def _table_words() -> Any:
    return yaml.safe_load(Path(__file__).with_name("table_words.yaml").read_text(encoding="utf-8"))


@cache
def shared_synonyms() -> Phrasebook[list[str]]:
    """The terms that may stand for a run of terms."""
    groups = [line.split(", ") for line in _table_words()["synonyms"]]
    return Phrasebook(
        (terms_of(said), [term for term in terms_of(meant) if term not in GRAMMAR])
        for group in groups
        for said in group
        for meant in group
        if said != meant
    )


@cache
def shared_dictionary(language: str) -> Dictionary:
    return Dictionary(language, _translations(language))


def _translations(language: str) -> Iterator[tuple[str, str]]:
    rows = _table_words()["translations"].items() if language in LANGUAGES else ()
    columns = ((english, row.split("|")[LANGUAGES.index(language)]) for english, row in rows)
    return ((word, english) for english, words in columns for word in words.split())
