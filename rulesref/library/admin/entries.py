"""The pages for the five kinds of entry."""

from collections.abc import Iterable
from typing import Any, ClassVar

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.utils import quote
from django.db.models import QuerySet
from django.http import HttpRequest, QueryDict
from django.utils import timezone
from django.utils.html import format_html, format_html_join, linebreaks
from django.utils.safestring import SafeString, mark_safe
from django.utils.text import Truncator

from rulesref.library.admin.base import EditForm, LibraryAdmin, ModelAdmin, admin_url
from rulesref.library.admin.fields import EntriesPicker, EntryPicker, LinesField, YamlField, lines
from rulesref.library.edits import editing
from rulesref.library.edits.guards import guard_of
from rulesref.library.models import (
    EDITED_SOURCE,
    Authority,
    Clarification,
    Entry,
    Kind,
    Part,
    Rule,
    ScoringTable,
    Term,
    Tip,
    Variant,
    full_id,
)
from rulesref.library.queries import EVERYTHING
from rulesref.library.queries.in_force import in_force
from rulesref.library.snapshot import Record
from rulesref.packs.kinds import KINDS

PICKERS = {"parent": EntryPicker, "links": EntriesPicker, "replaces": EntriesPicker, "amends": EntriesPicker}
AUTHORITIES = list(
    (dict(Authority.choices) | {"editorial": "A ruling, house rule or reading of our own"}).items()
)
HELP = {
    "parent": "The rule that it stands under.",
    "replaces": "The entries that give way to this one. Without a variant, it is an erratum.",
    "amends": "For an expansion: the base rules that this one comes before. They still apply.",
    "variant": "Leave it empty for the base game.",
}
OVERRIDDEN = (
    "These explain the rule that this replaces, so players see them marked as overridden. "
    "Link one to this entry if it still holds."
)


class EntryForm(EditForm):
    part = Part.ENTRY

    asked = LinesField(help_text="One phrasing a line. They are searched, and never shown as rule text.")
    still_holds = forms.BooleanField(required=False, label="I have checked it, and it still holds")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        game = self.instance.game_id or self.data.get("game") or self.initial.get("game")
        for name in self.fields.keys() & {"variant", *PICKERS}:
            field: Any = self.fields[name]
            field.widget = field.widget.widget
            field.help_text = HELP.get(name, "")
            if isinstance(game, str) and game.isprintable() and game:
                field.queryset = field.queryset.filter(game=game)
                field.widget.game = game
        if "authority" in self.fields:
            self.fields["authority"].choices = AUTHORITIES  # type: ignore[attr-defined]
        if "variant" in self.fields:
            self.fields["variant"].label_from_instance = _variant_label  # type: ignore[attr-defined]

    def create(self, fields: Record, **options: Any) -> str:
        game, fields["kind"] = fields.pop("game"), self.instance.KIND.value
        fields.pop("still_holds", None)
        fields["source"] = fields["source"] or EDITED_SOURCE
        return editing.create_entry(game, None, fields, **options)

    def update(self, game: str, slug: str, fields: Record, **options: Any) -> None:
        if fields.pop("still_holds", False):
            fields["outdated"] = {}
        editing.update_entry(game, slug, fields, **options)


def _variant_label(variant: Variant) -> str:
    return f"{variant.name} ({variant.id})"


def needing(attention: str, entries: QuerySet[Any]) -> QuerySet[Any]:
    """Those of the entries that are `outdated`, `unlinked` or `printed` otherwise than they now read."""
    return entries.exclude(**{attention: [] if attention == "unlinked" else {}})


class AttentionFilter(admin.SimpleListFilter):
    title = "what needs a look"
    parameter_name = "attention"
    options = {
        "outdated": "Its rule has changed",
        "unlinked": "A link matches nothing",
        "printed": "Edited here",
    }

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return list(self.options.items())

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        chosen = self.value()
        return needing(chosen, queryset) if chosen and chosen in self.options else queryset


def _entry_links(entries: Iterable[Entry]) -> SafeString:
    rows = (
        (admin_url(f"{e.kind.replace('-', '')}_change", quote(e.id)), e, KINDS[e.kind].label) for e in entries
    )
    return format_html_join("", '<div><a href="{}">{}</a> ({})</div>', rows)


def _explanations(entry: Entry) -> QuerySet[Entry]:
    """The questions, tables, terms and tips that explain what this entry replaces."""
    state = in_force(EVERYTHING.with_variants(entry.variant_slug), entry.game_id)
    overridden = [
        id_ for id_, notice in state.notices.items() if (notice.code, notice.see) == ("overridden", entry.id)
    ]
    return Entry.objects.filter(id__in=[id_ for id_ in overridden if id_ not in state.replaced])


