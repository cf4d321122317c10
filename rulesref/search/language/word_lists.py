"""Which words are real in languages other than English."""

import threading
from functools import cache
from importlib.metadata import version
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from spellchecker import SpellChecker

from rulesref.search import files
from rulesref.search.language import analysis

LANGUAGES = frozenset({"de", "es", "fr", "it", "nl", "pt", "ru"})
COMPOUNDING = frozenset({"de", "nl"})
SHORTEST_PART = 4

_loading = threading.Lock()


def is_word(word: str, language: str) -> bool:
    """Whether a folded word is listed, inflects a listed one or joins two. True where there is no list."""
    if language not in LANGUAGES or _is_listed(word, language):
        return True
    splits = range(SHORTEST_PART - 1, len(word) - SHORTEST_PART + 2) if language in COMPOUNDING else ()
    return any(
        _is_listed(word[:at], language) and _is_listed(word[at:], language)
        for at in splits
        if min(at, len(word) - at) >= SHORTEST_PART or len(word) > 2 * SHORTEST_PART
    )


def load(language: str) -> NDArray[np.uint32]:
    """The sorted checksums of the language's stems: a fiftieth of the memory that its words would take."""
    with _loading:
        return _checksums(language)


def _is_listed(word: str, language: str) -> bool:
    listed, checksum = load(language), np.uint32(crc32(analysis.stems([word], language)[0].encode()))
    return bool(listed[min(int(listed.searchsorted(checksum)), len(listed) - 1)] == checksum)


@cache
def _checksums(language: str) -> NDArray[np.uint32]:
    name = f"stems-{language}"
    release = (
        files.fingerprint(analysis.__file__) + f"{version('pyspellchecker')}{version('pystemmer')}".encode()
    )
    if saved := files.read(name, release, shared=True):
        return saved["checksums"]
    words = SpellChecker(language=language).word_frequency.dictionary
    folded = [word if word.isascii() else analysis.fold.__wrapped__(word) for word in words]
    checksums = np.unique(
        np.fromiter((crc32(s.encode()) for s in analysis.stems(folded, language)), np.uint32)
    )
    files.write(name, release, {"checksums": checksums}, shared=True)
    return checksums
