"""The pages that list, add and change checklists and scorepads."""

from typing import Any, ClassVar

from django.contrib import admin
from django.contrib.admin.utils import quote, unquote
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse

from rulesref.library.admin.aids.checklists import ChecklistEditor
from rulesref.library.admin.aids.editor import Editor
from rulesref.library.admin.aids.scorepads import PadEditor
from rulesref.library.admin.base import LibraryAdmin, address, admin_url, page
from rulesref.library.edits import aids
from rulesref.library.edits.guards import guard_of
from rulesref.library.models import Checklist, Game, Scorepad
from rulesref.packs.schema import is_slug


class AidAdmin(LibraryAdmin):
    editor: ClassVar[type[Editor]]
    list_filter = ("game",)
    list_select_related = ("game",)

    def takes_one(self, game: str) -> bool:
        return True

    def may_edit(self, request: HttpRequest, editor: Editor) -> bool:
        return self.has_change_permission(request) if editor.stored else self.has_add_permission(request)

    def open(self, request: HttpRequest, game: str, slug: str) -> Editor:
        """The forms, bound to the request if it is a POST. Raises Http404."""
        found = get_object_or_404(Game, slug=game if is_slug(game) and is_slug(slug or game) else "")
        return self.editor(found, slug, request.POST if request.method == "POST" else None)

    def address_of(self, editor: Editor) -> str:
        if editor.stored or editor.slug:
            return admin_url(f"{editor.part}_change", quote(editor.pk))
        return admin_url(f"{editor.part}_add", game=editor.game.slug)

    def players_page(self, editor: Editor) -> str:
        if editor.slug:
            return reverse("web:checklist", args=[editor.game.slug, editor.slug])
        return reverse("web:score", args=[editor.game.slug])

    def editor_page(self, request: HttpRequest, editor: Editor, **context: Any) -> HttpResponse:
        title = f"{editor.game.name}: {'' if editor.stored else 'new '}{editor.part}"
        previewed = {"game": editor.game.slug, "slug": editor.slug}
        return page(
            self,
            request,
            "aid",
            title,
            editor=editor,
            action=self.address_of(editor),
            preview_url=reverse("admin-preview", args=[editor.part], query=previewed),
            players_url=self.players_page(editor),
            may_edit=self.may_edit(request, editor),
            may_delete=self.has_delete_permission(request),
            **context,
        )

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        filters = QueryDict(request.GET.get("_changelist_filters", ""))
        if not (game := request.GET.get("game") or filters.get("game__slug__exact")):
            games = [game for game in Game.objects.only("name") if self.takes_one(game.slug)]
            return page(self, request, "aid_games", f"A {self.editor.part} for which game?", games=games)
        editor = self.open(request, game, "")
        if not self.takes_one(game):
            cause = f"The referee of {editor.game.name} keeps score itself."
            return page(self, request, "blocked", "It needs no scorepad", 409, cause=cause)
        if editor.stored and request.method != "POST":
            return redirect(self.address_of(editor))
        return self.edit(request, editor)

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        posted = request.method == "POST"
        if not (self.has_change_permission if posted else self.has_view_or_change_permission)(request):
            raise PermissionDenied
        editor = self.open(request, *address(unquote(object_id)))
        # What was typed into one that has been deleted meanwhile is not thrown away.
        if not editor.stored and not posted:
            self.message_user(
                request, f"There is no such {editor.part}. Its history can restore one.", "warning"
            )
            return redirect(admin_url(f"{editor.part}_changelist"))
        return self.edit(request, editor)

    def edit(self, request: HttpRequest, editor: Editor) -> HttpResponse:
        user: Any = request.user
        if request.method != "POST":
            return self.editor_page(request, editor)
        if not editor.save(user, user.get_username()):
            return self.editor_page(request, editor, refused=True)
        self.message_user(request, f"The {editor.part} is saved.", "success")
        if not self.has_view_or_change_permission(request):
            return redirect("admin:index")
        return redirect(admin_url(f"{editor.part}_change", quote(editor.pk)))

    def history_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> HttpResponse:
        if not self.has_view_or_change_permission(request):
            raise PermissionDenied
        game, slug = address(unquote(object_id))
        return redirect(admin_url("version_changelist", game=game, part=self.editor.part, slug=slug))


@admin.register(Checklist)
class ChecklistAdmin(AidAdmin):
    editor = ChecklistEditor
    list_display = ("title", "game", "variant")
    list_select_related = ("game", "variant")  # type: ignore[assignment]
    search_fields = ("title", "id")

    def remove(self, game: str, slugs: list[str], author: str) -> None:
        aids.delete_checklists(game, slugs, author=author)


@admin.register(Scorepad)
class ScorepadAdmin(AidAdmin):
    editor = PadEditor

    def takes_one(self, game: str) -> bool:
        return not ((guard := guard_of(game)) and guard.keeps_score)

    def open(self, request: HttpRequest, game: str, slug: str) -> Editor:
        return super().open(request, game, "")

    def remove(self, game: str, slugs: list[str], author: str) -> None:
        aids.delete_scorepad(game, author=author)
