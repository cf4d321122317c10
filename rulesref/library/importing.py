"""Imports and exports files: what the commands, the routes and the admin all call."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import PureWindowsPath

from rulesref.library.changes import Changes, compare
from rulesref.library.checks import check_name, check_slug
from rulesref.library.importers import read_rulebook
from rulesref.library.models import Kind
from rulesref.library.rows import current_snapshot
from rulesref.library.storing import store_pack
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
    if name:
        check_name(name)
    imported = read_rulebook(content, filename, game=game, name=name, progress=progress)
    progress(f"{'Comparing' if dry_run else 'Storing'} {len(imported.pack.entries):,} entries")
    path = PureWindowsPath(filename)
    stored = store_pack(
        imported.pack,
        label=path.name.encode(errors="replace").decode().replace("\0", "")[:MAX_LABEL],
        author=author,
        name=name,
        has_ids=imported.has_ids,
        whole=imported.has_ids and path.suffix.lower() in PACK_SUFFIXES,
        overwrite=overwrite,
        dry_run=dry_run,
    )
    kinds = Counter(record["kind"] for record in stored.after.entries.values())
    return Report(
        game=game,
        dry_run=dry_run,
        edition=stored.edition,
        entries={kind: kinds[kind] for kind in Kind.values if kinds[kind]},
        changes=compare(game, stored.before, stored.after),
        notes=stored.notes,
        skipped=imported.skipped,
    )


def export_game(game: str, format: str) -> str:
    return export_pack(current_snapshot(game).to_pack(game), format)
