"""Search, as the rest of the project calls it."""

import time
from collections.abc import Sequence
from functools import cache as remembered

from django.conf import settings

from rulesref.problems import InvalidInput, NotFound, echo, unknown
from rulesref.search import files
from rulesref.search.embeddings.embedder import Embedder, Progress
from rulesref.search.embeddings.model import Model, current_model
from rulesref.search.index.cache import IndexCache, all_revisions
from rulesref.search.index.game_index import GameIndex
from rulesref.search.language.analysis import words_of
from rulesref.search.parameters import MAX_PHRASES, MAX_QUERY, check_choices, check_limit, checked_query
from rulesref.search.query.intent import intent_of
from rulesref.search.query.names import game_named
from rulesref.search.query.question import Phrase, is_sentence, phrases_in, read_question
from rulesref.search.query.suggestions import suggestions
from rulesref.search.ranking.confidence import is_confident
from rulesref.search.ranking.fusion import Evidence, Ranked, rank, rank_quoting
from rulesref.search.ranking.highlights import Highlighter
from rulesref.search.ranking.neighbours import neighbours
from rulesref.search.results import Hit, Neighbours, SearchResults, Suggestions

__all__ = ["MAX_QUERY", "prepare", "related", "search", "suggest", "warm_up"]

RESULTS, SUGGESTIONS = 10, 8
EMBEDDED_AT_START, EMBEDDED_IN_A_REQUEST = 2000, 200
"""The most texts that a server waits for. It embeds more on a thread, and meanwhile ranks by words."""
DRAFT_LIFE = 3600

_indexes, _embedder = IndexCache(), Embedder()


def search(
    query: str,
    *,
    game: str | None = None,
    variant: str | None = None,
    kind: str | None = None,
    authority: str | None = None,
    limit: int = RESULTS,
    mode: str = "best",
) -> SearchResults:
    """The entries that best answer a question. An empty filter is no filter."""
    query = checked_query(query)
    if not query.strip():
        raise InvalidInput.at("/q", "Type a question or a few words.")
    phrases = phrases_in(query)
    if len(phrases) > MAX_PHRASES:
        raise InvalidInput.at("/q", f"A question may have at most {MAX_PHRASES} quoted phrases.")
    check_choices(kind=kind, authority=authority, mode=mode)
    check_limit(limit)

    indexes = _in_scope(game, variant)
    typed = words_of(query)
    named = {index: rows for index in indexes if (rows := index.named_by(query, typed))}
    question = read_question(query, [index.lexicon for index in indexes])
    if len(indexes) > 1 and not named:
        indexes = [index for index in indexes if game_named(question.words, index.lexicon)] or indexes
    model = _model_for(indexes) if mode != "words" else None
    embed = remembered(model.embed_question) if model and question.words else None

    games = []
    for index in indexes:
        intent = intent_of(question.words, index, variant or None)
        similarities = (
            index.meaning.similarities(embed(intent.sentences)) if embed and index.meaning else None
        )
        allowed = index.filter(kind or None, authority or None) if kind or authority else None
        words = index.words.scores(intent.weights)
        games.append(Evidence(index, intent, words, similarities, allowed, named.get(index, [])))
    ranked = rank_quoting(games, phrases, limit) if phrases else rank(games, limit)
    if phrases and not ranked and is_sentence(query):
        ranked = rank(games, limit)
    return {
        "query": query,
        "corrected": question.corrected,
        "confident": bool(ranked) and is_confident(ranked[0]),
        "mode": "best" if model else "words",
        "results": _hits(ranked, phrases),
    }


def suggest(
    query: str, *, game: str | None = None, variant: str | None = None, limit: int = SUGGESTIONS
) -> Suggestions:
    """Ways to complete a question."""
    query = checked_query(query)
    check_limit(limit)
    return {"query": query, "results": suggestions(query, _in_scope(game, variant), variant or None, limit)}


def related(entry_id: str, *, limit: int = RESULTS) -> Neighbours:
    """The neighbours of an entry of any kind."""
    check_limit(limit)
    index = _index(entry_id.partition(":")[0])
    if index is None or entry_id not in index.by_id:
        raise NotFound(f"There is no entry {echo(entry_id)}.")
    _model_for([index])
    return {"id": entry_id, "results": neighbours(index, index.by_id[entry_id], limit)}


def prepare(game: str | None = None, progress: Progress | None = None, *, meaning: bool = True) -> None:
    """Bring the word indexes and then, unless `meaning` is false, the vectors up to date."""
    games = all_revisions()
    files.sweep(set(games), drafts_before=time.time() - DRAFT_LIFE)
    indexes = list(filter(None, (_indexes.index(slug, wait=True) for slug in ([game] if game else games))))
    if progress:
        progress(f"{game or 'Every game'}: searchable by words")
    if meaning and (model := current_model(settings.SEARCH_MODEL_WAIT)):
        for index in indexes:
            _embedder.complete(index, model, progress)


def warm_up() -> None:
    """Make a server's worker ready. From here on, no long job holds up a search."""
    prepare(meaning=False)
    _indexes.serving = True
    if model := current_model(settings.SEARCH_MODEL_WAIT):
        _embedder.complete_soon(_indexes.indexes(), model, at_once=EMBEDDED_AT_START)
    # A typo, so that the word lists load now and not in a request.
    search("wamr up", mode="words")


def _index(game: str) -> GameIndex | None:
    return _indexes.index(game) if game.isprintable() else None


def _in_scope(game: str | None, variant: str | None) -> list[GameIndex]:
    if not game:
        indexes = _indexes.indexes()
    elif index := _index(game):
        indexes = [index]
    else:
        raise InvalidInput.at("/game", unknown("game", game, all_revisions()))
    if not variant:
        return indexes
    if having := [index for index in indexes if any(v.slug == variant for v in index.corpus.variants)]:
        return having
    known = {v.slug for index in indexes for v in index.corpus.variants}
    raise InvalidInput.at("/variant", unknown("variant", variant, known))


def _model_for(indexes: Sequence[GameIndex]) -> Model | None:
    """The model, if these games' vectors are ready or can be made so in time."""
    if _indexes.serving:
        model = current_model(0)
        ready = model and _embedder.complete_soon(indexes, model, at_once=EMBEDDED_IN_A_REQUEST)
        return model if ready else None
    if model := current_model(settings.SEARCH_MODEL_WAIT):
        for index in indexes:
            _embedder.complete(index, model)
    return model


def _hits(ranked: list[Ranked], phrases: list[Phrase]) -> list[Hit]:
    highlighters: dict[GameIndex, Highlighter] = {}
    hits: list[Hit] = []
    for one in ranked:
        index = one.evidence.index
        if index not in highlighters:
            highlighters[index] = Highlighter(one.evidence, phrases)
        found, ranges = index.documents[one.row].found, highlighters[index].ranges(one.row)
        hits.append({**found, "highlights": ranges, "score": round(min(one.score, 1.0), 4)})
    return hits
