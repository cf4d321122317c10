from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.utils import timezone

from rulesref.library.maintenance.backups import back_up
from rulesref.management.base import LibraryCommand
from rulesref.management.stopping import unwinding_on_stop


class Command(LibraryCommand):
    help = "Copy the embedded database, with its history, users and tokens, to a file. The server may run."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file",
            nargs="?",
            type=Path,
            default=Path(),
            help="a file, or a folder for a dated file (default: here)",
        )

    def run(self, **options: Any) -> None:
        target = options["file"]
        if target.is_dir():
            target /= f"rulesref-{timezone.now():%Y%m%d-%H%M%S}.sqlite3"
        with unwinding_on_stop():
            back_up(target)
        self.stdout.write(str(target))
