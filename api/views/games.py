"""Games, their rulebooks and their variants."""

from typing import Any

from django.db.models import QuerySet
from django_filters.rest_framework import DjangoFilterBackend
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.generics import GenericAPIView
from rest_framework.mixins import ListModelMixin
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BaseSerializer

from api import filters
from api.parameters import VARIANTS_HELP, refuse_misspelt
from api.serializers import bodies
from api.serializers.games import GameDetailSerializer, GameSerializer, VariantSerializer
from api.serializers.rulebook import RulebookSerializer
from api.serializers.updates import UpdatesSerializer
from api.views.base import EditableResource, pop_immutable_field
from rulesref.library.edits import editing
from rulesref.library.edits.restore import choose_version, restore
from rulesref.library.models import Game, Part, Variant, full_id
from rulesref.library.queries.aids import with_aid_flags
from rulesref.library.queries.history import game_history
from rulesref.library.queries.rulebook import rulebook
from rulesref.library.queries.updates import updates_since
from rulesref.problems import InvalidInput, NotFound, unknown


def _new_slug(fields: dict[str, Any]) -> str:
    if "name" not in fields:
        raise InvalidInput.at("/name", "This field is required.")
    return str(fields.pop("slug", "") or fields.get("id") or editing.suggest_slug(fields["name"]))


class Games(ListModelMixin, EditableResource, GenericAPIView[Game]):
    """The games in the library."""

    queryset = Game.objects.none()
    filter_backends = (DjangoFilterBackend,)
    lookup_url_kwarg = "game"
    body_class = bodies.GameEdit

    @property
    def filterset_class(self) -> type[filters.GameFilter] | None:
        return filters.GameFilter if self.action == "list" else None

    def get_queryset(self) -> QuerySet[Game]:
        return with_aid_flags(self.scope.games()).prefetch_related("variants")

    def get_serializer_class(self) -> type[BaseSerializer[Game]]:
        return GameSerializer if self.action == "list" else GameDetailSerializer

    def get_object(self) -> Game:
        if not (game := self.filter_queryset(self.get_queryset()).filter(slug=self.kwargs["game"]).first()):
            raise self.scope.unknown_game(self.kwargs["game"])
        self.check_object_permissions(self.request, game)
        return game

    def get_detail(self) -> Any:
        return self.get_serializer(self.get_object()).data

    @extend_schema(
        parameters=[OpenApiParameter("variant", description=VARIANTS_HELP)], responses=RulebookSerializer
    )
    def rulebook(self, request: Request, game: str) -> Response:
        """A game's whole rulebook, with its rules as a tree."""
        found = self.get_object()
        refuse_misspelt(request.query_params, "variant")
        try:
            book = rulebook(self.scope.with_variants(request.query_params.getlist("variant")), found)
        except NotFound as error:
            raise InvalidInput.at("/variant", str(error)) from None
        return Response(RulebookSerializer(book).data)

    @extend_schema(
        parameters=[
            OpenApiParameter("since", description="The `revision` that the copy has. Without it, all.")
        ],
        responses=UpdatesSerializer,
    )
    def updates(self, request: Request, game: str) -> Response:
        """What an offline copy needs to catch up from a revision, deletions included."""
        refuse_misspelt(request.query_params, "since")
        updates = updates_since(self.scope, self.get_object(), request.query_params.get("since", ""))
        return Response(UpdatesSerializer(updates).data)

    def create(self, request: Request) -> Response:
        """Add an empty game. To start from a rulebook, import it instead."""
        fields = self.read_body(self.body_class)
        game = self.kwargs["game"] = _new_slug(fields)
        pop_immutable_field(fields, "id", game)
        with self.writing(game):
            editing.create_game(game, fields, author=self.author)
            return self.detail_response(201, f"/api/v1/games/{game}/")

    def update(self, request: Request, game: str) -> Response:
        """Change the details that are given."""
        fields = self.read_body(self.body_class)
        with self.writing(game):
            self.check_if_match()
            slug = self.get_object().slug
            for name in ("id", "slug"):
                pop_immutable_field(fields, name, slug)
            editing.update_game(slug, fields, author=self.author)
            return self.detail_response()

    partial_update = update

    def destroy(self, request: Request, game: str) -> Response:
        """Remove a game with its variants and entries. It can be restored."""
        with self.writing(game):
            self.check_if_match()
            editing.delete_game(self.get_object().slug, author=self.author)
        return Response(status=204)

    def restore(self, request: Request, game: str) -> Response:
        """Bring back any version in the game's history, such as a deleted variant, or undo its deletion."""
        number = self.read_body(bodies.Restore).get("version")
        with self.writing(game):
            versions = game_history(self.scope, game)
            version = choose_version(versions if number else versions.filter(part=Part.GAME), number)
            restore(version, author=self.author)
            return self.detail_response()


@extend_schema(parameters=[OpenApiParameter("game", str, OpenApiParameter.PATH)])
class Variants(ListModelMixin, EditableResource, GenericAPIView[Variant]):
    """A game's variants. House rules are a variant of your own."""

    queryset = Variant.objects.none()
    serializer_class = VariantSerializer
    body_class = bodies.VariantEdit

    def get_queryset(self) -> QuerySet[Variant]:
        return self.scope.game(self.kwargs["game"]).variants.all()

    def get_object(self) -> Variant:
        variants = self.filter_queryset(self.get_queryset())
        if not (variant := variants.filter(id=full_id(self.kwargs["game"], self.kwargs["slug"])).first()):
            raise NotFound(unknown("variant", self.kwargs["slug"], (known.slug for known in variants)))
        self.check_object_permissions(self.request, variant)
        return variant

    def get_detail(self) -> Any:
        return self.get_serializer(self.get_object()).data

    def create(self, request: Request, game: str) -> Response:
        """Add house rules. Then add their entries, naming this `variant`."""
        fields = self.read_body(self.body_class)
        slug = self.kwargs["slug"] = _new_slug(fields)
        with self.writing(game):
            editing.create_variant(self.scope.game(game).slug, slug, fields, author=self.author)
            return self.detail_response(201, f"/api/v1/games/{game}/variants/{slug}/")

    def update(self, request: Request, game: str, slug: str) -> Response:
        """Change the fields that are given."""
        fields = self.read_body(self.body_class)
        with self.writing(game):
            self.check_if_match()
            pop_immutable_field(fields, "slug", self.get_object().slug)
            editing.update_variant(game, slug, fields, author=self.author)
            return self.detail_response()

    partial_update = update

    def destroy(self, request: Request, game: str, slug: str) -> Response:
        """Remove a variant with its entries. It can be restored."""
        with self.writing(game):
            self.check_if_match()
            editing.delete_variants(game, [self.get_object().slug], author=self.author)
        return Response(status=204)
