"""Finds the word behind a typo or another way of writing it."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA, Prefix

from rulesref.search.index.lexicon import Lexicon, WordCounts
from rulesref.search.language import english, word_lists
from rulesref.search.language.analysis import term_of
from rulesref.search.language.phrasebook import grammar_terms

MOST_MENDED = 8
SHORTEST = 3
SHORTEST_FOREIGN, ENDING = 6, 2
LONG_WORD = 7
"""From this length a word may be two slips from what was meant."""


_VOWEL = re.compile("[aeiouyаеиоуыэюя]")
_UMLAUT = re.compile("(?<=[aou])e")


def nearest(word: str, choices: Collection[str], *, most_slips: int = 2) -> list[tuple[int, str]]:
    """The choices that `word` could be a typo of, each with its number of slips."""
    if len(word) < SHORTEST or not word.isalpha():
        return []
    slips = min(most_slips, 2 if len(word) >= LONG_WORD else 1)
    found = process.extract(word, choices, scorer=OSA.distance, score_cutoff=slips, limit=None)
    # People rarely miss the first letter as well as another, or in a word so short.
    careful = len(word) == SHORTEST
    return [(int(d), near) for near, d, _ in found if near[0] == word[0] or (d < 2 and not careful)]


def mend(word: str, lexicons: Sequence[Lexicon], *, is_name: bool) -> str | None:
    """What a word that is not real was meant to be. What looks like a name can only become a game's word."""
    # The fewest slips win; then a game's word, the same letters in another order, and the commoner word.
    candidates = [
        (slips, False, sorted(near) != sorted(word), -lexicon.words[near], near)
        for lexicon in lexicons
        for slips, near in nearest(word, lexicon.english.spellings, most_slips=1 if is_name else 2)
        if len(near) >= SHORTEST
    ]
    # Nearly any three letters are one slip from some English word.
    if not is_name and len(word) > SHORTEST:
        candidates += [
            (1, True, sorted(near) != sorted(word), -english.frequencies()[near], near)
            for _, near in nearest(word, _common_words(len(word)), most_slips=1)
        ]
    return min(candidates)[-1] if candidates else None


def mend_foreign(word: str, games: Sequence[WordCounts]) -> str | None:
    """The game's word behind a typo in another language.

    No list has every inflection and compound, so a word is changed only if nothing suggests that it is real.
    """
    language = games[0].language
    if len(word) < SHORTEST_FOREIGN or language not in word_lists.LANGUAGES:
        return None
    if term_of(word, language) in grammar_terms(language) or any(game.has(word) for game in games):
        return None
    candidates = [
        (-game.counts[near], game.accented.get(near, near))
        for game in games
        for _, near in nearest(word, game.spellings, most_slips=1)
        if _is_slip(word, near)
    ]
    if not candidates or english.is_word(word) or word_lists.is_word(word, language):
        return None
    return min(candidates)[1]


def _is_slip(typed: str, meant: str) -> bool:
    """Another ending, first letter or vowel is more likely another word than a typo."""
    if sorted(typed) == sorted(meant):
        return True
    place = Prefix.similarity(typed, meant)
    vowels_only = _VOWEL.sub("", typed) == _VOWEL.sub("", meant)
    return 0 < place < min(len(typed), len(meant)) - ENDING and not vowels_only


def as_the_game_writes(words: list[str], lexicon: Lexicon) -> list[str]:
    """Join, split or shorten words that the game writes otherwise: "tie breaker", "endgame", "stackable"."""
    known = lexicon.words
    written: list[str] = []
    for word in words:
        if written and written[-1] + word in known and not (word in known and written[-1] in known):
            written[-1] += word
        elif word in known or word in english.common():
            written.append(word)
        else:
            written += next((parts for parts in _readings(word) if all(p in known for p in parts)), [word])
    return written


def without_umlauts(word: str) -> str:
    """Turns "wuerfel" into "wurfel", which is how "Würfel" is folded."""
    return _UMLAUT.sub("", word)


def _readings(word: str) -> Iterator[list[str]]:
    yield [without_umlauts(word)]
    if word.endswith("able") and len(word) >= LONG_WORD:
        yield [word[:-4]]
        yield [word[:-4] + "e"]
    for split in range(SHORTEST, len(word) - SHORTEST):
        yield [word[:split], word[split:]]


@lru_cache(maxsize=64)
def _common_words(length: int) -> list[str]:
    return [word for word in english.common() if abs(len(word) - length) <= 1]
