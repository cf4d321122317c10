"""How a game's whole rulebook is shown."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from api.serializers.entries import NoticeSerializer
from rulesref.library.models import Authority, Kind
from rulesref.library.queries.rulebook import Node, Rulebook


class RulebookEntrySerializer(serializers.Serializer[Node]):
    id = serializers.CharField(source="entry.id")
    variant = serializers.CharField(source="entry.variant_slug", allow_null=True)
    number = serializers.CharField(source="entry.number")
    title = serializers.CharField(source="entry.title")
    text = serializers.CharField(source="entry.full_text")
    authority = serializers.ChoiceField(Authority.values, source="entry.authority")
    source = serializers.CharField(source="entry.source")  # type: ignore[assignment]
    page = serializers.IntegerField(source="entry.page", allow_null=True)
    see = serializers.ListField(child=serializers.CharField(), source="links")
    replaces = serializers.ListField(child=serializers.CharField())
    url = serializers.CharField(source="entry.api_path")
    date = serializers.CharField(source="entry.date")
    given_by = serializers.CharField(source="entry.given_by")
    notice = NoticeSerializer(allow_null=True)


class RulebookRuleSerializer(RulebookEntrySerializer):
    clarifications = serializers.SerializerMethodField(help_text="Ids in the rulebook's `clarifications`.")
    children = serializers.SerializerMethodField()

    def get_clarifications(self, node: Node) -> list[str]:
        return [clarification.entry.id for clarification in node.clarifications]

    @extend_schema_field({"type": "array", "items": {"$ref": "#/components/schemas/RulebookRule"}})
    def get_children(self, node: Node) -> list[dict[str, Any]]:
        return [self.to_representation(child) for child in node.children]


class RulebookSerializer(serializers.Serializer[Rulebook]):
    """Everything in force in the base game or under some variants."""

    game = serializers.CharField(source="game.slug")
    variant = serializers.CharField(allow_null=True, help_text="The variants in play, separated by commas.")
    rules = RulebookRuleSerializer(many=True, help_text="The top of the tree.")

    def get_fields(self) -> dict[str, Any]:
        others = [kind for kind in Kind if kind != Kind.RULE]
        return super().get_fields() | {
            f"{kind.name.lower()}s": EntriesOfKind(kind, RulebookEntrySerializer()) for kind in others
        }


class EntriesOfKind(serializers.ListSerializer[Any]):
    def __init__(self, kind: str, child: serializers.Serializer[Any]) -> None:
        super().__init__(child=child)
        self.kind = kind

    def get_attribute(self, instance: Any) -> Any:
        return instance.of_kind(self.kind)
