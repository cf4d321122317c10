"""How the changes since a revision are shown."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from api.openapi.engines import COMPONENTS
from api.serializers.entries import LIST_SERIALIZERS
from api.serializers.games import GameSerializer
from api.serializers.rulebook import EntriesOfKind
from rulesref.library.models import Kind
from rulesref.library.queries import EVERYTHING
from rulesref.library.queries.aids import aids_of
from rulesref.library.queries.updates import Updates
from rulesref.referee import aids


class UpdatesSerializer(serializers.Serializer[Updates]):
    """The entries that were added or changed, as the lists show them, and the ids of those that went."""

    revision = serializers.CharField(source="game.revision", help_text="Send it as `since` next time.")
    complete = serializers.BooleanField(help_text="True if this is the whole game: drop what you held.")
    game = GameSerializer()
    removed = serializers.ListField(child=serializers.CharField())
    order = serializers.ListField(
        child=serializers.CharField(),
        allow_null=True,
        help_text="Every id in reading order; null if unchanged.",
    )

    checklists = serializers.SerializerMethodField(help_text="All of them; null if unchanged.")
    scorepad = serializers.SerializerMethodField(help_text="As it is now; null if the game has none.")

    @extend_schema_field({"type": ["array", "null"], "items": {"$ref": f"{COMPONENTS}StoredChecklist"}})
    def get_checklists(self, updates: Updates) -> list[dict[str, Any]] | None:
        if updates.checklists is None:
            return None
        return [aids.described_checklist(updates.game.slug, each) for each in updates.checklists]

    @extend_schema_field({"oneOf": [{"$ref": f"{COMPONENTS}StoredScorepad"}, {"type": "null"}]})
    def get_scorepad(self, updates: Updates) -> dict[str, Any] | None:
        game = updates.game.slug
        return aids.scorepad(game, scope=EVERYTHING) if aids_of(EVERYTHING, game).scorepad else None

    def get_fields(self) -> dict[str, Any]:
        lists = {f"{kind.name.lower()}s": EntriesOfKind(kind, LIST_SERIALIZERS[kind]()) for kind in Kind}
        return super().get_fields() | lists
