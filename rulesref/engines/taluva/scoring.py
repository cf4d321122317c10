"""Scores a position: the variant's points, or the base game's ranking."""

from rulesref.engines.taluva.rules import assumptions
from rulesref.engines.taluva.rules.ruleset import Ruleset
from rulesref.engines.verdicts import Scores


def score(rules: Ruleset) -> Scores:
    """The result as if the game ended now. It names no winner while a count or an unknown hex decides."""
    scores = rules.scores()
    scores.assumed += assumptions.about_the_result(rules, rules.ending(), scores.winners)
    return scores
