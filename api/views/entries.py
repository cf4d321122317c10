"""Lists, details, writes and history for every kind of entry."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, ClassVar

from django.db.models import QuerySet
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.generics import GenericAPIView
from rest_framework.mixins import ListModelMixin
from rest_framework.request import Request
from rest_framework.response import Response

from api import filters
from api.openapi.editing import EntryOperations
from api.pagination import Pages
from api.serializers import bodies
from api.serializers import entries as serializers
from api.serializers.editions import VersionSerializer
from api.views.base import EditableResource, Resource, pop_immutable_field
from rulesref.library.edits import editing
from rulesref.library.edits.restore import choose_version, restore
from rulesref.library.models import Kind, Version, full_id
from rulesref.library.queries.entries import EntryDetail, EntryList, EntryRow, entry_detail
from rulesref.library.queries.history import entry_history
from rulesref.library.snapshot import RELATIONS, Record
from rulesref.packs.kinds import KINDS
from rulesref.problems import InvalidInput, NotFound, Problem, quote_input


class Entries(EditableResource):
    """Reads rows, not querysets, so it is no GenericAPIView: narrow the scope or the filterset instead."""

    kind: ClassVar[str]
    detail_serializer: ClassVar[type[serializers.DetailSerializer]]
    body_class: ClassVar[type[bodies.EntryEdit]] = bodies.LinkedEntryEdit
    filterset_class: ClassVar[type[filters.EntryFilter]] = filters.LinkedEntryFilter
    pagination_class = Pages
    schema = EntryOperations()

    def get_serializer_class(self) -> type[serializers.EntrySerializer]:
        return serializers.LIST_SERIALIZERS[self.kind] if self.action == "list" else self.detail_serializer

    def get_object(self) -> EntryDetail:
        scope = self.scope.with_variants(self.request.query_params.getlist("variant"))
        entry = entry_detail(scope, self.kwargs["id"])
        if entry.kind != self.kind:
            raise NotFound(
                f"{quote_input(entry.id)} is a {KINDS[entry.kind].label}; it is at {entry.api_path}."
            )
        self.check_object_permissions(self.request, entry)
        return entry

    def get_detail(self) -> Any:
        return self.get_serializer_class()().to_representation(self.get_object())

    def list(self, request: Request) -> Response:
        query, paginator, page = request.query_params, self.pagination_class(), None
        entries: Any = EntryList(self.scope, self.kind, self.filterset_class.narrowing(query))
        try:
            page = paginator.paginate_queryset(entries, request, self)
        finally:
            # An unknown name is the better explanation of an empty page, and of one past the end.
            if not page:
                filters.check_names(
                    self.scope, query.get("game", "").strip(), query.get("variant", "").strip()
                )
        show = self.get_serializer_class()().to_representation
        return paginator.get_paginated_response([show(entry) for entry in page or ()])

    def create(self, request: Request) -> Response:
        """Add an entry. With a `variant`, it is a house rule, and may replace others."""
        fields = self.read_body(self.body_class)
        prefix, _, slug = fields.pop("id", "").rpartition(":")
        if not (game := fields.pop("game", "") or prefix):
            raise InvalidInput.at("/game", "This field is required.")
        if prefix not in ("", game):
            raise InvalidInput.at("/id", f"The id of an entry of this game starts with '{game}:'.")
        filters.check_names(self.scope, game, "")
        with self.writing(game), self.body_field_names():
            record = self.to_record(game, fields, None) | {"kind": str(self.kind)}
            self.kwargs["id"] = editing.create_entry(game, slug, record, author=self.author)
            return self.detail_response(201, self.get_object().api_path)

    def update(self, request: Request, id: str) -> Response:
        """Change the fields that are given."""
        fields = self.read_body(self.body_class)
        game, _, slug = id.partition(":")
        with self.writing(game), self.body_field_names():
            self.check_if_match()
            entry = self.get_object()
            pop_immutable_field(fields, "id", id, slug)
            pop_immutable_field(fields, "game", game)
            editing.update_entry(game, slug, self.to_record(game, fields, entry), author=self.author)
            return self.detail_response()

    partial_update = update

    def destroy(self, request: Request, id: str) -> Response:
        """Remove an entry. Its id then answers 410, and it can be restored."""
        with self.writing(id.partition(":")[0]):
            self.check_if_match()
            entry = self.get_object()
            editing.delete_entries(entry.game_id, [entry.slug], author=self.author)
        return Response(status=204)

    def restore(self, request: Request, id: str) -> Response:
        """Bring back a version from the entry's history, or undo its deletion."""
        number = self.read_body(bodies.Restore).get("version")
        with self.writing(id.partition(":")[0]), self.body_field_names():
            self.check_if_match()
            restore(choose_version(entry_history(self.scope, id), number), author=self.author)
            return self.detail_response()

    def to_record(self, game: str, fields: dict[str, Any], entry: EntryRow | None) -> Record:
        pop_immutable_field(fields, "kind", str(self.kind))
        if not fields.pop("outdated", True):
            fields["outdated"] = {}
        prefix = full_id(game, "")
        for name in fields.keys() & {"variant", "parent"}:
            fields[name] = (fields[name] or "").removeprefix(prefix) or None
        for name in fields.keys() & set(RELATIONS):
            fields[name] = [target.removeprefix(prefix) for target in fields[name]]
        return fields

    @contextmanager
    def body_field_names(self) -> Iterator[None]:
        """Rename the library's `links` in errors, as it goes by another name in each kind's body."""
        try:
            yield
        except InvalidInput as error:
            own = f"/{self.body_class.links_name}"
            renamed = (Problem(p.pointer.replace("/links", own, 1), p.detail) for p in error.problems)
            raise InvalidInput(*renamed) from None


class Rules(Entries):
    """Numbered rules. A rule's detail includes its clarifications."""

    kind = Kind.RULE
    detail_serializer = serializers.RuleDetailSerializer
    body_class = bodies.RuleEdit
    filterset_class = filters.RuleFilter


class Clarifications(Entries):
    """Questions and answers, linked to their rules."""

    kind = Kind.CLARIFICATION
    detail_serializer = serializers.ClarificationDetailSerializer


class ScoringTables(Entries):
    """Tables of points, prices and counts."""

    kind = Kind.SCORING_TABLE
    detail_serializer = serializers.ScoringTableDetailSerializer
    body_class = bodies.ScoringTableEdit

    def to_record(self, game: str, fields: dict[str, Any], entry: EntryRow | None) -> Record:
        """A table's `text` is read as its note and then its rows in words; only the note is stored."""
        if "note" in fields:
            fields["text"] = fields.pop("note")
        elif "text" in fields and entry:
            rows = entry.full_text.removeprefix(entry.text.strip()).strip()
            fields["text"] = fields["text"].removesuffix(rows).strip()
        return super().to_record(game, fields, entry)


class Terms(Entries):
    """The glossary."""

    kind = Kind.TERM
    detail_serializer = serializers.TermDetailSerializer
    body_class = bodies.TermEdit


class Tips(Entries):
    """Advice on play."""

    kind = Kind.TIP
    detail_serializer = serializers.TipDetailSerializer


@extend_schema(parameters=[OpenApiParameter("id", str, OpenApiParameter.PATH)])
class EntryHistory(ListModelMixin, Resource, GenericAPIView[Version]):
    """An entry's versions, newest first. A removed entry keeps its history."""

    queryset = Version.objects.none()
    serializer_class = VersionSerializer

    def get_queryset(self) -> QuerySet[Version]:
        return entry_history(self.scope, self.kwargs["id"])
