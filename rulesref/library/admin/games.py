"""The pages for games and variants, and the import."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.admin.utils import quote
from django.db.models import Count, QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, path
from django.utils.html import format_html_join

from rulesref.library.admin.base import EditForm, LibraryAdmin, admin_url, link_list
from rulesref.library.admin.documents import proposals_page
from rulesref.library.admin.entries import needing
from rulesref.library.admin.fields import YamlField, lines
from rulesref.library.admin.imports import import_page, rollback_page
from rulesref.library.edits import editing
from rulesref.library.edits.guards import guard_of
from rulesref.library.models import Clarification, Entry, Game, GuestLink, Part, Variant, full_id
from rulesref.library.snapshot import Record
from rulesref.packs.export import FORMATS
from rulesref.packs.kinds import KINDS
from rulesref.packs.schema import MAX_SLUG
from rulesref.problems import InvalidInput

SLUG_HELP = "Its permanent name in addresses, such as my-game."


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


@admin.register(Game)
class GameAdmin(LibraryAdmin):
    form = GameForm
    list_display = ("name", "private", "entry_count", "contents", "exports")
    search_fields = ("name", "slug")
    shortcuts = ("guests", "contents", "at_the_table", "to_review", "editions", "exports")
    details = ("summary", "aliases", "designer", "publisher", "year", ("min_players", "max_players"))

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        shortcuts = self.shortcuts if obj else ()
        return ("name", "slug", "private", "takes_questions", *shortcuts, *self.details, "sources", "seen")

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return ("slug", *self.shortcuts) if obj else ()

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        return Game.objects.annotate(entry_count=Count("entries")).order_by("slug")

    def get_urls(self) -> list[URLPattern]:
        pages: dict[str, tuple[str, Callable[..., HttpResponse]]] = {
            "import": ("import/", import_page),
            "rollback": ("<str:game>/rollback/", rollback_page),
            "proposals": ("<str:game>/proposals/", proposals_page),
        }
        own = [
            path(route, self.admin_site.admin_view(partial(view, self)), name=f"library_game_{name}")
            for name, (route, view) in pages.items()
        ]
        return [*own, *super().get_urls()]

    def remove(self, game: str, slugs: list[str], author: str) -> None:
        editing.delete_game(game, author=author)

    def also_removed(self, objects: Iterable[Any]) -> int:
        return Entry.objects.filter(game__in=objects).count()

    @admin.display(description="Entries", ordering="entry_count")
    def entry_count(self, game: Any) -> str:
        return f"{game.entry_count:,}"

    @admin.display(description="Edit")
    def contents(self, game: Game) -> str:
        labels = [*(kind.label for kind in KINDS.values()), "variant", "document"]
        return link_list(
            (admin_url(f"{label.replace(' ', '')}_changelist", game__slug__exact=game.slug), f"{label}s")
            for label in labels
        )

    @admin.display(description="At the table")
    def at_the_table(self, game: Game) -> str:
        listed = admin_url("checklist_changelist", game__slug__exact=game.slug)
        links = [
            (listed, f"checklists ({game.checklists.count()})"),
            (admin_url("checklist_add", game=game.slug), "write a checklist"),
        ]
        if hasattr(game, "scorepad"):
            links.append((admin_url("scorepad_change", quote(game.slug)), "scorepad"))
        elif not ((guard := guard_of(game.slug)) and guard.keeps_score):
            links.append((admin_url("scorepad_add", game=game.slug), "make a scorepad"))
        return link_list(links)

    @admin.display(description="Editions")
    def editions(self, game: Game) -> str:
        pages = {
            "game_import": "import a file",
            "edition_changelist": "list",
            "version_changelist": "every change",
        }
        links = [(admin_url(name, game=game.slug), label) for name, label in pages.items()]
        return link_list([*links, (admin_url("game_rollback", game.slug), "undo the latest import")])

    @admin.display(description="To review")
    def to_review(self, game: Game) -> str:
        proposed = Entry.proposed.through.objects.filter(from_entry__game=game).count()
        rulings = Clarification.objects.filter(game=game)
        counts = {admin_url("game_proposals", game.slug): (proposed, "proposed links")}
        for name, label in (
            ("outdated", "outdated rulings"),
            ("unlinked", "rulings whose link matches nothing"),
        ):
            url = admin_url("clarification_changelist", game__slug__exact=game.slug, attention=name)
            counts[url] = needing(name, rulings).count(), label
        return link_list((url, f"{label} ({n:,})") for url, (n, label) in counts.items() if n) or "Nothing"

    @admin.display(description="Guest links")
    def guests(self, game: Game) -> str:
        live = GuestLink.objects.filter(revoked=None).exclude(guest_secret="")
        own = [
            (admin_url("guestlink_change", link.id), link.name) for link in live if link.games == [game.slug]
        ]
        return link_list([*own, (admin_url("guestlink_add", game=game.slug), "print a new one")])

    @admin.display(description="Export")
    def exports(self, game: Game) -> str:
        return link_list((f"/api/v1/games/{game.slug}/export/?format={name}", name) for name in FORMATS)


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
    list_display = ("name", "game", "kind", "based_on")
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
        return link_list(
            [
                (admin_url("rule_changelist", variant__id__exact=variant.id), "list"),
                (admin_url("rule_add", game=variant.game_id, variant=variant.id), "add one"),
                *(
                    [(admin_url("game_proposals", variant.game_id), "proposed links")]
                    if variant.kind == "expansion"
                    else []
                ),
            ]
        )
