"""What must hold between the parts of a pack, wherever it came from."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import chain

from rulesref.packs.checklists.checks import checklist_faults
from rulesref.packs.checklists.schema import MAX_CHECKLISTS
from rulesref.packs.content import Pack, PackEntry
from rulesref.packs.errors import PackError
from rulesref.packs.schema import MAX_NAME, MAX_NUMBER
from rulesref.packs.scorepads import scorepad_faults
from rulesref.packs.tables import table_faults
from rulesref.problems import MAX_PROBLEMS, Path, near_miss, quote_input, unknown

MAX_TREE_DEPTH = 25

Locate = Callable[[Path], str]
"""Gives the `file:line` of a place within a checklist or a scorepad."""


def check_pack(
    pack: Pack,
    origins: Mapping[tuple[str, str], str] | None = None,
    places: Mapping[str | None, Locate] | None = None,
) -> None:
    """Raise PackError for the faults found. `origins` locates variants and examples.

    `places` does so for each checklist by its id, and for the scorepad under None.
    """
    faults = []
    for fault in chain(_faults(pack, origins or {}), _checklist_and_pad_faults(pack, places or {})):
        faults.append(fault)
        if len(faults) == MAX_PROBLEMS:
            break
    if faults:
        raise PackError(*faults)


def _faults(pack: Pack, origins: Mapping[tuple[str, str], str]) -> Iterator[str]:
    variants = Counter(variant.slug for variant in pack.variants)
    entries = {entry.slug: entry for entry in pack.entries}
    yield from _repeats(pack.entries)
    for entry in pack.entries:
        for fault in _entry_faults(entry, entries, variants):
            yield f"{entry.origin or entry.slug}: {fault}"
    for slug, fault in _chain_faults({entry.slug: entry.parent for entry in pack.entries}, "parent"):
        yield f"{entries[slug].origin or slug}: {fault}"
    for slug, fault in _chain_faults({v.slug: v.based_on for v in pack.variants}, "based_on"):
        yield f"{origins.get(('variant', slug), slug)}: {fault}"
    for slug in replacement_loops({e.slug: e.replaces for e in pack.entries if e.replaces and not e.variant}):
        yield f"{entries[slug].origin or slug}: Following `replaces` from here leads back here."
    names = Counter(document.name for document in pack.documents)
    slugs = Counter(document.slug for document in pack.documents if document.slug)
    for document in pack.documents:
        if names[document.name] > 1 or slugs[document.slug or ""] > 1:
            origin = origins.get(("document", document.name), document.name)
            yield f"{origin}: The document {quote_input(document.name)} is declared twice."
    for variant in pack.variants:
        origin = origins.get(("variant", variant.slug), variant.slug)
        if variants[variant.slug] > 1:
            yield f"{origin}: The variant '{variant.slug}' is declared twice."
        if variant.based_on and (variant.based_on not in variants or variant.based_on == variant.slug):
            yield f"{origin}: {unknown('variant', variant.based_on, variants.keys() - {variant.slug})}"
    examples = Counter(example.id for example in pack.examples)
    for example in pack.examples:
        origin = origins.get(("example", example.id), example.id)
        if examples[example.id] > 1:
            yield f"{origin}: The example '{example.id}' is declared twice."
        if example.variant and example.variant not in variants:
            yield f"{origin}: {unknown('variant', example.variant, variants)}"
        yield from (
            f"{origin}: {_no_entry(slug, entries)}" for slug in example.illustrates if slug not in entries
        )


def _checklist_and_pad_faults(pack: Pack, places: Mapping[str | None, Locate]) -> Iterator[str]:
    def located(slug: str | None, path: Path, fault: str) -> str:
        field = next(step for step in reversed(path) if isinstance(step, str))
        return f"{places[slug](path) if slug in places else slug or 'scorepad'}: {field}: {fault}"

    entries, variants = {entry.slug for entry in pack.entries}, {variant.slug for variant in pack.variants}
    checklists = {checklist.id: checklist.variant for checklist in pack.checklists}
    if len(pack.checklists) > MAX_CHECKLISTS:
        yield located(pack.checklists[-1].id, ("id",), f"A game has at most {MAX_CHECKLISTS} checklists.")
        return
    for slug, count in Counter(checklist.id for checklist in pack.checklists).items():
        if count > 1:
            yield located(slug, ("id",), f"The checklist '{slug}' is declared twice.")
            return
    for checklist in pack.checklists:
        faults = checklist_faults(checklist, entries=entries, variants=variants, checklists=checklists)
        yield from (located(checklist.id, *fault) for fault in faults)
    if pack.scorepad:
        tables = {e.slug: (e.columns, e.rows) for e in pack.entries if e.kind == "scoring-table"}
        faults = scorepad_faults(pack.scorepad, entries=entries, tables=tables, variants=variants)
        yield from (located(None, *fault) for fault in faults)


def replacement_loops(replaces: Mapping[str, Sequence[str]]) -> list[str]:
    """The entries of one loop in which each replaces the next, so that none would be in force."""
    try:
        TopologicalSorter(replaces).prepare()
    except CycleError as error:
        return list(error.args[1][1:])
    return []


def _chain_faults(above: Mapping[str, str | None], field: str) -> Iterator[tuple[str, str]]:
    for slug in above:
        step, depth = above[slug], 1
        while step is not None and step != slug and depth <= MAX_TREE_DEPTH:
            step, depth = above.get(step), depth + 1
        if step == slug and depth > 1:
            yield slug, f"Following `{field}` from here leads back here."
        elif depth > MAX_TREE_DEPTH:
            yield slug, f"Following `{field}` from here goes more than {MAX_TREE_DEPTH} deep."


def _repeats(entries: list[PackEntry]) -> Iterator[str]:
    slugs: dict[str, PackEntry] = {}
    numbers: dict[tuple[str | None, str, str], PackEntry] = {}
    for entry in entries:
        if (first := slugs.setdefault(entry.slug, entry)) is not entry:
            yield f"{entry.origin}: Duplicate id '{entry.slug}', first used at {first.origin}."
        numbered = entry.kind == "rule" and entry.number
        place = entry.variant, entry.source[:MAX_NAME], entry.number
        if numbered and (first := numbers.setdefault(place, entry)) is not entry:
            number = quote_input(entry.number)
            yield f"{entry.origin}: Duplicate rule number {number}, first used at {first.origin}."


def _entry_faults(
    entry: PackEntry, entries: Mapping[str, PackEntry], variants: Mapping[str, int]
) -> Iterator[str]:
    if not (entry.title.strip() or entry.text.strip()):
        yield "An entry needs a title or a text."
    if len(entry.number) > MAX_NUMBER:
        yield f"The number {quote_input(entry.number)} is over the limit of {MAX_NUMBER} characters."
    if entry.variant and entry.variant not in variants:
        yield unknown("variant", entry.variant, variants)
    named = [
        *entry.links,
        *entry.replaces,
        *entry.amends,
        *entry.proposed,
        *([entry.parent] if entry.parent else []),
    ]
    yield from (_no_entry(slug, entries) for slug in named if slug not in entries)
    if entry.slug in named:
        yield "An entry cannot refer to itself."
    for slug in entry.replaces if not entry.variant else ():
        if slug in entries and entries[slug].variant:
            yield f"A base entry cannot replace '{slug}', which belongs to a variant."
    if (parent := entries.get(entry.parent or "")) and parent.variant and not entry.variant:
        yield f"A base rule cannot stand under '{parent.slug}', which belongs to a variant."
    if parent and parent.kind != "rule":
        yield f"The parent '{parent.slug}' is not a rule."
    if entry.kind == "scoring-table":
        yield from table_faults(entry.columns, entry.rows)


def _no_entry(slug: str, entries: Mapping[str, PackEntry]) -> str:
    return f"No entry has the id {quote_input(slug)}.{near_miss(slug, entries)}"
