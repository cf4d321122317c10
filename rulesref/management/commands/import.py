import os
from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from rulesref.importers import MAX_FILE_BYTES
from rulesref.library.editions.diff import Change
from rulesref.library.editions.importing import Report, import_file
from rulesref.management.base import LibraryCommand, printable
from rulesref.packs.export import export_pack
from rulesref.packs.reader import read_folder
from rulesref.problems import RulesrefError
from rulesref.search.service import prepare

MAX_LISTED = 20
MAX_WORDS = 10


class Command(LibraryCommand):
    help = "Import a rulebook or an exported pack, as a new game or as a game's next edition."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file", type=Path, help="Markdown, text, PDF, CSV, XLSX, YAML, JSON or a pack's folder"
        )
        parser.add_argument("--game", required=True, metavar="SLUG", help="such as my-game")
        parser.add_argument("--name", help="the game's name (default: from the file, or else the slug)")
        parser.add_argument("--dry-run", action="store_true", help="show what would change; store nothing")
        parser.add_argument(
            "--overwrite", action="store_true", help="let the file win over edits, which stay in the history"
        )

    def run(self, **options: Any) -> None:
        self.verbosity, self.overwrite = options["verbosity"], options["overwrite"]
        report = import_file(
            *_read(options["file"]),
            progress=self.progress,
            **{name: options[name] for name in ("game", "name", "overwrite", "dry_run")},
        )
        if not report.dry_run:
            prepare(report.game, self.progress)
        self.report(report)

    def progress(self, line: str) -> None:
        if self.verbosity:
            self.stderr.write(line, style_func=str)

    def report(self, report: Report) -> None:
        if report.dry_run or self.verbosity > 1:
            for name, changes in report.changes.lists().items():
                self.listing(name.title(), [_line(change) for change in changes])
        self.listing("Skipped or worth a look", report.skipped)
        self.listing("Edits made here", report.notes, whole=True)
        if report.notes and not self.overwrite:
            self.stdout.write("Edits win over a file unless you pass --overwrite.")
        self.stdout.write(report.summary())
        if report.dry_run:
            self.stdout.write("This was a dry run: nothing was stored.")

    def listing(self, heading: str, lines: Sequence[str], *, whole: bool = False) -> None:
        shown = lines if whole or self.verbosity > 1 else lines[:MAX_LISTED]
        if lines:
            self.stdout.write(printable("\n  ".join([f"{heading} ({len(lines):,}):", *shown])))
        if len(shown) < len(lines):
            self.stdout.write(f"  ...and {len(lines) - len(shown):,} more; -v 2 lists them all.")


def _read(path: Path) -> tuple[bytes, str]:
    """The content and its file name."""
    name = os.fsencode(path.absolute().name).decode(errors="replace")
    try:
        if path.is_dir():
            return export_pack(read_folder(path), "json").encode(), f"{name}.json"
        with path.open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1), name
    except OSError as error:
        raise RulesrefError(f"Cannot read {path}: {error.strerror}.") from None


def _line(change: Change) -> str:
    words = (change.title or change.text).split()
    was = f"(was {change.old_number})" if change.old_number and change.old_number != change.number else ""
    return " ".join(filter(None, [change.number, was, *words[:MAX_WORDS], "..." * (len(words) > MAX_WORDS)]))
