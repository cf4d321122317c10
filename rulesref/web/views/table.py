"""The referee and score pages: one shell, and whatever script the game has by convention."""

from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.templatetags.static import static

from rulesref.engines.registry import engine_classes
from rulesref.library.queries import Scope
from rulesref.problems import NotFound
from rulesref.web.finders import game_prefix
from rulesref.web.pages import engine_can, game_context, page, script_config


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
    context |= {
        "heading": tabs[name].label,
        "shell": static(f"rulesref/js/{name}.js"),
        "stylesheet": _game_file(slug, "page.css"),
        "config": script_config(
            game=slug,
            script=_game_file(slug, f"{name}.js"),
            variants=engine_classes()[slug].variants,
            draws=engine_can(slug, "diagram"),
            scoreUrl=tabs["score"].url if "score" in tabs else None,
        ),
    }
    return render(request, "rulesref/table.html", context)
