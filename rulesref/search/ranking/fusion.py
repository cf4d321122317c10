"""Scores one game's entries for a question, each by its best passage."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import repeat

import numpy as np

from rulesref.languages import ENGLISH
from rulesref.search.embeddings.model import Floats
from rulesref.search.embeddings.vectors import Similarities
from rulesref.search.index.bm25 import Scores
from rulesref.search.index.corpus import IndexedEntry
from rulesref.search.index.game_index import GameIndex, Pairs
from rulesref.search.index.phrases import Mask
from rulesref.search.index.standing import Standing
from rulesref.search.parameters import MAX_LIMIT
from rulesref.search.query.intent import Intent, Reading
from rulesref.search.query.names import Named

MEANING_SHARE, FOREIGN_MEANING_SHARE = 0.75, 0.3
FOREIGN_SCALE = 0.8
"""Scores that rest on words run higher than those that rest on meaning."""
UNRELATED = 0.25
"""Below this similarity, an entry with none of the question's words is left out."""
SENTENCE_SHARE, SENTENCE_SHARE_BY_WORDS = 0.2, 0.5
"""Of a sentence's word score, the part that is its own and not its entry's."""
LONG_ENTRY_WEIGHT = 0.97
"""The best of many sentences scores high by chance."""
PHRASING_SHARE, PHRASING_MEANING_SHARE = 0.7, 0.85
PHRASING_SCALE = 1.3
"""A word said once reaches about three quarters of its idf."""
TO_CITED, TO_PARENT, TO_SUCCESSOR, TO_ORIGINAL, TO_PROPOSED = 0.7, 0.7, 0.8, 0.6, 0.4
"""How far an entry rises toward the score of one that is tied to it."""
JUST_BELOW = 0.97
LACKING_A_LITERAL = 0.7
OTHER_LANGUAGE_WEIGHT = 0.6
"""For an entry that is not in the question's language, in a game of several."""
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
    standing: Standing
    intent: Intent
    words: Scores
    sentence_words: Scores
    phrasing_words: Scores
    similarities: Similarities | None = None
    allowed: Mask | None = None
    named: Named | None = None
    sentences: Scores = field(init=False)
    """Once ranked: the score of each sentence of the long entries."""
    phrasings: Scores = field(init=False)
    """Once ranked, if the game has phrasings: for each row, how well its best one matches."""

    def quoting(self, phrases: Sequence[str]) -> "Evidence":
        """The same, for only the entries that hold every phrase or that the query names."""
        allowed = np.logical_and.reduce([self.index.with_phrase(phrase) for phrase in phrases])
        allowed[list(self.named.rows if self.named else ())] = True
        # A phrase of filler words scores nothing, yet its entries match.
        words = np.maximum(self.words, allowed * 1e-6)
        return replace(self, words=words, allowed=allowed if self.allowed is None else allowed & self.allowed)

    def ideal(self) -> float:
        """The word score of a full match. Idf differs from game to game, so games are compared by this."""
        language, reading = next(iter(self.intent.readings.items()))
        if language == ENGLISH:
            return sum(self.idfs(reading).values()) or 1.0
        return sum(weight * self.index.words.idf(term) for term, weight in reading.weights.items()) or 1.0

    def idfs(self, reading: Reading) -> dict[str, float]:
        """Of each topic. Slang that the game never uses is as rare as the word it stands for."""
        words = self.index.words
        return {
            term: min(map(words.idf, others)) if others and not words.doc_freq(term) else words.idf(term)
            for term, others in reading.topics.items()
        }


@dataclass(slots=True)
class Ranked:
    score: float
    entry: IndexedEntry
    evidence: Evidence

    @property
    def is_named(self) -> bool:
        return self.score >= NAMED / 2


def evidence_of(index: GameIndex, standing: Standing, intent: Intent) -> Evidence:
    words = index.words.scores(intent.weights)
    if index.is_edited:
        words.entries[index.weights == 0] = 0
    return Evidence(index, standing, intent, *words)


