"""Search, as the rest of the project calls it."""

import time
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager, ExitStack

from django.conf import settings

from rulesref.library.queries import EVERYTHING, PUBLIC, Scope
from rulesref.problems import InvalidInput, NotFound, quote_input, unknown
from rulesref.search import files
from rulesref.search.embeddings.embedder import Embedder, Progress
from rulesref.search.embeddings.model import Floats, Model, current_model
from rulesref.search.index.cache import IndexCache
from rulesref.search.index.game_index import GameIndex
from rulesref.search.index.lookups import wording_key
from rulesref.search.index.phrases import Mask
from rulesref.search.index.standing import standing
from rulesref.search.language import word_lists
from rulesref.search.language.analysis import words_of
from rulesref.search.parameters import MAX_PHRASES, MAX_QUERY, check_choices, check_limit, checked_query
from rulesref.search.query.initials import initials_in
from rulesref.search.query.intent import intent_of
from rulesref.search.query.names import entries_named, game_named
from rulesref.search.query.question import Question, is_sentence, phrases_in, read_question
from rulesref.search.query.suggestions import suggestions
from rulesref.search.ranking.confidence import outcome_of
from rulesref.search.ranking.fusion import Evidence, evidence_of, rank, rank_quoting
from rulesref.search.ranking.hits import hits_of
from rulesref.search.ranking.neighbours import neighbours
from rulesref.search.ranking.polarity import prefer_same_polarity
from rulesref.search.ranking.variants import CONSIDERED, prefer_variant_in_play
from rulesref.search.results import Neighbours, SearchResults, Suggestions

__all__ = ["MAX_QUERY", "prepare", "related", "search", "suggest", "warm_up"]

Variants = str | Iterable[str] | None

RESULTS, SUGGESTIONS = 10, 8
MOST_GAMES_SCANNED = 5
"""In a search of more games than this, initials are not looked for."""
EMBEDDED_AT_START, EMBEDDED_IN_A_REQUEST = 4000, 200
"""The most texts that a server waits for. It embeds more on a thread, and meanwhile ranks by words."""
DRAFT_LIFE = 3600

_indexes, _embedder = IndexCache(), Embedder()


def search(
    query: str,
    *,
    scope: Scope = PUBLIC,
    game: str | None = None,
    variant: Variants = None,
    kind: str | None = None,
    authority: str | None = None,
    limit: int = RESULTS,
    mode: str = "best",
) -> SearchResults:
    """The entries that best answer a question, among the games of `scope`. An empty filter is no filter.

    `variant` takes the place of the scope's variants. Raises InvalidInput, which names the parameter.
    """
    query = checked_query(query)
    if not query.strip():
        raise InvalidInput.at("/q", "Type a question or a few words.")
    phrases = phrases_in(query)
    if len(phrases) > MAX_PHRASES:
        raise InvalidInput.at("/q", f"A question may have at most {MAX_PHRASES} quoted phrases.")
    check_choices(kind=kind, authority=authority, mode=mode)
    check_limit(limit)

    scope = scope.with_variants(variant) if variant else scope
    indexes = _in_scope(scope, game)
    model = _model_for(indexes) if mode != "words" else None
    with _reading(indexes):
        # An edit may have come in since the vectors were completed.
        model = model if model and all(index.meaning.is_ready for index in indexes) else None
        question, games = _gather(query, scope, indexes, model)
        if kind or authority:
            for evidence in games:
                evidence.allowed = _allowed(evidence.index, kind=kind, authority=authority)
        # Runners-up count for the order and for confidence, which must not depend on the limit.
        most = max(limit, CONSIDERED if any(one.intent.variants for one in games) else RESULTS)
        ranked = rank_quoting(games, phrases, most) if phrases else rank(games, most)
        if phrases and not ranked and is_sentence(query):
            ranked, phrases = rank(games, most), []
        if ranked:
            prefer_same_polarity(ranked)
            prefer_variant_in_play(ranked)
        hits = hits_of(ranked[:limit], phrases)
        outcome = outcome_of(ranked, hits)
    return {
        "query": query,
        "corrected": question.corrected,
        "confident": outcome == "answer",
        "outcome": outcome,
        "mode": "best" if model else "words",
        "results": hits,
    }


def suggest(
    query: str,
    *,
    scope: Scope = PUBLIC,
    game: str | None = None,
    variant: Variants = None,
    limit: int = SUGGESTIONS,
) -> Suggestions:
    """Ways to complete a question. Raises InvalidInput."""
    query = checked_query(query)
    check_limit(limit)
    scope = scope.with_variants(variant) if variant else scope
    indexes = _in_scope(scope, game)
    with _reading(indexes):
        games = {index: standing(index, scope, scope.variants) for index in indexes}
        return {"query": query, "results": suggestions(query, games, limit)}


