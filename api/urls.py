"""Every route under /api/v1/. Each answers with or without its trailing slash."""

import re
from collections.abc import Callable
from typing import Any

from django.urls import URLPattern, re_path
from rest_framework.views import APIView

from api.views import aids, documents, editions, entries, games, pictures, questions, referee, schema, search
from rulesref.engines.registry import engine_classes
from rulesref.packs.kinds import KINDS
from rulesref.turns import costly

LIST: dict[str, Any] = {"get": "list", "post": "create"}
DETAIL: dict[str, Any] = {"get": "retrieve", "put": "update", "patch": "partial_update", "delete": "destroy"}


def route(template: str, view: Callable[..., Any], name: str = "") -> URLPattern:
    """`template` is a path such as "rules/{id}/related"."""
    # No id holds a NUL, and PostgreSQL would refuse to look for one.
    pattern = re.sub(r"\{(\w+)\}", lambda field: rf"(?P<{field[1]}>[^/\x00]+)", template)
    return re_path(f"^{pattern}/?$", view, name=name)


def entry_routes(view: type[entries.Entries]) -> list[URLPattern]:
    path = KINDS[view.kind].route
    return [
        route(path, view.as_view(LIST)),
        route(f"{path}/{{id}}", view.as_view(DETAIL)),
        route(f"{path}/{{id}}/history", entries.EntryHistory.as_view({"get": "list"})),
        route(f"{path}/{{id}}/restore", view.as_view({"post": "restore"})),
    ]


def referee_routes(
    view: type[referee.RefereeView], *, is_costly: bool = False, others: type[APIView] = referee.NoReferee
) -> list[URLPattern]:
    """One route for each engine, so that each is typed in the spec, and one for all other games."""
    path = view.question.replace("_", "-")
    views = {game: view.as_view(game=game) for game in engine_classes()}
    return [
        *(route(f"games/{game}/{path}", costly(own) if is_costly else own) for game, own in views.items()),
        route(f"games/{{game}}/{path}", others.as_view()),
    ]


# Django tries the patterns in turn, so the busiest come first.
urlpatterns = [
    route("search", search.Search.as_view(), name="search"),
    *entry_routes(entries.Rules),
    route("games/{game}/checklists/{id}", aids.Checklists.as_view(DETAIL | {"post": "judge"})),
    *referee_routes(referee.Validate),
    *referee_routes(referee.LegalMoves, is_costly=True),
    *referee_routes(referee.Replay, is_costly=True),
    *referee_routes(referee.Score, others=aids.PadScore),
    *referee_routes(referee.Diagram),
    route("suggest", search.Suggest.as_view(), name="suggest"),
    route("rules/{id}/related", search.Related.as_view(), name="related"),
    route("rules/{id}/page-image", pictures.PageImage.as_view()),
    *entry_routes(entries.Clarifications),
    *entry_routes(entries.ScoringTables),
    *entry_routes(entries.Terms),
    *entry_routes(entries.Tips),
    route("games", games.Games.as_view(LIST)),
    route("games/{game}", games.Games.as_view(DETAIL)),
    route("games/{game}/rulebook", costly(games.Games.as_view({"get": "rulebook"}))),
    route("games/{game}/updates", costly(games.Games.as_view({"get": "updates"}))),
    route("games/{game}/restore", games.Games.as_view({"post": "restore"})),
    route("games/{game}/variants", games.Variants.as_view(LIST)),
    route("games/{game}/variants/{slug}", games.Variants.as_view(DETAIL)),
    route("games/{game}/checklists", aids.Checklists.as_view(LIST)),
    route("games/{game}/scorepad", aids.Scorepad.as_view(DETAIL)),
    route("games/{game}/documents", documents.Documents.as_view({"get": "list"})),
    route("games/{game}/documents/{slug}", documents.Documents.as_view(DETAIL)),
    route("games/{game}/rollback", editions.Rollbacks.as_view({"post": "roll_back"})),
    route("games/{game}/questions", questions.Questions.as_view(LIST)),
    route(
        "games/{game}/questions/{key}",
        questions.Questions.as_view({"get": "retrieve", "patch": "partial_update", "delete": "destroy"}),
    ),
    route("games/{game}/import", editions.Files.as_view({"post": "upload"})),
    route("games/{game}/export", costly(editions.Files.as_view({"get": "export"}))),
    route("games/{game}/editions", editions.Editions.as_view({"get": "list"})),
    route("games/{game}/changes", costly(editions.Editions.as_view({"get": "changes"}))),
    route("games/{game}/history", editions.GameHistory.as_view({"get": "list"})),
    route("schema", schema.Spec.as_view(), name="schema"),
    route("docs", schema.Docs.as_view(), name="docs"),
]
