"""What every page shares: its security policy, its answer to a bad address, and a game's tabs."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from rulesref.engines.engine import Engine
from rulesref.engines.registry import engine_classes
from rulesref.library.access import request_scope
from rulesref.library.errors import Conflict, Gone, NotAllowed
from rulesref.library.models import Game
from rulesref.library.queries import EVERYTHING
from rulesref.library.queries.aids import with_aid_flags
from rulesref.library.queries.labels import AUTHORITY_LABELS
from rulesref.problems import InvalidInput, NotFound, RulesrefError

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)

STATUSES: dict[type[RulesrefError], int] = {NotAllowed: 403, Conflict: 409, Gone: 410}

View = Callable[..., HttpResponse]


def explanation(error: RulesrefError) -> tuple[str, int]:
    """What to tell a reader, without the API's pointers, and the status to send."""
    if isinstance(error, InvalidInput):
        return " ".join(problem.detail for problem in error.problems), 400
    return str(error), STATUSES.get(type(error), 404)


def _error_page(request: HttpRequest, error: RulesrefError) -> HttpResponse:
    reason, status = explanation(error)
    context = {
        "reason": reason,
        "refused": request.method == "POST",
        "gone": error if isinstance(error, Gone) else None,
    }
    return render(request, "404.html", context, status=status)


def page(view: View) -> View:
    """Calls the view with the request and the caller's scope, and turns its errors into pages."""
    return require_safe(_guarded(view))


def form_target(view: View) -> View:
    """The same for a view that takes a POST."""
    return require_POST(_guarded(view))


def _guarded(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, **arguments: str) -> HttpResponse:
        try:
            if "\0" in request.path:
                raise NotFound("No address holds a null character.")
            response = view(request, request_scope(request), **arguments)
        except (NotFound, InvalidInput, NotAllowed, Conflict) as error:
            response = _error_page(request, error)
        response["Content-Security-Policy"] = POLICY
        return response

    return guarded


@dataclass(frozen=True, slots=True)
class Tab:
    name: str
    label: str
    url: str
    marks: str = ""
    """Where its address names the variants: after `?`, after `#`, or both."""


def engine_can(game: str, method: str) -> bool:
    """Whether the game has an engine that gives its own `method`."""
    engine = engine_classes().get(game)
    return engine is not None and getattr(engine, method) is not getattr(Engine, method)


def game_tabs(game: Game, variant: str | None = None) -> list[Tab]:
    """A game that comes from `with_aid_flags` costs no query."""

    def tab(name: str, label: str, marks: str) -> Tab:
        suffix = "".join(f"{mark}variant={variant}" for mark in marks) if variant else ""
        return Tab(name, label, reverse(f"web:{name}", args=[game.slug]) + suffix, marks)

    flagged: Any = game
    if not hasattr(game, "has_checklists"):
        flagged = with_aid_flags(EVERYTHING.games().filter(slug=game.slug).only("slug")).first()
    tabs = [tab("rulebook", "Rules", "?")]
    checklists = "?" if flagged and flagged.has_checklists else ""
    if marks := checklists + ("#" if engine_can(game.slug, "judge") else ""):
        tabs.append(tab("referee", "Referee", marks))
    if engine_can(game.slug, "score") or (flagged and flagged.has_scorepad):
        tabs.append(tab("score", "Score", "#"))
    return tabs


def game_context(game: Game, current_tab: str, variant: str | None = None) -> dict[str, Any]:
    scope = {"game": game.slug} | ({"variant": variant} if variant else {})
    search = Tab("search", "Search", reverse("web:search", query=scope))
    suffix = f"?variant={variant}" if variant else ""
    return {
        "game": game,
        "suffix": suffix,
        "tabs": [search, *game_tabs(game, variant)],
        "current_tab": current_tab,
    }


def script_config(**more: object) -> dict[str, object]:
    """What a page's scripts read from `config.js`."""
    return {"authorities": AUTHORITY_LABELS, "entryUrl": reverse("web:entry", args=["ID"]), **more}
