import os
from argparse import ArgumentParser
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from rulesref.importers import MAX_FILE_BYTES, read_rulebook
from rulesref.library.editions.importing import Options, store_file
from rulesref.library.editions.report import Link, Report
from rulesref.management.base import printable
from rulesref.management.reporting import ReportingCommand, change_line, in_terminal
from rulesref.packs.export import export_pack
from rulesref.packs.reader import read_folder
from rulesref.problems import RulesrefError
from rulesref.search.service import prepare

OPTIONS = ("game", "name", "document", "variant", "language", "date", "private", "overwrite", "dry_run")


class Command(ReportingCommand):
    help = "Import a rulebook, expansion, FAQ or pack, as a game's new document or a document's next edition."
    agreed = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file",
            type=Path,
            help="Markdown, text, PDF, HTML, DOCX, CSV, XLSX, YAML, JSON or a pack's folder",
        )
        parser.add_argument("--game", required=True, metavar="SLUG", help="such as my-game")
        parser.add_argument("--name", help="the game's name (default: from the file, or else the slug)")
        parser.add_argument(
            "--document",
            metavar="NAME",
            help="add this document, or its next edition (default: the rulebook)",
        )
        parser.add_argument(
            "--variant", metavar="SLUG", help="put the entries under this expansion or variant"
        )
        parser.add_argument("--language", metavar="CODE", help="such as de (default: detected)")
        parser.add_argument("--date", help="the document's date, such as 2024-03 (default: as the file says)")
        parser.add_argument(
            "--private", action="store_true", help="hide the game from callers without access"
        )
        parser.add_argument("--dry-run", action="store_true", help="show what would change; store nothing")
        parser.add_argument(
            "--overwrite", action="store_true", help="let the file win over edits, which stay in the history"
        )
        parser.add_argument(
            "--yes", action="store_true", help="do not ask before removing most of a document"
        )

    def run(self, **given: Any) -> None:
        self.verbosity, self.overwrite = given["verbosity"], given["overwrite"]
        options = Options(
            **{name: given[name] for name in OPTIONS}, ask_first=in_terminal() and not given["yes"]
        )
        content, filename = _read(given["file"])
        imported = read_rulebook(
            content, filename, game=options.game, name=options.name, progress=self.progress
        )
        self.progress(
            f"{'Comparing' if options.dry_run else 'Storing'} {len(imported.pack.entries):,} entries"
        )
        report = store_file(imported, filename, options)
        while report.dry_run and not options.dry_run:
            options = self.ask_about(report, options, filename)
            report = store_file(imported, filename, options)
        if not report.dry_run:
            prepare(report.game, self.progress)
        self.report(report)
        if (warning := report.warning()) and (report.dry_run or not self.agreed):
            self.stderr.write(printable(f"Warning: {warning}"), style_func=self.style.WARNING)

    def ask_about(self, report: Report, options: Options, filename: str) -> Options:
        """Show what would go, and return the options that the user then chooses."""
        self.listing("Would be removed", [change_line(change) for change in report.changes.removed])
        self.stdout.write(printable(f"This would remove {' and '.join(report.losses)}."))
        answer = self.ask("Go ahead (y), add the file as a new document (a), or stop (N)? ").lower()
        if answer in ("y", "yes"):
            self.agreed = True
            return replace(options, ask_first=False)
        if answer not in ("a", "add"):
            raise RulesrefError("Stopped. Nothing was changed.")
        suggested = (
            Path(filename).stem if Path(filename).stem != options.document else f"{options.document} 2"
        )
        name = self.ask(printable(f"The new document's name [{suggested}]: "))
        return replace(options, document=name or suggested)

    def progress(self, line: str) -> None:
        if self.verbosity:
            self.stderr.write(line, style_func=str)

    def report(self, report: Report) -> None:
        if report.dry_run or self.verbosity > 1:
            self.list_changes(report.changes)
        self.listing("Skipped or worth a look", report.skipped)
        self.listing("Outdated rulings, whose rule has changed", _links(report.outdated))
        self.listing("Proposed links to base rules, to confirm in the admin", _links(report.proposed))
        self.listing("Edits made here", report.notes, whole=True)
        if report.notes and not self.overwrite:
            self.stdout.write("Edits win over a file unless you pass --overwrite.")
        if report.document:
            self.stdout.write(printable(f"Document: {report.document}"))
        self.stdout.write(report.summary())
        if report.dry_run:
            self.stdout.write("This was a dry run: nothing was stored.")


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


def _links(links: Sequence[Link]) -> list[str]:
    return [f"{link.title} ({link.id}) -> {link.rule_title}" for link in links]
