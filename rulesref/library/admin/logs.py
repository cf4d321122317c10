"""The pages for editions and history, which can be read and restored but never changed."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.utils import quote
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.text import Truncator

from rulesref.library.admin.base import ModelAdmin, admin_url, page
from rulesref.library.editions.diff import changes, word_diff
from rulesref.library.edits.restore import restore
from rulesref.library.models import Action, Edition, Version
from rulesref.packs.yaml_data import write_yaml
from rulesref.problems import RulesrefError


class LogAdmin(ModelAdmin):
    list_per_page = 50
    ordering = ("-id",)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    has_delete_permission = has_change_permission

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.has_module_permission(request)

    def viewed(self, request: HttpRequest, object_id: str) -> Any:
        if not self.has_view_permission(request):
            raise PermissionDenied
        return get_object_or_404(self.model, id=object_id if object_id.isdecimal() else 0)


@admin.register(Edition)
class EditionAdmin(LogAdmin):
    list_display = ("__str__", "label", "entry_count", "origin", "author", "created")
    list_filter = ("game",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Edition]:
        return super().get_queryset(request).defer("content")

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        edition = self.viewed(request, object_id)
        try:
            lists = changes(edition.game, end=str(edition.number)).lists()
        except RulesrefError as error:
            return page(self, request, "blocked", str(edition), 404, cause=str(error))
        return page(self, request, "edition", str(edition), edition=edition, lists=lists)


@admin.register(Version)
class VersionAdmin(LogAdmin):
    list_display = ("created", "subject", "action", "wording", "origin", "author")
    list_filter = ("game", "action", "origin", "part")
    search_fields = ("slug", "author")

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        version = self.viewed(request, object_id)
        model = version.kind.replace("-", "")
        may_restore = request.user.has_perms([f"library.add_{model}", f"library.change_{model}"])
        if request.method == "POST":
            if not may_restore:
                raise PermissionDenied
            try:
                restore(version, author=request.user.get_username())
            except RulesrefError as error:
                return page(self, request, "blocked", "Nothing was restored", 409, cause=str(error))
            messages.success(request, f"Restored {version.subject_id}.")
            return redirect(admin_url(f"{model}_change", quote(version.subject_id)))
        title = f"{version.subject_id}: {version.get_action_display().lower()}"
        return page(
            self, request, "version", title, version=version, fields=_fields(version), may_restore=may_restore
        )

    @admin.display(description="Of", ordering="slug")
    def subject(self, version: Version) -> str:
        return version.subject_id

    @admin.display(description="Text")
    def wording(self, version: Version) -> str:
        return Truncator(version.text or version.title).chars(110)


def _fields(version: Version) -> dict[str, list[Any]]:
    """Each field's words, marked against the version before."""
    earlier = Version.objects.filter(
        game=version.game, part=version.part, slug=version.slug, id__lt=version.id
    )
    before = (earlier.exclude(action=Action.OFFERED).last() or version).content
    return {
        name.replace("_", " "): spans
        for name, value in version.content.items()
        if name != "examples" and (spans := word_diff(_words(before.get(name)), _words(value)))
    }


def _words(value: Any) -> str:
    return (
        "" if value in (None, [], {}) else write_yaml(value) if isinstance(value, list | dict) else str(value)
    )
