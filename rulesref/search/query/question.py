"""Reads a question: its phrases, its language and its typos."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from rulesref.languages import ENGLISH
from rulesref.search.index.lexicon import Lexicon
from rulesref.search.language import english
from rulesref.search.language.analysis import FILLER, GRAMMAR, WORD, fold, term_of, terms_of, words_of
from rulesref.search.language.marks import is_literal, marks_in
from rulesref.search.language.phrasebook import foreign_function_words, grammar_terms
from rulesref.search.query.spelling import MOST_MENDED, mend, mend_foreign, nearest
from rulesref.search.query.translation import Translator, translators

SENTENCE_WORDS = 4
"""This many words outside quotes make a sentence, in which a quotation is a hint and not a condition."""

_QUOTED = re.compile(r'["“”„«»]([^"“”„«»]*)["“”„«»]')


@dataclass(frozen=True, slots=True)
class Question:
    query: str
    words: list[str]
    """Folded, with typos mended."""
    english: list[str]
    """The same in English, as far as they can be translated."""
    language: str = ENGLISH
    """One of the games' languages. English stands for any other."""
    corrected: str | None = None


def phrases_in(query: str) -> list[str]:
    """Each quoted phrase. A quote that is never closed is ignored."""
    quoted = dict.fromkeys(_QUOTED.findall(query))
    return [
        one for one in quoted if WORD.search(one) or any(is_literal(mark) for mark, _, _ in marks_in(one))
    ]


def is_sentence(query: str) -> bool:
    return len(WORD.findall(_QUOTED.sub(" ", query))) >= SENTENCE_WORDS


def read_question(
    query: str, words: list[str], lexicons: Sequence[Lexicon], keep: Collection[str] = ()
) -> Question:
    """`words` are the query's. Those in `keep` are never corrected."""
    if any(lexicon.foreign for lexicon in lexicons):
        if language := _foreign_language(words, lexicons):
            return _read_foreign(query, language, lexicons, keep)
        foreign = [counts for lexicon in lexicons for counts in lexicon.foreign.values()]
        keep = {*keep, *(word for word in words if any(counts.has(word) for counts in foreign))}
        if not any(lexicon.entry_counts[ENGLISH] for lexicon in lexicons):
            return Question(query, words, words)
    return _read_english(query, words, lexicons, keep)


def _foreign_language(words: list[str], lexicons: Sequence[Lexicon]) -> str | None:
    """The language of the games that accounts for more of the words than English does."""
    known: dict[str, set[str]] = {}
    for lexicon in lexicons:
        for language, counts in lexicon.foreign.items():
            grammar = grammar_terms(language)
            own = (word for word in words if counts.has(word) or term_of(word, language) in grammar)
            known.setdefault(language, set()).update(own)
    language = max(known, key=lambda code: len(known[code]))
    with_english = [lexicon for lexicon in lexicons if lexicon.entry_counts[ENGLISH]]
    in_english = {w for w in words if w in english.common() or any(w in one.words for one in with_english)}
    # A tie goes to English only if there is English to search.
    return language if len(known[language]) >= len(in_english) + bool(with_english) else None


def _read_foreign(query: str, language: str, lexicons: Sequence[Lexicon], keep: Collection[str]) -> Question:
    games = [lexicon.foreign[language] for lexicon in lexicons if language in lexicon.foreign]
    unknown = {w for w in words_of(query) if w not in keep and not any(w in one.words for one in lexicons)}
    corrected = _mended(query, unknown, lambda word, is_name: mend_foreign(word, games))
    words = in_english = words_of(corrected)
    if any(lexicon.entry_counts[ENGLISH] for lexicon in lexicons):
        in_english = words_of(" ".join(Translator(language, lexicons).translate(words)))
    return Question(query, words, in_english, language, corrected if corrected != query else None)


def _read_english(
    query: str, words: list[str], lexicons: Sequence[Lexicon], keep: Collection[str]
) -> Question:
    strange = set(words).difference(keep)
    for lexicon in lexicons:
        strange = {word for word in strange if word not in lexicon.words}
    if not strange or (len(words) > 1 and strange <= english.common()):
        return Question(query, words, words)

    languages = translators(lexicons)
    if translator := _language_of(words, strange, languages):
        return Question(query, words, words_of(" ".join(translator.translate(words))))
    unreal = {word for word in strange if not _is_real(word, lexicons)}
    if not unreal or _is_another_language(query, words, strange):
        return Question(query, words, words)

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
    corrected = _mended(
        query,
        unreal - borrowed.keys(),
        lambda word, is_name: alike.get(word) or mend(word, lexicons, is_name=is_name),
    )
    words = words_of(corrected)
    parts = (part for word in words for part in borrowed.get(word, [word]))
    return Question(
        query, words, words_of(" ".join(parts)), ENGLISH, corrected if corrected != query else None
    )


def _is_another_language(query: str, words: list[str], strange: set[str]) -> bool:
    """Whether a sentence has another language's small words or letters, and next to none of English's."""
    signs = len(strange & foreign_function_words()) + any(
        (not c.isascii() and c.isalpha()) or c == "¿" for c in query
    )
    in_english = sum(len(word) > 2 and term_of(word) in GRAMMAR for word in words)
    mostly_strange = len(words) >= SENTENCE_WORDS and len(strange - english.common()) * 2 > len(words)
    return signs + mostly_strange > max(in_english, 1)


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


def _mended(query: str, unreal: set[str], meant_by: Callable[[str, bool], str | None]) -> str:
    if not unreal:
        return query
    quoted = [range(*match.span()) for match in _QUOTED.finditer(query)]
    tries = iter(range(MOST_MENDED))

    def mended(match: re.Match[str]) -> str:
        typed, word = match[0], fold(match[0])
        if word not in unreal or any(match.start() in span for span in quoted) or next(tries, None) is None:
            return typed
        meant = meant_by(word, match.start() > 0 and typed.istitle())
        if meant is None:
            return typed
        return meant.upper() if typed.isupper() else meant.capitalize() if typed.istitle() else meant

    return WORD.sub(mended, query)
