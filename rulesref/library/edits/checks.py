"""What must hold of an edit. Each fault points at the field that causes it."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from django.utils.text import slugify
from pydantic import BaseModel, ConfigDict

from rulesref.library.aids import aid_of, options_of
from rulesref.library.edits.guards import guard_of
from rulesref.library.edits.repair import lineage
from rulesref.library.errors import Conflict
from rulesref.library.models import EDITED_SOURCE, Kind, full_id
from rulesref.library.snapshot import RELATIONS, Record, Snapshot
from rulesref.packs.checklists.checks import check_options
from rulesref.packs.checks import MAX_TREE_DEPTH, replacement_loops
from rulesref.packs.kinds import KINDS
from rulesref.packs.schema import (
    LANGUAGE_PATTERN,
    MAX_NAME,
    MAX_SLUG,
    Asked,
    Attributes,
    Cell,
    Column,
    Date,
    GameInfo,
    Name,
    VariantInfo,
    is_date,
    is_slug,
)
from rulesref.packs.tables import table_faults
from rulesref.problems import (
    MAX_PROBLEMS,
    InvalidInput,
    Path,
    Problem,
    json_pointer,
    near_miss,
    parse,
    quote_input,
    unknown,
)

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_NEEDED = {Kind.CLARIFICATION: ("title", "text"), Kind.TERM: ("title",)}


def check_slug(slug: str, pointer: str) -> None:
    if not is_slug(slug):
        hint = f" Try '{tidy}'." if is_slug(tidy := slugify(slug[:MAX_SLUG])) else ""
        rule = f"Use up to {MAX_SLUG} small letters and digits, with single hyphens between them."
        raise InvalidInput.at(pointer, f"{quote_input(slug)} is not a slug. {rule}{hint}")


def _check_name(name: str) -> None:
    if not name.strip() or len(name) > MAX_NAME:
        raise InvalidInput.at("/name", f"A name has 1 to {MAX_NAME} characters.")


def check_document(name: str | None, language: str, date: str, name_pointer: str) -> None:
    """The name may be None, and the others empty, where they are not given."""
    if name is not None and not (name.strip() and name.isprintable() and len(name) <= MAX_NAME):
        raise InvalidInput.at(name_pointer, f"A document's name is one line of 1 to {MAX_NAME} characters.")
    if name and name.strip().casefold() == EDITED_SOURCE.casefold():
        raise InvalidInput.at(name_pointer, f"'{EDITED_SOURCE}' is kept for entries that are written here.")
    if not re.fullmatch(LANGUAGE_PATTERN, language):
        raise InvalidInput.at(
            "/language", f"{quote_input(language)} is not a language code such as 'de' or 'pt-BR'."
        )
    if date and not is_date(date):
        raise InvalidInput.at(
            "/date", f"{quote_input(date)} is not a date such as 2024-03-05, 2024-03 or 2024."
        )


def checked_game(game: str, record: Record) -> Record:
    """The record with its defaults filled in."""
    check_storable(record)
    details = {name: value for name, value in record.items() if name != "examples"}
    info = parse(GameInfo, details | {"slug": game})
    _check_name(info.name)
    if info.min_players and info.max_players and info.min_players > info.max_players:
        raise InvalidInput.at("/max_players", "It is less than the fewest players.")
    return info.model_dump(exclude={"slug"}) | {"examples": record["examples"]}


def checked_variant(game: str, snapshot: Snapshot, slug: str, record: Record) -> Record:
    """The record with its defaults filled in. The snapshot holds the variant as it was, if at all."""
    check_storable(record)
    info = parse(VariantInfo, record | {"slug": slug})
    _check_name(info.name)
    if base := info.based_on:
        if base == slug or slug in lineage(snapshot.variants, base, "based_on"):
            raise InvalidInput.at("/based_on", "A variant cannot build on itself, even through others.")
        if len(lineage(snapshot.variants, base, "based_on")) >= MAX_TREE_DEPTH:
            raise InvalidInput.at("/based_on", f"Variants build on each other at most {MAX_TREE_DEPTH} deep.")
        if base not in snapshot.variants:
            raise InvalidInput.at("/based_on", unknown("variant", base, snapshot.variants.keys() - {slug}))
    if info.options and info.options != snapshot.variants.get(slug, {}).get("options"):
        if guard := guard_of(game):
            guard.check_options(info.options)
        elif known := options_of(aid_of(key, c) for key, c in snapshot.aids.items()):
            check_options(info.options, known)
        else:
            raise InvalidInput.at("/options", f"{game} has no referee, so it has no options to preset.")
    return info.model_dump(exclude={"slug"})


class _Structured(BaseModel):
    """The fields of an entry that have a form of their own."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    columns: list[Column]
    rows: list[dict[str, Cell]]
    aliases: dict[str, list[str]]
    attributes: Attributes
    asked: Asked
    date: Date
    given_by: Name


def tidied_entry(record: Record) -> Record:
    check_storable(record)
    relations = {name: list(dict.fromkeys(record[name])) for name in RELATIONS}
    return record | parse(_Structured, record).model_dump() | relations | {"number": record["number"].strip()}


def check_complete(record: Record) -> None:
    """Asked only of a new entry, since an imported one may be less and must stay editable."""
    kind = KINDS[record["kind"]]
    refuse(
        Problem(f"/{name}", f"Give the {kind.title_field if name == 'title' else kind.text_field} here.")
        for name in _NEEDED.get(kind.name, ())
        if not record[name].strip()
    )


