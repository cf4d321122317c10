from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from rulesref.library.maintenance.backups import restore_backup
from rulesref.library.models import Game
from rulesref.management.base import LibraryCommand
from rulesref.management.stopping import unwinding_on_stop
from rulesref.search.service import prepare


class Command(LibraryCommand):
    help = "Replace the whole library with a file from `rulesref backup`. The server may run."
    # Set-up would fail on the damaged library that this is meant to replace.
    needs_set_up = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def run(self, **options: Any) -> None:
        with unwinding_on_stop():
            kept = restore_backup(options["file"])
        prepare(meaning=False)
        self.stdout.write(f"Restored {Game.objects.count()} games from {options['file']}.")
        if kept:
            self.stdout.write(f"The library that it replaced is in {kept}.")
