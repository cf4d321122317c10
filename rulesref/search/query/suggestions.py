"""Completes what someone has begun to type."""

import heapq
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice, takewhile

from rulesref.search.index.corpus import IndexedEntry
from rulesref.search.index.game_index import GameIndex
from rulesref.search.index.lookups import wording_key
from rulesref.search.index.standing import Standing
from rulesref.search.language.analysis import GRAMMAR, WORD, fold, term_of, words_of
from rulesref.search.query.names import entries_named
from rulesref.search.query.question import read_question
from rulesref.search.results import Suggestion

MOST_COMPLETIONS = 3
WORDS_CONSIDERED = 500
RARITY_LIMIT = 10
"""A word this many times rarer than the likeliest is hardly the one meant."""


def suggestions(query: str, games: Mapping[GameIndex, Standing], limit: int) -> list[Suggestion]:
    """Titles that hold the words so far, and then the question with its last word completed."""
    words = words_of(query)
    if not words:
        return []
    titles = _titles(words, games, limit) or _named(query, words, games)
    if not titles:
        titles = _titles(
            read_question(query, words, [index.lexicon for index in games]).english, games, limit
        )
    taken = {title["text"].lower() for title in titles}
    completions: list[Suggestion] = [
        {"text": text, "id": None, "game": None, "kind": None, "url": None}
        for text in _completions(query, games)
        if text.lower() not in taken
    ]
    kept = max(limit - min(len(completions), MOST_COMPLETIONS), (limit + 1) // 2)
    return (titles[:kept] + completions)[:limit]


def _titles(words: list[str], games: Mapping[GameIndex, Standing], limit: int) -> list[Suggestion]:
    if not words:
        return []
    *whole, last = words
    begun, last_term = " ".join(words), term_of(last)
    wanted = set(map(term_of, whole)) - GRAMMAR
    matches = []
    for index, standing in games.items():
        weights = standing.weights
        for title, rows in index.lookups.titles.items():
            opens = title.startswith(begun)
            if opens or (last[:-2] in title and _holds(title.split(), wanted, last, last_term)):
                row = max(rows, key=weights.__getitem__)
                if weights[row]:
                    matches.append((not opens, -weights[row], len(title), index.slug, row, index))
    return [_suggestion(index.rows[row]) for *_, row, index in heapq.nsmallest(limit, matches)]


def _named(query: str, words: list[str], games: Mapping[GameIndex, Standing]) -> list[Suggestion]:
    return [
        _suggestion(index.rows[row])
        for index, standing in games.items()
        if (named := entries_named(query, words, wording_key(query), index))
        for row in named.rows
        if standing.weights[row]
    ]


def _suggestion(entry: IndexedEntry) -> Suggestion:
    found = entry.found
    text = entry.heading or found["number"] or found["id"]
    return {
        "text": text,
        "id": found["id"],
        "game": found["game"],
        "kind": found["kind"],
        "url": found["url"],
    }


def _holds(title: list[str], wanted: set[str], last: str, last_term: str) -> bool:
    terms = set(map(term_of, title))
    return wanted <= terms and (last_term in terms or any(word.startswith(last) for word in title))


def _completions(query: str, indexes: Iterable[GameIndex]) -> Iterator[str]:
    *_, last = WORD.finditer(query)
    if last.end() < len(query):
        return
    begun = fold(last[0])
    counts: Counter[str] = Counter()
    written: dict[str, str] = {}
    for words in (
        one for index in indexes for one in (index.lexicon.english, *index.lexicon.foreign.values())
    ):
        spellings = words.spellings
        start = bisect_left(spellings, begun)
        for word in takewhile(
            lambda w: w.startswith(begun), islice(spellings, start, start + WORDS_CONSIDERED)
        ):
            counts[word] += words.counts[word]
            written[word] = words.accented.get(word, word)
    seen = {term_of(begun)} if begun in counts else set()
    commonest = max(counts.values(), default=0)
    for word, count in counts.most_common():
        if term_of(word) not in seen and count * RARITY_LIMIT >= commonest:
            seen.add(term_of(word))
            yield query[: last.start()] + written[word]
