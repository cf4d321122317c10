"""How entries are shown, once `api.reading.rows` has read them with their relations."""

from collections.abc import Callable
from functools import cache
from operator import attrgetter
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from rulesref.library.models import Authority, Entry, Kind

CELL = {"type": ["string", "number", "boolean", "null"]}
WORDS = {"type": "array", "items": {"type": "string"}}


def _ids(source: str, help_text: str) -> Any:
    return serializers.ListField(
        source=source, child=serializers.CharField(), read_only=True, help_text=help_text
    )


class QuotedRuleSerializer(serializers.Serializer[Any]):
    """The stored entry that a ruling rests on."""

    id = serializers.CharField()
    kind = serializers.ChoiceField(Kind.values)
    number = serializers.CharField()
    title = serializers.CharField()
    text = serializers.CharField()
    authority = serializers.ChoiceField(Authority.values)
    source = serializers.CharField()  # type: ignore[assignment]
    url = serializers.CharField()


class EntrySerializer(serializers.ModelSerializer[Entry]):
    game = serializers.CharField(source="game_id", read_only=True)
    variant = serializers.CharField(source="variant_slug", read_only=True, allow_null=True)
    parent = serializers.CharField(source="parent_id", read_only=True, allow_null=True)  # type: ignore[assignment]
    replaces = _ids("replaces_ids", "The entries that it replaces under its variant.")
    url = serializers.CharField(source="api_path", read_only=True)

    class Meta:
        model = Entry
        fields: tuple[str, ...] = (
            *("id", "game", "variant", "kind", "number", "title", "text"),
            *("authority", "source", "page", "parent", "replaces", "url"),
        )
        read_only_fields = fields

    def to_representation(self, instance: Entry) -> dict[str, Any]:
        # Every value is JSON already, so one call gathers them all, without a field-by-field conversion.
        names, values = _sources(type(self))
        return dict(zip(names, values(instance), strict=True))


@cache
def _sources(serializer: type[EntrySerializer]) -> tuple[list[str], Callable[[Entry], Any]]:
    fields = serializer().fields
    return list(fields), attrgetter(*(str(field.source) for field in fields.values()))


class LinkedEntrySerializer(EntrySerializer):
    rules = _ids("link_ids", "The entries that it concerns.")

    class Meta(EntrySerializer.Meta):
        fields = (*EntrySerializer.Meta.fields, "rules")


class ClarificationSerializer(LinkedEntrySerializer):
    """A question (`title`) and its answer (`text`)."""


class TipSerializer(LinkedEntrySerializer):
    """Advice, never a ruling."""


@extend_schema_field({"type": "object", "additionalProperties": WORDS})
class AliasesField(serializers.JSONField):
    pass


class TermSerializer(LinkedEntrySerializer):
    """A glossary word (`title`) and its meaning (`text`)."""

    aliases = AliasesField(read_only=True, help_text="Other words for it, by language code.")

    class Meta(LinkedEntrySerializer.Meta):
        fields = (*LinkedEntrySerializer.Meta.fields, "aliases")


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
    see = _ids("link_ids", "Its cross-references.")

    class Meta(EntrySerializer.Meta):
        fields = (*EntrySerializer.Meta.fields, "see")


class RuleDetailSerializer(RuleSerializer):
    children = _ids("child_ids", "The rules directly under it.")
    replaced_by = _ids("replaced_by_ids", "The variants' entries that replace it.")
    clarifications = ClarificationSerializer(many=True, read_only=True)

    class Meta(RuleSerializer.Meta):
        fields = (*RuleSerializer.Meta.fields, "children", "replaced_by", "clarifications")

    def to_representation(self, instance: Entry) -> dict[str, Any]:
        detail = super().to_representation(instance)
        detail["clarifications"] = list(map(_CLARIFICATION.to_representation, detail["clarifications"]))
        return detail


_CLARIFICATION = ClarificationSerializer()
