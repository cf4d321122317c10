"""The pages for games and variants, and the import."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import Count, QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, path
from django.utils.html import format_html_join

from rulesref.importers import MAX_FILE_BYTES
from rulesref.library.admin.base import EditForm, LibraryAdmin, admin_url, page
from rulesref.library.admin.fields import YamlField, lines
from rulesref.library.editions.importing import import_file
from rulesref.library.edits import editing
from rulesref.library.edits.guards import guard_of
from rulesref.library.models import Entry, Game, Kind, Part, Variant, full_id
from rulesref.library.snapshot import Record
from rulesref.packs.export import FORMATS
from rulesref.packs.schema import MAX_SLUG
from rulesref.problems import InvalidInput, RulesrefError

SLUG_HELP = "Its permanent name in addresses, such as my-game."
IMPORT_PERMISSIONS = tuple(f"library.{verb}_game" for verb in ("add", "change"))


def _links(links: Iterable[tuple[str, str]]) -> str:
    return format_html_join(" · ", '<a href="{}">{}</a>', links)


class GameForm(EditForm):
    part = Part.GAME

    aliases = YamlField(list, "- Another name", rows=2, help_text="Other names, one to a line after a dash.")
    sources = YamlField(list, "- {title: The rulebook, url: https://example.org}", rows=6)

    class Meta:
        widgets = {"summary": lines(3)}
        help_texts = {"slug": SLUG_HELP}

    def create(self, fields: Record, **options: Any) -> str:
        game = str(fields.pop("slug"))
        editing.create_game(game, fields, **options)
        return game

    def update(self, game: str, slug: str, fields: Record, **options: Any) -> None:
        editing.update_game(game, fields, **options)


class ImportForm(forms.Form):
    file = forms.FileField(allow_empty_file=True, help_text="Markdown, text, PDF, CSV, XLSX, YAML or JSON.")
    game = forms.CharField(help_text="A slug such as my-game. An existing game gets a new edition.")
    name = forms.CharField(required=False, help_text="Leave it empty to keep the name, or take the file's.")
    dry_run = forms.BooleanField(required=False, label="Only show what would change")
    overwrite = forms.BooleanField(required=False, label="Let the file win over edits made here")


@admin.register(Game)
class GameAdmin(LibraryAdmin):
    form = GameForm
    list_display = ("name", "slug", "entry_count", "contents", "exports")
    search_fields = ("name", "slug")
    details = ("summary", "aliases", "designer", "publisher", "year", ("min_players", "max_players"))

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        shortcuts = ("contents", "editions", "exports") if obj else ()
        return ("name", "slug", "private", *shortcuts, *self.details, "sources", "seen")

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return ("slug", "contents", "editions", "exports") if obj else ()

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        return Game.objects.annotate(entry_count=Count("entries")).order_by("slug")

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.import_view)
        return [path("import/", view, name="library_game_import"), *super().get_urls()]

    def import_view(self, request: HttpRequest) -> HttpResponse:
        if not request.user.has_perms(IMPORT_PERMISSIONS):
            raise PermissionDenied
        form = ImportForm(request.POST or None, request.FILES or None, initial=request.GET.dict())
        report = None
        if form.is_valid():
            fields: Record = form.cleaned_data | {"author": request.user.get_username()}
            file = fields.pop("file")
            try:
                report = import_file(file.read(MAX_FILE_BYTES + 1), file.name, **fields)
            except InvalidInput as error:
                form.add_error(None, [problem.detail for problem in error.problems])
            except RulesrefError as error:
                form.add_error(None, str(error).splitlines())
        lists = report.changes.lists() if report else {}
        return page(self, request, "import", "Import a rulebook", form=form, report=report, lists=lists)

    def remove(self, game: str, slugs: list[str], author: str) -> None:
        editing.delete_game(game, author=author)

    def also_removed(self, objects: Iterable[Any]) -> int:
        return Entry.objects.filter(game__in=objects).count()

    @admin.display(description="Entries", ordering="entry_count")
    def entry_count(self, game: Any) -> str:
        return f"{game.entry_count:,}"

    @admin.display(description="Edit")
    def contents(self, game: Game) -> str:
        return _links(
            (
                admin_url(f"{kind.replace('-', '')}_changelist", game__slug__exact=game.slug),
                f"{kind.replace('-', ' ')}s",
            )
            for kind in (*Kind.values, "variant")
        )

    @admin.display(description="Editions")
    def editions(self, game: Game) -> str:
        pages = {
            "edition_changelist": "list",
            "version_changelist": "every change",
            "game_import": "import the next",
        }
        return _links((admin_url(name, game=game.slug), label) for name, label in pages.items())

    @admin.display(description="Export")
    def exports(self, game: Game) -> str:
        return _links((f"/api/v1/games/{game.slug}/export/?format={name}", name) for name in FORMATS)


class VariantForm(EditForm):
    part = Part.VARIANT

    slug = forms.CharField(
        max_length=MAX_SLUG, required=False, help_text="Left empty, it is made of the name."
    )
    aliases = YamlField(list, "- Another name", rows=2, help_text="Other names, one to a line after a dash.")
    options = YamlField(dict, "option: value", help_text="The referee's options that it presets.")

    class Meta:
        widgets = {"summary": lines(3)}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if base := self.fields.get("based_on"):
            others = Variant.objects.exclude(pk=self.instance.pk)
            base.queryset = others if self.adding else others.filter(game=self.instance.game_id)  # type: ignore[attr-defined]

    def create(self, fields: Record, **options: Any) -> str:
        game, slug = fields.pop("game"), fields.pop("slug") or editing.suggest_slug(fields["name"])
        if (base := self.cleaned_data["based_on"]) and base.game_id != game:
            raise InvalidInput.at("/based_on", "That variant belongs to another game.")
        editing.create_variant(game, slug, fields, **options)
        return full_id(game, slug)

    def update(self, game: str, slug: str, fields: Record, **options: Any) -> None:
        editing.update_variant(game, slug, fields, **options)


@admin.register(Variant)
class VariantAdmin(LibraryAdmin):
    form = VariantForm
    list_display = ("name", "game", "based_on", "author")
    list_filter = ("game",)
    list_select_related = ("game", "based_on")

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        identity, extras = ("id", ("choices", "contents")) if obj else ("slug", ())
        return (
            "game",
            "name",
            identity,
            "kind",
            "summary",
            "aliases",
            "author",
            "based_on",
            "options",
            *extras,
            "seen",
        )

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return ("game", "id", "choices", "contents") if obj else ()

    def remove(self, game: str, slugs: list[str], author: str) -> None:
        editing.delete_variants(game, slugs, author=author)

    def also_removed(self, objects: Iterable[Any]) -> int:
        return Entry.objects.filter(variant__in=objects).count()

    @admin.display(description="The options are")
    def choices(self, variant: Variant) -> str:
        options = guard.options if (guard := guard_of(variant.game_id)) else {}
        choices = ((name, " | ".join(values)) for name, values in options.items())
        return format_html_join("", "<div><code>{}: {}</code></div>", choices) or "None"

    @admin.display(description="Rules")
    def contents(self, variant: Variant) -> str:
        return _links(
            [
                (admin_url("rule_changelist", variant__id__exact=variant.id), "list"),
                (admin_url("rule_add", game=variant.game_id, variant=variant.id), "add one"),
            ]
        )
