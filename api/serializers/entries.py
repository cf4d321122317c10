"""How entries are shown, from the rows that the read layer gives."""

from collections.abc import Callable
from dataclasses import asdict
from functools import cache
from operator import attrgetter
from typing import Any, get_args

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from rulesref.library.models import Authority, Entry, Kind
from rulesref.library.queries.in_force import Notice, NoticeCode

CELL = {"type": ["string", "number", "boolean", "null"]}
WORDS = {"type": "array", "items": {"type": "string"}}


def _strings(source: str | None, help_text: str) -> Any:
    return serializers.ListField(
        source=source, child=serializers.CharField(), read_only=True, help_text=help_text
    )


class QuotedRuleSerializer(serializers.Serializer[Any]):
    """The stored entry that a ruling rests on."""

    id = serializers.CharField()
    kind = serializers.ChoiceField(Kind.values)
    variant = serializers.CharField(allow_null=True)
    number = serializers.CharField()
    title = serializers.CharField()
    text = serializers.CharField()
    authority = serializers.ChoiceField(Authority.values)
    label = serializers.CharField(help_text="Whose word it is, as a player should be told.")  # type: ignore[assignment]
    source = serializers.CharField()  # type: ignore[assignment]
    url = serializers.CharField()


class NoticeSerializer(serializers.Serializer[Notice]):
    """Why an entry may not be true at this table."""

    code = serializers.ChoiceField(get_args(NoticeCode))
    message = serializers.CharField()
    see = serializers.CharField(allow_null=True, help_text="The id of the entry to read instead.")


class OfferedChecklistSerializer(serializers.Serializer[Any]):
    """A checklist that judges moves by this entry. POST answers to its `url`."""

    id = serializers.CharField()
    title = serializers.CharField()
    url = serializers.CharField()


class OfferedExampleSerializer(serializers.Serializer[Any]):
    """One of the ready-made `examples` in the game's detail."""

    id = serializers.CharField()
    title = serializers.CharField()
    verdict = serializers.CharField(help_text="`legal`, `illegal` or `undetermined`.")


class PrintedSerializer(serializers.Serializer[Any]):
    title = serializers.CharField()
    text = serializers.CharField()


class EntrySerializer(serializers.ModelSerializer[Entry]):
    game = serializers.CharField(source="game_id", read_only=True)
    variant = serializers.CharField(source="variant_slug", read_only=True, allow_null=True)
    parent = serializers.CharField(source="parent_id", read_only=True, allow_null=True)  # type: ignore[assignment]
    replaces = _strings("replaces_ids", "The entries that it replaces under its variant.")
    url = serializers.CharField(source="api_path", read_only=True)
    asked = _strings(None, "The ways in which players ask for it: searched, and never rule text.")
    outdated = serializers.BooleanField(
        source="is_outdated", read_only=True, help_text="Whether its rule has changed since it was written."
    )

    class Meta:
        model = Entry
        fields: tuple[str, ...] = (
            *("id", "game", "variant", "kind", "number", "title", "text"),
            *("authority", "source", "page", "parent", "replaces", "url"),
            *("date", "given_by", "asked", "outdated"),
        )
        read_only_fields = fields

    def to_representation(self, instance: Any) -> dict[str, Any]:
        # Every value is JSON already, so one call gathers them all, without a field-by-field conversion.
        names, values = _sources(type(self))
        return dict(zip(names, values(instance), strict=True))


@cache
def _sources(serializer: type[EntrySerializer]) -> tuple[list[str], Callable[[Any], Any]]:
    fields = serializer().fields
    return list(fields), attrgetter(*(str(field.source) for field in fields.values()))


class LinkedEntrySerializer(EntrySerializer):
    rules = _strings("link_ids", "The entries that it concerns.")

    class Meta(EntrySerializer.Meta):
        fields = (*EntrySerializer.Meta.fields, "rules")


class ClarificationSerializer(LinkedEntrySerializer):
    """A question (`title`) and its answer (`text`)."""


class RulingSerializer(ClarificationSerializer):
    """A clarification within the detail of the entry that it concerns."""

    notice = NoticeSerializer(read_only=True, allow_null=True)

    class Meta(ClarificationSerializer.Meta):
        fields = (*ClarificationSerializer.Meta.fields, "notice")

    def to_representation(self, instance: Any) -> dict[str, Any]:
        return super().to_representation(instance) | {"notice": instance.notice and asdict(instance.notice)}


class TipSerializer(LinkedEntrySerializer):
    """Advice, never a ruling."""


@extend_schema_field({"type": "object", "additionalProperties": WORDS})
class AliasesField(serializers.JSONField):
    pass


