"""The pages for editions and history, which can be read and restored but never changed."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.utils import quote
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone
from django.utils.html import format_html
from django.utils.text import Truncator

from rulesref.library.admin.base import ModelAdmin, admin_url, page
from rulesref.library.admin.imports import IMPORT_PERMISSIONS
from rulesref.library.editions.diff import changes, word_diff
from rulesref.library.edits.restore import restore
from rulesref.library.models import Action, Edition, Version
from rulesref.packs.schema import is_slug
from rulesref.packs.yaml_data import write_yaml
from rulesref.problems import RulesrefError


def _step(logged: Edition | Version, heading: str, text: str) -> str:
    """A whole row in one cell, which fits a phone."""
    by = f" by {logged.author}" if logged.author else ""
    when = f"{timezone.localtime(logged.created):%Y-%m-%d %H:%M}"
    small = f"{when} · {logged.get_origin_display()}{by} · {logged.game}"
    return format_html('<div class="step">{}<small>{}</small><span>{}</span></div>', heading, small, text)


class LogAdmin(ModelAdmin):
    list_per_page = 50
    ordering = ("-id",)

    class Media:
        css = {"all": ("library/admin.css",)}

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
    list_display = ("step",)
    list_filter = ("game",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Edition]:
        return super().get_queryset(request).defer("content", "previous")

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        game = request.GET.get("game", "")
        may_undo = is_slug(game) and request.user.has_perms(IMPORT_PERMISSIONS)
        return super().changelist_view(
            request, {"rollback_url": may_undo and admin_url("game_rollback", game)}
        )

    @admin.display(description="Edition", ordering="id")
    def step(self, edition: Edition) -> str:
        return _step(
            edition, str(edition), f"{edition.label}. The game then had {edition.entry_count:,} entries."
        )

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        edition = self.viewed(request, object_id)
        try:
            lists = changes(edition.game, end=str(edition.number)).lists()
        except RulesrefError as error:
            return page(self, request, "blocked", str(edition), 404, cause=str(error))
        return page(self, request, "edition", str(edition), edition=edition, lists=lists)


@admin.register(Version)
class VersionAdmin(LogAdmin):
    list_display = ("step",)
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

    @admin.display(description="Change", ordering="id")
    def step(self, version: Version) -> str:
        subject = f"{version.number} {Truncator(version.title).chars(60)}".strip() or version.subject_id
        return _step(
            version, f"{version.get_action_display()}: {subject}", Truncator(version.text).chars(160)
        )


def _fields(version: Version) -> dict[str, list[Any]]:
    """Each field's words, marked against the version before."""
    earlier = Version.objects.filter(
        game=version.game, part=version.part, slug=version.slug, id__lt=version.id
    )
    before = (earlier.exclude(action=Action.OFFERED).last() or version).content
    return {
        name.replace("_", " "): spans
        for name, value in version.content.items()
        if name not in ("examples", "boxes", "pdf", "has_picture", "outdated", "printed")
        and (spans := word_diff(_words(before.get(name)), _words(value)))
    }


def _words(value: Any) -> str:
    return (
        ""
        if value is False or value in (None, [], {})
        else write_yaml(value)
        if isinstance(value, list | dict)
        else str(value)
    )
