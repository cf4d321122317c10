"""The referee and score pages: one shell, and whatever script the game has by convention."""

from dataclasses import asdict
from typing import Any

from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.templatetags.static import static

from rulesref.engines.registry import engine_classes
from rulesref.library.models import Game
from rulesref.library.queries import Scope
from rulesref.packs.scorepads import MAX_PLAYERS, MAX_ROUNDS
from rulesref.problems import NotFound
from rulesref.web.checklists import links_in_play
from rulesref.web.choices import choice_for, in_picker_order
from rulesref.web.finders import game_prefix
from rulesref.web.labels import credited
from rulesref.web.pages import engine_can, game_context, page, script_config
from rulesref.web.views.checklists import disputes


def _game_file(game: str, name: str) -> str | None:
    path = f"{game_prefix(game)}/{name}"
    return static(path) if finders.find(path) else None


@page
def table(request: HttpRequest, scope: Scope, slug: str, name: str) -> HttpResponse:
    game = scope.game(slug)
    context = game_context(game, name)
    tabs = {tab.name: tab for tab in context["tabs"]}
    if name not in tabs:
        raise NotFound(f"{game.name} has no {name} page. Its rules can be read and searched.")
    if name == "referee" and not engine_can(slug, "judge"):
        return disputes(request, scope, game)
    context["heading"] = tabs[name].label
    if name == "score" and not engine_can(slug, "score"):
        return render(request, "rulesref/table.html", context | _scorepad(request, game))
    context |= {
        "shell": static(f"rulesref/js/{name}.js"),
        "stylesheet": _game_file(slug, "page.css"),
        "config": script_config(
            game=slug,
            script=_game_file(slug, f"{name}.js"),
            variants=engine_classes()[slug].variants,
            draws=engine_can(slug, "diagram"),
            scoreUrl=tabs["score"].url if engine_can(slug, "score") else None,
        ),
    }
    if name == "referee":
        _add_checklists(context, request, scope, game)
    return render(request, "rulesref/table.html", context)


def _add_checklists(context: dict[str, Any], request: HttpRequest, scope: Scope, game: Game) -> None:
    """Those for the table's ticks, and for each set of rules that the page's picker offers."""
    variants = list(game.variants.all())
    ticked = choice_for(request, game.slug, variants).variant or ""
    links = {
        variant: links_in_play(scope, game.slug, variant)
        for variant in {ticked, "", *(each.slug for each in variants)}
    }
    context |= {"has_checklists": any(links.values()), "checklists": links[ticked]}
    listed = {variant: [asdict(link) for link in each] for variant, each in links.items()}
    context["config"] |= {"ticked": ticked, "checklists": listed}


def _scorepad(request: HttpRequest, game: Game) -> dict[str, Any]:
    variants = in_picker_order(game.variants.all())
    return {
        "shell": static("rulesref/js/scorepad/page.js"),
        "stylesheet": static("rulesref/css/scorepad.css"),
        "config": script_config(
            game=game.slug,
            variants=[],
            ticks=[{"value": each.slug, "label": credited(each)} for each in variants],
            ticked=choice_for(request, game.slug, variants).variants,
            maxPlayers=MAX_PLAYERS,
            maxRounds=MAX_ROUNDS,
        ),
    }
