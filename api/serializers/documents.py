"""A game's documents, and the bodies of the writes that change them."""

from typing import Any

from rest_framework import serializers

from api.serializers.bodies import Body, Text
from rulesref.library.queries.documents import DocumentRow
from rulesref.packs.schema import MAX_NAME, MAX_SLUG

DATE = "As 2024-03-05, 2024-03 or 2024."


class DocumentSerializer(serializers.Serializer[Any]):
    """A rulebook, expansion, FAQ or sheet. Its entries have its name as their `source`."""

    slug = serializers.CharField(help_text="Permanent, even if the name changes.")
    name = serializers.CharField()
    language = serializers.CharField(help_text="A code such as `de`.")
    date = serializers.SerializerMethodField(help_text=f"{DATE} Null if it is not known.")
    entry_count = serializers.IntegerField()
    variant = serializers.CharField(
        allow_null=True, help_text="The variant that holds all its entries, if any."
    )
    editions = serializers.ListField(
        child=serializers.IntegerField(), help_text="The numbers of the game's editions that changed it."
    )

    def get_date(self, document: DocumentRow) -> str | None:
        return document.date or None


class DocumentEdit(Body):
    ignored = ("entry_count", "variant", "editions")

    slug = Text(max_length=MAX_SLUG)
    name = Text(help_text="A new name becomes the `source` of all its entries.")
    language = Text(help_text="A code such as `de`. If empty, it is detected.")
    date = Text(allow_null=True, help_text=DATE)


class Upload(Body):
    file = serializers.FileField(
        allow_empty_file=True,
        help_text="Markdown, text, PDF, HTML, DOCX, CSV, XLSX, YAML or JSON, as its name's ending says.",
    )
    name = Text(max_length=MAX_NAME, help_text="The game's name.")
    document = Text(help_text="Add this document, or its next edition. By default, the game's rulebook.")
    variant = Text(help_text="The slug of the expansion or variant that takes the entries, made if need be.")
    language = Text(help_text="The document's language, such as `de`. By default it is detected.")
    date = Text(help_text=f"The document's date. {DATE}")
    private = serializers.BooleanField(
        default=False, help_text="Make the game private. False changes nothing."
    )
    dry_run = serializers.BooleanField(default=False, help_text="Report what would change; store nothing.")
    overwrite = serializers.BooleanField(default=False, help_text="Let the file win over edits made here.")


class RollbackOptions(Body):
    to = serializers.IntegerField(
        required=False, min_value=0, max_value=10**9, help_text="Undo every import after this edition."
    )
    dry_run = serializers.BooleanField(default=False, help_text="Report what would change; store nothing.")
