"""Finds the terms that a text negates."""

from collections.abc import Sequence

from rulesref.search.language.analysis import term_of
from rulesref.search.language.phrasebook import condition_words, grammar_terms, negators

REACH = 4
"""The most words from the start of a condition to its negator, and from there to the word negated."""


def negated_terms(words: Sequence[str], language: str, *, statements: bool = True) -> frozenset[str]:
    """The terms that stand only after a negator. Without `statements`, only in a condition."""
    listed = negators(language)
    if listed.isdisjoint(words):
        return frozenset()
    grammar = grammar_terms(language)
    negated: set[str] = set()
    plain: set[str] = set()
    reach = 0
    for place, word in enumerate(words):
        term = term_of(word, language)
        if word in listed:
            is_condition = not condition_words(language).isdisjoint(words[max(place - REACH, 0) : place + 1])
            reach = REACH if statements or is_condition else 0
        elif term in grammar:
            reach -= 1
        else:
            (negated if reach > 0 else plain).add(term)
            reach = 0
    return frozenset(negated - plain)
