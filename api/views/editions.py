"""Files in and out, and what changed between them."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db.models import QuerySet
from django.http import HttpResponse
from django.utils.http import content_disposition_header
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.exceptions import UnsupportedMediaType
from rest_framework.generics import GenericAPIView
from rest_framework.mixins import ListModelMixin
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from api.formats import etag_of
from api.serializers import editions as serializers
from api.serializers.documents import RollbackOptions, Upload
from api.serializers.games import GameDetailSerializer
from api.views.base import Resource, check_conditions, etag
from rulesref.importers import MAX_FILE_BYTES
from rulesref.library.editions.diff import changes
from rulesref.library.editions.importing import export_game, import_file
from rulesref.library.editions.rollback import roll_back
from rulesref.library.models import Document, Edition, Version
from rulesref.library.queries.aids import with_aid_flags
from rulesref.library.queries.documents import document_editions, find_document, game_documents
from rulesref.library.queries.history import game_history
from rulesref.packs.errors import PackError
from rulesref.packs.export import FORMATS
from rulesref.problems import InvalidInput, NotFound, Problem, unknown
from rulesref.search.service import prepare

MEDIA_TYPES = {
    "yaml": "application/yaml",
    "json": "application/json",
    "csv": "text/csv",
    "md": "text/markdown",
}
GAME = OpenApiParameter("game", str, OpenApiParameter.PATH)
EDITION = "An edition's number or file name, or `current` for the game with its edits."
DOCUMENT = OpenApiParameter(
    "document", description="A document's slug or name: only its editions and entries."
)


class Files(Resource):
    parser_classes = (MultiPartParser,)

    @contextmanager
    def conditions_held(self, game: str) -> Iterator[None]:
        """Check If-Match and If-None-Match, if given, and keep other writers out during the block."""

        def current_tags() -> Iterator[str]:
            if found := with_aid_flags(self.scope.games()).filter(slug=game).first():
                yield etag(GameDetailSerializer(found, context={"view": self}).data)
                yield from (etag_of(export_game(game, name).encode()) for name in FORMATS)

        if "If-Match" not in self.request.headers and "If-None-Match" not in self.request.headers:
            yield
            return
        with self.writing(game):
            check_conditions(self.request, current_tags)
            yield

    @extend_schema(
        parameters=[GAME],
        request=Upload,
        responses=dict.fromkeys((200, 201), serializers.ImportReportSerializer),
    )
    def upload(self, request: Request, game: str) -> Response:
        """Import a rulebook or an exported pack, as a document or its next edition: 201 if one was stored."""
        if not request.content_type.lower().startswith(MultiPartParser.media_type):
            advice = "Send multipart/form-data with a `file` part, as `curl -F file=@rules.md` does."
            raise UnsupportedMediaType(request.content_type, advice)
        self.check_writable(game)
        fields = self.read_body(Upload)
        file = fields.pop("file")
        try:
            with self.conditions_held(game):
                report = import_file(
                    file.read(MAX_FILE_BYTES + 1), file.name, game=game, author=self.author, **fields
                )
        except PackError as error:
            raise InvalidInput(*(Problem("/file", fault) for fault in str(error).splitlines())) from None
        stored = report.edition is not None and not report.dry_run
        if stored:
            prepare(game, meaning=False)
        return Response(serializers.ImportReportSerializer(report).data, 201 if stored else 200)

    @extend_schema(
        parameters=[GAME, OpenApiParameter("format", enum=FORMATS, default="yaml")],
        responses={
            (200, media): OpenApiTypes.OBJECT if name in ("json", "yaml") else OpenApiTypes.STR
            for name, media in MEDIA_TYPES.items()
        },
    )
    def export(self, request: Request, game: str) -> HttpResponse:
        """The whole game as a file. YAML and JSON can be imported again with nothing lost."""
        if (name := request.query_params.get("format") or "yaml") not in FORMATS:
            raise InvalidInput.at("/format", unknown("format", name, FORMATS))
        content = export_game(self.scope.game(game).slug, name)
        response = HttpResponse(content, content_type=f"{MEDIA_TYPES[name]}; charset=utf-8")
        response["Content-Disposition"] = str(content_disposition_header(True, f"{game}.{name}"))
        return response


class Rollbacks(Resource):
    @extend_schema(
        operation_id="games_rollback",
        parameters=[GAME],
        request=RollbackOptions,
        responses=serializers.RollbackSerializer,
    )
    def roll_back(self, request: Request, game: str) -> Response:
        """Undo the game's latest import, links included. A second rollback undoes the first."""
        self.check_writable(game)
        try:
            rollback = roll_back(game, author=self.author, **self.read_body(RollbackOptions))
        except NotFound:
            # The library's own message suggests games that this token may not see.
            raise self.scope.unknown_game(game) from None
        if not (rollback.dry_run or rollback.game_removed):
            prepare(game, meaning=False)
        return Response(serializers.RollbackSerializer(rollback).data)


@extend_schema(parameters=[GAME, DOCUMENT])
class Editions(ListModelMixin, Resource, GenericAPIView[Edition]):
    """A game's editions, oldest first: its rollbacks, and the imports and shipped packs that changed it."""

    queryset = Edition.objects.none()
    serializer_class = serializers.EditionSerializer

    def get_queryset(self) -> QuerySet[Edition]:
        editions = self.scope.editions(self.kwargs["game"])
        if document := self.document():
            return editions.filter(id__in=[edition.id for edition in document_editions(self.scope, document)])
        return editions

    def document(self) -> Document | None:
        name = self.request.query_params.get("document")
        return find_document(game_documents(self.scope, self.kwargs["game"]), name) if name else None

    @extend_schema(
        parameters=[
            OpenApiParameter("from", description=f"{EDITION} By default, the one before `to`; 0 is nothing."),
            OpenApiParameter("to", description=f"{EDITION} By default, the last edition."),
        ],
        responses=serializers.ChangesSerializer,
    )
    def changes(self, request: Request, game: str) -> Response:
        """What was added, removed, reworded, renumbered and moved between two editions."""
        query = request.query_params
        found = changes(self.scope.game(game).slug, query.get("from"), query.get("to"), self.document())
        return Response(serializers.ChangesSerializer(found).data)


@extend_schema(parameters=[GAME])
class GameHistory(ListModelMixin, Resource, GenericAPIView[Version]):
    """Every version of a game, its variants and its entries, newest first."""

    queryset = Version.objects.none()
    serializer_class = serializers.VersionSerializer

    def get_queryset(self) -> QuerySet[Version]:
        return game_history(self.scope, self.kwargs["game"])
