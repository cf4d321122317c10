"""Imports and exports files: what the commands, the routes and the admin all call."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import PureWindowsPath
from typing import Any

from rulesref.importers import Imported, read_rulebook
from rulesref.importers.dates import document_date
from rulesref.library.documents import documents_of
from rulesref.library.editions.document_edition import DocumentEdition, File
from rulesref.library.editions.merge import subject
from rulesref.library.editions.past import Past
from rulesref.library.editions.placement import as_export, in_named_document, in_unnamed_document
from rulesref.library.editions.questions import may_be_questions, without_rules
from rulesref.library.editions.report import Report as Report
from rulesref.library.editions.store import Incoming, prepare, whole_game
from rulesref.library.edits.checks import check_document, check_slug
from rulesref.library.edits.locks import writing
from rulesref.library.edits.rows import current_snapshot
from rulesref.library.errors import abbreviate_list
from rulesref.library.models import Kind, Origin
from rulesref.library.pictures.originals import digest_of, keep_original, with_pictures
from rulesref.library.snapshot import Snapshot
from rulesref.packs.export import export_pack
from rulesref.packs.schema import REPLACES_MARK
from rulesref.problems import quote_input

PACK_SUFFIXES = (".yaml", ".yml", ".json")
MAX_LABEL = 200
MAX_UNLINKED_NOTES = 200


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    """How a file is to be imported. Making one raises InvalidInput for a bad value."""

    game: str
    name: str | None = None
    """The game's name."""
    document: str | None = None
    variant: str | None = None
    language: str | None = None
    date: str | None = None
    private: bool = False
    author: str = ""
    overwrite: bool = False
    dry_run: bool = False
    ask_first: bool = False
    """Make it a dry run if it would remove over half of a document."""

    def __post_init__(self) -> None:
        check_slug(self.game, "/game")
        if self.variant:
            check_slug(self.variant, "/variant")
        check_document(self.document or None, self.language or "", self.date or "", "/document")


def import_file(
    content: bytes, filename: str, *, progress: Callable[[str], None] = lambda _: None, **options: Any
) -> Report:
    """Read a file and store it, with the fields of Options. Raise PackError if it cannot be read."""
    chosen = Options(**options)
    imported = read_rulebook(content, filename, game=chosen.game, name=chosen.name, progress=progress)
    progress(f"{'Comparing' if chosen.dry_run else 'Storing'} {len(imported.pack.entries):,} entries")
    return store_file(imported, filename, chosen)


def store_file(imported: Imported, filename: str, options: Options) -> Report:
    """Make what `read_rulebook` returned the next edition of a document, or for a pack, of the whole game.

    `imported` is not changed, so a dry run can be followed by the real one without reading the file again.
    Raise Conflict if the game's engine needs what would go.
    """
    label = PureWindowsPath("".join(filter(str.isprintable, filename))).name[:MAX_LABEL]
    with writing(options.game):
        past = Past.read(options.game, Origin.PACK if imported.has_ids else Origin.IMPORT)
        incoming, unlinked = _incoming(past, imported, label, options)
        if name := (options.name or "").strip():
            _rename(incoming, name)
        private = options.private or imported.pack.game.private
        prepared = prepare(past, incoming, overwrite=options.overwrite, private=private)
        sources = {incoming.theirs.entries[slug]["source"] for slug in incoming.issued}
        report = Report.of(
            options.game,
            prepared,
            document=sources.pop() if len(sources) == 1 else None,
            skipped=imported.skipped + unlinked,
            dry_run=options.dry_run,
        )
        if options.dry_run or (options.ask_first and report.losses):
            return replace(report, dry_run=True)
        prepared.save(label=label, author=options.author)
        if imported.pdf and prepared.edition:
            keep_original(options.game, imported.pdf, label)
    return report