def related(entry_id: str, *, scope: Scope = PUBLIC, limit: int = RESULTS) -> Neighbours:
    """The neighbours of an entry of any kind. Raises NotFound, or InvalidInput for the limit."""
    check_limit(limit)
    if index := _indexes.index(scope, entry_id.partition(":")[0]):
        _model_for([index])
        with index.lock:
            if entry := index.by_id.get(entry_id):
                own = standing(index, scope, tuple(filter(None, [entry.found["variant"]])))
                return {"id": entry_id, "results": neighbours(index, entry, own, limit)}
    raise NotFound(f"There is no entry {quote_input(entry_id)}.")


def prepare(game: str | None = None, progress: Progress | None = None, *, meaning: bool = True) -> None:
    """Bring the word indexes and then, unless `meaning` is false, the vectors up to date."""
    games = EVERYTHING.revisions()
    files.sweep(set(games), drafts_before=time.time() - DRAFT_LIFE)
    found = (_indexes.index(EVERYTHING, slug, wait=True) for slug in ([game] if game else games))
    indexes = list(filter(None, found))
    if progress:
        progress(f"{game or 'Every game'}: searchable by words")
    for language in word_lists.LANGUAGES.intersection(code for index in indexes for code in index.languages):
        word_lists.load(language)
    if meaning and (model := current_model(settings.SEARCH_MODEL_WAIT)):
        for index in indexes:
            _embedder.complete(index, model, progress)
            _embedder.save(index, model)


def warm_up() -> None:
    """Make a server's worker ready. From here on, no long job holds up a search."""
    prepare(meaning=False)
    _indexes.serving = True
    if model := current_model(settings.SEARCH_MODEL_WAIT):
        _embedder.complete_soon(_indexes.indexes(EVERYTHING), model, at_once=EMBEDDED_AT_START)
    # A typo, so that the word lists load now and not in a request.
    search("wamr up", mode="words")


def _in_scope(scope: Scope, game: str | None) -> list[GameIndex]:
    """Without a game, those that have one of the scope's variants."""
    if not game:
        indexes = _indexes.indexes(scope)
    elif index := _indexes.index(scope, game):
        indexes = [index]
    else:
        raise InvalidInput.at("/game", unknown("game", game, scope.revisions()))
    if not scope.variants:
        return indexes
    known = {slug for index in indexes for slug in index.variants}
    for slug in scope.variants:
        if slug not in known:
            raise InvalidInput.at("/variant", unknown("variant", slug, known))
    return [index for index in indexes if any(slug in index.variants for slug in scope.variants)]


def _reading(indexes: Sequence[GameIndex]) -> AbstractContextManager[object]:
    if len(indexes) == 1:
        return indexes[0].lock
    with ExitStack() as stack:
        # Every search takes its locks in the same order.
        for index in sorted(indexes, key=lambda index: index.slug):
            stack.enter_context(index.lock)
        return stack.pop_all()


def _gather(
    query: str, scope: Scope, indexes: list[GameIndex], model: Model | None
) -> tuple[Question, list[Evidence]]:
    """Read the question, and put it to each game that it may be about."""
    typed = words_of(query)
    key = wording_key(query, typed)
    named = {index: found for index in indexes if (found := entries_named(query, typed, key, index))}
    initials = {
        index: initials_in(query, typed, index) for index in indexes if len(indexes) <= MOST_GAMES_SCANNED
    }
    abbreviations = [word for found in initials.values() for word in found]
    question = read_question(query, typed, [index.lexicon for index in indexes], abbreviations)
    if len(indexes) > 1 and not named:
        indexes = [index for index in indexes if game_named(question.words, index.lexicon)] or indexes

    games = []
    vectors: dict[tuple[str, ...], Floats] = {}
    for index in indexes:
        intent = intent_of(question, index, scope.variants, initials.get(index, {}))
        evidence = evidence_of(index, standing(index, scope, intent.variants), intent)
        evidence.named = named.get(index)
        if model and intent.sentences:
            if intent.sentences not in vectors:
                vectors[intent.sentences] = model.embed_question(intent.sentences)
            evidence.similarities = index.meaning.similarities(vectors[intent.sentences])
        games.append(evidence)
    return question, games


def _allowed(index: GameIndex, **filters: str | None) -> Mask:
    first, *others = (index.having(label, value) for label, value in filters.items() if value)
    return first & others[0] if others else first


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
