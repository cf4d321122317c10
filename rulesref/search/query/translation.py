"""Puts simple questions into English, word by word, through the glossaries and the shared table words."""

from collections.abc import Iterator, Sequence

from rulesref.languages import ENGLISH
from rulesref.search.index.lexicon import Lexicon
from rulesref.search.language import english
from rulesref.search.language.analysis import terms_of
from rulesref.search.language.phrasebook import LANGUAGES, Dictionary, function_words, shared_dictionary, stem
from rulesref.search.query.spelling import MOST_MENDED, nearest

SHORTEST_STEM = 3
SHORTEST_PART = 4
LONGEST_PHRASE = 5


class Translator:
    def __init__(self, language: str, lexicons: Sequence[Lexicon]) -> None:
        self._language = language
        self._lexicons = lexicons
        glossaries = (lexicon.dictionaries.get(language) for lexicon in lexicons)
        self._dictionaries: list[Dictionary] = [*filter(None, glossaries), shared_dictionary(language)]

    def lists(self, word: str) -> bool:
        return any(word in dictionary.words for dictionary in self._dictionaries)

    def knows(self, word: str) -> bool:
        """Whether it is a word of this language, as listed or in another form."""
        if word in function_words(self._language) or self.lists(word):
            return True
        return word not in english.frequencies() and bool(self._look_up([word], 0)[0])

    def translate(self, words: Sequence[str]) -> Iterator[str]:
        start, guesses = 0, iter(range(MOST_MENDED))
        while start < len(words):
            length, meanings = self._look_up(words, start)
            yield from meanings if length else self._guess(words[start], guesses)
            start += length or 1

    def _look_up(self, words: Sequence[str], start: int) -> tuple[int, list[str]]:
        """The longest phrase wins, and of equals the exact one. A word with two senses gives both."""
        matches = [(*dictionary.exact.match(words, start), True) for dictionary in self._dictionaries]
        stems = [stem(self._language, word) for word in words[start : start + LONGEST_PHRASE]]
        if len(stems[0]) >= SHORTEST_STEM and words[start] not in function_words(self._language):
            matches += [(*dictionary.stemmed.match(stems, 0), False) for dictionary in self._dictionaries]
        best = max((length, exact) for length, _, exact in matches)
        meanings = (m.lower() for length, found, exact in matches if (length, exact) == best for m in found)
        return best[0], self._distinct(list(dict.fromkeys(meanings)))

    def _distinct(self, meanings: list[str]) -> list[str]:
        """Leave out a glossary term that another of the meanings already leads to."""
        led_to = {
            term.lower()
            for meaning in meanings
            for lexicon in self._lexicons
            if ENGLISH in lexicon.slang
            for _, terms in lexicon.slang[ENGLISH].find_all(terms_of(meaning))
            for term in terms
            if term.lower() != meaning
        }
        return [meaning for meaning in meanings if meaning not in led_to] or meanings

    def _guess(self, word: str, guesses: Iterator[int]) -> list[str]:
        """An unlisted word may be a compound, a typo, or nearly the same in English."""
        if len(word) == 1 or word in function_words(self._language):
            return [word] if word.isdigit() else []
        if any(word in lexicon.words for lexicon in self._lexicons) or next(guesses, None) is None:
            return [word]
        for split in range(SHORTEST_PART, len(word) - SHORTEST_PART + 1) if self._language == "de" else ():
            head, tail = (self._look_up([part], 0)[1] for part in (word[:split], word[split:]))
            if head and tail:
                return head + tail
        choices = [
            *(d.words for d in self._dictionaries),
            *(lexicon.english.spellings for lexicon in self._lexicons),
        ]
        if len(word) > SHORTEST_PART and (near := [pair for some in choices for pair in nearest(word, some)]):
            meant = min(near)[1]
            return self._look_up([meant], 0)[1] or [meant]
        return [word]


def translators(lexicons: Sequence[Lexicon]) -> list[Translator]:
    languages = dict.fromkeys([*LANGUAGES, *(code for lexicon in lexicons for code in lexicon.dictionaries)])
    return [Translator(language, lexicons) for language in languages]
