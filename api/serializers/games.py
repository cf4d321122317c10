"""How games and their variants are shown."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from api.serializers.entries import QuotedRuleSerializer
from rulesref.library.models import Game, Variant, slug_of
from rulesref.referee import service as referee


class VariantSerializer(serializers.ModelSerializer[Variant]):
    slug = serializers.CharField(read_only=True)
    aliases = serializers.ListField(child=serializers.CharField(), read_only=True)
    based_on = serializers.SerializerMethodField(help_text="The variant that house rules build on.")
    options = serializers.DictField(child=serializers.CharField(), read_only=True)

    class Meta:
        model = Variant
        fields = ("slug", "name", "summary", "aliases", "author", "kind", "based_on", "options")
        read_only_fields = fields

    def get_based_on(self, variant: Variant) -> str | None:
        return slug_of(variant.based_on_id) if variant.based_on_id else None


class CreditSerializer(serializers.Serializer[Any]):
    title = serializers.CharField()
    url = serializers.CharField()
    note = serializers.CharField()


class GameSerializer(serializers.ModelSerializer[Game]):
    id = serializers.CharField(source="slug", read_only=True, help_text="The same as `slug`.")
    aliases = serializers.ListField(child=serializers.CharField(), read_only=True)
    sources = CreditSerializer(many=True, read_only=True)
    variants = VariantSerializer(many=True, read_only=True)
    referee = serializers.SerializerMethodField(help_text="Whether an engine judges its moves.")
    has_checklists = serializers.BooleanField(read_only=True)
    has_scorepad = serializers.BooleanField(read_only=True, help_text="Whether `score` uses a scorepad.")

    class Meta:
        model = Game
        fields: tuple[str, ...] = (
            *("id", "slug", "name", "summary", "aliases", "designer", "publisher", "year"),
            *(
                "min_players",
                "max_players",
                "sources",
                "variants",
                "referee",
                "revision",
                "has_checklists",
                "has_scorepad",
                "private",
                "takes_questions",
            ),
        )
        read_only_fields = fields

    def get_referee(self, game: Game) -> bool:
        return referee.has_referee(game.slug)


class OptionValueSerializer(serializers.Serializer[Any]):
    value = serializers.CharField()
    meaning = serializers.CharField()


class OptionSerializer(serializers.Serializer[Any]):
    """A disputed reading that a request can choose through `options`."""

    name = serializers.CharField()
    question = serializers.CharField()
    default = serializers.CharField()
    values = OptionValueSerializer(many=True)
    variants = serializers.ListField(
        child=serializers.CharField(allow_null=True), help_text="Where it applies; null is the base game."
    )
    rule = QuotedRuleSerializer()


class ExampleSerializer(serializers.Serializer[Any]):
    """A ready-made request for the game's `validate` route, which describes its position and move."""

    id = serializers.CharField()
    title = serializers.CharField()
    dispute = serializers.BooleanField(help_text="Whether it is a classic dispute.")
    illustrates = serializers.ListField(child=serializers.CharField(), help_text="The slugs of those rules.")
    variant = serializers.CharField(allow_null=True)
    options = serializers.DictField(child=serializers.CharField())
    position = serializers.DictField()
    move = serializers.DictField()
    verdict = serializers.ChoiceField(["legal", "illegal", "undetermined"])


class GameDetailSerializer(GameSerializer):
    options = serializers.SerializerMethodField()
    examples = ExampleSerializer(many=True, read_only=True)

    class Meta(GameSerializer.Meta):
        fields = (*GameSerializer.Meta.fields, "options", "examples")

    @extend_schema_field(OptionSerializer(many=True))
    def get_options(self, game: Game) -> list[dict[str, Any]]:
        return referee.options(game.slug, scope=self.context["view"].scope)
