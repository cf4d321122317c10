"""Imports and exports files: what the commands, the routes and the admin all call."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import PureWindowsPath

from rulesref.importers import read_rulebook
from rulesref.library.editions.diff import Changes, compare
from rulesref.library.editions.identities import with_cited_rules, with_lasting_ids, with_what_it_omits
from rulesref.library.editions.store import Past, store_edition
from rulesref.library.edits.checks import check_slug
from rulesref.library.edits.locks import writing
from rulesref.library.edits.rows import current_snapshot
from rulesref.library.models import Kind, Origin
from rulesref.library.snapshot import Snapshot
from rulesref.packs.export import export_pack

PACK_SUFFIXES = (".yaml", ".yml", ".json")
MAX_LABEL = 200


@dataclass(frozen=True, slots=True)
class Report:
    game: str
    dry_run: bool
    edition: int | None
    """None if the file brought nothing new."""
    entries: dict[str, int]
    """How many of each kind the game has afterwards."""
    changes: Changes
    notes: list[str]
    """What was done about people's edits."""
    skipped: list[str]

    def summary(self) -> str:
        held = ", ".join(
            f"{count:,} {kind.replace('-', ' ')}{'s' * (count != 1)}" for kind, count in self.entries.items()
        )
        held = held or "no entries"
        if self.edition is None:
            return f"Nothing changed: {self.game} already has this edition, with {held}."
        counts = ", ".join(f"{count:,} {name}" for name, count in self.changes.counts().items() if count)
        verb = "Would import" if self.dry_run else "Imported"
        return f"{verb} {self.game}, edition {self.edition}: {held} ({counts or 'no wording changed'})."


def import_file(
    content: bytes,
    filename: str,
    *,
    game: str,
    name: str | None = None,
    author: str = "",
    overwrite: bool = False,
    dry_run: bool = False,
    progress: Callable[[str], None] = lambda _: None,
) -> Report:
    """Make a rulebook or an exported pack the next edition of `game`."""
    check_slug(game, "/game")
    imported = read_rulebook(content, filename, game=game, name=name, progress=progress)
    progress(f"{'Comparing' if dry_run else 'Storing'} {len(imported.pack.entries):,} entries")
    path = PureWindowsPath("".join(filter(str.isprintable, filename)))
    with writing(game):
        past = Past.read(game, Origin.PACK if imported.has_ids else Origin.IMPORT)
        edition = Snapshot.of_pack(imported.pack)
        if not imported.has_ids:
            edition = with_lasting_ids(edition, past)
        slugs = zip(edition.entries, imported.pack.entries, strict=True)
        cited = {slug: imported.cited[read.slug] for slug, read in slugs if read.slug in imported.cited}
        edition, unlinked = with_cited_rules(edition, cited, past.stored)
        if not (imported.has_ids and path.suffix.lower() in PACK_SUFFIXES):
            edition = with_what_it_omits(edition, past.living_base, past.stored, is_export=imported.has_ids)
        if name and name.strip():
            _rename(edition, past, name.strip())
        stored = store_edition(
            past, edition, label=path.name[:MAX_LABEL], author=author, overwrite=overwrite, dry_run=dry_run
        )
    kinds = Counter(record["kind"] for record in stored.after.entries.values())
    return Report(
        game=game,
        dry_run=dry_run,
        edition=stored.edition,
        entries={kind: kinds[kind] for kind in Kind.values if kinds[kind]},
        changes=compare(game, stored.before, stored.after),
        notes=stored.notes,
        skipped=imported.skipped + unlinked,
    )


def _rename(edition: Snapshot, past: Past, name: str) -> None:
    """A name that is given outright wins over an edited one."""
    edition.game = edition.game | {"name": name}
    if past.living_base.game:
        past.base.game = past.base.game | {"name": past.stored.game["name"]}


def export_game(game: str, format: str) -> str:
    return export_pack(current_snapshot(game).to_pack(game), format)
