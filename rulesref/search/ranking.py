"""Scores one game's entries for a question."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from rulesref.search.gameindex import GameIndex, Mask, Pairs
from rulesref.search.intent import Intent
from rulesref.search.model import Floats
from rulesref.search.wordscores import Scores

MEANING_SHARE = 0.6
UNRELATED = 0.25
"""Below this similarity, an entry with none of the question's words is left out."""
TO_RULE = 0.3
TO_SUCCESSOR = 0.8
"""How far an entry rises toward its clarification's score, or toward that of the rule it replaces."""
NAMED = 10.0


@dataclass(slots=True)
class Evidence:
    """What is known of each entry of a game, by row."""

    index: GameIndex
    intent: Intent
    words: Scores
    similarities: Floats | None
    allowed: Mask | None
    named: list[int]


@dataclass(frozen=True, slots=True)
class Ranked:
    score: float
    row: int
    evidence: Evidence

    @property
    def is_named(self) -> bool:
        return self.score >= NAMED


def rank(games: Sequence[Evidence], limit: int) -> list[Ranked]:
    best_words = max((game.words.max(initial=0) / game.intent.ideal for game in games), default=0) or 1.0
    ranked = [
        Ranked(score, row, game) for game in games for score, row in _top(_fuse(game, best_words), limit)
    ]
    return sorted(ranked, key=lambda one: -one.score)[:limit] if len(games) > 1 else ranked


def _fuse(game: Evidence, best_words: float) -> Scores:
    scores = game.words * (1 / (best_words * game.intent.ideal))
    if game.similarities is not None:
        related = (scores > 0) | (game.similarities > UNRELATED)
        scores = ((1 - MEANING_SHARE) * scores + MEANING_SHARE * game.similarities.clip(0)) * related
    standing = game.index.standing(game.intent.variant)
    _lift(scores, game.index.explains, TO_RULE, standing.weights)
    _lift(scores, standing.successors, TO_SUCCESSOR)
    scores *= standing.weights
    if game.allowed is not None:
        scores *= game.allowed
    if game.named:
        replaced, successors = standing.successors
        own = [row for row in game.named if standing.weights[row]]
        for row in own or set(successors[np.isin(replaced, game.named)]):
            if game.allowed is None or game.allowed[row]:
                scores[row] += NAMED * (1 + standing.weights[row])
    return scores


def _lift(scores: Scores, pairs: Pairs, share: float, in_force: Scores | None = None) -> None:
    if pairs.size:
        source, target = pairs
        leading = scores[source] if in_force is None else scores[source] * (in_force[source] > 0)
        np.maximum.at(scores, target, (1 - share) * scores[target] + share * leading)


def _top(scores: Scores, limit: int) -> list[tuple[float, int]]:
    """Equal scores keep the rulebook's order."""
    floor = np.partition(scores, -limit)[-limit] if len(scores) > limit else 0
    rows = (scores >= floor if floor > 0 else scores > 0).nonzero()[0]
    rows = rows[(-scores[rows]).argsort(kind="stable")[:limit]]
    return list(zip(scores[rows].tolist(), rows.tolist(), strict=True))
