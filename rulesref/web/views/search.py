"""The search page. It works as a plain form; its script adds results as you type."""

from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from rulesref.library.models import Game, Kind, Variant
from rulesref.library.queries import Scope
from rulesref.library.queries.aids import with_aid_flags
from rulesref.problems import InvalidInput, NotFound, quote_input
from rulesref.search.service import MAX_QUERY, search
from rulesref.web.choices import COOKIE, COOKIE_SECONDS, Choice, choice_for, in_picker_order, remembered
from rulesref.web.hits import KIND_TAGS, LEADING_HITS, hit_context, offers_of
from rulesref.web.labels import credited
from rulesref.web.pages import Tab, explanation, game_tabs, page, script_config


@dataclass(frozen=True, slots=True)
class GameCard:
    game: Game
    variants: list[tuple[Variant, str]]
    """Each with the name to show."""
    tabs: list[Tab]


def _choice(request: HttpRequest, games: dict[str, Game]) -> Choice:
    if "game" not in request.GET:
        game = games.get(remembered(request).game)
        return choice_for(request, game.slug, game.variants.all()) if game else Choice()
    # Older links name a variant as `game=slug:variant`.
    slug, _, variant = request.GET["game"].partition(":")
    if slug and slug not in games:
        raise NotFound(f"There is no game {quote_input(slug)} here. Pick one from the list.")
    # A form with nothing ticked sends no `variant`, so here the remembered ones do not fill in.
    return choice_for(request, slug, games[slug].variants.all(), variant) if slug else Choice()


def _results(scope: Scope, query: str, choice: Choice, names: dict[str, str]) -> dict[str, Any]:
    found = search(query, game=choice.game or None, variant=choice.variant, scope=scope)
    tables = scope.entries().in_bulk(
        [hit["id"] for hit in found["results"] if hit["kind"] == Kind.SCORING_TABLE]
    )
    hits = [hit_context(hit, tables.get(hit["id"]), choice, names) for hit in found["results"]]
    leading = 0 if found["outcome"] == "nothing" else LEADING_HITS
    return {
        "hits": hits[:leading],
        "further_hits": hits[leading:],
        "offers": offers_of(found["results"], choice, names),
        "corrected": found["corrected"],
        "outcome": found["outcome"],
    }


@page
def search_page(request: HttpRequest, scope: Scope) -> HttpResponse:
    listed = with_aid_flags(scope.games()).prefetch_related("variants").order_by("name")
    games = {game.slug: game for game in listed}
    names = {slug: game.name for slug, game in games.items()}
    names |= {variant.id: credited(variant) for game in games.values() for variant in game.variants.all()}
    query, choice, status = request.GET.get("q", ""), Choice(), 200
    try:
        choice = _choice(request, games)
        context = _results(scope, query, choice, names) if query.strip() else {}
    except (NotFound, InvalidInput) as error:
        reason, status = explanation(error)
        context = {"error": reason}
    question_urls = {
        slug: reverse("web:send_question", args=[slug])
        for slug, game in games.items()
        if game.takes_questions
    }
    cards = [
        GameCard(
            game,
            [(variant, names[variant.id]) for variant in in_picker_order(game.variants.all())],
            game_tabs(game, choice.variant if slug == choice.game else None),
        )
        for slug, game in games.items()
    ]
    context |= {
        "query": query,
        "choice": choice,
        "cards": sorted(cards, key=lambda card: card.game.slug != choice.game),
        "game_tabs": next((card.tabs for card in cards if card.game.slug == choice.game), []),
        "question_url": question_urls.get(choice.game, ""),
        "max_query": MAX_QUERY,
        "config": script_config(
            kinds=KIND_TAGS,
            names=names,
            questionUrls=question_urls,
            checklistUrl=reverse("web:checklist", args=["GAME", "ID"]),
            leadingHits=LEADING_HITS,
            cookie=COOKIE,
            cookieSeconds=COOKIE_SECONDS,
        ),
    }
    response = render(request, "rulesref/search.html", context, status=status)
    response["Cache-Control"] = "private, no-cache"
    if "game" in request.GET and status == 200:
        choice.remember(response)
    return response
