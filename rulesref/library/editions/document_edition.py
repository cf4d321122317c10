"""Makes a file the next edition of one document, with every other document left as it is."""

from collections.abc import Callable, Container, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from rulesref.importers.assembling import name_from
from rulesref.library.aids import SCOREPAD, aid_of, cited_by
from rulesref.library.documents import document_slug, under_stored_slugs
from rulesref.library.editions.identities import relinked, with_lasting_ids
from rulesref.library.editions.merge import COLLECTED
from rulesref.library.editions.outdated import COMMENTARY
from rulesref.library.editions.past import Past
from rulesref.library.editions.placement import Placement, is_imported
from rulesref.library.editions.proposals import propose
from rulesref.library.editions.store import Incoming, with_printed
from rulesref.library.edits.linking import Linker
from rulesref.library.models import EDITED_SOURCE, Kind, Part, VariantKind
from rulesref.library.snapshot import DEFAULTS, DOCUMENT_DEFAULTS, Key, Record, Snapshot
from rulesref.library.wording import same_wording

EDITIONS_BACK = 5
"""How far to look for the printed wording of an edited rule that the last edition lacks."""

Entries = dict[str, Record]


@dataclass(frozen=True, slots=True, kw_only=True)
class File:
    content: Snapshot
    own_ids: bool
    document: str | None
    variant: str | None
    language: str | None
    date: str

    @property
    def is_named(self) -> bool:
        """Whether the request named its document, outright or by its variant."""
        return bool(self.document or self.variant)


