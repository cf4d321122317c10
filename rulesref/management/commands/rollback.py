from argparse import ArgumentParser
from typing import Any

from rulesref.library.editions.rollback import roll_back
from rulesref.management.base import between, printable
from rulesref.management.reporting import ReportingCommand
from rulesref.search.service import prepare


class Command(ReportingCommand):
    help = "Undo a game's latest import. Run it again to undo the rollback."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("game", metavar="SLUG")
        parser.add_argument(
            "--to", type=between(0, 10**9), metavar="EDITION", help="undo every import after this edition"
        )
        parser.add_argument("--dry-run", action="store_true", help="show what would change; store nothing")

    def run(self, **options: Any) -> None:
        self.verbosity = options["verbosity"]
        rollback = roll_back(options["game"], to=options["to"], dry_run=options["dry_run"])
        if rollback.dry_run or self.verbosity > 1:
            self.list_changes(rollback.changes)
        if not (rollback.dry_run or rollback.game_removed):
            prepare(rollback.game)
        self.listing("Edits made since", rollback.notes, whole=True)
        self.stdout.write(printable(rollback.summary()))
