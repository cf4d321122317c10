"""Search, as the rest of the project calls it."""

import re
from collections.abc import Callable
from typing import Any

from rulesref.library.models import Entry
from rulesref.problems import InvalidInput, NotFound
from rulesref.search.results import Neighbours, SearchResults, Suggestions

MAX_QUERY = 500
MAX_LIMIT = 50
Progress = Callable[[str], None]


def _found(entry: Entry) -> Any:
    return {
        "id": entry.id,
        "game": entry.game_id,
        "variant": entry.variant_slug,
        "kind": entry.kind,
        "number": entry.number,
        "title": entry.title,
        "text": entry.full_text,
        "authority": entry.authority,
        "url": entry.api_path,
    }


def search(
    query: str,
    *,
    game: str | None = None,
    variant: str | None = None,
    kind: str | None = None,
    authority: str | None = None,
    limit: int = 10,
    mode: str = "best",
) -> SearchResults:
    if not query.strip():
        raise InvalidInput.at("/q", "Type a question or a few words.")
    words = set(re.findall(r"\w+", query.lower()))
    filters = {"game_id": game, "kind": kind, "authority": authority}
    scored = [
        (len(words & set(re.findall(r"\w+", f"{entry.title} {entry.text}".lower()))) / (len(words) + 1), entry)
        for entry in Entry.objects.filter(**{name: value for name, value in filters.items() if value})
    ]
    best = sorted((pair for pair in scored if pair[0]), key=lambda pair: -pair[0])[:limit]
    results = [_found(entry) | {"highlights": [], "score": score} for score, entry in best]
    return {"query": query, "corrected": None, "confident": bool(best), "mode": "words", "results": results}


def suggest(query: str, *, game: str | None = None, variant: str | None = None, limit: int = 8) -> Suggestions:
    entries = Entry.objects.filter(title__icontains=query, **({"game_id": game} if game else {}))[:limit]
    return {
        "query": query,
        "results": [
            {"text": e.title, "id": e.id, "game": e.game_id, "kind": _found(e)["kind"], "url": e.api_path}
            for e in entries
        ],
    }


def related(entry_id: str, *, limit: int = 10) -> Neighbours:
    entry = Entry.objects.filter(id=entry_id).first()
    if entry is None:
        raise NotFound("There is no such entry.")
    return {"id": entry_id, "results": [_found(e) | {"relation": "cites"} for e in entry.links.all()[:limit]]}


def prepare(game: str | None = None, progress: Progress | None = None, *, meaning: bool = True) -> None:
    """Bring the indexes and then, unless `meaning` is false, the vectors up to date."""
