"""Turns text into words and words into terms, alike for entries and questions."""

import re
import unicodedata
from functools import cache, lru_cache, partial
from typing import Any

import Stemmer
from whoosh.analysis import RegexTokenizer, StemFilter
from whoosh.lang.porter2 import stem

from rulesref.languages import ENGLISH

LONGEST_WORD = 40
GRAM_LENGTH, HANGUL_GRAM_LENGTH = 4, 2

UNSPACED = "\u0e01-\u0e3a\u0e40-\u0e4e\u3040-\u30ff\u3400-\u9fff"
"""Thai, kana and Han: each character is read as a word."""
# Python's \w leaves out combining marks, which in Indic scripts are the vowels.
_COMBINING = "".join(c for c in map(chr, range(0x300, 0xE00)) if unicodedata.category(c) in ("Mn", "Mc"))
_RAISED = "¹²³\u2070-\u2079"
"""Footnote marks, which are no part of the word or number before them."""
_LETTER = rf"(?:[^\W_{UNSPACED}{_RAISED}]|[{_COMBINING}\u00ad\u200c\u200d])"
WORD = re.compile(rf"[{UNSPACED}]|{_LETTER}+(?:['’‘`´]{_LETTER}+)*")

_ASCII_WORD = re.compile(r"[a-zA-Z0-9]+(?:['`][a-zA-Z0-9]+)*")
"""What WORD comes to for ASCII text, and twice as quick."""

_PLAIN = str.maketrans(
    dict.fromkeys("’‘`´", "'")
    | dict.fromkeys("\u00ad\u200c\u200d", "")
    | {"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ı": "i", "\u0901": "\u0902"}
)
# Marks that people do not type: accents (but not that of й), Hebrew and Arabic points, the nukta.
_ACCENT = re.compile("(?!(?<=и)\u0306)[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0670\u093c]")
_KOREAN_PARTICLE = re.compile(
    "(?<=.)들?(?:에게서?|에서|으로|부터|까지|마다|처럼|보다|이면|이나|이란|한테|하고)[는은도만의]?$"
    "|(?<=..)들?(?:[은는이가을를의와과도만면]|[에로][는도]?)$|(?<=.)[은는을를]$"
)
_ELISION = re.compile(r"^(?:[cdjlmnst]|qu)'(?=\w\w)|'(?:s|re|ve|ll|d|m)$")
_BRITISH = (
    (re.compile(r"(?<=\w{3})our(?=s?$|ed|ing|hood|ite|able)"), "or"),
    (re.compile(r"(?<=\w{3})is(?=e[sd]?$|ing$|ation)"), "iz"),
    (re.compile(r"(?<=\w\w[tb])re(?=s?$)"), "er"),
    (re.compile(r"(?<=\w{3}e)ll(?=ed$|ing$)"), "l"),
)


def _forms(table: str) -> dict[str, str]:
    rows = (row.split() for row in table.split(","))
    return {form: base for base, *forms in rows for form in forms}


_NUMBERS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen twenty"""
_SAME_WORD = {word: str(number) for number, word in enumerate(_NUMBERS.split())} | _forms(
    """30 thirty, 40 forty, 50 fifty, 60 sixty, 100 hundred, first 1st, second 2nd, third 3rd, fourth 4th,
    fifth 5th, sixth 6th, cannot can't cant, not don't dont doesn't doesnt didn't didnt isn't isnt aren't
    arent wasn't weren't won't wont haven't havent hasn't hasnt shouldn't wouldn't couldn't mustn't,
    what whats, have has had, go goes went gone, begin began begun, break broke broken, bring brought,
    build built, buy bought, catch caught, choose chose chosen, deal dealt, die dice, draw drew drawn,
    fall fell fallen, fly flew flown, get got gotten, give gave given, hide hid hidden, hold held, keep kept,
    lay laid, leaf leaves, lose lost, make made, pay paid, run ran, sell sold, send sent, spend spent,
    stand stood, steal stole stolen, take took taken, throw threw thrown, win won, child children,
    foot feet, life lives, man men, person people, half halves, wolf wolves, move movement, place placement,
    pay payment, bonus bonuses"""
)


@lru_cache(maxsize=20_000)
def fold(word: str) -> str:
    """Lower case without accents, typographic apostrophes or a clipped word such as "l'" and "'s"."""
    letters = unicodedata.normalize("NFKD", word[:LONGEST_WORD].lower().translate(_PLAIN)).casefold()
    return _ELISION.sub("", unicodedata.normalize("NFC", _ACCENT.sub("", letters)))


def american(word: str) -> str:
    for british, replacement in _BRITISH:
        word = british.sub(replacement, word)
    return word


@lru_cache(maxsize=50_000)
def term_of(word: str, language: str = ENGLISH) -> str:
    """What the index files a word under. Outside English it begins with the language, as "de:wurfel"."""
    folded = fold(word)
    if language != ENGLISH:
        return folded if folded.isdigit() else f"{language}:{stems([folded], language)[0]}"
    base = _SAME_WORD.get(folded, folded)
    if not (base.isascii() and base.isalpha()):
        return base or word
    return str(stem(american(base)))


def stems(folded: list[str], language: str) -> list[str]:
    """Snowball's stems. A language that it lacks keeps its words whole; Korean loses its particles."""
    if language == "ko":
        return [_KOREAN_PARTICLE.sub("", word) for word in folded]
    stemmer = _stemmer(language)
    return list(stemmer.stemWords(folded)) if stemmer else folded


@cache
def _stemmer(language: str) -> Any:
    try:
        # Without its cache a stemmer runs wholly under the interpreter's lock, so threads can share it.
        return Stemmer.Stemmer(language, 0)
    except KeyError:
        return None


@lru_cache(maxsize=20_000)
def grams_of(term: str) -> tuple[str, ...]:
    """The character n-grams of a term that is not English. They match the parts of compounds."""
    language, _, word = term.partition(":")
    if not language.isalpha() or len(word) < (1 if language == "ko" else 2):
        return ()
    length, padded = (HANGUL_GRAM_LENGTH, f"_{word}") if language == "ko" else (GRAM_LENGTH, f"_{word}_")
    starts = range(len(padded) - length + 1)
    return tuple(dict.fromkeys(f"{language}#{padded[start : start + length]}" for start in starts))


def words_of(text: str) -> list[str]:
    return list(map(fold, (_ASCII_WORD if text.isascii() else WORD).findall(text)))


def terms_of(text: str, language: str = ENGLISH) -> list[str]:
    return [term_of(word, language) for word in WORD.findall(text)]


@cache
def analyzer(language: str) -> Any:
    """No stop list: "may", "not", "if" and digits carry the meaning in rules, and phrases need every word."""
    return RegexTokenizer(WORD) | StemFilter(partial(term_of, language=language), cachesize=None)


FILLER = frozenset(
    terms_of(
        """a an the is are am was were be been being do does did of to and or it its i me my mine we us our
        you your he she his her they them their that this these those there so as at by for in with
        please"""
    )
)
"""Terms that count only when a question has no others."""

GRAMMAR = FILLER | frozenset(
    terms_of(
        """what which who whom when where why how many much can could may might must should would will shall
        cannot not no if then than but on onto into from about have get any some someone somebody anyone
        something anything just really actually exactly still also even ever already happen allowed ok okay
        possible legal able need mean work rule now else want think"""
    )
)
"""Terms that shape a question but do not say what it is about."""