def check_entry(game: str, snapshot: Snapshot, slug: str, former: Record | None) -> None:
    """Raise InvalidInput, or Conflict for a number that is taken."""
    record = snapshot.entries[slug]
    refuse(_own_faults(snapshot, record))
    refuse(_reference_faults(snapshot, slug))
    refuse(_erratum_faults(snapshot, slug))
    refuse(_tree_faults(snapshot, slug))
    if record["kind"] == Kind.RULE and (holder := number_holder(snapshot, slug, record, former)):
        raise Conflict(f"The number {quote_input(record['number'])} belongs to {full_id(game, holder)}.")


def number_holder(snapshot: Snapshot, slug: str, record: Record, former: Record | None) -> str | None:
    """Another entry of its kind and variant whose number it may not have.

    It may share a number with another document's entry if it did so before, or replaces that entry.
    """

    def numbered_alike(other: Record) -> bool:
        return all(other[name] == record[name] for name in ("number", "kind", "variant"))

    had_it = former is not None and numbered_alike(former)
    for other, rival in snapshot.entries.items() if record["number"] else ():
        if numbered_alike(rival) and other != slug:
            apart = rival["source"][:MAX_NAME] != record["source"][:MAX_NAME]
            if not (apart and (had_it or other in record["replaces"])):
                return other
    return None


def refuse(problems: Iterator[Problem]) -> None:
    if found := list(islice(problems, MAX_PROBLEMS)):
        raise InvalidInput(*found)


def check_storable(record: Record) -> None:
    refuse(_unstorable(record, ()))


def _unstorable(value: Any, path: Path) -> Iterator[Problem]:
    if isinstance(value, str) and _UNSTORABLE.search(value):
        yield Problem(json_pointer(*path), "It holds a NUL or a broken character.")
    elif isinstance(value, int) and abs(value) >= 2**53:
        yield Problem(json_pointer(*path), "The number is too large.")
    elif isinstance(value, dict):
        for key, inner in value.items():
            yield from _unstorable(key, path)
            yield from _unstorable(inner, (*path, key))
    elif isinstance(value, list):
        for index, inner in enumerate(value):
            yield from _unstorable(inner, (*path, index))


def _own_faults(snapshot: Snapshot, record: Record) -> Iterator[Problem]:
    if not (record["title"].strip() or record["text"].strip()):
        yield Problem("/text", "An entry needs a title or a text.")
    if record["variant"] and record["variant"] not in snapshot.variants:
        yield Problem("/variant", unknown("variant", record["variant"], snapshot.variants))
    if record["attributes"] and record["kind"] != Kind.TERM:
        yield Problem("/attributes", "Only a term has attributes.")
    if record["kind"] == Kind.SCORING_TABLE:
        if not record["columns"]:
            yield Problem("/columns", "A table needs at least one column.")
        columns = [Column(**column) for column in record["columns"]]
        yield from (Problem("/rows", fault) for fault in table_faults(columns, record["rows"]))


def _reference_faults(snapshot: Snapshot, slug: str) -> Iterator[Problem]:
    entries, record = snapshot.entries, snapshot.entries[slug]
    named: list[tuple[Path, str]] = [((n, i), to) for n in RELATIONS for i, to in enumerate(record[n])]
    if record["parent"]:
        named.append((("parent",), record["parent"]))
    for path, target in named:
        if target == slug:
            yield Problem(json_pointer(*path), "An entry cannot refer to itself.")
        elif target not in entries:
            hint = near_miss(target, entries)
            yield Problem(json_pointer(*path), f"This game has no entry {quote_input(target)}.{hint}")
        elif path[0] == "replaces" and record["variant"] and record["variant"] == entries[target]["variant"]:
            yield Problem(json_pointer(*path), f"'{target}' is in the same variant: edit it instead.")


def _erratum_faults(snapshot: Snapshot, slug: str) -> Iterator[Problem]:
    errata = {s: e["replaces"] for s, e in snapshot.entries.items() if e["replaces"] and not e["variant"]}
    for index, target in enumerate(errata.get(slug, ())):
        if snapshot.entries[target]["variant"]:
            yield Problem(f"/replaces/{index}", f"'{target}' is a variant's, so no base entry replaces it.")
    if replacement_loops(errata):
        yield Problem("/replaces", "Two entries cannot replace each other, even through others.")
    if snapshot.entries[slug]["variant"] and any(slug in targets for targets in errata.values()):
        yield Problem("/variant", "An erratum replaces this entry, so it cannot join a variant.")


def _tree_faults(snapshot: Snapshot, slug: str) -> Iterator[Problem]:
    entries, record = snapshot.entries, snapshot.entries[slug]
    if parent := record["parent"]:
        above = lineage(entries, parent, "parent")
        if entries[parent]["kind"] != Kind.RULE:
            yield Problem(
                "/parent", f"'{parent}' is a {entries[parent]['kind']}, and only rules hold others."
            )
        elif slug in above:
            yield Problem("/parent", f"'{parent}' stands under this rule, so it cannot also stand above it.")
        elif entries[parent]["variant"] and not record["variant"]:
            yield Problem("/parent", f"A base rule cannot stand under '{parent}', which is a variant's.")
        elif len(above) + _height(entries, slug) > MAX_TREE_DEPTH:
            yield Problem("/parent", f"Rules nest at most {MAX_TREE_DEPTH} deep.")
    if record["variant"] and any(e["parent"] == slug and not e["variant"] for e in entries.values()):
        yield Problem("/variant", "Base rules stand under this rule, so it cannot join a variant.")


def _height(entries: dict[str, Record], slug: str) -> int:
    """The levels from an entry down to the deepest one under it."""
    level, height = {slug}, 0
    while level:
        level, height = {child for child, record in entries.items() if record["parent"] in level}, height + 1
    return height
