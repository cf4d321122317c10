"""Keeps a snapshot's documents in step with the sources of its entries."""

from collections import defaultdict
from collections.abc import Container, Mapping

from rulesref.languages import ENGLISH, detect_language
from rulesref.library.snapshot import DOCUMENT_DEFAULTS, Record, Snapshot, free_name, suggest_slug
from rulesref.packs.schema import MAX_SLUG

LANGUAGE_SAMPLE = 200
"""How many entries, spread over a document, tell its language."""
MIN_DETECTED = 100
"""With fewer characters, English may only mean unsure, and the game's first document gives the language."""


def documents_of(entries: Mapping[str, Record], known: Mapping[str, Record]) -> dict[str, Record]:
    """One document for each source: the known ones in their order, then new ones, with their languages."""
    held = by_source(entries)
    documents = {}
    for slug, record in known.items():
        if (own := held.pop(record["name"], None)) is not None:
            documents[slug] = record if record["language"] else record | {"language": _language(own, known)}
    for name, own in held.items():
        record = DOCUMENT_DEFAULTS | {"name": name, "language": _language(own, documents)}
        documents[document_slug(name, {*known, *documents})] = record
    return documents


def in_one_language(entries: Mapping[str, Record], known: Mapping[str, Record]) -> dict[str, Record]:
    """The known documents and one for each new source, in the language of the whole unless they have one.

    That suits a shipped pack, whose many short sources would each need the detector, which is slow to load.
    """
    language, documents = _language(entries, {}), dict(known)
    for name in by_source(entries):
        if all(record["name"] != name for record in known.values()):
            documents[document_slug(name, documents)] = DOCUMENT_DEFAULTS | {"name": name}
    return {slug: record | {"language": record["language"] or language} for slug, record in documents.items()}


def under_stored_slugs(declared: Mapping[str, Record], stored: Mapping[str, Record]) -> dict[str, Record]:
    """A pack's documents joined with the stored ones of the same names. What the pack declares wins."""
    slugs = {record["name"]: slug for slug, record in stored.items()}
    joined = dict(stored)
    for wanted, record in declared.items():
        slug = slugs.get(record["name"]) or free_name(wanted, joined, MAX_SLUG)
        joined[slug] = joined.get(slug, record) | {name: value for name, value in record.items() if value}
    return joined


def document_slug(name: str, taken: Container[str]) -> str:
    return free_name(suggest_slug(name) or "document", taken, MAX_SLUG)


def find_document(documents: Mapping[str, Record], name: str) -> str | None:
    """The slug of the document with this name, or else this name in another case, or else this slug."""
    alike = [slug for slug, record in documents.items() if record["name"].casefold() == name.casefold()]
    exact = [slug for slug in alike if documents[slug]["name"] == name]
    return next(iter(exact or alike), name if name in documents else None)


def by_source(entries: Mapping[str, Record]) -> dict[str, dict[str, Record]]:
    held: defaultdict[str, dict[str, Record]] = defaultdict(dict)
    for slug, record in entries.items():
        held[record["source"]][slug] = record
    return dict(held)


def by_document(snapshot: Snapshot) -> dict[str, dict[str, Record]]:
    """The entries of each document, by its slug."""
    held = by_source(snapshot.entries)
    return {slug: held.get(record["name"], {}) for slug, record in snapshot.documents.items()}


def _language(entries: Mapping[str, Record], others: Mapping[str, Record]) -> str:
    sample = list(entries.values())[:: 1 + len(entries) // LANGUAGE_SAMPLE]
    text = "\n".join(f"{record['title']} {record['text'][:300]}" for record in sample)
    usual = next((record["language"] for record in others.values() if record["language"]), "")
    detected = detect_language(text)
    return usual if usual and detected == ENGLISH and len(text) < MIN_DETECTED else detected