def rank(games: Sequence[Evidence], limit: int) -> list[Ranked]:
    if len(games) == 1:
        return _top(games[0], _greatest(games[0].words) or 1.0, limit)
    pairs = [(game, game.ideal()) for game in games]
    best = max((_greatest(game.words) / ideal for game, ideal in pairs), default=0) or 1.0
    ranked = [one for game, ideal in pairs for one in _top(game, best * ideal, limit)]
    return sorted(ranked, key=lambda one: -one.score)[:limit]


def rank_quoting(games: Sequence[Evidence], phrases: Sequence[str], limit: int) -> list[Ranked]:
    """Phrases are slow to look for, so in a large library only the likeliest games are tried."""
    possible = [game for game in games if game.named or all(map(game.index.may_hold, phrases))]
    possible.sort(key=lambda game: -_greatest(game.words) / game.ideal())
    return rank([game.quoting(phrases) for game in possible[:MOST_GAMES_QUOTED]], limit)


def promote(ranked: list[Ranked], place: int) -> None:
    """Move a result to the front. The scores stay in falling order."""
    scores = [one.score for one in ranked]
    ranked.insert(0, ranked.pop(place))
    for one, score in zip(ranked, scores, strict=True):
        one.score = score


def _relevance(game: Evidence, best_words: float) -> Scores:
    """Words and meaning together, before any entry's standing counts."""
    words, alike = game.index.words, game.similarities
    scores = own_words = game.words * (1 / best_words)
    if alike is not None:
        of_words, of_meaning, related = _shares(game.index, own_words, alike.entries)
        scores = of_words * own_words + of_meaning * alike.entries
    if len(rows := words.sentence_rows):
        share = SENTENCE_SHARE_BY_WORDS if alike is None else SENTENCE_SHARE
        sentences = game.sentence_words * (share / best_words)
        sentences += (1 - share) * own_words.take(rows)
        if alike is not None:
            sentences = _at(of_words, rows) * sentences + _at(of_meaning, rows) * alike.sentences
            related[rows[(alike.sentences > UNRELATED) & (_at(of_meaning, rows) == MEANING_SHARE)]] = True
            scores[rows] = 0
        np.maximum.at(scores, rows, LONG_ENTRY_WEIGHT * sentences)
        game.sentences = sentences
    if alike is not None:
        scores *= related
    if len(words.phrasing_rows):
        game.phrasings = _phrasings(game)
        scores += PHRASING_SHARE * np.maximum(game.phrasings - scores, 0)
    return scores


def _shares(index: GameIndex, words: Scores, alike: Floats) -> tuple[Scores | float, Scores | float, Mask]:
    """What words and meaning count for, and which rows are related at all. The model knows only English."""
    foreign = ((1 - FOREIGN_MEANING_SHARE) * FOREIGN_SCALE, FOREIGN_MEANING_SHARE * FOREIGN_SCALE)
    if ENGLISH not in index.languages:
        return *foreign, words > 0
    if len(index.languages) == 1:
        return 1 - MEANING_SHARE, MEANING_SHARE, (words > 0) | (alike > UNRELATED)
    english = index.having("language", ENGLISH)
    return (
        np.where(english, 1 - MEANING_SHARE, foreign[0]),
        np.where(english, MEANING_SHARE, foreign[1]),
        (words > 0) | (english & (alike > UNRELATED)),
    )


def _at(share: Scores | float, rows: Pairs) -> Scores | float:
    return share if isinstance(share, float) else share.take(rows)


def _phrasings(game: Evidence) -> Scores:
    index = game.index
    rows = index.words.phrasing_rows
    matches = game.phrasing_words * (PHRASING_SCALE / game.ideal())
    if game.similarities is not None:
        alike = game.similarities.phrasings
        english = index.having("language", ENGLISH).take(rows)
        related = (matches > 0) | (english & (alike > UNRELATED))
        matches += np.where(english, PHRASING_MEANING_SHARE, FOREIGN_MEANING_SHARE) * (alike - matches)
        matches *= related
    best = np.zeros(len(index.rows))
    np.maximum.at(best, rows, matches)
    return best


