"""The bodies of writes. They use the names that reads return, so a body that was read can be sent back."""

from collections.abc import Mapping
from typing import Any, ClassVar

from rest_framework import serializers

from api.serializers.entries import AliasesField, RowsField
from rulesref.library.models import MAX_ID, Authority, VariantKind
from rulesref.packs.schema import MAX_ASKED, MAX_NAME, MAX_NUMBER, MAX_PHRASING, MAX_SLUG, SLUG_PATTERN
from rulesref.problems import unknown

MAX_LINKS = 1000


class Text(serializers.CharField):
    """Takes only strings: as a JSON number, rule 1.10 would arrive as 1.1."""

    default_error_messages = {"invalid": "Input should be a string, in quotation marks."}

    def __init__(self, **options: Any) -> None:
        options = {"required": False, "allow_blank": True, "trim_whitespace": False} | options
        super().__init__(**options)

    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str):
            self.fail("invalid")
        return super().to_internal_value(data)


def _ids(help_text: str, source: str | None = None) -> Any:
    child = Text(max_length=MAX_ID, allow_blank=False)
    return serializers.ListField(
        child=child, source=source, required=False, max_length=MAX_LINKS, help_text=help_text
    )


def _words() -> Any:
    return serializers.ListField(child=Text(), required=False, help_text="Other names for it.")


def _whole_number(low: int, high: int) -> Any:
    return serializers.IntegerField(required=False, allow_null=True, min_value=low, max_value=high)


class Body(serializers.Serializer[Any]):
    """Refuses unknown fields, which are most often misspelt ones."""

    ignored: ClassVar[tuple[str, ...]] = ()
    """What reads return and writes cannot set."""

    def run_validation(self, data: Any = serializers.empty) -> Any:
        if data is None:
            raise serializers.ValidationError({"non_field_errors": ["Input should be an object."]})
        return super().run_validation(data)

    def to_internal_value(self, data: Any) -> Any:
        if not isinstance(data, Mapping):
            raise serializers.ValidationError({"non_field_errors": ["Input should be an object."]})
        if strange := [name for name in data if name not in self.fields and name not in self.ignored]:
            raise serializers.ValidationError(
                {name: [unknown("field", name, self.fields)] for name in strange[:5]}
            )
        return super().to_internal_value(data)


class EntryEdit(Body):
    ignored = (
        "url",
        "children",
        "replaced_by",
        "clarifications",
        "notice",
        "printed",
        "page_image",
        "ocr",
        "checklists",
        "examples",
    )
    links_name = "rules"

    id = Text(max_length=MAX_ID, help_text="Permanent, as `game:slug`. Left out, it is made of the words.")
    game = Text(max_length=MAX_SLUG, help_text="The game's slug. A new entry needs it.")
    kind = Text(help_text="If given, it must be this route's kind.")
    variant = Text(allow_null=True, help_text="The slug of the variant or house rules that it belongs to.")
    number = Text(max_length=MAX_NUMBER)
    title = Text()
    text = Text()
    authority = serializers.ChoiceField(
        Authority.values, required=False, help_text="A new entry is `editorial` unless this says otherwise."
    )
    source = Text(help_text="The document that it comes from.")  # type: ignore[assignment]
    page = _whole_number(1, 100_000)
    parent = Text(allow_null=True, help_text="The id of the rule that it stands under.")  # type: ignore[assignment]
    replaces = _ids("The entries that it replaces under its variant. With no variant, it is an erratum.")
    amends = _ids("The entries on the same subject that it comes before. They stay in force.")
    proposed = _ids("What an import guessed that it amends. To decline a guess, leave it out.")
    outdated = serializers.BooleanField(
        required=False, help_text="False says that it still holds. Only an import sets it."
    )
    date = Text(help_text="As 2024-03-05, 2024-03 or 2024. A new clarification gets today's.")
    given_by = Text(max_length=MAX_NAME, help_text="Who gave this ruling.")
    asked = serializers.ListField(
        child=Text(max_length=MAX_PHRASING),
        required=False,
        max_length=MAX_ASKED,
        help_text="The ways in which players ask for it: searched, and never rule text.",
    )


class RuleEdit(EntryEdit):
    """A rule. Fields that are left out keep their values."""

    links_name = "see"

    see = _ids("Its cross-references.", "links")


class LinkedEntryEdit(EntryEdit):
    """A clarification (`title` asks, `text` answers) or a tip. Fields that are left out keep their values."""

    rules = _ids("The entries that it concerns.", "links")


class TermEdit(LinkedEntryEdit):
    """A glossary word (`title`) and its meaning (`text`). Fields that are left out keep their values."""

    aliases = AliasesField(required=False, help_text="Other words for it, by language code.")
    attributes = serializers.DictField(child=Text(), required=False, help_text="A card's other facts.")


class ColumnEdit(Body):
    key = Text(required=True, allow_blank=False, max_length=MAX_SLUG)
    label = Text(required=True)  # type: ignore[assignment]
    type = serializers.ChoiceField(["text", "integer", "number", "boolean"], required=False)
    blank = Text(help_text="What an empty cell means.")


class ScoringTableEdit(LinkedEntryEdit):
    """A table. Fields that are left out keep their values."""

    text = Text(help_text="Stands for `note` when that is left out, and is otherwise ignored.")
    note = Text()
    columns = ColumnEdit(many=True, required=False)
    rows = RowsField(required=False)


class CreditEdit(Body):
    title = Text(required=True)
    url = Text()
    note = Text()


class Named(Body):
    slug = serializers.RegexField(
        SLUG_PATTERN,
        required=False,
        max_length=MAX_SLUG,
        help_text="Permanent. Left out, it is made of the name.",
        error_messages={"invalid": "Use small letters and digits, with single hyphens between them."},
    )
    name = Text(allow_blank=False, max_length=MAX_NAME, help_text="A new one needs it.")
    summary = Text()
    aliases = _words()


class GameEdit(Named):
    """A game's details. Fields that are left out keep their values."""

    ignored = ("variants", "referee", "revision", "options", "examples", "has_checklists", "has_scorepad")

    id = Text(max_length=MAX_SLUG, help_text="The same as `slug`.")
    designer = Text()
    publisher = Text()
    year = _whole_number(-9_999, 9_999)
    min_players = _whole_number(0, 100_000)
    max_players = _whole_number(0, 100_000)
    sources = CreditEdit(many=True, required=False)
    takes_questions = serializers.BooleanField(required=False, help_text="Players can ask its judge.")
    private = serializers.BooleanField(
        required=False, help_text="Only a login, a token or a guest link shows it."
    )


class VariantEdit(Named):
    """A variant, or house rules. Fields that are left out keep their values."""

    author = Text()
    kind = serializers.ChoiceField(
        VariantKind.values, required=False, help_text="A new one is `house-rules`."
    )
    based_on = Text(
        allow_null=True, allow_blank=False, help_text="The slug of the variant that it builds on."
    )
    options = serializers.DictField(child=Text(), required=False, help_text="Engine options that it presets.")


class Restore(Body):
    version = serializers.IntegerField(
        required=False,
        min_value=1,
        max_value=2**53,
        help_text="From its history. Left out, undo its deletion.",
    )
