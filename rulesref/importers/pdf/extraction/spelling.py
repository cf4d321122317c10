"""Judges text by whether its words are in a dictionary."""

import re
from collections import Counter
from functools import cache

from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import extractOne
from spellchecker import SpellChecker

_PUNCTUATION = ".,:;!?()[]\"'“”‘’«»„*•"
_STRAY = re.compile(r"[a-z][~^|\\{}<>\d!;]+[a-z]|[a-z]{2}[A-Z]|[~^\ufffd]")


@cache
def _dictionary(language: str) -> SpellChecker:
    return SpellChecker(language=language)


def is_word(word: str) -> bool:
    """Whether English has this word."""
    return word in _dictionary("en")


def garbled_share(text: str) -> float:
    """The share of a text's words that look misread.

    Such a word has a stray sign or capital inside it, or is rare and one or two letters away from a common
    one. Only text in Latin letters is judged.
    """
    tokens = [token.strip(_PUNCTUATION) for token in text.split()]
    tokens = [token for token in tokens if len(token) > 2 and any(map(str.isalpha, token))]
    if 2 * sum(bool(re.search("[a-zA-Z]", token)) for token in tokens) < len(tokens):
        return 0
    counts = Counter(token.lower() for token in tokens if token.isalpha())
    garbled = sum(bool(_STRAY.search(token)) for token in tokens)
    if sum(counts[word] for word in ("the", "and", "you")) > 0.04 * len(tokens):
        common = [word for word in counts if is_word(word)]
        unknown = [
            word for word, count in counts.items() if count <= 2 and len(word) > 3 and not is_word(word)
        ]
        near = (
            extractOne(word, common, scorer=Levenshtein.distance, score_cutoff=2) for word in unknown[:2_000]
        )
        garbled += sum(map(bool, near))
    return garbled / max(len(tokens), 1)
