"""Reads a question: its phrases, its language, its typos, and the game that it names."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from rulesref.search.index.lexicon import Lexicon
from rulesref.search.language import english
from rulesref.search.language.analysis import FILLER, GRAMMAR, WORD, fold, term_of, terms_of, words_of
from rulesref.search.query.spelling import MOST_MENDED, mend, nearest
from rulesref.search.query.translation import Translator, translators

Phrase = tuple[str, ...]

SENTENCE_WORDS = 4
"""This many words outside quotes make a sentence, in which a quotation is a hint and not a condition."""

_QUOTED = re.compile(r'["“”„«»]([^"“”„«»]*)["“”„«»]')


@dataclass(frozen=True, slots=True)
class Question:
    words: list[str]
    """In English, folded, with typos mended."""
    corrected: str | None = None


def phrases_in(query: str) -> list[Phrase]:
    """The terms of each quoted phrase. A quote that is never closed is ignored."""
    return list(dict.fromkeys(filter(None, (tuple(terms_of(quoted)) for quoted in _QUOTED.findall(query)))))


def is_sentence(query: str) -> bool:
    return len(WORD.findall(_QUOTED.sub(" ", query))) >= SENTENCE_WORDS


def read_question(query: str, lexicons: Sequence[Lexicon]) -> Question:
    words = words_of(query)
    strange = set(words)
    for lexicon in lexicons:
        strange = {word for word in strange if word not in lexicon.words}
    if not strange or (len(words) > 1 and strange <= english.common()):
        return Question(words)

    languages = translators(lexicons)
    if translator := _language_of(words, strange, languages):
        return Question(words_of(" ".join(translator.translate(words))))

    unreal = {word for word in strange if not _is_real(word, lexicons)}
    # A foreign name for a piece in an English question is translated, unless it could as well be a typo.
    foreign = {
        word: list(language.translate([word]))
        for language in languages
        for word in unreal
        if language.lists(word)
    }
    alike = {word: min(near)[1] for word, meanings in foreign.items() if (near := nearest(word, meanings))}
    borrowed = {
        word: meanings
        for word, meanings in foreign.items()
        if word not in alike and not GRAMMAR.issuperset(terms_of(" ".join(meanings)))
    }
    corrected = _mended(query, unreal - borrowed.keys(), alike, lexicons)
    parts = (part for word in words_of(corrected) for part in borrowed.get(word, [word]))
    return Question(words_of(" ".join(parts)), corrected if corrected != query else None)


def _is_real(word: str, lexicons: Sequence[Lexicon]) -> bool:
    is_plural = word.endswith("s") and word[-2:] != "ss" and any(word[:-1] in one.words for one in lexicons)
    return is_plural or english.is_word(word) or term_of(word) in ("not", "cannot")


def _language_of(words: list[str], strange: set[str], languages: list[Translator]) -> Translator | None:
    """The language that accounts for more of the words than English does."""
    languages = [language for language in languages if any(map(language.knows, strange))]
    if not languages:
        return None
    known, translator = max(
        (([word for word in words if language.knows(word)], language) for language in languages),
        key=lambda candidate: (len(candidate[0]), sum(map(candidate[1].lists, candidate[0]))),
    )
    if not any(word in strange and (len(words) > 1 or translator.lists(word)) for word in known):
        return None
    in_english = [word for word in words if word not in strange or word in english.common()]
    if len(known) == len(in_english):
        only_english = (term_of(word) for word in in_english if word not in known)
        return translator if FILLER.isdisjoint(only_english) else None
    return translator if len(known) > len(in_english) else None


def _mended(query: str, unreal: set[str], known: dict[str, str], lexicons: Sequence[Lexicon]) -> str:
    quoted = [range(*match.span()) for match in _QUOTED.finditer(query)]
    tries = iter(range(MOST_MENDED))

    def mended(match: re.Match[str]) -> str:
        typed, word = match[0], fold(match[0])
        if word not in unreal or any(match.start() in span for span in quoted) or next(tries, None) is None:
            return typed
        meant = known.get(word) or mend(word, lexicons, is_name=match.start() > 0 and typed.istitle())
        if meant is None:
            return typed
        return meant.upper() if typed.isupper() else meant.capitalize() if typed.istitle() else meant

    return WORD.sub(mended, query)
