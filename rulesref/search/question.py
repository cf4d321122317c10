"""Reads a question: its phrases, its language, its typos, and the game that it names."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from rulesref.search import english
from rulesref.search.analysis import FILLER, WORD, fold, term_of, terms_of, words_of
from rulesref.search.lexicon import Lexicon
from rulesref.search.spelling import mend
from rulesref.search.translation import translators

MOST_MENDED = 8
_QUOTED = re.compile(r'["“”„«»]([^"“”„«»]*)["“”„«»]')
_BEFORE_A_NAME = frozenset("in for of playing en dans a bei im em no de".split())


@dataclass(frozen=True, slots=True)
class Question:
    words: list[str]
    """In English, folded, with typos mended."""
    corrected: str | None = None
    translated: bool = False


def phrases_in(query: str) -> list[tuple[str, ...]]:
    """The terms of each quoted phrase. A quote that is never closed is ignored."""
    return list(dict.fromkeys(filter(None, (tuple(terms_of(quoted)) for quoted in _QUOTED.findall(query)))))


def names_game(words: Sequence[str], lexicon: Lexicon) -> range | None:
    """Where the game is named. A game called "Go" or "War" is named only by "in Go" or "playing War"."""
    for place, _ in lexicon.names.find_all(words):
        introduced = place.start > 0 and words[place.start - 1] in _BEFORE_A_NAME
        if introduced or len(place) > 1 or words[place.start] not in english.common():
            return range(place.start - introduced, place.stop)
    return None


def read_question(query: str, lexicons: Sequence[Lexicon]) -> Question:
    words = words_of(query)
    strange = {word for word in words if not any(word in lexicon.words for lexicon in lexicons)}
    if not strange or (len(words) > 1 and strange <= english.common()):
        return Question(words)

    candidates = [(sum(map(t.knows, words)), t) for t in translators(lexicons)]
    recognised, translator = max(candidates, key=lambda candidate: candidate[0])
    in_english = sum(word not in strange or word in english.common() for word in words)
    # English function words settle a tie: "die" and "was" are German too.
    tied = recognised == in_english and FILLER.isdisjoint(
        term_of(w) for w in words if not translator.knows(w)
    )
    if (recognised > in_english or tied) and any(map(translator.knows, strange)):
        return Question(words_of(" ".join(translator.translate(words))), translated=True)

    corrected = _mended(query, strange, lexicons)
    words = words_of(corrected)
    for word in strange.intersection(words):
        # A foreign name for a piece, in an English question.
        if not english.is_word(word) and (known := [t for _, t in candidates if t.knows(word)]):
            place = words.index(word)
            words[place : place + 1] = words_of(" ".join(known[0].translate([word])))
    return Question(words, corrected if corrected != query else None)


def _mended(query: str, strange: set[str], lexicons: Sequence[Lexicon]) -> str:
    quoted = [range(*match.span()) for match in _QUOTED.finditer(query)]
    tries = iter(range(MOST_MENDED))

    def mended(match: re.Match[str]) -> str:
        typed, word = match[0], fold(match[0])
        if word not in strange or not typed.isalpha() or any(match.start() in span for span in quoted):
            return typed
        if english.is_word(word) or term_of(word) in _CLIPPED or next(tries, None) is None:
            return typed
        meant = mend(word, lexicons, is_name=match.start() > 0 and typed.istitle())
        if meant is None:
            return typed
        return meant.upper() if typed.isupper() else meant.capitalize() if typed.istitle() else meant

    return WORD.sub(mended, query)


_CLIPPED = ("not", "cannot", "what")
