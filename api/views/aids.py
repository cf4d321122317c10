"""Checklists and scorepads: their definitions, and the verdicts and scores that they give."""

from typing import Any

from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.exceptions import APIException
from rest_framework.request import Request
from rest_framework.response import Response

from api.openapi.aids import ChecklistOperations, PadScoring, ScorepadOperations
from api.pagination import Pages
from api.parameters import PAGING, refuse_misspelt
from api.views.base import EditableResource, ScopedView, check_conditions, etag, pop_immutable_field
from api.views.editions import GAME
from rulesref.library.edits import aids as editing
from rulesref.library.models import full_id
from rulesref.library.queries.aids import aids_of, checklist_path
from rulesref.problems import InvalidInput
from rulesref.referee import aids, service


def _fields(request: Request, *ignored: str) -> dict[str, Any]:
    """What was read can be sent back."""
    if not isinstance(request.data, dict):
        raise InvalidInput.at("", "Input should be an object.")
    return {name: value for name, value in request.data.items() if name not in ignored}


def _variants(request: Request) -> str | None:
    refuse_misspelt(request.query_params, "variant", *PAGING)
    return ",".join(request.query_params.getlist("variant")) if "variant" in request.query_params else None


def _judged_body(view: ScopedView, game: str) -> Any:
    try:
        return view.request.data
    except APIException:
        # An unknown game is a 404 whatever was sent.
        view.scope.game(game)
        raise


@extend_schema(parameters=[GAME])
class Checklists(EditableResource):
    """A game's checklists: the questions that a judge would ask about one kind of move."""

    schema = ChecklistOperations()
    pagination_class = Pages

    def get_permissions(self) -> Any:
        # Judging stores nothing, so anyone may.
        return () if self.action == "judge" else super().get_permissions()

    def perform_authentication(self, request: Request) -> None:
        if self.action != "judge":
            super().perform_authentication(request)

    def get_detail(self) -> Any:
        game = self.kwargs["game"]
        return aids.described_checklist(game, aids_of(self.scope, game).checklist(self.kwargs["id"]))

    @extend_schema(
        operation_id="games_checklists_list",
        parameters=[
            OpenApiParameter(
                "variant", description="Only those that judge with these variants, or if empty, with none."
            )
        ],
    )
    def list(self, request: Request, game: str) -> Response:
        paginator = self.pagination_class()
        found: Any = aids.checklists(game, _variants(request), scope=self.scope)
        page: Any = paginator.paginate_queryset(found, request, self)
        return paginator.get_paginated_response([aids.described_checklist(game, each) for each in page])

    def create(self, request: Request, game: str) -> Response:
        """Add a checklist. It needs a `title` and `questions`."""
        fields = _fields(request, "url")
        if not isinstance(slug := fields.pop("id", None), str | None):
            raise InvalidInput.at("/id", "Input should be a string.")
        with self.writing(game):
            slug = editing.create_checklist(self.scope.game(game).slug, slug, fields, author=self.author)
            self.kwargs["id"] = slug
            return self.detail_response(201, checklist_path(game, slug))

    def judge(self, request: Request, game: str, id: str) -> Response:
        """Judge a move by the answers so far. While `undetermined`, `missing[0]` is the next question."""
        return Response(aids.checklist(game, id, _judged_body(self, game), scope=self.scope))

    def update(self, request: Request, game: str, id: str) -> Response:
        """Change the fields that are given. A list, such as `questions`, is replaced whole."""
        fields = _fields(request, "url")
        with self.writing(game):
            self.check_if_match()
            slug = self.get_detail()["id"]
            pop_immutable_field(fields, "id", slug, full_id(game, slug))
            editing.update_checklist(game, slug, fields, author=self.author)
            return self.detail_response()

    partial_update = update

    def destroy(self, request: Request, game: str, id: str) -> Response:
        """Remove a checklist. It can be restored from the game's history."""
        with self.writing(game):
            self.check_if_match()
            editing.delete_checklists(game, [self.get_detail()["id"]], author=self.author)
        return Response(status=204)


@extend_schema(parameters=[GAME])
class Scorepad(EditableResource):
    """The lines on which `score` scores a game that has no engine."""

    schema = ScorepadOperations()

    def get_detail(self) -> Any:
        return aids.scorepad(self.kwargs["game"], _variants(self.request), scope=self.scope)

    @extend_schema(parameters=[OpenApiParameter("variant", description="The variants for `in_play`.")])
    def retrieve(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        return self.detail_response()

    def update(self, request: Request, game: str) -> Response:
        """Make the pad, or change the fields that are given. `lines` are replaced whole."""
        fields = _fields(request, "in_play")
        with self.writing(game):
            exists = aids_of(self.scope, game).scorepad is not None
            check_conditions(request, lambda: [etag(self.get_detail())] if exists else [])
            editing.put_scorepad(game, fields, author=self.author)
            return self.detail_response(200 if exists else 201)

    partial_update = update

    def destroy(self, request: Request, game: str) -> Response:
        """Remove the pad. It can be restored from the game's history."""
        with self.writing(game):
            self.check_if_match()
            editing.delete_scorepad(self.scope.game(game).slug, author=self.author)
        return Response(status=204)


@extend_schema(parameters=[GAME])
class PadScore(ScopedView):
    """Score a game on its scorepad. A blank that could change the winner is asked for."""

    permission_classes = ()
    schema = PadScoring()

    def post(self, request: Request, game: str) -> Response:
        return Response(service.score(game, _judged_body(self, game), scope=self.scope))