class DocumentEdition:
    """`incoming` is what to merge. `linker` has linked the file's entries, and knows its guesses."""

    def __init__(self, past: Past, file: File, placement: Placement) -> None:
        self.past, self.file, self.placement = past, file, placement
        stored = past.stored
        self.base = {s: e for slug in placement.follows for s, e in next(past.published(slug), {}).items()}
        self.others = {
            slug: record
            for document, held in past.held.items()
            if document not in placement.follows and is_imported(past, document)
            for slug, record in held.items()
            if slug not in self.base
        }
        self.variants = dict(file.content.variants)
        self.new = self._identified(self._in_variant(self._in_document(file.content.entries)))
        self.carried = {slug: record for slug, record in self.base.items() if self._is_carried(slug, record)}
        self.ours = relinked(past, self.new)
        staying = {s: e for s, e in stored.entries.items() if s not in self.base or s in self.carried}
        self.linker = Linker(staying | self.new)
        self._link()
        self._propose()
        self.aids = dict(self._own_aids())
        self.incoming = self._incoming()

    def _own_aids(self) -> Iterator[tuple[Key, Record]]:
        """A pack's checklists and scorepad come with it if the entries that they cite keep their ids.

        An expansion's scorepad does not take the place of the game's.
        """
        stored = self.past.stored.aids
        for key, record in self.file.content.aids.items():
            cited = (slug for slug in cited_by(aid_of(key, record)) if slug in self.file.content.entries)
            if not all(slug in self.new for slug in cited):
                continue
            if not self.file.variant:
                yield key, record
            elif key != SCOREPAD and (key not in stored or stored[key]["variant"] in self.variants):
                own = record["variant"] if record["variant"] in self.variants else self.file.variant
                yield key, record | {"variant": own}

    def _in_document(self, entries: Entries) -> Entries:
        if not self.placement.slug:
            return with_printed(self.past, entries)
        return {
            slug: record | {"source": self.placement.document["name"]} for slug, record in entries.items()
        }

    def _in_variant(self, entries: Entries) -> Entries:
        """A named document stays in its variant. A variant within the file builds on that one."""
        held = {record["variant"] for record in self.base.values()}
        variant = self.file.variant or (held.pop() if self.file.is_named and len(held) == 1 else None)
        if not variant:
            return entries
        if all(record["variant"] for record in entries.values()):
            entries, self.variants = {s: e | {"variant": None} for s, e in entries.items()}, {}
        kind = (
            VariantKind.HOUSE_RULES
            if "house" in variant.replace("_", "-").split("-")
            else VariantKind.EXPANSION
        )
        made = DEFAULTS[Part.VARIANT] | {"name": name_from(variant), "kind": kind.value}
        inner = {
            s: v | {"based_on": v["based_on"] or variant} for s, v in self.variants.items() if s != variant
        }
        self.variants = {variant: self.file.content.variants.get(variant, made)} | inner
        return {slug: record | {"variant": record["variant"] or variant} for slug, record in entries.items()}

    def _identified(self, entries: Entries) -> Entries:
        past, stored = self.past, self.past.stored.entries
        if self.file.own_ids and not self.file.is_named:
            self.others = {slug: record for slug, record in self.others.items() if slug not in entries}
            return entries
        name = self.placement.document["name"] if self.file.is_named else None
        own = {s: e for s, e in stored.items() if s in self.base or name in (None, e["source"])}
        own = {slug: record for slug, record in own.items() if slug not in self.others}
        earlier = self._earlier(
            {s for s, e in own.items() if s not in self.base and e["source"] != EDITED_SOURCE}
        )
        deleted_game = {} if past.stored.game else past.content(next(iter(past.editions), None)).entries
        foreign = {slug: record for slug, record in stored.items() if slug not in own}
        known = [self.base, own, earlier, deleted_game]
        new = with_lasting_ids(entries, known, past, foreign=foreign, own_ids=self.file.own_ids)
        self.base |= {s: e | {"source": stored[s]["source"]} for s, e in earlier.items() if s in new}
        return new

    def _earlier(self, slugs: set[str]) -> Entries:
        """How earlier editions had these entries, which outlived their removal because they were edited."""
        found: Entries = {}
        editions = islice(self.past.editions, EDITIONS_BACK) if slugs and self.placement.follows else ()
        for edition in editions:
            found = {s: e for s, e in self.past.content(edition).entries.items() if s in slugs} | found
        return found

    def _is_carried(self, slug: str, record: Record) -> bool:
        """Whether the file leaves alone an entry of the last edition that it does not have."""
        if slug in self.new:
            return False
        if self.placement.is_questions or Kind.RULE not in self._kinds:
            untouched = record["kind"] == Kind.RULE or record["kind"] not in self._kinds
        else:
            untouched = not self.file.document and record["kind"] in COMMENTARY - self._kinds
        in_other_variant = record["variant"] and record["variant"] not in self.variants
        return bool(untouched or (in_other_variant and not self.file.is_named))

    @cached_property
    def _kinds(self) -> set[str]:
        return {record["kind"] for record in self.new.values()}

    def _link(self) -> None:
        """Link the file's entries to what they name, and stored ones to what the file brings."""
        self.new = {slug: self.linker.linked(slug, record) for slug, record in self.new.items()}
        stored = self.past.stored.entries
        # A link that a later file completed is no edit.
        to_stored = Linker(stored)
        for slug, record in self.base.items():
            if slug in stored and (linked := to_stored.linked(slug, record)) is not record:
                made = {
                    name: [t for t in linked[name] if t in record[name] or t in stored[slug][name]]
                    for name in ("links", "replaces")
                }
                self.base[slug] = linked | made
        self.carried = {slug: self.base[slug] for slug in self.carried}
        to_arrivals = Linker(
            {slug: record for slug, record in self.new.items() if slug not in stored}, stored
        )
        for slug in self.ours.keys() - self.new.keys():
            self.ours[slug] = to_arrivals.linked(slug, self.ours[slug])
        if not self.file.own_ids:
            for slug in self.new.keys() & self.base.keys():
                self.new[slug] = self.new[slug] | {name: self.base[slug][name] for name in COLLECTED}

    def _propose(self) -> None:
        """An expansion's entries get proposed links when it arrives, or when the base rules first do."""
        stored = self.past.stored.entries
        base = {slug: record for slug, record in stored.items() if not record["variant"]}
        if self.file.is_named:
            added = {slug: record for slug, record in self.new.items() if record["variant"]}
            for slug, targets in propose(added, base).items():
                self.new[slug] = self.new[slug] | {"proposed": targets}
        if not any(record["kind"] == Kind.RULE for record in base.values()):
            waiting = {slug: record for slug, record in self.others.items() if record["variant"]}
            for slug, targets in propose(
                waiting, {s: e for s, e in self.new.items() if not e["variant"]}
            ).items():
                self.ours[slug] = self.ours[slug] | {"proposed": targets}

    def _incoming(self) -> Incoming:
        past, stored, last = self.past, self.past.stored, self.past.last
        has_rules = Kind.RULE in self._kinds and not self.placement.is_questions
        block = self.new | self.carried if has_rules else self.carried | self.new
        is_rulebook = has_rules and not all(record["variant"] for record in self.new.values())
        first = is_rulebook and not any(
            e["kind"] == Kind.RULE and not e["variant"] for e in self.others.values()
        )
        others = {slug: record for slug, record in self.ours.items() if slug in self.others}
        game = (stored.game or self.file.content.game) | {"private": False}
        variants = stored.variants | {s: v for s, v in self.variants.items() if s not in stored.variants}
        entries = _spliced(self.ours, others.__contains__, self.base, block, first=first)
        names = {stored.documents[slug]["name"] for slug in self.placement.follows}
        replaced = (
            {s for s, e in last.entries.items() if e["source"] in names} | self.base.keys() | block.keys()
        )
        published = _spliced(last.entries, lambda slug: slug not in replaced, replaced, block, first=first)
        # A document or a variant that was deleted starts afresh when it is imported again.
        deleted = (
            past.deleted_by_people() - {(Part.VARIANT, self.file.variant)}
            if self.placement.follows
            else set()
        )
        earlier = {key: record for key, record in last.aids.items() if key in self.aids}
        return Incoming(
            base=Snapshot(stored.game, stored.variants, others | self.base, aids=earlier),
            ours=Snapshot(stored.game, stored.variants, self.ours, aids=stored.aids),
            theirs=Snapshot(game, variants, entries, self._documents(), self.aids),
            deleted=deleted,
            published=Snapshot(
                last.game or game,
                self.variants | last.variants,
                published,
                last.documents or stored.documents,
                last.aids | self.aids,
            ),
            issued=self.new.keys(),
            sources={record["source"] for record in block.values()},
        )

    def _documents(self) -> Entries:
        file, stored, record = self.file, self.past.stored.documents, self.placement.document
        given = {"language": file.language} if file.language else {}
        if not self.placement.slug:
            sources = dict.fromkeys(entry["source"] for entry in self.new.values())
            for name in sources:
                stored = under_stored_slugs(
                    {document_slug(name, ()): DOCUMENT_DEFAULTS | {"name": name} | given}, stored
                )
            return stored
        declared = next(iter(file.content.documents.values()), DOCUMENT_DEFAULTS)
        kept = 2 * len(self.new.keys() & self.base.keys()) > len(self.new)
        same = all(
            slug in self.base and same_wording(entry, self.base[slug]) for slug, entry in self.new.items()
        )
        record = record | {
            "language": file.language or declared["language"] or (record["language"] if kept else ""),
            "date": file.date or declared["date"] or (record["date"] if same else ""),
        }
        return stored | {self.placement.slug: record}


def _spliced(
    entries: Mapping[str, Record],
    keep: Callable[[str], bool],
    old: Container[str],
    block: Entries,
    *,
    first: bool,
) -> Entries:
    """The entries to keep, with the block where the first `old` one stood, or else first or last."""
    slugs = list(entries)
    place = next((index for index, slug in enumerate(slugs) if slug in old), 0 if first else len(slugs))
    before, after = (
        {slug: entries[slug] for slug in part if keep(slug)} for part in (slugs[:place], slugs[place:])
    )
    return before | block | after