class TermSerializer(LinkedEntrySerializer):
    """A glossary word (`title`) and its meaning (`text`)."""

    aliases = AliasesField(read_only=True, help_text="Other words for it, by language code.")
    attributes = serializers.DictField(
        child=serializers.CharField(), read_only=True, help_text="A card's other facts, such as its cost."
    )

    class Meta(LinkedEntrySerializer.Meta):
        fields = (*LinkedEntrySerializer.Meta.fields, "aliases", "attributes")


class ColumnSerializer(serializers.Serializer[Any]):
    key = serializers.CharField()
    label = serializers.CharField()  # type: ignore[assignment]
    type = serializers.ChoiceField(["text", "integer", "number", "boolean"])
    blank = serializers.CharField(help_text="What an empty cell means.")


@extend_schema_field({"type": "array", "items": {"type": "object", "additionalProperties": CELL}})
class RowsField(serializers.JSONField):
    pass


class ScoringTableSerializer(LinkedEntrySerializer):
    """Typed rows, keyed by column."""

    text = serializers.CharField(source="full_text", read_only=True, help_text="The note and rows in words.")
    note = serializers.CharField(source="text", read_only=True)
    columns = ColumnSerializer(many=True, read_only=True)
    rows = RowsField(read_only=True)

    class Meta(LinkedEntrySerializer.Meta):
        fields = (*LinkedEntrySerializer.Meta.fields, "note", "columns", "rows")


class RuleSerializer(EntrySerializer):
    see = _strings("link_ids", "Its cross-references.")

    class Meta(EntrySerializer.Meta):
        fields = (*EntrySerializer.Meta.fields, "see")


class DetailSerializer(EntrySerializer):
    """What the detail of any kind adds to its place in a list."""

    amends = _strings(
        "amends_ids", "The entries on the same subject that it comes before. They stay in force."
    )
    proposed = _strings("proposed_ids", "What an import guessed that it amends, for an editor to settle.")
    replaced_by = _strings("replaced_by_ids", "The errata and the variants' entries that replace it.")
    notice = NoticeSerializer(
        read_only=True, allow_null=True, help_text="As it stands under `variant`, or else its own."
    )
    printed = PrintedSerializer(
        read_only=True, allow_null=True, help_text="Its wording before it was edited."
    )
    page_image = serializers.CharField(
        read_only=True,
        allow_null=True,
        help_text="For an entry from a PDF, the path of a picture of its page.",
    )
    clarifications = RulingSerializer(many=True, read_only=True, help_text="The rulings on it.")
    checklists = OfferedChecklistSerializer(many=True, read_only=True)
    examples = OfferedExampleSerializer(many=True, read_only=True, help_text="Those that illustrate it.")

    FIELDS = (
        "checklists",
        "examples",
        "amends",
        "proposed",
        "replaced_by",
        "notice",
        "printed",
        "page_image",
        "ocr",
        "clarifications",
    )

    def to_representation(self, instance: Any) -> dict[str, Any]:
        detail = super().to_representation(instance)
        detail["clarifications"] = list(map(_RULING.to_representation, detail["clarifications"]))
        detail["notice"] = instance.notice and asdict(instance.notice)
        return detail


class RuleDetailSerializer(DetailSerializer, RuleSerializer):
    """A rule, with its clarifications."""

    children = _strings("child_ids", "The rules directly under it.")

    class Meta(RuleSerializer.Meta):
        fields = (*RuleSerializer.Meta.fields, "children", *DetailSerializer.FIELDS)


class ClarificationDetailSerializer(DetailSerializer, ClarificationSerializer):
    """A question (`title`) and its answer (`text`)."""

    class Meta(ClarificationSerializer.Meta):
        fields = (*ClarificationSerializer.Meta.fields, *DetailSerializer.FIELDS)


class ScoringTableDetailSerializer(DetailSerializer, ScoringTableSerializer):
    """Typed rows, keyed by column."""

    class Meta(ScoringTableSerializer.Meta):
        fields = (*ScoringTableSerializer.Meta.fields, *DetailSerializer.FIELDS)


class TermDetailSerializer(DetailSerializer, TermSerializer):
    """A glossary word or a card (`title`) and its meaning (`text`), with the rulings on it."""

    class Meta(TermSerializer.Meta):
        fields = (*TermSerializer.Meta.fields, *DetailSerializer.FIELDS)


class TipDetailSerializer(DetailSerializer, TipSerializer):
    """Advice, never a ruling."""

    class Meta(TipSerializer.Meta):
        fields = (*TipSerializer.Meta.fields, *DetailSerializer.FIELDS)


_RULING = RulingSerializer()

LIST_SERIALIZERS: dict[str, type[EntrySerializer]] = {
    Kind.RULE: RuleSerializer,
    Kind.CLARIFICATION: ClarificationSerializer,
    Kind.SCORING_TABLE: ScoringTableSerializer,
    Kind.TERM: TermSerializer,
    Kind.TIP: TipSerializer,
}