def _fuse(game: Evidence, best_words: float) -> Scores:
    index, standing = game.index, game.standing
    scores = _relevance(game, best_words)
    if index.is_edited:
        scores[index.weights == 0] = 0
    if len(index.languages) > 1:
        scores[~index.having("language", next(iter(game.intent.readings)))] *= OTHER_LANGUAGE_WEIGHT
    for literal in filter(index.words.doc_freq, game.intent.literals):
        scores *= LACKING_A_LITERAL
        scores[index.words.rows_with(literal)] /= LACKING_A_LITERAL
    _lift_parents(scores, index.relations["parents"])
    _lift(scores, standing.citations, TO_CITED)
    _lift(scores, standing.successors, TO_SUCCESSOR)
    _lift(scores, standing.originals, TO_ORIGINAL)
    _lift(scores, standing.proposals, TO_PROPOSED)
    if game.intent.kind == "term":
        scores[index.having("kind", "term")] *= TERM_FACTOR
    elif game.intent.kind == "tip":
        scores[index.having("kind", "tip")] += TIP_BONUS
    scores *= standing.weights
    if game.allowed is not None:
        scores *= game.allowed
    _keep_below(scores, standing.originals)
    if game.named and game.named.by in ("title", "phrasing"):
        _put_first(scores, game, game.named)
    if standing.outranked.size:
        # The entry to read instead takes the place of the one that it outranks.
        np.maximum.at(scores, standing.outranked[1], scores.take(standing.outranked[0]))
        if game.allowed is not None:
            scores *= game.allowed
        _keep_below(scores, standing.outranked)
    if game.named and game.named.by in ("id", "number"):
        _put_first(scores, game, game.named)
    return scores


def _put_first(scores: Scores, game: Evidence, named: Named) -> None:
    standing, rows = game.standing, game.index.rows
    replaced, successors = standing.successors
    own = [row for row in named.rows if standing.weights[row]]
    if named.by == "phrasing":
        # A phrasing is an everyday question, which at this table is about the rules in force.
        own = [row for row in own if standing.in_force.holds(rows[row].id, rows[row].found["variant"])]
    for row in own or set(successors[np.isin(replaced, named.rows)]):
        if game.allowed is None or game.allowed[row]:
            scores[row] += NAMED * (1 + standing.weights[row])


def _lift(scores: Scores, pairs: Pairs, share: float) -> None:
    if pairs.size:
        both = scores.take(pairs)
        np.maximum.at(scores, pairs[1], share * both[0] + (1 - share) * both[1])


def _lift_parents(scores: Scores, pairs: Pairs) -> None:
    """Nearly every rule has a parent, so only the good matches are looked at."""
    if pairs.size:
        good = (scores.take(pairs[0]) > _greatest(scores) / 2).nonzero()[0]
        _lift(scores, pairs.take(good, axis=1), TO_PARENT)


def _keep_below(scores: Scores, pairs: Pairs) -> None:
    if pairs.size:
        above = scores.take(pairs[1])
        np.minimum.at(scores, pairs[0], np.where(above > 0, JUST_BELOW * above, np.inf))


def _greatest(scores: Scores) -> float:
    return float(scores.item(scores.argmax())) if len(scores) else 0.0


def _top(game: Evidence, best_words: float, limit: int) -> list[Ranked]:
    """Equal scores keep the rulebook's order."""
    index, scores = game.index, _fuse(game, best_words)
    # Most questions have enough results near the best, which spares ordering the rest.
    rows = (scores > _greatest(scores) / 2).nonzero()[0]
    if len(rows) < limit:
        rows = (scores > 0).nonzero()[0]
    found = scores.take(rows)
    if len(rows) > MOST_SORTED:
        kept = found >= np.partition(found, -limit)[-limit]
        rows, found = rows[kept], found[kept]
    order = (
        np.lexsort((index.positions.take(rows), -found))
        if index.is_edited
        else (-found).argsort(kind="stable")
    )
    order = order[:limit]
    entries = map(index.rows.__getitem__, rows.take(order).tolist())
    return list(map(Ranked, found.take(order).tolist(), entries, repeat(game)))
