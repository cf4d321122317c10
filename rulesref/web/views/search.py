"""The search page. It works as a plain form; its script adds results as you type."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from rulesref.library.models import Authority, Entry, full_id
from rulesref.library.queries import Scope
from rulesref.problems import InvalidInput, NotFound, echo
from rulesref.search.service import MAX_QUERY, search
from rulesref.web.blocks import table_of
from rulesref.web.game_choices import game_choices
from rulesref.web.pages import explanation, page, script_config
from rulesref.web.prose import highlighted

COOKIE = "rulesref-game"
COOKIE_SECONDS = 365 * 24 * 3600
KINDS = {"clarification": "Question", "scoring-table": "Table", "term": "Term", "tip": "Tip, not a rule"}


def _choice(request: HttpRequest, names: dict[str, str]) -> str:
    if "game" not in request.GET:
        remembered = request.COOKIES.get(COOKIE, "")
        return remembered if remembered in names else ""
    game, variant = request.GET["game"], request.GET.get("variant")
    scope = full_id(game, variant) if game and variant else game
    if scope and scope not in names:
        raise NotFound(f"There is no game {echo(scope)} here. Pick one from the list.")
    return scope


def _body(hit: Mapping[str, Any], table: Entry | None) -> dict[str, Any]:
    """A table's text is its note, then its rows spelled out; the rows read better as a table."""
    text = table.text if table else hit["text"]
    marks = [(start, end) for start, end in hit["highlights"] if end <= len(text)]
    return {"spans": highlighted(text, marks), "table": table and table_of(table)}


def _results(scope: Scope, query: str, choice: str, names: dict[str, str]) -> dict[str, Any]:
    game, _, variant = choice.partition(":")
    found = search(query, scope=scope, game=game or None, variant=variant or None)
    tables = scope.entries().in_bulk(
        [hit["id"] for hit in found["results"] if hit["kind"] == "scoring-table"]
    )
    hits = [
        {
            **hit,
            **_body(hit, tables.get(hit["id"])),
            "authority_label": Authority(hit["authority"]).label,
            "kind_label": KINDS.get(hit["kind"], ""),
            "scope": names.get(full_id(hit["game"], hit["variant"]) if hit["variant"] else hit["game"]),
        }
        for hit in found["results"]
    ]
    return {
        "hits": hits,
        "corrected": found["corrected"],
        "doubtful": not found["confident"],
        "variant": variant,
    }


@page
def search_page(request: HttpRequest, scope: Scope) -> HttpResponse:
    games = game_choices(scope)
    names = {value: name for game in games for value, name in game.scopes.items()}
    query, choice, status = request.GET.get("q", ""), "", 200
    try:
        choice = _choice(request, names)
        context = _results(scope, query, choice, names) if query.strip() else {}
    except (NotFound, InvalidInput) as error:
        reason, status = explanation(error)
        context = {"error": reason}
    context |= {
        "query": query,
        "scope": choice,
        "shelves": sorted(games, key=lambda game: choice not in game.scopes),
        "scope_tabs": next((game.tabs[choice] for game in games if choice in game.tabs), []),
        "max_query": MAX_QUERY,
        "config": script_config(kinds=KINDS, scopes=names, cookie=COOKIE, cookieSeconds=COOKIE_SECONDS),
    }
    response = render(request, "rulesref/search.html", context, status=status)
    response["Cache-Control"] = "private, no-cache"
    if "game" in request.GET and status == 200:
        response.set_cookie(COOKIE, choice, max_age=COOKIE_SECONDS, samesite="Lax")
    return response
