"""Lists and details. `api.editing` adds the writes and routes both."""

from functools import lru_cache
from typing import Any

from django.db.models import QuerySet
from django_filters.rest_framework import DjangoFilterBackend
from django_filters.utils import translate_validation
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BaseSerializer
from rest_framework.viewsets import ReadOnlyModelViewSet

from api.reading import filters, game_serializers, serializers
from api.reading.parameters import Asked, refuse_misspelt
from api.reading.rows import Selection, entry_detail
from rulesref.library.editions.history import missing
from rulesref.library.lookup import find_game
from rulesref.library.models import Clarification, Entry, Game, Kind, Rule, ScoringTable, Term, Tip
from rulesref.library.rulebook import rulebook
from rulesref.problems import InvalidInput, NotFound, echo


class Games(ReadOnlyModelViewSet[Game]):
    """The games in the library."""

    queryset = Game.objects.prefetch_related("variants")
    filter_backends = (DjangoFilterBackend,)
    filterset_class = filters.GameFilter
    lookup_url_kwarg = "game"

    def get_serializer_class(self) -> type[BaseSerializer[Game]]:
        return (
            game_serializers.GameSerializer
            if self.action == "list"
            else game_serializers.GameDetailSerializer
        )

    def get_object(self) -> Game:
        return find_game(self.kwargs["game"])

    @extend_schema(
        parameters=[OpenApiParameter("variant", description="Apply this variant.")],
        responses=game_serializers.RulebookSerializer,
    )
    def rulebook(self, request: Request, game: str) -> Response:
        """A game's whole rulebook, with its rules as a tree."""
        found = self.get_object()
        refuse_misspelt(request.query_params, "variant")
        try:
            book = rulebook(found, request.query_params.get("variant") or None)
        except NotFound as error:
            raise InvalidInput.at("/variant", str(error)) from None
        lists = {f"{kind.replace('-', '_')}s": book.of_kind(kind) for kind in Kind.values}
        content = {**lists, "game": game, "variant": book.variant, "rules": book.rules}
        return Response(game_serializers.RulebookSerializer(content).data)


class Entries(ReadOnlyModelViewSet[Any]):
    queryset: QuerySet[Any]
    filter_backends = (DjangoFilterBackend,)
    filterset_class: type[filters.EntryFilter] = filters.LinkedEntryFilter
    lookup_field = "id"

    def list(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        query = request.query_params
        selection, page = _selection(type(self), self.filterset_class.asked(query)), None
        try:
            page = self.paginate_queryset(selection)
        finally:
            # An unknown name is the better explanation of an empty page, and of one past the end.
            if not page:
                filters.check_names(query.get("game", "").strip(), query.get("variant", "").strip())
        show = self.get_serializer_class()().to_representation
        return self.get_paginated_response([show(entry) for entry in page or ()])

    def get_object(self) -> Entry:
        id_ = self.kwargs["id"]
        if not (entry := entry_detail(id_)):
            raise missing(id_)
        if entry.kind != self.queryset.model.KIND:
            raise NotFound(f"{echo(id_)} is a {entry.kind.replace('-', ' ')}; it is at {entry.api_path}.")
        return entry


@lru_cache(maxsize=256)
def _selection(view: type[Entries], query: Asked) -> Any:
    filterset = view.filterset_class(dict(query), view.queryset)
    if not filterset.is_valid():
        raise translate_validation(filterset.errors)
    return Selection.of(filterset.qs)


class Rules(Entries):
    """Numbered rules. A rule's detail includes its clarifications."""

    queryset = Rule.objects.all()
    filterset_class = filters.RuleFilter

    def get_serializer_class(self) -> type[BaseSerializer[Entry]]:
        return serializers.RuleSerializer if self.action == "list" else serializers.RuleDetailSerializer


class Clarifications(Entries):
    """Questions and answers, linked to their rules."""

    queryset = Clarification.objects.all()
    serializer_class = serializers.ClarificationSerializer


class ScoringTables(Entries):
    """Tables of points, prices and counts."""

    queryset = ScoringTable.objects.all()
    serializer_class = serializers.ScoringTableSerializer


class Terms(Entries):
    """The glossary."""

    queryset = Term.objects.all()
    serializer_class = serializers.TermSerializer


class Tips(Entries):
    """Advice on play."""

    queryset = Tip.objects.all()
    serializer_class = serializers.TipSerializer
