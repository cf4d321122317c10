"""Finds the word behind a typo or another way of writing it."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from rulesref.search.index.lexicon import Lexicon
from rulesref.search.language import english

MOST_MENDED = 8
SHORTEST = 3
LONG_WORD = 7
"""From this length a word may be two slips from what was meant."""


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
        for slips, near in nearest(word, lexicon.spellings, most_slips=1 if is_name else 2)
    ]
    # Nearly any three letters are one slip from some English word.
    if not is_name and len(word) > SHORTEST:
        candidates += [
            (1, True, sorted(near) != sorted(word), -english.frequencies()[near], near)
            for _, near in nearest(word, _common_words(len(word)), most_slips=1)
        ]
    return min(candidates)[-1] if candidates else None


def as_the_game_writes(words: list[str], lexicon: Lexicon) -> list[str]:
    """Join, split or shorten words that the game writes otherwise: "tie breaker", "endgame", "stackable"."""
    known = lexicon.words
    written: list[str] = []
    for word in words:
        if written and not (word in known and written[-1] in known) and written[-1] + word in known:
            written[-1] += word
        elif word in known or word in english.common():
            written.append(word)
        else:
            written += next((parts for parts in _readings(word) if all(p in known for p in parts)), [word])
    return written


def _readings(word: str) -> Iterator[list[str]]:
    if word.endswith("able") and len(word) >= LONG_WORD:
        yield [word[:-4]]
        yield [word[:-4] + "e"]
    for split in range(SHORTEST, len(word) - SHORTEST):
        yield [word[:split], word[split:]]


@lru_cache(maxsize=64)
def _common_words(length: int) -> list[str]:
    return [word for word in english.common() if abs(len(word) - length) <= 1]
