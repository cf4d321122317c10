"""A game's documents. They are added by an import."""

from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework.generics import GenericAPIView
from rest_framework.request import Request
from rest_framework.response import Response

from api.serializers.documents import DocumentEdit, DocumentSerializer
from api.views.base import EditableResource, pop_immutable_field
from api.views.editions import GAME
from rulesref.library.edits import editing
from rulesref.library.models import Document
from rulesref.library.queries.documents import describe, find_document, game_documents


@extend_schema(parameters=[GAME])
class Documents(EditableResource, GenericAPIView[Document]):
    """A game's rulebook, expansions, FAQs and sheets, in the order in which they were added."""

    queryset = Document.objects.none()
    serializer_class = DocumentSerializer
    body_class = DocumentEdit

    def get_queryset(self) -> QuerySet[Document]:
        return game_documents(self.scope, self.kwargs["game"])

    def get_object(self) -> Document:
        document = find_document(self.filter_queryset(self.get_queryset()), self.kwargs["slug"])
        self.check_object_permissions(self.request, document)
        return document

    def get_detail(self) -> Any:
        return self.get_serializer(*describe(self.scope, self.kwargs["game"], [self.get_object()])).data

    def list(self, request: Request, game: str) -> Response:
        page = self.paginate_queryset(self.filter_queryset(self.get_queryset())) or []
        return self.get_paginated_response(
            self.get_serializer(describe(self.scope, game, page), many=True).data
        )

    def update(self, request: Request, game: str, slug: str) -> Response:
        """Change the fields that are given."""
        fields = {name: value or "" for name, value in self.read_body(self.body_class).items()}
        with self.writing(game):
            self.check_if_match()
            slug = self.kwargs["slug"] = self.get_object().slug
            pop_immutable_field(fields, "slug", slug)
            editing.update_document(game, slug, fields, author=self.author)
            return self.detail_response()

    partial_update = update

    def destroy(self, request: Request, game: str, slug: str) -> Response:
        """Remove a document with its entries, which stay in the history."""
        with self.writing(game):
            self.check_if_match()
            editing.delete_documents(game, [self.get_object().slug], author=self.author)
        return Response(status=204)