def export_game(game: str, format: str) -> str:
    """Raise NotFound for an unknown game, and PackError for an unknown format."""
    return export_pack(current_snapshot(game).to_pack(game), format)


def _incoming(past: Past, imported: Imported, filename: str, options: Options) -> tuple[Incoming, list[str]]:
    new = _as_read(past.game, imported)
    document, variant = " ".join((options.document or "").split()), options.variant or None
    if document or variant:
        placement = in_named_document(past, new.entries, filename, document, variant)
    elif not imported.has_ids or _is_foreign_faq(new, past.stored):
        placement = in_unnamed_document(past, new.entries, filename)
    elif filename.lower().endswith(PACK_SUFFIXES):
        return whole_game(past, _with_details(new, options)), []
    else:
        placement = as_export(past, new.entries)
    if placement.is_questions and not imported.has_ids:
        new = without_rules(new, past.stored.entries, always=placement.joins_rulebook)
    file = File(
        content=new,
        own_ids=imported.has_ids,
        document=document,
        variant=variant,
        language=options.language,
        date=options.date or document_date(imported.pack.entries),
    )
    edition = DocumentEdition(past, file, placement)
    notes = list(_link_notes(edition))
    more = len(notes) - MAX_UNLINKED_NOTES
    return edition.incoming, notes[:MAX_UNLINKED_NOTES] + [f"…and {more:,} more links."] * (more > 0)


def _as_read(game: str, imported: Imported) -> Snapshot:
    new = with_pictures(game, Snapshot.of_pack(imported.pack))
    digest = digest_of(imported.pdf)
    for slug, passage in imported.passages.items():
        boxes = [[box.file_page, *(round(edge, 4) for edge in box[1:])] for box in passage.boxes]
        new.entries[slug] |= {"boxes": boxes, "ocr": passage.ocr, "pdf": digest, "has_picture": True}
    for slug, numbers in imported.cited.items():
        # In a rulebook without numbers, what looks like one in a rule's text is none.
        if new.entries[slug]["kind"] != Kind.RULE:
            new.entries[slug] |= {"unlinked": [*numbers, *new.entries[slug]["unlinked"]]}
    return new


def _is_foreign_faq(pack: Snapshot, stored: Snapshot) -> bool:
    """Whether a file with ids is one of questions, and no export of the game that it joins."""
    rules = [slug for slug, record in stored.entries.items() if record["kind"] == Kind.RULE]
    return 2 * sum(slug in pack.entries for slug in rules) < len(rules) and may_be_questions(pack.entries)


def _with_details(pack: Snapshot, options: Options) -> Snapshot:
    if given := {name: value for name in ("language", "date") if (value := getattr(options, name))}:
        documents = documents_of(pack.entries, pack.documents)
        pack.documents = {slug: record | given for slug, record in documents.items()}
    return pack


def _link_notes(edition: DocumentEdition) -> Iterator[str]:
    for key in edition.file.content.aids:
        if key not in edition.aids:
            yield f"{subject(key)}: Left out, as it clashes with the game's own."
    for slug, record in edition.new.items():
        for reference in record["unlinked"]:
            name = reference.removeprefix(REPLACES_MARK)
            lack = (
                "No rule has the number" if re.fullmatch(r"\S*\d\S*", name) else "No card or rule is called"
            )
            yield f"{slug}: {lack} {quote_input(name)}, so it is not linked."
    for name, slugs in edition.linker.guesses.items():
        titles = {quote_input(edition.linker.targets[slug]["title"]) for slug in slugs}
        yield f"Nothing is called just {quote_input(name)}, so that is linked to {abbreviate_list(titles)}."


def _rename(incoming: Incoming, name: str) -> None:
    """A name that is given outright wins over an edited one."""
    for snapshot in (incoming.theirs, incoming.published):
        snapshot.game = snapshot.game | {"name": name}
    if incoming.base.game:
        incoming.base.game = incoming.base.game | {"name": incoming.ours.game["name"]}
