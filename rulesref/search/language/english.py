"""Which words are real English, and how common."""

from functools import cache

from spellchecker import SpellChecker

from rulesref.search.language.analysis import american

COMMON_WORDS = 8000
PREFIXES = ("re", "un", "non", "pre", "mis", "multi", "co", "over", "under")
# Words of the hobby and of chat that a general dictionary lacks.
_JARGON = """meeple meeples automa boardgame gameplay playtest rulebook errata faq mana nerf respawn vp vps
    app apps wifi online bgg bga pdf afaik btw idk imo lol omg pls plz ppl pts thx wtf gonna wanna gotta"""
JARGON = frozenset(_JARGON.split())


@cache
def frequencies() -> dict[str, int]:
    return SpellChecker().word_frequency.dictionary


@cache
def common() -> frozenset[str]:
    counts = frequencies()
    return frozenset(sorted(filter(str.isalpha, counts), key=counts.__getitem__)[-COMMON_WORDS:])


def is_word(word: str) -> bool:
    words = frequencies()
    if word in words or word in JARGON or american(word) in words:
        return True
    rests = (word.removeprefix(prefix) for prefix in PREFIXES)
    return any(len(rest) > 3 and rest in common() for rest in rests)
