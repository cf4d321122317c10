"""Judges text by whether its words are in a dictionary."""

from functools import cache

from spellchecker import SpellChecker


@cache
def _dictionary(language: str) -> SpellChecker:
    return SpellChecker(language=language)


def is_word(word: str) -> bool:
    """Whether English has this word."""
    return word in _dictionary("en")
