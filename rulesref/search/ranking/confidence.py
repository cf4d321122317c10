"""Judges whether the first excerpt answers the question."""

from operator import mul
from typing import NamedTuple

from rulesref.search.language.analysis import grams_of
from rulesref.search.ranking.fusion import Ranked
from rulesref.search.ranking.signals import Signals, likeness_of, reads_meaning, signals_of
from rulesref.search.ranking.variants import may_be_overridden
from rulesref.search.results import Hit, Outcome


class Calibration(NamedTuple):
    """A logistic regression. `python -m benchmarks.search_quality --fit` prints its weights."""

    intercept: float
    weights: Signals

    def log_odds(self, signals: Signals) -> float:
        return self.intercept + float(sum(map(mul, self.weights, signals)))


WITH_MEANING = Calibration(
    -1.9,
    Signals(
        likeness=3.9, phrasing=1.1, lead=0.5, coverage=0.2, clear_match=2.1, by_words=-1.2, lacks_action=-1.0
    ),
)
BY_WORDS = Calibration(
    -2.9,
    Signals(
        likeness=0.0, phrasing=1.9, lead=0.6, coverage=0.7, clear_match=1.4, by_words=0.7, lacks_action=-1.0
    ),
)
SURE_WITH_PHRASINGS, SURE_WITHOUT = 1.3, 0.45
"""The log odds from which a reply is confident."""
ON_THE_SUBJECT = 0.2
"""The least likeness at which a passage may be on the question's subject though it shares no word."""


def outcome_of(ranked: list[Ranked], hits: list[Hit]) -> Outcome:
    if not ranked:
        return "nothing"
    first = ranked[0]
    if hits[0]["notice"]:
        return "closest"
    if first.is_named:
        return "answer"
    says_something = first.entry.body or first.entry.facts
    if (
        says_something
        and is_sure(first, signals_of(ranked, hits[0]["excerpt"]))
        and not may_be_overridden(ranked)
    ):
        return "answer"
    return "closest" if any(map(_may_be_on_the_subject, ranked)) else "nothing"


def is_sure(first: Ranked, signals: Signals) -> bool:
    return (WITH_MEANING if reads_meaning(first) else BY_WORDS).log_odds(signals) >= threshold(first)


def threshold(first: Ranked) -> float:
    return SURE_WITH_PHRASINGS if first.entry.asked else SURE_WITHOUT


def _may_be_on_the_subject(one: Ranked) -> bool:
    game = one.evidence
    words = game.index.words
    for term, others in game.intent.readings[one.entry.language].topics.items():
        parts = grams_of(term)[1:-1]
        if any(map(words.is_used, (term, *others))) or (parts and all(map(words.is_used, parts))):
            return True
    return not reads_meaning(one) or likeness_of(one) >= ON_THE_SUBJECT
