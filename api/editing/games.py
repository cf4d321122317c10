"""Writes for games and their variants."""

from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.mixins import ListModelMixin
from rest_framework.request import Request
from rest_framework.response import Response

from api.editing import bodies
from api.editing.access import author
from api.editing.base import DETAIL, LIST, Editable, take_permanent
from api.reading import views as reading
from api.reading.game_serializers import VariantSerializer
from api.routing import route
from rulesref.library.editions.history import game_history
from rulesref.library.edits import editing
from rulesref.library.edits.locks import writing
from rulesref.library.edits.restore import choose_version, restore
from rulesref.library.lookup import find_game, variant_chain
from rulesref.library.models import Part, Variant
from rulesref.problems import InvalidInput


def _new_slug(fields: dict[str, Any]) -> str:
    if "name" not in fields:
        raise InvalidInput.at("/name", "This field is required.")
    return str(fields.pop("slug", "") or fields.get("id") or editing.suggest_slug(fields["name"]))


class Games(Editable, reading.Games):
    body_class = bodies.GameEdit

    def create(self, request: Request) -> Response:
        """Add an empty game. To start from a rulebook, import it instead."""
        fields = self.read_body(self.body_class)
        game = self.kwargs["game"] = _new_slug(fields)
        take_permanent(fields, "id", game)
        with writing(game):
            editing.create_game(game, fields, author=author(request))
            return self.detail_response(201, f"/api/v1/games/{game}/")

    def update(self, request: Request, game: str) -> Response:
        """Change the details that are given."""
        fields = self.read_body(self.body_class)
        with self.unchanged(game):
            for name in ("id", "slug"):
                take_permanent(fields, name, find_game(game).slug)
            editing.update_game(game, fields, author=author(request))
            return self.detail_response()

    partial_update = update

    def destroy(self, request: Request, game: str) -> Response:
        """Remove a game with its variants and entries. It can be restored."""
        with self.unchanged(game):
            editing.delete_game(game, author=author(request))
        return Response(status=204)

    def restore(self, request: Request, game: str) -> Response:
        """Bring back any version in the game's history, such as a deleted variant, or undo its deletion."""
        number = self.read_body(bodies.Restore).get("version")
        with writing(game):
            versions = game_history(game)
            version = choose_version(versions if number else versions.filter(part=Part.GAME), number)
            restore(version, author=author(request))
            return self.detail_response()


@extend_schema(parameters=[OpenApiParameter("game", str, OpenApiParameter.PATH)])
class Variants(ListModelMixin, Editable):
    """A game's variants. House rules are a variant of your own."""

    queryset = Variant.objects.all()
    serializer_class = VariantSerializer
    body_class = bodies.VariantEdit

    def filter_queryset(self, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(game=find_game(self.kwargs["game"]))

    def get_object(self) -> Variant:
        return variant_chain(self.filter_queryset(self.get_queryset()), self.kwargs["slug"])[0]

    def create(self, request: Request, game: str) -> Response:
        """Add house rules. Then add their entries, naming this `variant`."""
        fields = self.read_body(self.body_class)
        slug = self.kwargs["slug"] = _new_slug(fields)
        with writing(game):
            editing.create_variant(game, slug, fields, author=author(request))
            return self.detail_response(201, f"/api/v1/games/{game}/variants/{slug}/")

    def update(self, request: Request, game: str, slug: str) -> Response:
        """Change the fields that are given."""
        fields = self.read_body(self.body_class)
        with self.unchanged(game):
            take_permanent(fields, "slug", self.get_object().slug)
            editing.update_variant(game, slug, fields, author=author(request))
            return self.detail_response()

    partial_update = update

    def destroy(self, request: Request, game: str, slug: str) -> Response:
        """Remove a variant with its entries. It can be restored."""
        with self.unchanged(game):
            editing.delete_variants(game, [slug], author=author(request))
        return Response(status=204)


urlpatterns = [
    route("games", Games.as_view(LIST)),
    route("games/{game}", Games.as_view(DETAIL)),
    route("games/{game}/rulebook", Games.as_view({"get": "rulebook"})),
    route("games/{game}/restore", Games.as_view({"post": "restore"})),
    route("games/{game}/variants", Variants.as_view(LIST)),
    route("games/{game}/variants/{slug}", Variants.as_view(DETAIL)),
]
