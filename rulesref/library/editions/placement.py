"""Decides which document a file is the next edition of."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import count

from rulesref.importers.assembling import name_from
from rulesref.library.documents import document_slug, find_document
from rulesref.library.editions.matching import match_entries
from rulesref.library.editions.past import Past
from rulesref.library.editions.questions import is_errata, may_be_questions
from rulesref.library.models import EDITED_SOURCE, Kind, Origin
from rulesref.library.snapshot import DOCUMENT_DEFAULTS, Record

Entries = Mapping[str, Record]


@dataclass(slots=True)
class Placement:
    follows: list[str] = field(default_factory=list)
    """The stored documents whose entries the file may change."""
    slug: str | None = None
    """The document that takes its entries, unless they name several sources."""
    document: Record = field(default_factory=dict)
    is_questions: bool = False
    """It is a file of questions, and not a rulebook that has some."""
    joins_rulebook: bool = False
    """It is one under a rulebook's name, where its headings would be taken for that book's rules."""


def in_named_document(
    past: Past, new: Entries, filename: str, document: str | None, variant: str | None
) -> Placement:
    """The document of that name, or else the variant's. It is made if need be."""
    documents = past.stored.documents
    name = document or past.stored.variants.get(variant or "", {}).get("name") or name_from(variant or "")
    if document:
        slug = find_document(documents, name)
    else:
        # Another document's name may happen to be the variant's.
        own = {
            s: d for s, d in documents.items() if any(e["variant"] == variant for e in past.held[s].values())
        }
        slug = variant if variant in own else find_document(own, name)
        name = _free(name, documents, filename)
    record = documents[slug] if slug else DOCUMENT_DEFAULTS | {"name": name}
    held = past.held[slug] if slug else {}
    is_next_edition = _recognises(new, held) or (is_errata(new, filename) and is_errata(held))
    is_questions = may_be_questions(new, filename) and not is_next_edition
    joins_rulebook = is_questions and bool(_rules(held)) and not may_be_questions(held)
    follows, slug = [slug] if slug else [], slug or document_slug(document or variant or "", documents)
    return Placement(follows, slug, record | {"named": True}, is_questions, joins_rulebook)


def in_unnamed_document(past: Past, new: Entries, filename: str) -> Placement:
    """A file with rules follows the rulebook. One without follows the unnamed sheet that has its kinds."""
    documents = past.stored.documents
    imported = [slug for slug, record in documents.items() if is_imported(past, slug)]
    with_rules = [slug for slug in imported if _rules(past.held[slug])]
    sources = {record["source"] for record in new.values()}
    is_questions = may_be_questions(new, filename)
    if is_questions:
        follows = [slug for slug in with_rules if _recognises(new, past.held[slug])]
        is_questions = not follows
    else:
        follows = _rulebook(past, new, with_rules) if _rules(new) else []
    if is_questions or not _rules(new):
        kinds = {record["kind"] for record in new.values()}
        sheets = [slug for slug in imported if slug not in with_rules]
        follows = [slug for slug in sheets if documents[slug]["name"] in sources] or [
            slug
            for slug in sheets
            if not documents[slug]["named"]
            and Origin.SHIPPED not in past.origins(slug)
            and any(record["kind"] in kinds for record in past.held[slug].values())
        ]
    if len(sources) > 1:
        follows += [slug for slug in imported if documents[slug]["name"] in sources and slug not in follows]
        return Placement(follows, is_questions=is_questions)
    name = _free(sources.pop(), {s: documents[s] for s in imported if s not in follows}, filename)
    namesakes = [slug for slug in follows if documents[slug]["name"] == name]
    if slug := max(namesakes or follows, key=lambda slug: len(past.held[slug]), default=None):
        record = documents[slug] if documents[slug]["named"] else documents[slug] | {"name": name}
        return Placement(follows, slug, record, is_questions)
    slug = next((slug for slug, record in documents.items() if record["name"] == name), None)
    return Placement(
        [], slug or document_slug(name, documents), DOCUMENT_DEFAULTS | {"name": name}, is_questions
    )


def as_export(past: Past, new: Entries) -> Placement:
    """An exported sheet follows the documents that it has entries of, and all that are unnamed."""
    sources = {record["source"] for record in new.values()}
    return Placement(
        [
            slug
            for slug, record in past.stored.documents.items()
            if not record["named"] or record["name"] in sources or past.held[slug].keys() & new.keys()
        ]
    )


def is_imported(past: Past, document: str) -> bool:
    return bool(past.origins(document)) and past.stored.documents[document]["name"] != EDITED_SOURCE


def _rulebook(past: Past, new: Entries, with_rules: list[str]) -> list[str]:
    """The unnamed documents with rules or, failing those, the first named one with base rules."""
    books = [s for s in with_rules if not may_be_questions(past.held[s]) or _recognises(new, past.held[s])]
    unnamed = [slug for slug in books if not past.stored.documents[slug]["named"]]
    base = [slug for slug in books if any(not rule["variant"] for rule in _rules(past.held[slug]).values())]
    return unnamed or base[:1]


def _recognises(new: Entries, stored: Entries) -> bool:
    """Whether the file has at least half of a document's rules."""
    old, rules = ({s: e | {"variant": None} for s, e in _rules(each).items()} for each in (stored, new))
    worded = {slug for slug, rule in old.items() if rule["text"]} or old.keys()
    return bool(old and rules) and 2 * len(worded & {*match_entries(rules, [old], {}).values()}) >= len(
        worded
    )


def _rules(entries: Entries) -> dict[str, Record]:
    return {slug: record for slug, record in entries.items() if record["kind"] == Kind.RULE}


def _free(name: str, others: Entries, filename: str) -> str:
    """A FAQ or an expansion often has the rulebook's title."""
    taken = {record["name"] for record in others.values()}
    names = (f"{name} ({filename if n == 1 and filename != name else n})" if n else name for n in count())
    return next(each for each in names if each not in taken)
