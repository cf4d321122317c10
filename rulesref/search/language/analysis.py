"""Turns text into words and words into terms, alike for entries and questions."""

import re
import unicodedata
from functools import lru_cache

from whoosh.analysis import RegexTokenizer, StemFilter
from whoosh.lang.porter2 import stem

LONGEST_WORD = 40

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_LETTER = rf"(?:[^\W_{_UNSPACED}]|[\u0300-\u036f\u00ad])"
WORD = re.compile(rf"[{_UNSPACED}]|{_LETTER}+(?:['’‘`´]{_LETTER}+)*")

_ASCII_WORD = re.compile(r"[a-zA-Z0-9]+(?:['`][a-zA-Z0-9]+)*")
"""What WORD comes to for ASCII text, and twice as quick."""

_PLAIN = str.maketrans({"’": "'", "‘": "'", "`": "'", "´": "'", "œ": "oe", "æ": "ae", "ø": "o", "\u00ad": ""})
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
    letters = unicodedata.normalize("NFKD", word[:LONGEST_WORD].translate(_PLAIN)).casefold()
    return _ELISION.sub("", "".join(letter for letter in letters if not unicodedata.combining(letter)))


def american(word: str) -> str:
    for british, replacement in _BRITISH:
        word = british.sub(replacement, word)
    return word


@lru_cache(maxsize=20_000)
def term_of(word: str) -> str:
    """What the index files a word under."""
    folded = fold(word)
    base = _SAME_WORD.get(folded, folded)
    if not (base.isascii() and base.isalpha()):
        return base or word
    return str(stem(american(base)))


def words_of(text: str) -> list[str]:
    return list(map(fold, (_ASCII_WORD if text.isascii() else WORD).findall(text)))


def terms_of(text: str) -> list[str]:
    return [term_of(word) for word in WORD.findall(text)]


# No stop list: "may", "not", "if" and digits carry the meaning in rules, and phrases need every word.
ANALYZER = RegexTokenizer(WORD) | StemFilter(term_of, cachesize=None)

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
