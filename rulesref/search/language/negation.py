"""Finds the terms that a text negates."""

from collections.abc import Sequence

from rulesref.search.language.analysis import term_of
from rulesref.search.language.phrasebook import grammar_terms, negators

REACH = 4
"""The most words from a negator to the word that it negates."""
_MODALS = frozenset({"may", "can", "must", "could", "should"})


def negated_terms(words: Sequence[str], language: str, *, prohibitions: bool = True) -> frozenset[str]:
    """The terms that stand only after a negator. "Cannot" and the like count only with `prohibitions`."""
    listed = negators(language)
    if listed.isdisjoint(words):
        return frozenset()
    grammar = grammar_terms(language)
    negated: set[str] = set()
    plain: set[str] = set()
    reach, previous = 0, ""
    for word in words:
        term = term_of(word, language)
        if word in listed:
            forbids = term == "cannot" or word == "never" or previous in _MODALS
            reach = REACH if prohibitions or not forbids else 0
        elif term in grammar:
            reach -= 1
        else:
            (negated if reach > 0 else plain).add(term)
            reach = 0
        previous = word
    return frozenset(negated - plain)
