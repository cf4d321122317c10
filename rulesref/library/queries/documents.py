"""A game's documents, with what they hold."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Count, QuerySet

from rulesref.library import documents as names
from rulesref.library.models import Document, Edition, slug_of
from rulesref.library.queries.scope import Scope
from rulesref.problems import NotFound, unknown


@dataclass(frozen=True, slots=True)
class DocumentRow:
    slug: str
    name: str
    language: str
    date: str
    entry_count: int
    variant: str | None
    """The variant that holds all its entries, if one does."""
    editions: list[int]


def game_documents(scope: Scope, game: str) -> QuerySet[Document]:
    """Raises NotFound for an unknown game."""
    return scope.game(game).documents.all()


def find_document(documents: QuerySet[Document], name: str) -> Document:
    """The one with this slug or this name. Raises NotFound."""
    known = {document.slug: document for document in documents}
    slug = (
        name if name in known else names.find_document({s: {"name": d.name} for s, d in known.items()}, name)
    )
    if slug is None:
        raise NotFound(unknown("document", name, known))
    return known[slug]


def document_editions(scope: Scope, document: Document) -> list[Edition]:
    """The editions that changed it, oldest first."""
    return [edition for edition in scope.editions(document.game_id) if document.slug in edition.documents]


def describe(scope: Scope, game: str, documents: Sequence[Document]) -> list[DocumentRow]:
    entries = scope.entries().filter(game=game, source__in=[document.name for document in documents])
    counts: dict[str, dict[str | None, int]] = {document.name: {} for document in documents}
    for source, variant, count in entries.order_by().values_list("source", "variant").annotate(Count("id")):
        counts[source][variant and slug_of(variant)] = count
    editions = list(scope.editions(game).values_list("number", "documents"))
    return [
        DocumentRow(
            document.slug,
            document.name,
            document.language,
            document.date,
            entry_count=sum(counts[document.name].values()),
            variant=next(iter(counts[document.name])) if len(counts[document.name]) == 1 else None,
            editions=[number for number, slugs in editions if document.slug in slugs],
        )
        for document in documents
    ]
