"""Writes and history for every kind of entry, on the routes that read them."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, ClassVar

from django.db.models import QuerySet
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.mixins import ListModelMixin
from rest_framework.request import Request
from rest_framework.response import Response

from api.editing import bodies
from api.editing.access import author
from api.editing.base import DETAIL, LIST, Editable, Guarded, take_permanent
from api.editing.serializers import VersionSerializer
from api.reading import views as reading
from api.routing import route
from rulesref.library.editions.history import entry_history
from rulesref.library.edits import editing
from rulesref.library.edits.locks import writing
from rulesref.library.edits.restore import choose_version, restore
from rulesref.library.lookup import find_game
from rulesref.library.models import Entry, Version, full_id
from rulesref.library.snapshot import RELATIONS, Record
from rulesref.problems import InvalidInput, NotFound, Problem


class EditableEntries(Editable):
    body_class: ClassVar[type[bodies.EntryEdit]] = bodies.LinkedEntryEdit

    @property
    def kind(self) -> str:
        return str(self.get_queryset().model.KIND)

    def create(self, request: Request) -> Response:
        """Add an entry. With a `variant`, it is a house rule, and may replace others."""
        fields = self.read_body(self.body_class)
        prefix, _, slug = fields.pop("id", "").rpartition(":")
        if not (game := fields.pop("game", "") or prefix):
            raise InvalidInput.at("/game", "This field is required.")
        if prefix not in ("", game):
            raise InvalidInput.at("/id", f"The id of an entry of this game starts with '{game}:'.")
        with writing(game), self.in_own_words():
            try:
                find_game(game)
            except NotFound as error:
                raise InvalidInput.at("/game", str(error)) from None
            record = self.to_record(game, fields, None) | {"kind": self.kind}
            self.kwargs["id"] = editing.create_entry(game, slug, record, author=author(request))
            return self.detail_response(201, self.get_object().api_path)

    def update(self, request: Request, id: str) -> Response:
        """Change the fields that are given."""
        fields = self.read_body(self.body_class)
        game, _, slug = id.partition(":")
        with self.unchanged(game), self.in_own_words():
            entry = self.get_object()
            take_permanent(fields, "id", id, slug)
            take_permanent(fields, "game", game)
            editing.update_entry(game, slug, self.to_record(game, fields, entry), author=author(request))
            return self.detail_response()

    partial_update = update

    def destroy(self, request: Request, id: str) -> Response:
        """Remove an entry. Its id then answers 410, and it can be restored."""
        with self.unchanged(id.partition(":")[0]):
            entry = self.get_object()
            editing.delete_entries(entry.game_id, [entry.slug], author=author(request))
        return Response(status=204)

    def restore(self, request: Request, id: str) -> Response:
        """Bring back a version from the entry's history, or undo its deletion."""
        number = self.read_body(bodies.Restore).get("version")
        with self.unchanged(id.partition(":")[0]), self.in_own_words():
            restore(choose_version(entry_history(id), number), author=author(request))
            return self.detail_response()

    def to_record(self, game: str, fields: dict[str, Any], entry: Entry | None) -> Record:
        take_permanent(fields, "kind", self.kind)
        prefix = full_id(game, "")
        for name in fields.keys() & {"variant", "parent"}:
            fields[name] = (fields[name] or "").removeprefix(prefix) or None
        for name in fields.keys() & set(RELATIONS):
            fields[name] = [target.removeprefix(prefix) for target in fields[name]]
        return fields

    @contextmanager
    def in_own_words(self) -> Iterator[None]:
        """The library's `links` go by another name in each kind's body."""
        try:
            yield
        except InvalidInput as error:
            own = f"/{self.body_class.links_name}"
            renamed = (Problem(p.pointer.replace("/links", own, 1), p.detail) for p in error.problems)
            raise InvalidInput(*renamed) from None


class Rules(EditableEntries, reading.Rules):
    body_class = bodies.RuleEdit


class Clarifications(EditableEntries, reading.Clarifications):
    pass


class ScoringTables(EditableEntries, reading.ScoringTables):
    body_class = bodies.ScoringTableEdit

    def to_record(self, game: str, fields: dict[str, Any], entry: Entry | None) -> Record:
        """A table's `text` is read as its note and then its rows in words; only the note is stored."""
        if "note" in fields:
            fields["text"] = fields.pop("note")
        elif "text" in fields and entry:
            rows = entry.full_text.removeprefix(entry.text.strip()).strip()
            fields["text"] = fields["text"].removesuffix(rows).strip()
        return super().to_record(game, fields, entry)


class Terms(EditableEntries, reading.Terms):
    body_class = bodies.TermEdit


class Tips(EditableEntries, reading.Tips):
    pass


@extend_schema(parameters=[OpenApiParameter("id", str, OpenApiParameter.PATH)])
class EntryHistory(ListModelMixin, Guarded):
    """An entry's versions, newest first. A removed entry keeps its history."""

    queryset = Version.objects.none()
    serializer_class = VersionSerializer

    def filter_queryset(self, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return entry_history(self.kwargs["id"])


def _routes(path: str, view: type[EditableEntries]) -> list[Any]:
    return [
        route(path, view.as_view(LIST)),
        route(f"{path}/{{id}}", view.as_view(DETAIL)),
        route(f"{path}/{{id}}/history", EntryHistory.as_view({"get": "list"})),
        route(f"{path}/{{id}}/restore", view.as_view({"post": "restore"})),
    ]


VIEWS: dict[str, type[EditableEntries]] = {
    "rules": Rules,
    "clarifications": Clarifications,
    "scoring-tables": ScoringTables,
    "terms": Terms,
    "tips": Tips,
}
urlpatterns = [pattern for path, view in VIEWS.items() for pattern in _routes(path, view)]
