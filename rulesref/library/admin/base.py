"""Sends the admin's saves and deletions through the library's editing functions."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from datetime import timedelta
from typing import TYPE_CHECKING, Any, ClassVar

from django import forms
from django.contrib import admin
from django.contrib.admin.utils import unquote
from django.core.exceptions import PermissionDenied
from django.db import models, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html_join
from django.utils.http import urlencode

from rulesref.library.admin.fields import ProseField, lines
from rulesref.library.edits.locks import writing
from rulesref.library.errors import Conflict
from rulesref.library.models import Action, Origin, Version, slug_of
from rulesref.library.snapshot import RELATIONS, Record
from rulesref.problems import InvalidInput, RulesrefError, quote_input

DOUBLE_TAP = timedelta(seconds=30)
"""The same form sent again within this time is taken for a second tap on Save."""

# Only their stubs are generic.
if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin[Any]
    ModelForm = forms.ModelForm[Any]
else:
    ModelAdmin, ModelForm = admin.ModelAdmin, forms.ModelForm


def page(
    owner: ModelAdmin, request: HttpRequest, name: str, title: str, status: int = 200, **context: Any
) -> TemplateResponse:
    """One of the library's own admin pages."""
    request.current_app = owner.admin_site.name
    context = owner.admin_site.each_context(request) | {"opts": owner.opts, "title": title} | context
    return TemplateResponse(request, f"admin/library/{name}.html", context, status=status)


def admin_url(name: str, *arguments: object, **query: str) -> str:
    return reverse(f"admin:library_{name}", args=arguments) + (f"?{urlencode(query)}" if query else "")


def link_list(links: Iterable[tuple[str, str]]) -> str:
    """Each is an address and a label."""
    return format_html_join(" · ", '<a href="{}">{}</a>', links)


def address(pk: str) -> tuple[str, str]:
    """The game and the slug in a game's, a variant's or an entry's key."""
    return pk.partition(":")[0], slug_of(pk)


