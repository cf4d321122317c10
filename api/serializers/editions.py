"""How editions, changes, versions and import reports are shown."""

from typing import Any

from rest_framework import serializers

from rulesref.library.editions.diff import Change, Changes, Span
from rulesref.library.editions.report import Link, Report
from rulesref.library.editions.rollback import Rollback
from rulesref.library.models import Action, Edition, Kind, Origin, Version


def _lines(help_text: str) -> Any:
    return serializers.ListField(child=serializers.CharField(), help_text=help_text)


class EditionSerializer(serializers.Serializer[Edition]):
    number = serializers.IntegerField()
    label = serializers.CharField(help_text="The file that it came from.")  # type: ignore[assignment]
    origin = serializers.ChoiceField(Origin.values)
    created = serializers.DateTimeField()
    entry_count = serializers.IntegerField()
    notes = _lines("What was done about edits when it arrived.")
    documents = _lines("The slugs of the documents that it changed.")
    restores = serializers.IntegerField(
        allow_null=True, help_text="For a rollback: the edition that it returns to, or 0 for none."
    )


class SpanSerializer(serializers.Serializer[Span]):
    """A run of words. The spans that are not `removed` join into the new wording."""

    op = serializers.ChoiceField(["same", "removed", "added"])
    text = serializers.CharField()


class ChangeSerializer(serializers.Serializer[Change]):
    """An entry as the later edition has it or, if it was removed, as the earlier one had it."""

    id = serializers.CharField()
    kind = serializers.ChoiceField(Kind.values)
    number = serializers.CharField()
    old_number = serializers.CharField(allow_null=True, help_text="Null if it was added or removed.")
    title = serializers.CharField()
    text = serializers.CharField()
    old_text = serializers.CharField(allow_null=True, help_text="Null if it was added or removed.")
    url = serializers.CharField()
    title_diff = SpanSerializer(many=True, help_text="Empty unless it was reworded.")
    text_diff = SpanSerializer(many=True, help_text="Empty unless it was reworded.")


class ChangeCountsSerializer(serializers.Serializer[Any]):
    added = serializers.IntegerField()
    removed = serializers.IntegerField()
    reworded = serializers.IntegerField()
    renumbered = serializers.IntegerField()
    moved = serializers.IntegerField()


class ChangeListsSerializer(serializers.Serializer[Changes]):
    """An entry can be at once reworded, renumbered and moved."""

    counts = ChangeCountsSerializer()
    added = ChangeSerializer(many=True)
    removed = ChangeSerializer(many=True)
    reworded = ChangeSerializer(many=True)
    renumbered = ChangeSerializer(many=True)
    moved = ChangeSerializer(many=True, help_text="Those that have another parent.")


class ChangesSerializer(ChangeListsSerializer):
    """What differs between two editions. An entry can be at once reworded, renumbered and moved."""

    def get_fields(self) -> dict[str, Any]:
        return {
            "game": serializers.CharField(),
            "from": EditionSerializer(source="old", allow_null=True, help_text="Null for `0` and `current`."),
            "to": EditionSerializer(source="new", allow_null=True, help_text="Null for `current`."),
            **super().get_fields(),
        }


class ReportedLinkSerializer(serializers.Serializer[Link]):
    """From an entry to a rule, each with its first words."""

    id = serializers.CharField()
    title = serializers.CharField()
    rule = serializers.CharField(help_text="The rule's id.")
    rule_title = serializers.CharField()


class RollbackSerializer(serializers.Serializer[Rollback]):
    game = serializers.CharField()
    dry_run = serializers.BooleanField()
    edition = serializers.IntegerField(help_text="The number of the edition that the rollback is.")
    undone = EditionSerializer(many=True)
    summary = serializers.CharField()
    game_removed = serializers.BooleanField(help_text="The import had made the game, so the game is gone.")
    notes = _lines("What was done about edits made since.")
    changes = ChangeListsSerializer()


class ImportReportSerializer(serializers.Serializer[Report]):
    game = serializers.CharField()
    dry_run = serializers.BooleanField()
    edition = serializers.IntegerField(allow_null=True, help_text="Null if the file brought nothing new.")
    summary = serializers.CharField()
    entries = serializers.DictField(
        child=serializers.IntegerField(), help_text="The game's count of each kind."
    )
    skipped = _lines("What was left out of the file, or needs a look.")
    notes = _lines("What was done about edits made here.")
    document = serializers.CharField(allow_null=True, help_text="Its name; null if the file holds several.")
    warning = serializers.CharField(allow_null=True, help_text="Set if over half of a document goes.")
    outdated = ReportedLinkSerializer(many=True, help_text="The rulings whose rule it changes or removes.")
    proposed = ReportedLinkSerializer(
        many=True, help_text="An expansion's rules and the base rules like them."
    )
    changes = ChangeListsSerializer()


class VersionSerializer(serializers.Serializer[Version]):
    """One step in a history. A removal shows the last text."""

    version = serializers.IntegerField(source="id", help_text="What `restore` takes.")
    action = serializers.ChoiceField(
        Action.values, help_text="`offered` is an edition's wording that gave way to an edit."
    )
    origin = serializers.ChoiceField(Origin.values)
    author = serializers.SerializerMethodField(help_text="Shown only to callers with a token that can write.")
    edition = serializers.IntegerField(allow_null=True)
    created = serializers.DateTimeField()
    id = serializers.CharField(source="subject_id", help_text="The id of the entry, variant or game.")
    kind = serializers.CharField(
        help_text="An entry's kind, or `variant`, `game`, `checklist` or `scorepad`."
    )
    number = serializers.CharField()
    title = serializers.CharField()
    text = serializers.CharField()
    content = serializers.DictField(help_text="Every field as it was, naming other entries by slug.")

    def get_author(self, version: Version) -> str | None:
        token = self.context["request"].auth
        return version.author if token and not token.read_only else None
