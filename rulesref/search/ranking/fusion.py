"""Scores one game's entries for a question."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import repeat

import numpy as np

from rulesref.search.embeddings.model import Floats
from rulesref.search.index.bm25 import Scores
from rulesref.search.index.game_index import GameIndex, Mask, Pairs
from rulesref.search.parameters import MAX_LIMIT
from rulesref.search.query.intent import Intent
from rulesref.search.query.question import Phrase

MEANING_SHARE = 0.75
UNRELATED = 0.25
"""Below this similarity, an entry with none of the question's words is left out."""
TO_CITED, TO_SUCCESSOR, TO_ORIGINAL = 0.7, 0.8, 0.4
"""How far a rule rises toward the score of what cites it, what it replaces, or what replaces it."""
TERM_FACTOR, TIP_BONUS = 1.5, 0.45
"""For a question that asks for a definition, or for advice."""
NAMED = 10.0
"""Added for an entry that the query names. No other score comes near it."""
MOST_GAMES_QUOTED = 20
MOST_SORTED = 2 * MAX_LIMIT


@dataclass(slots=True)
class Evidence:
    """What is known of each entry of a game, by row."""

    index: GameIndex
    intent: Intent
    words: Scores
    similarities: Floats | None
    allowed: Mask | None
    named: list[int]

    def quoting(self, phrases: Sequence[Phrase]) -> "Evidence":
        """The same, for only the entries that hold every phrase or that the query names."""
        allowed = np.logical_and.reduce([self.index.with_phrase(phrase) for phrase in phrases])
        allowed[self.named] = True
        # A phrase of filler words scores nothing, yet its entries match.
        words = np.maximum(self.words, allowed * 1e-6)
        return replace(self, words=words, allowed=allowed if self.allowed is None else allowed & self.allowed)

    def ideal(self) -> float:
        """The word score of a full match. Rarity differs from game to game, so games are compared by this."""
        return sum(self.idfs().values()) or 1.0

    def idfs(self) -> dict[str, float]:
        """How rare each topic is. Slang that the game never uses is as rare as the word it stands for."""
        words = self.index.words
        return {
            term: min(map(words.idf, others)) if others and not words.doc_freq(term) else words.idf(term)
            for term, others in self.intent.topics.items()
        }


@dataclass(slots=True)
class Ranked:
    score: float
    row: int
    evidence: Evidence

    @property
    def is_named(self) -> bool:
        return self.score >= NAMED


def rank(games: Sequence[Evidence], limit: int) -> list[Ranked]:
    if len(games) == 1:
        return _top(games[0], _greatest(games[0].words) or 1.0, limit)
    pairs = [(game, game.ideal()) for game in games]
    best = max((_greatest(game.words) / ideal for game, ideal in pairs), default=0) or 1.0
    ranked = [one for game, ideal in pairs for one in _top(game, best * ideal, limit)]
    return sorted(ranked, key=lambda one: -one.score)[:limit]


def rank_quoting(games: Sequence[Evidence], phrases: Sequence[Phrase], limit: int) -> list[Ranked]:
    """Phrases are slow to look for, so in a large library only the likeliest games are tried."""
    terms = {term for phrase in phrases for term in phrase}
    possible = [game for game in games if game.named or all(map(game.index.words.doc_freq, terms))]
    possible.sort(key=lambda game: -game.words.max() / game.ideal())
    return rank([game.quoting(phrases) for game in possible[:MOST_GAMES_QUOTED]], limit)


def _fuse(game: Evidence, best_words: float) -> Scores:
    scores = game.words * (1 / best_words)
    if game.similarities is not None:
        related = (scores > 0) | (game.similarities > UNRELATED)
        scores = ((1 - MEANING_SHARE) * scores + MEANING_SHARE * np.maximum(game.similarities, 0)) * related
    standing = game.index.standing(game.intent.variant)
    _lift(scores, standing.citations, TO_CITED)
    _lift(scores, standing.successors, TO_SUCCESSOR)
    _lift(scores, standing.originals, TO_ORIGINAL)
    if game.intent.kind == "term":
        scores[game.index.filter("term", None)] *= TERM_FACTOR
    elif game.intent.kind == "tip":
        scores[game.index.filter("tip", None)] += TIP_BONUS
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


def _lift(scores: Scores, pairs: Pairs, share: float) -> None:
    if pairs.size:
        both = scores.take(pairs)
        np.maximum.at(scores, pairs[1], share * both[0] + (1 - share) * both[1])


def _greatest(scores: Scores) -> float:
    return float(scores.item(scores.argmax())) if len(scores) else 0.0


def _top(game: Evidence, best_words: float, limit: int) -> list[Ranked]:
    """Equal scores keep the rulebook's order."""
    scores = _fuse(game, best_words)
    # Most questions have enough results near the best, which spares ordering the rest.
    rows = (scores > _greatest(scores) / 2).nonzero()[0]
    if len(rows) < limit:
        rows = (scores > 0).nonzero()[0]
    found = scores.take(rows)
    if len(rows) > MOST_SORTED:
        kept = found >= np.partition(found, -limit)[-limit]
        rows, found = rows[kept], found[kept]
    order = (-found).argsort(kind="stable")[:limit]
    return list(map(Ranked, found.take(order).tolist(), rows.take(order).tolist(), repeat(game)))