class EditForm(ModelForm):
    """A form whose edit goes through `edits.editing`: checked by `clean`, and made by `store`."""

    part: ClassVar[str]
    tidied: ClassVar[frozenset[str]] = frozenset(
        {"source", "asked", "columns", "aliases", "attributes", "options", "sources"}
    )
    """The fields that are not stored exactly as they were sent."""

    seen = forms.IntegerField(widget=forms.HiddenInput, required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.adding = not self.instance.pk
        if not self.adding:
            self.initial["seen"] = self.latest_version()

    def create(self, fields: Record, **options: Any) -> str:
        """Return the new primary key."""
        raise NotImplementedError

    def update(self, game: str, slug: str, fields: Record, **options: Any) -> None:
        raise NotImplementedError

    def latest_version(self) -> int | None:
        game, slug = address(self.instance.pk)
        versions = Version.objects.filter(game=game, part=self.part, slug=slug).exclude(action=Action.OFFERED)
        return versions.values_list("id", flat=True).last()

    @property
    def changed_data(self) -> list[str]:
        return [name for name in super().changed_data if name != "seen"]

    def clean(self) -> None:
        """Try the edit without storing it, so that refusals show beside the fields."""
        if self.errors:
            return
        try:
            self.store(author="", dry_run=True)
        except InvalidInput as error:
            for problem in error.problems:
                name, _, within = problem.pointer.lstrip("/").partition("/")
                where = f"At {within}: " if within and name not in RELATIONS else ""
                self.add_error(name if name in self.fields else None, where + problem.detail)
        except RulesrefError as error:
            self.add_error(None, str(error))

    def store(self, **options: Any) -> str:
        """Make the edit and return the primary key. The options are those of `edits.editing`."""
        names = self.cleaned_data.keys() - {"seen"} if self.adding else self.changed_data
        fields = {name: _plain(self.cleaned_data[name]) for name in names}
        if self.adding:
            game = fields.get("game") or fields["slug"]
            with writing(game):
                return self.just_added(game, fields) or self.create(fields, **options)
        game, slug = address(self.instance.pk)
        with writing(game):
            # A second tap on Save finds its changes made, and has none left.
            if (latest := self.latest_version()) == self.cleaned_data["seen"] or not fields:
                self.update(game, slug, fields, **options)
                return str(self.instance.pk)
        self.data = self.data.copy()  # type: ignore[attr-defined]
        self.data["seen"] = latest
        for name in fields:
            self.add_error(name, f"It now says: {_plain(self.initial.get(name)) or quote_input('')}")
        raise Conflict(
            "Someone else changed this while you were editing. Compare, then save again to go ahead."
        )

    def just_added(self, game: str, fields: Record) -> str | None:
        """The key of what the same form added a moment ago."""
        since = timezone.now() - DOUBLE_TAP
        added = Version.objects.filter(game=game, part=self.part, action=Action.ADDED, origin=Origin.EDIT)
        for version in added.filter(created__gt=since):
            given = {name: value for name, value in fields.items() if name in version.content}
            same = all(version.content[name] == given[name] for name in given.keys() - self.tidied)
            same &= all(
                _words(given[name]) <= _words(version.content[name]) for name in given.keys() & self.tidied
            )
            named = not fields.get("slug") or fields["slug"] in (version.slug, version.subject_id)
            if same and named and type(self.instance).objects.filter(pk=version.subject_id).exists():
                return version.subject_id
        return None


def _words(value: Any) -> set[str]:
    return set(re.findall(r"\w+", str(value)))


def _plain(value: Any) -> Any:
    """A form's value in a snapshot's terms."""
    if isinstance(value, models.Model):
        return value.pk if value._meta.model_name == "game" else slug_of(value.pk)
    return [_plain(item) for item in value] if isinstance(value, models.QuerySet | list) else value


class LibraryAdmin(ModelAdmin):
    form: type[EditForm]
    formfield_overrides = {models.TextField: {"form_class": ProseField, "widget": lines(1)}}
    save_on_top = True
    list_per_page = 50

    class Media:
        css = {"all": ("library/admin.css",)}
        js = ("admin/js/jquery.init.js", "library/admin.js")

    def remove(self, game: str, slugs: list[str], author: str) -> None:
        raise NotImplementedError

    def also_removed(self, objects: Iterable[Any]) -> int:
        """How many entries go with these."""
        return 0

    def save_model(self, request: HttpRequest, obj: Any, form: EditForm, change: bool) -> None:
        obj.pk = form.store(author=request.user.get_username())
        obj.refresh_from_db()

    def save_related(self, *args: Any) -> None:
        """Links are part of the one edit that `save_model` stores."""

    def delete_model(self, request: HttpRequest, obj: Any) -> None:
        self.delete_queryset(request, [obj])

    def delete_queryset(self, request: HttpRequest, queryset: Iterable[Any]) -> None:
        by_game = defaultdict(list)
        for game, slug in sorted(address(obj.pk) for obj in queryset):
            by_game[game].append(slug)
        with transaction.atomic():
            for game, slugs in by_game.items():
                self.remove(game, slugs, request.user.get_username())

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Try the deletion and undo it, so that a refusal comes before the question."""
        objects = list(objs)
        with transaction.atomic():
            self.delete_queryset(request, objects)
            transaction.set_rollback(True)
        counts = {str(self.opts.verbose_name_plural): len(objects), "entries": self.also_removed(objects)}
        return [str(obj) for obj in objects], {name: n for name, n in counts.items() if n}, set(), []

    def delete_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return self._unless_blocked(super().delete_view, request, *args, **kwargs)

    def changelist_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return self._unless_blocked(super().changelist_view, request, *args, **kwargs)

    def _unless_blocked(
        self, view: Callable[..., HttpResponse], request: HttpRequest, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        try:
            return view(request, *args, **kwargs)
        except Conflict as error:
            return page(self, request, "blocked", "Nothing was deleted", 409, cause=str(error))

    def history_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> HttpResponse:
        if not self.has_view_or_change_permission(request):
            raise PermissionDenied
        game, slug = address(unquote(object_id))
        return redirect(admin_url("version_changelist", game=game, part=self.form.part, slug=slug))
