"""How the changes since a revision are shown."""

from typing import Any

from rest_framework import serializers

from api.serializers.entries import LIST_SERIALIZERS
from api.serializers.games import GameSerializer
from api.serializers.rulebook import EntriesOfKind
from rulesref.library.models import Kind
from rulesref.library.queries.updates import Updates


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

    def get_fields(self) -> dict[str, Any]:
        lists = {f"{kind.name.lower()}s": EntriesOfKind(kind, LIST_SERIALIZERS[kind]()) for kind in Kind}
        return super().get_fields() | lists
