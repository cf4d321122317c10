"""Numbers a game's terms, and turns its texts into tokens."""

from collections.abc import Iterable, Mapping

import numpy as np

from rulesref.languages import ENGLISH
from rulesref.search.files import key_of
from rulesref.search.index.corpus import Tokens
from rulesref.search.index.text_index import Ints, TextIndex
from rulesref.search.language.analysis import WORD, grams_of, term_of
from rulesref.search.language.marks import marks_in


class Vocabulary:
    def __init__(self) -> None:
        self.numbers: dict[str, int] = {}
        self.terms: list[str] = []
        self.marks: set[int] = set()
        """The numbers of the terms that are no words."""

    def number(self, term: str) -> int:
        """A new term is added."""
        number = self.numbers.setdefault(term, len(self.terms))
        if number == len(self.terms):
            self.terms.append(term)
        return number


class Tokenizer:
    """For one batch of entries. Texts that Whoosh has indexed are not analysed again."""

    def __init__(self, vocabulary: Vocabulary, indexes: Mapping[str, TextIndex]) -> None:
        self._vocabulary = vocabulary
        self._indexed = {language: (one, self._renumbered(one)) for language, one in indexes.items()}
        self._tokens: dict[tuple[str, str], Tokens] = {}
        self._grams: dict[int, list[int]] = {}

    def tokens(self, text: str, language: str) -> Tokens:
        if (tokens := self._tokens.get((text, language))) is None:
            tokens = self._words(text, language)
            if marks := marks_in(text):
                tokens = np.concatenate([tokens, self._array(marks)])
                self._vocabulary.marks.update(tokens[-len(marks) :, 0].tolist())
                tokens = tokens[tokens[:, 1].argsort(kind="stable")]
            self._tokens[text, language] = tokens
        return tokens

    def indexed_terms(self, tokens: Tokens, language: str) -> Ints:
        """The numbers of the tokens' terms, and outside English of their n-grams too."""
        if language == ENGLISH:
            return tokens[:, 0]
        numbers = tokens[:, 0].tolist()
        for number in set(numbers) - self._grams.keys():
            self._grams[number] = list(map(self._vocabulary.number, grams_of(self._vocabulary.terms[number])))
        return np.array(numbers + [gram for number in numbers for gram in self._grams[number]], np.int32)

    def _words(self, text: str, language: str) -> Tokens:
        if language in self._indexed:
            index, tokens = self._indexed[language]
            if (number := index.texts.get(key_of(text))) is not None:
                return tokens[index.bounds.item(number) : index.bounds.item(number + 1)]
        return self._array((term_of(word[0], language), *word.span()) for word in WORD.finditer(text))

    def _array(self, spans: Iterable[tuple[str, int, int]]) -> Tokens:
        number = self._vocabulary.number
        return np.array([(number(term), start, end) for term, start, end in spans], np.int32).reshape(-1, 3)

    def _renumbered(self, index: TextIndex) -> Tokens:
        tokens = index.tokens.T.copy()
        tokens[:, 0] = np.fromiter(map(self._vocabulary.number, index.terms), np.int32)[tokens[:, 0]]
        return tokens
