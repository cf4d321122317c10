"""The pages for a game's documents, and for the links that an import proposes."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from rulesref.library.admin.base import EditForm, LibraryAdmin, ModelAdmin, admin_url, link_list, page
from rulesref.library.edits import editing
from rulesref.library.edits.locks import writing
from rulesref.library.models import Document, Entry, slug_of
from rulesref.library.queries import EVERYTHING
from rulesref.library.queries.documents import document_editions
from rulesref.library.snapshot import Record
from rulesref.packs.kinds import KINDS
from rulesref.problems import RulesrefError

PROPOSALS_PER_PAGE = 30
DECISIONS = {
    "": "Decide later",
    "amends": "It comes first, and both apply",
    "replaces": "It replaces the base rule",
    "unrelated": "They are unrelated",
}


class DocumentForm(EditForm):
    part = "document"

    name = forms.CharField(
        help_text="Its entries cite it by this name.", widget=forms.TextInput({"size": 50})
    )

    def update(self, game: str, slug: str, fields: Record, **options: Any) -> None:
        editing.update_document(game, slug, fields, **options)


@admin.register(Document)
class DocumentAdmin(LibraryAdmin):
    form = DocumentForm
    list_display = ("name", "game", "language", "date")
    list_filter = ("game",)
    list_select_related = ("game",)
    fields = ("game", "name", "language", "date", "contents", "editions", "seen")
    readonly_fields = ("game", "contents", "editions")
    change_list_template = "admin/library/game/change_list.html"

    def has_add_permission(self, request: HttpRequest) -> bool:
        """An import adds them."""
        return False

    def history_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> HttpResponse:
        return redirect(admin_url("edition_changelist", game=object_id.replace("_3A", ":").partition(":")[0]))

    def remove(self, game: str, slugs: list[str], author: str) -> None:
        editing.delete_documents(game, slugs, author=author)

    def also_removed(self, objects: Iterable[Any]) -> int:
        return sum(Entry.objects.filter(game=each.game_id, source=each.name).count() for each in objects)

    @admin.display(description="Entries")
    def contents(self, document: Document) -> str:
        # A form that was refused leaves its values on the instance.
        name = Document.objects.get(pk=document.pk).name
        entries = Entry.objects.filter(game=document.game_id, source=name)
        query = {"game__slug__exact": document.game_id, "source__exact": name}
        return link_list(
            (admin_url(f"{kind.name.replace('-', '')}_changelist", **query), f"{kind.label}s ({count:,})")
            for kind in KINDS.values()
            if (count := entries.filter(kind=kind.name).count())
        )

    @admin.display(description="Editions")
    def editions(self, document: Document) -> str:
        past = [
            (admin_url("edition_change", edition.id), f"{edition.number}: {edition.label}")
            for edition in document_editions(EVERYTHING, document)
        ]
        return link_list(
            [
                *past,
                (admin_url("game_import", game=document.game_id, document=document.name), "import the next"),
            ]
        )


def proposals_page(owner: ModelAdmin, request: HttpRequest, game: str) -> HttpResponse:
    """Each proposed link with both texts, to confirm or decline."""
    if not request.user.has_perm("library.change_rule"):
        raise PermissionDenied
    pairs = Entry.proposed.through.objects.filter(from_entry__game=game)
    if request.method == "POST":
        try:
            with writing(game):
                count = _settle(request, game, list(pairs.values_list("from_entry", "to_entry")))
            messages.success(request, f"Settled {count} link{'s' * (count != 1)}.")
        except RulesrefError as error:
            messages.error(request, str(error))
        return redirect(request.get_full_path())
    listed = pairs.select_related("from_entry", "to_entry").order_by("from_entry__position", "id")
    shown = Paginator(listed, PROPOSALS_PER_PAGE).get_page(request.GET.get("page"))
    return page(owner, request, "proposals", "Proposed links", pairs=shown, decisions=DECISIONS)


def _settle(request: HttpRequest, game: str, pairs: list[tuple[str, str]]) -> int:
    count = 0
    for decision, relation in (("amends", "amends"), ("replaces", "replaces"), ("unrelated", None)):
        chosen = [(slug_of(a), slug_of(b)) for a, b in pairs if request.POST.get(f"{a} {b}") == decision]
        if chosen:
            editing.settle_proposals(game, chosen, relation, author=request.user.get_username())
        count += len(chosen)
    return count