class EntryAdmin(LibraryAdmin):
    form = EntryForm
    list_display: Any = ("heading", "opening", "game", "variant", "authority")
    list_filter = ("game", ("variant", admin.RelatedOnlyFieldListFilter), "authority", AttentionFilter)
    list_select_related = ("game", "variant")
    search_fields = ("=number", "title", "text", "id")
    wording: ClassVar[tuple[Any, ...]] = ("title", "text")
    labels: ClassVar[dict[str, str]] = {}

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        return (
            (
                None,
                {
                    "fields": (
                        ("id", "game", "cited") if obj else "game",
                        *self.wording,
                        *self.standing(obj),
                        "seen",
                    )
                },
            ),
            (
                "Place and links",
                {
                    "fields": (
                        "parent",
                        "links",
                        "variant",
                        "replaces",
                        "amends",
                        *(["overrides"] if obj else []),
                    )
                },
            ),
            (
                "Where it comes from",
                {
                    "fields": (
                        "authority",
                        "source",
                        "page",
                        *(n for n in ("date", "given_by") if n not in self.wording),
                    )
                },
            ),
            ("How players ask for it", {"fields": ("asked",)}),
        )

    def standing(self, entry: Entry | None) -> list[str]:
        """The fields that only some entries need."""
        needed = {
            "printed": ["as_printed"],
            "outdated": ["changed_rules", "still_holds"],
            "unlinked": ["unmatched"],
        }
        return [
            field for name, fields in needed.items() if entry and getattr(entry, name) for field in fields
        ]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return (
            ("id", "game", "cited", "in_words", "overrides", "as_printed", "changed_rules", "unmatched")
            if obj
            else ("in_words",)
        )

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        filters = QueryDict(request.GET.get("_changelist_filters", ""))
        defaults = {"game": filters.get("game__slug__exact"), "authority": Authority.EDITORIAL}
        return defaults | super().get_changeform_initial_data(request)

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> forms.Field | None:
        name = db_field.name
        if name in PICKERS:
            kwargs["widget"] = PICKERS[name](db_field, self.admin_site)
        if name == "text":
            kwargs["widget"] = lines(7)
        if label := ({"links": "Concerns"} | self.labels).get(name):
            kwargs["label"] = label
        field = super().formfield_for_dbfield(db_field, request, **kwargs)
        if field and name == "game":
            field.widget = field.widget.widget
        return field

    def save_model(self, request: HttpRequest, obj: Any, form: EditForm, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if "replaces" in form.changed_data and (links := _entry_links(_explanations(obj))):
            messages.warning(request, format_html("{}{}", OVERRIDDEN, links))

    def remove(self, game: str, slugs: list[str], author: str) -> None:
        editing.delete_entries(game, slugs, author=author)

    @admin.display(description="Entry", ordering="position")
    def heading(self, entry: Entry) -> str:
        return f"{entry.number} {entry.title}".strip() or entry.slug

    @admin.display(description="Text")
    def opening(self, entry: Entry) -> str:
        return Truncator(entry.full_text).chars(110)

    @admin.display(description="Cited by the referee")
    def cited(self, entry: Entry) -> str:
        guard = guard_of(entry.game_id)
        return (
            "Yes: edits change its quotation, not its verdicts"
            if guard and entry.slug in guard.cited
            else "No"
        )

    @admin.display(description="Also overrides")
    def overrides(self, entry: Entry) -> str:
        links = _entry_links(_explanations(Entry.objects.get(pk=entry.pk)))
        return format_html("{}{}", OVERRIDDEN, links) if links else "Nothing"

    @admin.display(description="As printed")
    def as_printed(self, entry: Entry) -> str:
        return "\n".join(filter(None, (entry.printed.get("title"), entry.printed.get("text"))))

    @admin.display(description="Changed since it was written")
    def changed_rules(self, entry: Entry) -> str:
        rules = Entry.objects.filter(id__in=[full_id(entry.game_id, slug) for slug in entry.outdated])
        said = format_html_join(
            "", "<div><b>{} {}</b> {}</div>", ((r.number, r.title, r.full_text) for r in rules)
        )
        return said or "Its rule was removed."

    @admin.display(description="Matches nothing yet")
    def unmatched(self, entry: Entry) -> str:
        return "; ".join(entry.unlinked)

    @admin.display(description="Reads as")
    def in_words(self, entry: Entry) -> SafeString:
        # A form that was refused leaves its values on the instance.
        stored = Entry.objects.filter(pk=entry.pk).first()
        return mark_safe(linebreaks(stored.full_text if stored else "", autoescape=True))


@admin.register(Rule)
class RuleAdmin(EntryAdmin):
    wording = ("number", "title", "text")
    labels = {"links": "See also"}


@admin.register(Clarification)
class ClarificationAdmin(EntryAdmin):
    labels = {"title": "Question", "text": "Answer"}
    wording = ("title", "text", "given_by", "date")

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        return {"date": timezone.localdate().isoformat()} | super().get_changeform_initial_data(request)


class TableForm(EntryForm):
    columns = YamlField(
        list,
        "- {key: animal, label: Animal}\n- {key: points, label: Points, type: integer}",
        rows=8,
        help_text="Each has a key, a label and a type: text, integer, number or boolean.",
    )
    rows = YamlField(list, "- {animal: Tiger, points: 10}", rows=12, help_text="Each row's cells, by key.")


@admin.register(ScoringTable)
class ScoringTableAdmin(EntryAdmin):
    form = TableForm
    wording = ("title", "text", "columns", "rows", "in_words")
    labels = {"text": "Note"}


class TermForm(EntryForm):
    aliases = YamlField(dict, "en: [pawn, meeple]\nde: [Spielfigur]", help_text="Other words, by language.")
    attributes = YamlField(dict, "cost: 3\ntype: Asset", help_text="A card's or component's other facts.")


@admin.register(Term)
class TermAdmin(EntryAdmin):
    form = TermForm
    wording = ("title", "text", "aliases", "attributes")
    labels = {"title": "Term", "text": "Meaning"}


admin.site.register(Tip, EntryAdmin)


@admin.register(Entry)
class PickerAdmin(ModelAdmin):
    """Has no pages: it only answers the pickers, for whoever may see some kind of entry."""

    search_fields = ("^number", "title", "text", "id")

    def get_urls(self) -> list[Any]:
        return []

    def get_model_perms(self, request: HttpRequest) -> dict[str, bool]:
        return {}

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.has_module_permission(request)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Entry]:
        entries = Entry.objects.all()
        if (game := request.GET.get("game")) is not None:
            entries = entries.filter(game=game) if game.isprintable() else entries.none()
        return entries.filter(kind=Kind.RULE) if request.GET.get("field_name") == "parent" else entries
